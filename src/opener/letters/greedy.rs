//! The article's method: keep the best openings, extend each by every word, and repeat.

use std::collections::HashMap;

use super::Task;
use super::extend::{Extension, extend};
use super::lineup::Lineup;
use super::pairs::{Pruning, pairs_of};
use super::singles::singles;
use crate::Control;
use crate::coverage::Features;
use crate::kernel::letters::{Grid, Rows};
use crate::search::{Entry, Found, Members};

/// So few openings are extended in a moment, even when the time is up.
const NARROW_BEAM: usize = 100;

/// Starts from the best pairs, or from the given words. Members stand in the order added.
pub fn greedy(task: &Task, beam: usize, control: &Control) -> Found {
    let wide = Task { top: beam.max(task.top), ..task.clone() };
    let lineup = Lineup::new(task);
    let (mut entries, chosen) = if task.given == Features::default() {
        (pairs_of(&wide, &lineup, Pruning::On, control).entries, 2)
    } else {
        (singles(&wide).entries, 1)
    };
    let control = if entries.len() <= NARROW_BEAM { &control.unstoppable() } else { control };
    for _ in chosen..task.words {
        entries = extend(&wide, &Beam::new(task, &lineup, &entries), control).entries;
    }
    entries.truncate(task.top);
    Found { entries, proved: false, bound: None }
}

struct Beam<'a> {
    task: &'a Task<'a>,
    lineup: &'a Lineup,
    /// Best first.
    openings: &'a [Entry],
    rows: Rows,
    row_of_set: HashMap<Members, usize>,
}

impl<'a> Beam<'a> {
    fn new(task: &'a Task, lineup: &'a Lineup, openings: &'a [Entry]) -> Self {
        let members: Vec<u32> = openings.iter().flat_map(|it| &it.members[..]).copied().collect();
        let rows = task.rows(openings[0].members.len(), &members);
        let row_of_set = openings.iter().map(|entry| entry.members.sorted()).zip(0..).collect();
        Beam { task, lineup, openings, rows, row_of_set }
    }
}

impl Extension for Beam<'_> {
    const STAGE: &'static str = "extending openings";

    fn block_count(&self) -> usize {
        self.lineup.block_count()
    }

    fn grid(&self, block: usize, floor: u32) -> Grid<'_> {
        self.lineup.grid(self.task, &self.rows, block, floor)
    }

    /// A set of words that several rows lead to belongs to the best of them, so that the opening
    /// is also good when cut short.
    fn members(&self, row: usize, word: usize) -> Option<Members> {
        let (start, added) = (self.openings[row].members, self.lineup.indices[word]);
        let has_better_start = |&replaced: &u32| {
            let other = start.iter().map(|&member| if member == replaced { added } else { member });
            self.row_of_set.get(&Members::from_iter(other).sorted()).is_some_and(|&it| it < row)
        };
        (!start.contains(&added) && !start.iter().any(has_better_start)).then(|| start.and(added))
    }
}
