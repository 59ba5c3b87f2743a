//! Why text is not a clue.

use super::Pattern;
use crate::words::WordError;

/// Why text is not a clue, or colours cannot belong to a word.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case is")]
pub enum ClueError {
    #[error(transparent)]
    Word(#[from] WordError),
    #[error("{text:?} has no colours; write a clue as word:colours, such as soria:..y.g")]
    #[non_exhaustive]
    NoColours { text: String },
    #[error(
        "{text:?} holds {sign:?}, which is not a colour; write g for green, y for yellow and . for grey"
    )]
    #[non_exhaustive]
    NotColours { text: String, sign: char },
    #[error("{text:?} is not a row of colours; give one of g, y and . for each letter")]
    #[non_exhaustive]
    NotARow { text: String },
    #[error(
        "\"{pattern}\" has {found} colours, but the word has {expected} letters; give one colour for each letter"
    )]
    #[non_exhaustive]
    WrongCount { pattern: Pattern, found: usize, expected: usize },
    #[error(
        "the colours \"{pattern}\" are impossible: a yellow letter has no other place left; check them against the game"
    )]
    #[non_exhaustive]
    NoPlaceForYellow { pattern: Pattern },
    #[error(
        "the colours \"{pattern}\" are impossible: copies of a letter turn yellow from the left, so a grey one cannot come before a yellow one; swap the two"
    )]
    #[non_exhaustive]
    YellowAfterGrey { pattern: Pattern },
}
