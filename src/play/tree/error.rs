//! Why a text is not a strategy.

/// Why a text is not a complete, legal and consistent strategy. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each case says what its fields are")]
pub enum TreeError {
    /// The text has no words.
    Empty,
    /// A game has more words than the limit.
    #[non_exhaustive]
    TooLong { line: usize, limit: usize },
    /// The word is not one of the guesses.
    #[non_exhaustive]
    UnknownGuess { line: usize, word: String },
    /// A game ends in a word that is not one of the answers.
    #[non_exhaustive]
    UnknownAnswer { line: usize, word: String },
    /// A game goes on after playing its answer.
    #[non_exhaustive]
    PlaysOn { line: usize, word: String },
    /// The mode forbids the word after the clue.
    #[non_exhaustive]
    Illegal { line: usize, word: String, clue: String },
    /// Two lines end in the same answer.
    #[non_exhaustive]
    Twice { first: usize, second: usize, word: String },
    /// After the same clues, which `position` words in English, two lines play different words.
    #[non_exhaustive]
    Inconsistent {
        first: usize,
        second: usize,
        position: String,
        clues: Vec<String>,
        one: String,
        other: String,
    },
    /// So many of the answers have no game.
    #[non_exhaustive]
    Incomplete { missing: usize, answers: usize, example: String },
    /// The text has words, but is in none of the formats of a tree.
    UnknownFormat,
    /// An indented or nested tree cannot be followed from this line on.
    #[non_exhaustive]
    Broken { line: usize },
    /// The tree puts an answer under the clue `stated`, while it really gives the clue `real`.
    #[non_exhaustive]
    WrongColours { line: usize, answer: String, stated: String, real: String },
}

impl std::error::Error for TreeError {}
