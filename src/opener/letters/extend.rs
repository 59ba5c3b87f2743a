//! The parallel scan that tries every word after every row: the step of pairs and of greedy.

use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::Task;
use super::board::Board;
use crate::Control;
use crate::kernel::letters::{self, Grid};
use crate::search::{Entry, Found, Members};

/// Each thread fills a board of its own, so long boards get fewer threads.
const MOST_ENTRIES: usize = 8_000_000;

/// A way to form openings from rows and blocks of words.
pub trait Extension: Sync {
    /// What progress calls the scan.
    const STAGE: &'static str;

    fn block_count(&self) -> usize;

    /// The combinations with a block that could reach `floor`.
    fn grid(&self, block: usize, floor: u32) -> Grid<'_>;

    /// The opening that a row and a word form, unless another combination stands for it.
    fn members(&self, row: usize, word: usize) -> Option<Members>;
}

/// The best openings. When stopped, it has still scanned the first block, which has the best words.
pub fn extend<E: Extension>(task: &Task, extension: &E, control: &Control) -> Found {
    let blocks = extension.block_count();
    // Threads take the blocks in order and share their floor, so that it rises early.
    let (next_block, shared_floor) = (AtomicUsize::new(0), AtomicU32::new(0));
    let take_block = || {
        let advance =
            |next| (next < blocks && (next == 0 || !control.is_stopped())).then_some(next + 1);
        next_block.fetch_update(Relaxed, Relaxed, advance).ok()
    };
    let work = |_| {
        let mut board = Board::new(task);
        while let Some(block) = take_block() {
            control.report(E::STAGE, block, blocks);
            let floor = shared_floor.load(Relaxed);
            let grid = extension.grid(block, floor);
            if grid.row_range.is_empty() {
                continue;
            }
            letters::find(control.simd(), &grid, floor, &mut |row, word, score| {
                if let Some(members) = extension.members(row, word) {
                    board.offer(Entry { merit: score.into(), members });
                }
                floor.max(board.last_merit().unwrap_or(0))
            });
            shared_floor.fetch_max(board.last_merit().unwrap_or(0), Relaxed);
        }
        board
    };
    let threads = rayon::current_num_threads().min(MOST_ENTRIES.div_ceil(task.top));
    let boards = (0..threads).into_par_iter().map(work);
    let entries = boards.reduce(|| Board::new(task), Board::merged).into_vec();
    let unscanned = Some(next_block.into_inner()).filter(|&block| block < blocks);
    let bound = unscanned.map(|block| {
        let grid = extension.grid(block, 0);
        let unseen = grid.rows.scores[0] + grid.words.scores[grid.word_range.start];
        entries.first().map_or(0, |best| best.merit).max(unseen.into())
    });
    Found { entries, proved: bound.is_none(), bound }
}
