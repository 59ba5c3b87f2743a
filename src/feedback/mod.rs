//! The colours that a guess shows, and what they tell.

mod candidates;
mod clue;
mod error;
mod logs;
mod measures;
mod metric;
mod partition;
mod pattern;
#[cfg(test)]
mod tests;

pub use candidates::{Candidates, NothingFits};
pub use clue::{Clue, Mode};
pub use error::ClueError;
#[cfg(test)]
pub(crate) use logs::n_log_n_table;
pub use measures::Measures;
pub(crate) use metric::{ColourMetric, Summary};
pub(crate) use partition::{Partition, Splitter};
pub use pattern::{Colour, Pattern};
