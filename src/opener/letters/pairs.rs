//! The best pairs, and how many pairs reach a score.

use rayon::prelude::*;

use super::Task;
use super::extend::{Extension, extend};
use super::lineup::Lineup;
use crate::Control;
use crate::kernel::letters::{self, Grid};
use crate::search::{Found, Members};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pruning {
    /// Skip the pairs whose two scores together cannot reach the board.
    On,
    Off,
}

struct Pairs<'a> {
    task: &'a Task<'a>,
    lineup: &'a Lineup,
    pruning: Pruning,
}

impl Extension for Pairs<'_> {
    const STAGE: &'static str = "scoring pairs";

    fn block_count(&self) -> usize {
        self.lineup.block_count()
    }

    fn grid(&self, block: usize, floor: u32) -> Grid<'_> {
        let floor = if self.pruning == Pruning::On { floor } else { 0 };
        let mut grid = self.lineup.grid(self.task, &self.lineup.words, block, floor);
        grid.row_range.end = grid.row_range.end.min(grid.word_range.end);
        grid
    }

    fn members(&self, row: usize, word: usize) -> Option<Members> {
        let pair = || [row, word].map(|place| self.lineup.indices[place]);
        (row < word).then(|| Members::from_iter(pair()).sorted())
    }
}

pub fn pairs(task: &Task, pruning: Pruning, control: &Control) -> Found {
    pairs_of(task, &Lineup::new(task), pruning, control)
}

pub(super) fn pairs_of(task: &Task, lineup: &Lineup, pruning: Pruning, control: &Control) -> Found {
    extend(task, &Pairs { task, lineup, pruning }, control)
}

/// How many pairs score at least each of the floors.
pub fn count_pairs<const N: usize>(task: &Task, floors: [u32; N], control: &Control) -> [u64; N] {
    let pairs = Pairs { task, lineup: &Lineup::new(task), pruning: Pruning::On };
    let count_block = |block: usize, floor: u32| {
        let grid = pairs.grid(block, floor);
        // Rows within the block meet its words twice, and themselves.
        let split = grid.row_range.end.min(grid.word_range.start);
        let before = Grid { row_range: 0..split, ..grid.clone() };
        let mut count = letters::count(control.simd(), &before, floor);
        let within = Grid { row_range: split..grid.row_range.end, ..grid };
        letters::find(control.simd(), &within, floor, &mut |row, word, _| {
            count += u64::from(row < word);
            floor
        });
        count
    };
    let blocks = || (0..pairs.block_count()).into_par_iter();
    floors.map(|floor| blocks().map(|block| count_block(block, floor)).sum())
}
