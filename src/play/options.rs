//! The rules of play, and how hard to search.

use std::num::{NonZeroU32, NonZeroUsize};

use super::PlayError;
use super::search::Thresholds;
use crate::feedback::Mode;
use crate::words::Puzzle;

/// The default width is this over the number of answers, which keeps the work about level.
const QUICK_BUDGET: usize = 200_000;

/// How many guesses a search tries at each position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// A width that is quick for the list: 100 for up to 2,000 answers, falling to 4 for 50,000,
    /// and less at positions from which the games are long.
    #[default]
    Quick,
    /// This many of the most promising.
    Width(NonZeroUsize),
    /// All, which proves the result.
    Exact,
}

impl Effort {
    /// The greatest width on this puzzle. An exact search has none.
    pub fn width(self, puzzle: &Puzzle) -> Option<NonZeroUsize> {
        match self {
            Effort::Quick => Some(quick_width(puzzle)),
            Effort::Width(width) => Some(width),
            Effort::Exact => None,
        }
    }
}

pub(super) fn quick_width(puzzle: &Puzzle) -> NonZeroUsize {
    let width = (QUICK_BUDGET / puzzle.answers().len()).clamp(4, 100);
    NonZeroUsize::new(width).unwrap_or(NonZeroUsize::MIN)
}

/// The rules of play, and how hard to search. The default is a quick search for normal games of
/// six guesses.
///
/// The best strategy loses the fewest games, and then takes the fewest guesses in total. A lost
/// game is played on past the limit, and all its guesses count. In both, a game counts as many
/// times as its answer weighs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "app", derive(serde::Deserialize, ts_rs::TS), serde(default))]
#[non_exhaustive]
pub struct Options {
    /// Which words may be played after a clue.
    pub mode: Mode,
    /// A game that takes more guesses is lost.
    #[cfg_attr(feature = "app", serde(skip))]
    pub max_guesses: NonZeroU32,
    /// How many guesses are tried at each position.
    #[cfg_attr(feature = "app", serde(skip))]
    pub effort: Effort,
    #[cfg_attr(feature = "app", serde(skip))]
    pub(super) thresholds: &'static Thresholds,
}

impl Default for Options {
    fn default() -> Self {
        let max_guesses = NonZeroU32::new(6).unwrap();
        Options {
            mode: Mode::Normal,
            max_guesses,
            effort: Effort::default(),
            thresholds: Thresholds::SHIPPED,
        }
    }
}

impl Options {
    /// Plays in this mode.
    #[must_use]
    pub fn with_mode(self, mode: Mode) -> Self {
        Options { mode, ..self }
    }

    /// Counts longer games as lost.
    #[must_use]
    pub fn with_max_guesses(self, max_guesses: NonZeroU32) -> Self {
        Options { max_guesses, ..self }
    }

    /// Searches this hard.
    #[must_use]
    pub fn with_effort(self, effort: Effort) -> Self {
        Options { effort, ..self }
    }

    /// Refuses a search whose tables may take too many megabytes.
    pub(super) fn check_memory(&self, needed: usize) -> Result<(), PlayError> {
        let limit = self.thresholds.most_megabytes;
        if needed > limit { Err(PlayError::TooLarge { needed, limit }) } else { Ok(()) }
    }

    /// The guesses that remain within the limit.
    pub(super) fn left_after(&self, played: usize) -> usize {
        (self.max_guesses.get() as usize).saturating_sub(played)
    }
}
