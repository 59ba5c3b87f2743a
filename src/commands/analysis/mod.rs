//! `compare`, `review` and `difficulty`.

mod compare;
mod difficulty;
mod played;
mod review;
mod traps;

pub use compare::{CompareRequest, Compared, Comparison};
pub use difficulty::{Difficulty, DifficultyRequest, Rated};
pub use review::{ReviewRequest, ReviewRow, Reviewed};
pub use traps::{Trap, Traps};

use super::{Notices, Result};
use crate::text::analysis::Joined;
use crate::words::{Puzzle, Word};

/// Lets the words be answers, with a notice for those that were not.
fn admit_answers(puzzle: &mut Puzzle, words: &[Word], notices: &dyn Notices) -> Result<()> {
    let is_new = |word: &Word| puzzle.answers().binary_search(word).is_err();
    let new = Vec::from_iter(words.iter().copied().filter(is_new));
    if let Some(&first) = new.first() {
        notices.tell(&Joined { count: new.len(), example: puzzle.spell(first) });
        *puzzle = puzzle.clone().with_more_answers(&new)?;
    }
    Ok(())
}
