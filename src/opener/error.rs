//! Why a query has no answer.

use crate::feedback::NothingFits;

/// Why a query has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RankError {
    /// An opening cannot have this many words.
    Size(usize),
    /// The given words fill the opening.
    #[non_exhaustive]
    NothingToChoose {
        /// The size of the opening.
        words: usize,
        /// How many words are given.
        given: usize,
    },
    /// This word is given twice.
    RepeatedWord(String),
    /// The opening is longer than the list.
    #[non_exhaustive]
    TooFewWords {
        /// How many words are to be chosen.
        needed: usize,
        /// How many there are to choose from.
        available: usize,
    },
    /// No openings are asked for, or too many.
    Top,
    /// The beam is too wide.
    Beam,
    /// Distinct openings are asked for under a colour metric.
    DistinctColours,
    /// An exhaustive search would have to choose more than two words.
    ExhaustiveBeyondPairs,
    /// An exact search by colours would have to choose more than two words.
    ExactColoursBeyondPairs,
    /// A quick search is asked for under a letter metric.
    QuickLetters,
    /// A standing is asked for under a colour metric, or for more than two words.
    NoStanding,
    /// No word fits the clues.
    NothingFits(NothingFits),
}

impl From<NothingFits> for RankError {
    fn from(nothing: NothingFits) -> Self {
        RankError::NothingFits(nothing)
    }
}

impl std::error::Error for RankError {}
