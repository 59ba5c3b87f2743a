//! Why a search is refused, or a text is not a strategy.

/// Why a search is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case is")]
pub enum PlayError {
    #[error("the opening has no words; give at least one")]
    NoOpening,
    #[error("the opening has {0:?} twice; give each word once")]
    RepeatedWord(String),
    #[error("every word is excluded; leave at least one to rank")]
    NothingToRank,
    #[error(
        "an exact search of this list may need {needed} MB, and the limit is {limit} MB; use --width, fewer --threads or a shorter list"
    )]
    #[non_exhaustive]
    TooLarge { needed: usize, limit: usize },
}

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
