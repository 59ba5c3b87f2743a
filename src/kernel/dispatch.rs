//! Compiles plain loops once for each SIMD level, and picks one at run time.

#[cfg(target_arch = "x86_64")]
use super::simd::Level;
use super::simd::Simd;

/// Runs the loops with the instructions of the level. They have to be `#[inline(always)]`.
#[inline(always)]
#[allow(unsafe_code, reason = "SIMD")]
pub fn compiled_for<T>(simd: Simd, loops: impl FnOnce() -> T) -> T {
    match simd.level() {
        // SAFETY: a `Simd` holds only a level whose features were detected.
        #[cfg(target_arch = "x86_64")]
        Level::Avx512 => unsafe { with_avx512(loops) },
        // SAFETY: as above.
        #[cfg(target_arch = "x86_64")]
        Level::Avx2 => unsafe { with_avx2(loops) },
        // NEON and `simd128` are part of their targets.
        _ => loops(),
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn with_avx2<T>(loops: impl FnOnce() -> T) -> T {
    loops()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(
    enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl,avx512vpopcntdq"
)]
fn with_avx512<T>(loops: impl FnOnce() -> T) -> T {
    loops()
}
