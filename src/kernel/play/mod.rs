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

use super::dispatch::compiled_for;
use super::simd::Simd;
