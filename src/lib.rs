//! Finds the best opening words for Wordle-style games, Polish first.

mod coverage;
pub mod dictionary;
pub mod feedback;
pub mod games;
mod kernel;
pub mod opener;
pub mod play;
pub mod prob;
mod search;
#[cfg(test)]
mod testing;
pub mod words;

pub use kernel::simd::{Simd, SimdError};
pub use search::{Control, Progress};
