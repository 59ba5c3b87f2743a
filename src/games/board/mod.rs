//! How long a roll-and-move game lasts, and which edits bring it to a target length.
//!
//! ```
//! use haselo::games::board::{Board, Game, Rules};
//!
//! let (board, _skipped) = Board::read("45 -40\n30 -20\n20 20\n50 0")?;
//! let analysis = Game::new(board, &Rules::default())?.analyse()?;
//! assert_eq!(format!("{:.6}", analysis.one_player.mean()), "18.686878");
//! # Ok::<(), haselo::games::board::BoardError>(())
//! ```

mod cells;
mod game;
mod layout;
mod read;
mod rules;
#[cfg(test)]
mod tests;
mod tune;
mod walk;

pub use game::{Analysis, Game};
pub use layout::{Board, Edit};
pub use rules::{Overshoot, Rules, Until};
pub use tune::Proposal;

use crate::games::dice::DiceError;
use crate::prob::MAX_STEPS;

/// The highest number of a field.
const MAX_FIELD: usize = 100_000;
/// The most bytes in the text of a board.
const MAX_TEXT: usize = 10_000_000;
/// The most players.
const MAX_PLAYERS: usize = 100;
/// The most fields that one throw moves a pawn.
const MAX_THROW: usize = 1000;
/// The most fields times totals of the die.
const MAX_MOVES: usize = 10_000_000;
/// The most edits in a proposal.
const MAX_EDITS: usize = 10;

/// Why a board cannot be read or played.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case is")]
pub enum BoardError {
    #[error("line {line}: {problem}")]
    #[non_exhaustive]
    Line { line: usize, problem: String },
    #[error(
        "there is no board in it; write a field and its offset on each line, as in \"45 -40\", and end with the last field, as in \"50 0\""
    )]
    Empty,
    #[error("it passes the limit of {MAX_TEXT} bytes; check that this is the right file")]
    TooMuchText,
    #[error(
        "the last field is not given; end with its number and 0, as in \"50 0\" for a board that ends at 50"
    )]
    NoLastField,
    #[error(
        "the board has a trap: from {} the last field cannot be reached; remove or change a jump just ahead, or check --die and --overshoot",
        name_fields(.0)
    )]
    Trap(Vec<usize>),
    #[error(transparent)]
    Dice(#[from] DiceError),
    #[error(
        "the die gives {lowest} to {highest}, but a throw must be from 0 to a limit of {MAX_THROW}, and not always 0; choose another --die"
    )]
    #[non_exhaustive]
    UnfitDie { lowest: i64, highest: i64 },
    #[error(
        "the fields times the totals of the die pass the limit of {MAX_MOVES}; use a smaller board or --die"
    )]
    TooManyMoves,
    #[error("a game has from 1 to a limit of {MAX_PLAYERS} players, not {0}; change --players")]
    Players(usize),
    #[error("a cutoff is a probability below 1, not {0}; the published one is 0.001")]
    Cutoff(f64),
    #[error(
        "the game can last too long to compute: the limit is {MAX_STEPS} throws, and fewer on a large board; remove or shorten jumps that send pawns back"
    )]
    TooLong,
    #[error("tuning makes from 1 to a limit of {MAX_EDITS} edits, not {0}; change --edits")]
    Edits(usize),
    #[error(
        "the board and the target pass the limit of tuning (about 2000 fields with 1000 throws a player); use a smaller board or an earlier target"
    )]
    TooLargeToTune,
}

/// Names rising fields in ranges, as in "fields 0-9, 14".
fn name_fields(fields: &[usize]) -> String {
    const MOST_RANGES: usize = 8;
    let ranges = fields.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    let mut ranges: Vec<String> = ranges.collect();
    if ranges.len() > MOST_RANGES {
        ranges.splice(MOST_RANGES / 2..ranges.len() - MOST_RANGES / 2, ["...".to_owned()]);
    }
    format!("field{} {}", if fields.len() == 1 { "" } else { "s" }, ranges.join(", "))
}
