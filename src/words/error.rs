//! Why text is not a word, or words are not a list. The wording is in `text::reading`.

/// Why text is not a word, or words are not a list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are plain from their case")]
pub enum WordError {
    /// The word holds something that is no tile.
    #[non_exhaustive]
    NotLetters { word: String, character: String },
    /// The word is longer or shorter than those of the list.
    #[non_exhaustive]
    WrongLength { word: String, found: usize, expected: usize },
    /// No word may have this length.
    UnsupportedLength(usize),
    /// The words use more letters than an alphabet holds.
    #[non_exhaustive]
    TooManyLetters { found: usize, rarest: String },
    /// The list has more words than a list holds.
    TooManyWords,
    /// The list has no words.
    Empty,
    /// The guesses and the answers differ in length.
    #[non_exhaustive]
    DifferentLengths { guesses: usize, answers: usize },
    /// Every answer is ruled out.
    NoAnswers,
    /// The weights total more than [`MAX_TOTAL_WEIGHT`](super::MAX_TOTAL_WEIGHT).
    TooHeavy,
    /// None of the words to choose from is a guess.
    NoChoices,
    /// This is neither `accents` nor a pair of single letters.
    BadFold(String),
    /// These are not groups of two or more letters.
    BadDigraphs(String),
}

impl std::error::Error for WordError {}
