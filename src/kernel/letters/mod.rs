//! The loops of the searches by letters.
//!
//! A word adds to a row, which is one or more words, its own score less what the two share. For a
//! block of words, a table holds what each shares with each possible tile, a letter in a position.
//! Scoring a row against the whole block then takes one vector operation per tile of the row.

mod count;
mod filter;
mod find;
mod rows;
#[cfg(test)]
mod tests;

pub use count::{PairCounts, SelectedWords, WordsByPrefix, count};
pub use filter::{Filter, Masks};
pub use find::{Grid, find};
pub use rows::{TileRows, TileWeights};

use super::dispatch::compiled_for;
use super::simd::Simd;

/// The words that a vector scan takes at once.
pub const BLOCK: usize = 64;

/// Keeps a vector load within one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct CacheLine;

/// A number for each word of a block.
#[derive(Clone, Copy)]
struct Lanes<T, const N: usize, Alignment>([T; N], [Alignment; 0]);
