//! The colours that a guess shows, and what they tell.

mod candidates;
mod clue;
mod error;
mod heaviest;
mod logs;
mod measures;
mod metric;
mod mode;
mod partition;
mod partitioner;
mod pattern;
#[cfg(test)]
mod tests;

pub use candidates::{Candidates, NothingFits};
pub use clue::Clue;
pub use error::ClueError;
pub(crate) use heaviest::{heaviest_first, keys_by_weight};
#[cfg(test)]
pub(crate) use logs::Logs;
pub use measures::Measures;
pub(crate) use metric::{ColourMetric, Summary};
pub use mode::{Mode, UnknownMode};
pub(crate) use partition::Partition;
pub(crate) use partitioner::Partitioner;
pub use pattern::{Colour, Pattern};
