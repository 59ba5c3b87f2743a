//! Kernels that split answers by colours. Words are slices of letter numbers.
//!
//! The vector kernels are plain loops over whole blocks, compiled once for each SIMD level.

mod census;
mod code;
mod features;
mod heavy;
mod keys;
mod labels;
mod mass;
pub mod sieve;
mod tally;
#[cfg(test)]
mod tests;

pub use census::{Census, census_pays, census_steps};
pub use code::ColourCode;
pub use features::{Features, Source};
pub use heavy::HeavyCells;
pub use keys::masses_by_key;
pub use labels::{BLOCK, Columns};
pub use mass::{Mass, Weighed};
pub use tally::Tally;

use super::dispatch::compiled_for;
use super::simd::Simd;
use super::{MAX_LENGTH, MAX_LETTERS};

/// How often the letter occurs.
fn copies(letter: u8, letters: &[u8]) -> u8 {
    letters.iter().map(|&other| u8::from(other == letter)).sum()
}
