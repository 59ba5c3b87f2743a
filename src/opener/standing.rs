//! Where one word or one pair stands among all of them.

use super::letters::{self, Pruning, Task};
use super::metric::Family;
use super::query::refuse_repeats;
use super::{Counting, LetterCounts, Metric, RankError};
use crate::Control;
use crate::coverage::Features;
use crate::words::{Puzzle, Word};

/// Where an opening stands among those of its size that the puzzle's choices allow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The score of the opening.
    pub score: u32,
    /// One more than the number of openings that score better.
    pub rank: u64,
    /// The other openings with the same score.
    pub ties: u64,
    /// All openings, this one included.
    pub among: u64,
    /// The highest score among them.
    pub best: u32,
    /// The alphabetically first opening with that score.
    pub leader: Vec<Word>,
}

/// Places one word or a pair under a letter metric. It always runs to the end.
pub fn standing(
    puzzle: &Puzzle,
    opening: &[Word],
    metric: Metric,
    counting: Counting,
    control: &Control,
) -> Result<Standing, RankError> {
    let (Family::Letters(parts), 1 | 2) = (metric.family(), opening.len()) else {
        return Err(RankError::NoStanding);
    };
    refuse_repeats(puzzle, opening)?;
    let counts = LetterCounts::weighted(puzzle.answers(), puzzle.weights(), counting);
    let task = Task::new(puzzle.choices(), &counts, parts, &[]);
    let score = task.weights.of(&Features::of(parts, opening.iter().copied()));
    let (floors, words) = ([score + 1, score], task.guesses.len() as u64);
    let ([better, as_good], all, leaders) = if opening.len() == 1 {
        (floors.map(|floor| letters::count_singles(&task, floor)), words, letters::singles(&task))
    } else {
        let control = control.unstoppable();
        let leaders = letters::pairs(&task, Pruning::On, &control);
        (letters::count_pairs(&task, floors, &control), words * (words - 1) / 2, leaders)
    };
    let itself = u64::from(opening.iter().all(|word| task.guesses.binary_search(word).is_ok()));
    let (best, leader) = match leaders.entries.first() {
        Some(first) if first.merit >= score.into() => (
            first.merit as u32,
            first.members.iter().map(|&it| task.guesses[it as usize]).collect(),
        ),
        _ => (score, opening.to_vec()),
    };
    let (rank, ties, among) = (better + 1, as_good - better - itself, all - itself + 1);
    Ok(Standing { score, rank, ties, among, best, leader })
}
