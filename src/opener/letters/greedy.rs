//! The article's method: keep the best openings, extend each by every word, and repeat.

use std::collections::HashMap;

use super::Task;
use super::extend::{Extension, extend};
use super::lineup::Lineup;
use super::pairs::{Pruning, pairs};
use super::singles::singles;
use crate::coverage::Features;
use crate::kernel::letters::{BLOCK, Grid, TileRows};
use crate::search::{Control, Found, Members, Scored, Stage};

/// A beam search, with what it kept at each size.
pub struct Greedy {
    /// How many openings it keeps.
    pub beam: usize,
    first_size: usize,
    /// By size. Members stand in the order added.
    steps: Vec<Found>,
}

impl Greedy {
    /// Starts from the best pairs, or from the given words, and goes on to `task.words`.
    pub fn new(task: &Task, lineup: &Lineup, beam: usize, control: &Control) -> Self {
        let wide = Task { top: beam, ..task.clone() };
        let first_size = if task.given == Features::default() { 2 } else { 1 };
        let controls = control.split_into(&vec![1.0; task.words + 1 - first_size]);
        let kept_if_stopped = task.top.max(BLOCK);
        let mut steps: Vec<Found> = Vec::new();
        for control in controls {
            steps.push(match steps.last() {
                None if first_size == 1 => singles(&wide),
                None => pairs(&wide, lineup, Pruning::On, kept_if_stopped, &control),
                Some(Found { entries, .. }) => {
                    // After a stop, only the first block of openings would be extended.
                    let count = if control.is_stopped() { BLOCK } else { beam };
                    let beam = Beam::new(task, lineup, &entries[..count.min(entries.len())]);
                    control.count_work(beam.openings.len());
                    let found =
                        extend(&wide, &beam, Stage::ExtendingOpenings, kept_if_stopped, &control);
                    Found { proved: false, bound: None, ..found }
                }
            });
        }
        Greedy { beam, first_size, steps }
    }

    /// The best `top` openings of this size that it has met. Those of its first size are the true
    /// best.
    pub fn best(&self, words: usize, top: usize) -> Found {
        let found = &self.steps[words - self.first_size];
        Found { entries: found.entries.iter().take(top).copied().collect(), ..*found }
    }
}

struct Beam<'a> {
    task: &'a Task<'a>,
    lineup: &'a Lineup,
    /// Best first.
    openings: &'a [Scored],
    rows: TileRows,
    row_of_set: HashMap<Members, usize>,
}

impl<'a> Beam<'a> {
    fn new(task: &'a Task, lineup: &'a Lineup, openings: &'a [Scored]) -> Self {
        let members: Vec<u32> = openings.iter().flat_map(|it| &it.members[..]).copied().collect();
        let rows = task.rows(openings[0].members.len(), &members);
        let row_of_set = openings.iter().map(|entry| entry.members.sorted()).zip(0..).collect();
        Beam { task, lineup, openings, rows, row_of_set }
    }
}

impl Extension for Beam<'_> {
    fn row_count(&self) -> usize {
        self.openings.len()
    }

    fn grid(&self, block: usize, floor: u32) -> Grid<'_> {
        self.lineup.grid(self.task, &self.rows, block, floor)
    }

    fn members(&self, row: usize, word: usize) -> Option<Members> {
        let (start, added) = (self.openings[row].members, self.lineup.indices[word]);
        (!start.contains(&added)).then(|| start.and(added))
    }

    /// A set of words that several rows lead to belongs to the best of them, so that the opening
    /// is also good when cut short.
    fn is_repeat(&self, row: usize, word: usize) -> bool {
        let (start, added) = (self.openings[row].members, self.lineup.indices[word]);
        start.iter().any(|&replaced| {
            let other = start.iter().map(|&member| if member == replaced { added } else { member });
            self.row_of_set.get(&Members::from_iter(other).sorted()).is_some_and(|&it| it < row)
        })
    }
}
