//! Fixed openings, ranked by the letters or the colours that they show.
//!
//! [`rank`] answers a [`Query`]; [`standing`] places one opening among all others.

mod by_colours;
mod by_letters;
mod colours;
mod error;
mod field;
mod letters;
mod metric;
mod query;
mod rank;
mod ranking;
mod standing;
#[cfg(test)]
mod tests;

pub use crate::coverage::{Counting, LetterCounts, LetterScores, UnknownName};
pub use error::RankError;
pub use metric::Metric;
pub use query::{Query, Search};
pub use rank::{rank, rank_each};
pub use ranking::{Opening, Ranking};
pub use standing::{Standing, standing, standings};

/// The most openings of several words that a search keeps.
pub(crate) const MAX_TOP: usize = 1_000_000;
