//! Where one word or one pair stands among all of them.

use super::letters::{self, Comparison, Method, Task};
use super::metric::Family;
use super::query::refuse_repeats;
use super::{Counting, LetterCounts, Metric, RankError};
use crate::Control;
use crate::coverage::Features;
use crate::words::{Puzzle, Word};

/// Where an opening stands among those of its size that the puzzle's choices allow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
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
    /// False after a stop. `rank`, `ties` and `best` are then the least that they can be.
    pub proved: bool,
    /// The openings that a stop has left out of `rank` and `ties`.
    pub uncounted: u64,
}

/// Places one word or a pair under a letter metric. It always runs to the end.
pub fn standing(
    puzzle: &Puzzle,
    opening: &[Word],
    metric: Metric,
    counting: Counting,
    control: &Control,
) -> Result<Standing, RankError> {
    place(puzzle, opening, metric, counting, &control.unstoppable())
}

/// Places one word or a pair under each of [`Metric::BY_LETTERS`]. A stop ends the count of pairs.
pub fn standings(
    puzzle: &Puzzle,
    opening: &[Word],
    counting: Counting,
    control: &Control,
) -> Result<[Standing; 3], RankError> {
    let mut controls = control.for_search().split([1.0, 1.0, 2.0]).into_iter();
    let [basic, positional, combined] = Metric::BY_LETTERS.map(|metric| {
        place(puzzle, opening, metric, counting, &controls.next().unwrap_or_default())
    });
    Ok([basic?, positional?, combined?])
}

fn place(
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
    let [leading, counting] = control.split([1.0, 6.0]);
    let leaders =
        letters::search(&Task { words: opening.len(), ..task.clone() }, Method::Exact, &leading);
    drop(leading);
    let Comparison { above, equal, uncounted, all } = match opening.len() {
        1 => letters::compare_singles(&task, score),
        _ => letters::compare_pairs(&task, score, &counting),
    };
    let itself = u64::from(opening.iter().all(|word| task.guesses.binary_search(word).is_ok()));
    let word = |&member: &u32| task.guesses[member as usize];
    let (best, leader) = match leaders.entries.first().filter(|it| it.merit >= score.into()) {
        Some(first) => (first.merit as u32, first.members.iter().map(word).collect()),
        None => (score, opening.to_vec()),
    };
    let (rank, ties, among) = (above + 1, equal.saturating_sub(itself), all - itself + 1);
    let proved = leaders.proved && uncounted == 0;
    Ok(Standing { score, rank, ties, among, best, leader, proved, uncounted })
}
