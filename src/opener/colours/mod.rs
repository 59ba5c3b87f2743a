//! Searches for the openings whose colours reveal most.
//!
//! Each search builds a [`base::Base`], the answers as some words have split them, and tries more
//! words on it. `docs/colour-search.md` gives the bounds.

mod arrangement;
mod base;
mod beam;
mod blocks;
mod costs;
mod gains;
mod layout;
mod lists;
mod measure;
mod pairs;
mod sifting;
mod singles;
mod sweep;
#[cfg(test)]
mod tests;

pub(super) use beam::{greedy, quick};
pub(super) use lists::Lists;
pub(super) use measure::measure;
pub(super) use pairs::{exact_pairs, exhaustive_pairs};
pub(super) use singles::{singles, takes_census};

use crate::feedback::ColourMetric;
use crate::words::Word;

/// What to search for.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    /// At least `words` of them. Results index this list, and ties go by its order.
    pub guesses: &'a [Word],
    /// Alphabetical, and not empty.
    pub answers: &'a [Word],
    /// One for each answer, or None when all weigh 1.
    pub weights: Option<&'a [u32]>,
    /// Words that every opening starts with.
    pub given: &'a [Word],
    /// How many more words to choose.
    pub words: usize,
    pub metric: ColourMetric,
    pub top: usize,
    pub beam: usize,
}
