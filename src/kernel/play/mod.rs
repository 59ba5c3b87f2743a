//! The hot loops of the strategy search: which guesses split a set of answers best.
//!
//! A word is a set of features, and each feature of a guess has a term. The terms are chosen so
//! that their sum over the features that an answer shares is a code for the colours. A [`Table`]
//! holds the terms with one row per feature and one lane per guess, so the colours of many
//! guesses against an answer are a sum of a few rows.
//!
//! [`Table::select`] takes one set of answers and many guesses at once. A [`Batch`] turns that
//! around: it takes one guess and many subsets of the answers at once.
//!
//! All of it is plain code on arrays, which the compiler vectorises once for each SIMD level.

mod batch;
mod dominance;
mod partitions;
mod select;
mod table;
mod tally;
#[cfg(test)]
mod tests;

pub use batch::Batch;
pub use dominance::undominated;
pub use partitions::{Guess, Octet, Partitions};
pub use select::{Member, Pick, Rule, Selection};
pub use table::{Lists, Table};
pub use tally::{Scratch, spread};

use super::MAX_LENGTH;
use super::dispatch::compiled_for;
use super::simd::Simd;
