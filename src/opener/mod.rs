//! Fixed openings, ranked by the letters or the colours that they show.
//!
//! [`rank`] answers a [`Query`]; [`standing`] places one opening among all others.

mod colours;
mod error;
mod letters;
mod query;
mod rank;
mod standing;

pub use crate::coverage::{Counting, LetterCounts, LetterScores};
pub use error::RankError;
pub use query::{Metric, Query, Search};
pub use rank::{Opening, Ranking, rank};
pub use standing::{Standing, standing};
