//! Why a query has no answer.

use super::MAX_TOP;
use crate::feedback::NothingFits;
use crate::search::MAX_WORDS;

/// Why a query has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case is")]
pub enum RankError {
    #[error("an opening has 1 to {MAX_WORDS} words, not {0}; use that many")]
    Size(usize),
    #[error(
        "with {given} given, an opening of {words} leaves no word to choose; give fewer words, or raise --words (at most {MAX_WORDS})"
    )]
    #[non_exhaustive]
    NothingToChoose { words: usize, given: usize },
    #[error("{0:?} is given twice; the words of an opening have to differ")]
    RepeatedWord(String),
    #[error(
        "too few words: the opening needs {needed} more, and the list has {available} to choose from; use a longer list, exclude fewer words or ask for a shorter opening"
    )]
    #[non_exhaustive]
    TooFewWords { needed: usize, available: usize },
    #[error(
        "--top takes 1 to {MAX_TOP}, and `all` only where one word is chosen; give a number in that range"
    )]
    Top,
    #[error("--beam takes at most {MAX_TOP}; give a smaller number")]
    Beam,
    #[error(
        "--distinct compares covered letters, so it needs --metric basic, positional or combined"
    )]
    DistinctColours,
    #[error("an exhaustive search chooses at most two words; leave --search out for more")]
    ExhaustiveBeyondPairs,
    #[error(
        "by colours, an exact search chooses at most two words; use --search quick, or fix the other words with --with"
    )]
    ExactColoursBeyondPairs,
    #[error(
        "the quick search is for the colour metrics; use --search exact or greedy with this one"
    )]
    QuickLetters,
    #[error("only one word or two have a standing, and only under a letter metric")]
    NoStanding,
    #[error(transparent)]
    NothingFits(#[from] NothingFits),
}
