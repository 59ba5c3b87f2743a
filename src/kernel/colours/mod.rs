//! Kernels that split answers by colours. Words are slices of letter numbers.
//!
//! The vector kernels are plain loops over whole blocks, compiled once for each SIMD level.

mod census;
mod features;
mod heavy;
mod labels;
mod tally;
#[cfg(test)]
mod tests;

pub use census::{census, census_pays};
pub use features::{Features, Source};
pub use heavy::HeavyCells;
pub use labels::{BLOCK, Columns, Recipe};
pub use tally::Tally;

use super::simd::{Level, Simd};

const MAX_LENGTH: usize = 12;
const LETTERS: usize = 64;

/// Runs the loops with the instructions of the level. They have to be `#[inline(always)]`.
#[inline(always)]
#[allow(unsafe_code, reason = "SIMD")]
fn vectorised<T>(simd: Simd, loops: impl FnOnce() -> T) -> T {
    match simd.level() {
        // SAFETY: a `Simd` holds only a level whose features were detected.
        #[cfg(target_arch = "x86_64")]
        Level::Avx512 => unsafe { with_avx512(loops) },
        // SAFETY: as above.
        #[cfg(target_arch = "x86_64")]
        Level::Avx2 => unsafe { with_avx2(loops) },
        // NEON is part of every aarch64 target.
        _ => loops(),
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn with_avx2<T>(loops: impl FnOnce() -> T) -> T {
    loops()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512vl,avx512vpopcntdq")]
fn with_avx512<T>(loops: impl FnOnce() -> T) -> T {
    loops()
}

/// How often the letter occurs.
fn copies(letter: u8, letters: &[u8]) -> u8 {
    letters.iter().map(|&other| u8::from(other == letter)).sum()
}
