//! Why text is not a clue. The wording is in `text/feedback.rs`.

use super::Pattern;
use crate::words::WordError;

/// Why text is not a clue, or colours cannot belong to a word.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say what each field is")]
pub enum ClueError {
    /// The guess is no word of this game.
    Word(WordError),
    /// The text has no colon with colours after it.
    #[non_exhaustive]
    NoColours { text: String },
    /// A sign stands for no colour.
    #[non_exhaustive]
    NotColours { text: String, sign: char },
    /// No word has so few or so many letters.
    #[non_exhaustive]
    NotARow { text: String },
    /// The colours are not as many as the letters.
    #[non_exhaustive]
    WrongCount { pattern: Pattern, found: usize, expected: usize },
    /// Every other place of a yellow letter is taken.
    #[non_exhaustive]
    NoPlaceForYellow { pattern: Pattern },
    /// A grey copy of a letter stands before a yellow one.
    #[non_exhaustive]
    YellowAfterGrey { pattern: Pattern },
}

impl std::error::Error for ClueError {}

impl From<WordError> for ClueError {
    fn from(error: WordError) -> Self {
        ClueError::Word(error)
    }
}
