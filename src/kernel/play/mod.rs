//! The hot loops of the strategy search: which guesses split a set of answers best.
//!
//! A word is a set of features, and each feature of a guess has a weight. The weights are chosen
//! so that their sum over the features that an answer shares is a code for the colours. A
//! [`Table`] holds the weights with one row per feature and one lane per guess, so the colours of
//! many guesses against an answer are a sum of a few rows.
//!
//! All of it is plain code on arrays, which the compiler vectorises once for each SIMD level.

mod dominance;
mod select;
mod table;
mod tally;
#[cfg(test)]
mod tests;

pub use dominance::undominated;
pub use select::{Pick, Rule, Selection};
pub use table::{Lists, Table};
pub use tally::{Scratch, spread};

#[cfg(target_arch = "x86_64")]
use super::simd::Level;
use super::simd::Simd;

/// Runs `work` compiled for the level. Whatever it calls has to be `#[inline(always)]`.
#[inline(always)]
#[allow(unsafe_code, reason = "calls code compiled for SIMD instructions")]
fn compiled_for<R>(simd: Simd, work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn avx2<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl")]
    fn avx512<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    match simd.level() {
        // SAFETY: a `Simd` holds only a level that the processor has.
        #[cfg(target_arch = "x86_64")]
        Level::Avx2 => unsafe { avx2(work) },
        // SAFETY: as above.
        #[cfg(target_arch = "x86_64")]
        Level::Avx512 => unsafe { avx512(work) },
        // NEON is part of every 64-bit ARM target.
        _ => work(),
    }
}
