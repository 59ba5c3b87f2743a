//! Adaptive play: how many guesses the games take, and which word to play next.
//!
//! ```
//! use haselo::Control;
//! use haselo::play::{self, Effort, Options};
//! use haselo::words::{Puzzle, WordList};
//!
//! let words = ["kotek", "lotek", "potek", "motek", "klomp"];
//! let mut puzzle = Puzzle::new(WordList::from_words(words)?);
//! let opening = [puzzle.parse_word("klomp")?];
//! let options = Options::default().with_effort(Effort::Exact);
//! let evaluation = play::evaluate(&puzzle, &opening, &options, &Control::default())?;
//! assert_eq!(evaluation.strategy.total_guesses(), 9);
//! assert!(evaluation.proved);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod evaluate;
mod options;
mod rank;
mod search;
mod strategy;
mod suggest;
#[cfg(test)]
mod tests;
mod tree;

pub use error::{PlayError, TreeError};
pub use evaluate::{Evaluation, evaluate};
pub use options::{Effort, Options};
pub use rank::{RankedWord, Ranking, rank_first_words};
pub use strategy::{Branch, Strategy};
pub use suggest::Adviser;
pub use tree::{Replay, replay};
