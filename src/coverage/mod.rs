//! The three letter metrics, as weighted set cover.
//!
//! A word is a set of features: its distinct letters and its letters in their positions. A feature
//! weighs as many answers as have it, and an opening scores the weight of the union of its words.

mod counts;
mod features;
mod name;
mod weights;

pub use counts::{Counting, LetterCounts, LetterScores};
pub(crate) use features::{Features, Parts, members};
pub use name::UnknownName;
pub(crate) use name::print_and_parse_by_name;
pub(crate) use weights::Weights;
