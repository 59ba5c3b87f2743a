//! The best pairs.

use super::Task;
use super::extend::{Extension, extend};
use super::lineup::Lineup;
use crate::kernel::letters::Grid;
use crate::search::{Control, Found, Members, Stage};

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
    fn row_count(&self) -> usize {
        self.lineup.indices.len()
    }

    fn grid(&self, block: usize, floor: u32) -> Grid<'_> {
        let floor = if self.pruning == Pruning::On { floor } else { 0 };
        let mut grid = self.lineup.grid(self.task, &self.lineup.words, block, floor);
        grid.word_range.end = grid.word_range.end.min(grid.row_range.end);
        grid
    }

    fn members(&self, row: usize, word: usize) -> Option<Members> {
        let pair = || [row, word].map(|place| self.lineup.indices[place]);
        (word != row).then(|| Members::from_iter(pair()).sorted())
    }

    fn is_repeat(&self, row: usize, word: usize) -> bool {
        word > row
    }
}

/// When stopped, it gives at most `kept_if_stopped` pairs.
pub fn pairs(
    task: &Task,
    lineup: &Lineup,
    pruning: Pruning,
    kept_if_stopped: usize,
    control: &Control,
) -> Found {
    extend(task, &Pairs { task, lineup, pruning }, Stage::ScoringPairs, kept_if_stopped, control)
}
