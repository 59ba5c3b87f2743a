//! Finds the best opening words for Wordle-style games, Polish first, and proves that they are.
//!
//! The best pairs of the built-in Polish list:
//!
//! ```
//! use haselo::opener::{Metric, Query, rank};
//! use haselo::{Control, dictionary::BuiltIn, words::Puzzle};
//!
//! let puzzle = Puzzle::new(BuiltIn::Polish.words());
//! let pairs = rank(&puzzle, &Query::new(Metric::Combined, 2), &Control::default())?;
//! for pair in &pairs.openings {
//!     let words: Vec<String> = pair.words.iter().map(|&word| puzzle.spell(word)).collect();
//!     println!("{}. {}: {}", pair.rank, words.join(" "), pair.score);
//! }
//! assert!(pairs.proved && pairs.openings[0].score == 94309.0);
//! # Ok::<(), haselo::opener::RankError>(())
//! ```
//!
//! [`dictionary`] reads word lists into a [`Puzzle`](words::Puzzle). [`opener`] ranks fixed
//! openings, [`feedback`] handles colours and clues, and [`play`] plays whole games. A [`Control`]
//! gives any search a time limit, cancellation and progress. [`games`] has the odds of dice, board
//! games, tennis and the keypad game.
//!
//! The library never prints. Turn off the default `cli` feature to build it without the command's
//! dependencies; the `serde` feature makes its results `Serialize`.
//!
//! The hidden modules `commands`, `report` and `text` serve haselo's own front ends. They are outside
//! the API promise, and may change in any release.

// It stands first, for its macros.
#[cfg(feature = "commands")]
#[doc(hidden)]
#[macro_use]
pub mod text;

#[cfg(feature = "commands")]
mod analysis;
#[cfg(feature = "commands")]
#[doc(hidden)]
pub mod commands;
mod coverage;
pub mod dictionary;
pub mod feedback;
pub mod games;
pub mod input;
mod kernel;
pub mod opener;
mod parallel;
pub mod play;
pub mod prob;
#[cfg(feature = "commands")]
#[doc(hidden)]
pub mod report;
mod search;
#[cfg(test)]
mod testing;
pub mod words;

pub use kernel::simd::{Simd, SimdError};
pub use search::{Control, Progress, Stage};
