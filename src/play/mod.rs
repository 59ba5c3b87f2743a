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

#[cfg(any(test, feature = "commands"))]
mod analyst;
mod error;
mod evaluator;
mod fixed;
mod game;
pub mod multiboard;
mod opened;
mod openings;
mod options;
mod proof;
mod search;
mod shortlist;
mod situation;
mod strategy;
mod suggest;
#[cfg(test)]
mod tests;
mod tree;

#[cfg(feature = "commands")]
pub(crate) use analyst::{Analyst, Appraisal};
pub use error::PlayError;
pub use evaluator::{Evaluation, evaluate};
pub use game::{Game, GameError};
pub use openings::{MOST_OPENING_WORDS, OpeningQuery, rank_openings};
pub use options::{Effort, Options};
pub use proof::{
    Certificate, Journal, JournalEnd, JournalError, LineFault, Proof, ProofQuery, Setting, Shard,
    prove_first_words, prove_openings, proved_opening,
};
pub use shortlist::{OpeningRanking, RankedOpening};
#[cfg(feature = "commands")]
pub(crate) use situation::Knowledge;
pub use strategy::{Branch, Strategy};
pub use suggest::{Adviser, Suggestion};
pub use tree::{Replay, TreeError, replay};
