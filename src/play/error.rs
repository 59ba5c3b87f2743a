//! Why a search is refused, or a text is not a strategy.

/// Why a search is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlayError {
    /// The opening has no words.
    NoOpening,
    /// The opening has this word twice.
    RepeatedWord(String),
    /// Too few words are left to choose from.
    NothingToRank,
    /// The tables of an exact search may not fit in memory.
    #[non_exhaustive]
    TooLarge {
        /// What they may take, in megabytes.
        needed: usize,
        /// What they are allowed.
        limit: usize,
    },
    /// Openings of so many words, or with so many given ones, are not ranked by guesses.
    #[non_exhaustive]
    OpeningSize {
        /// The words of an opening.
        words: usize,
        /// How many of them are given.
        given: usize,
    },
    /// This text does not name a shard.
    BadShard(String),
    /// The journal was made for another puzzle or other rules.
    OtherJournal,
}

impl std::error::Error for PlayError {}

/// Why a text is not a complete, legal and consistent strategy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case is")]
pub enum TreeError {
    #[error("no line is a game; write a line per answer, such as first,second,answer")]
    Empty,
    #[error("line {line} has more than {limit} words; write each game on a line of its own")]
    #[non_exhaustive]
    TooLong { line: usize, limit: usize },
    #[error(
        "line {line}: {word:?} is not in the dictionary; give the list that the tree was made for with --dictionary"
    )]
    #[non_exhaustive]
    UnknownGuess { line: usize, word: String },
    #[error(
        "line {line} ends in {word:?}, which is not an answer; give the answers that the tree was made for with --answers"
    )]
    #[non_exhaustive]
    UnknownAnswer { line: usize, word: String },
    #[error("line {line} goes on after its answer {word:?}; end it at the first win")]
    #[non_exhaustive]
    PlaysOn { line: usize, word: String },
    #[error(
        "line {line}: {word:?} is illegal after {clue} in this mode; give the mode that the tree was made for with --mode"
    )]
    #[non_exhaustive]
    Illegal { line: usize, word: String, clue: String },
    #[error("lines {first} and {second} both end in {word:?}; keep one line per answer")]
    #[non_exhaustive]
    Twice { first: usize, second: usize, word: String },
    #[error(
        "the tree is inconsistent: {position}, line {first} plays {one:?} but line {second} plays {other:?}; the same colours must lead to the same guess"
    )]
    #[non_exhaustive]
    Inconsistent { first: usize, second: usize, position: String, one: String, other: String },
    #[error(
        "the tree is incomplete: it lacks {missing} of the {answers} answers, such as {example:?}; add a line for each, or give the answers that it was made for with --answers"
    )]
    #[non_exhaustive]
    Incomplete { missing: usize, answers: usize, example: String },
}
