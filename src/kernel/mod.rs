//! The hot loops, each beside its plain scalar twin. They work on slices and import nothing else
//! of this crate, so that the benchmarks can include them as they are.

pub mod colours;
pub mod dispatch;
pub mod letters;
pub mod play;
pub mod simd;

/// The most letters in a word.
pub const MAX_LENGTH: usize = 12;
/// The most letters in an alphabet: a set of letters is one mask.
pub const MAX_LETTERS: usize = u64::BITS as usize;
