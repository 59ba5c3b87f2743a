//! The colours that a guess shows, and what they tell.

mod candidates;
mod clue;
mod error;
mod measures;
mod metric;
mod pattern;

pub use candidates::{Candidates, NothingFits};
pub use clue::{Clue, Mode};
pub use error::ClueError;
pub use measures::Measures;
pub(crate) use measures::group_sizes;
pub(crate) use metric::ColourMetric;
pub use pattern::{Colour, Pattern};
