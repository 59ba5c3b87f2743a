//! Why a board is refused. The wording is in `text`.

use crate::games::dice::DiceError;

/// Why a board cannot be read or played.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum BoardError {
    /// A line of the text is wrong.
    #[non_exhaustive]
    Line {
        /// Its number, from 1.
        line: usize,
        /// The fault, in English.
        problem: String,
        /// The fault.
        fault: LineFault,
    },
    /// The text has no board.
    Empty,
    /// The text passes the limit of size.
    TooMuchText,
    /// No line gives the last field.
    NoLastField,
    /// From these fields, the last cannot be reached.
    Trap(Vec<usize>),
    /// The odds of the die cannot be counted.
    Dice(DiceError),
    /// The die goes backwards, too far, or nowhere.
    #[non_exhaustive]
    UnfitDie {
        /// Its lowest total.
        lowest: i64,
        /// Its highest total.
        highest: i64,
    },
    /// The fields times the totals of the die pass the limit.
    TooManyMoves,
    /// So many cannot play.
    Players(usize),
    /// This cutoff is no probability below 1.
    Cutoff(f64),
    /// The game can last too long to compute.
    TooLong,
    /// Tuning cannot make so many edits.
    Edits(usize),
    /// The board and the target pass the limit of tuning.
    TooLargeToTune,
    /// A cutoff does not apply to a race with lost or extra turns.
    CutoffWithTurns,
}

/// What is wrong with a line of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineFault {
    /// The line, which starts like this, has no known form.
    Unreadable(String),
    /// The line, which starts like this, is a faulty `skip` or `again`.
    UnreadableEffect(String),
    /// The field is negative, or passes the limit.
    NoSuchField,
    /// Field 0 has a jump.
    JumpAtStart,
    /// An earlier line has the same field.
    #[non_exhaustive]
    Twice {
        /// The field.
        field: usize,
        /// That line.
        first_line: usize,
        /// Whether one of the two is a jump, and the other a lost turn or an extra throw.
        jump_and_effect: bool,
    },
    /// The field or its jump's end is off the board.
    #[non_exhaustive]
    OffBoard {
        /// The field.
        field: usize,
        /// Where it leads.
        to: i64,
        /// The last field.
        last: usize,
        /// Whether the board would be right if its pairs were read as from and to.
        fits_from_to: bool,
    },
    /// The file says that it has this version of the format, which is newer than the library.
    Version(u32),
}

impl BoardError {
    pub(super) fn at(line: usize, fault: LineFault) -> Self {
        BoardError::Line { line, problem: fault.to_string(), fault }
    }
}

impl From<DiceError> for BoardError {
    fn from(error: DiceError) -> Self {
        BoardError::Dice(error)
    }
}
