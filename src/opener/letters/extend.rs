//! The parallel scan that tries every word after every row: the step of pairs and of greedy.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::Task;
use super::leaderboard::Leaderboard;
use crate::kernel::letters::{self, BLOCK, Grid};
use crate::search::{Control, Found, Members, Scored, Stage, in_order};

/// Each thread fills a board of its own, so long boards get fewer threads.
const MOST_ENTRIES: usize = 8_000_000;
/// The openings of one block that are offered between looks at the clock.
pub const OFFERS_PER_CHECK: usize = 1 << 14;

/// A way to form openings from rows and words.
pub trait Extension: Sync {
    fn row_count(&self) -> usize;

    /// The combinations with a block of rows that could reach `floor`.
    fn grid(&self, block: usize, floor: u32) -> Grid<'_>;

    /// The opening that a row and a word form, if they form one.
    fn members(&self, row: usize, word: usize) -> Option<Members>;

    /// Whether another combination stands for the same opening.
    fn is_repeat(&self, row: usize, word: usize) -> bool;
}

/// The best openings. When stopped, it gives at most `kept_if_stopped`, and has still begun the
/// first block, which has the best rows.
pub fn extend(
    task: &Task,
    extension: &dyn Extension,
    stage: Stage,
    kept_if_stopped: usize,
    control: &Control,
) -> Found {
    let blocks = extension.row_count().div_ceil(BLOCK);
    // Threads take the blocks in order and share their floor, so that it rises early.
    let shared_floor = AtomicU32::new(0);
    let scan_block = |board: &mut Leaderboard, block: usize| {
        control.report(stage, block, blocks);
        let floor = shared_floor.load(Relaxed);
        let grid = extension.grid(block, floor);
        if grid.word_range.is_empty() {
            return true;
        }
        control.count_work(grid.word_range.len());
        let (mut offers, mut is_stopped) = (0, false);
        letters::find(control.simd(), &grid, floor, &mut |word, row, score| {
            if let Some(members) = extension.members(row, word) {
                let entry = Scored { merit: score.into(), members };
                if board.has_room_for(entry) && !extension.is_repeat(row, word) {
                    board.offer(entry);
                }
            }
            control.count_work(1);
            offers += 1;
            is_stopped = offers % OFFERS_PER_CHECK == 0 && control.is_stopped();
            if is_stopped { u32::MAX } else { floor.max(board.last_merit().unwrap_or(0)) }
        });
        shared_floor.fetch_max(board.last_merit().unwrap_or(0), Relaxed);
        !is_stopped
    };
    let queue = in_order(blocks).until_stopped(control).on_at_most(MOST_ENTRIES.div_ceil(task.top));
    let scanned = queue.run(|| Leaderboard::new(task), scan_block);
    let unscanned = Some(scanned.first_undone).filter(|&block| block < blocks);
    let count = if unscanned.is_some() { task.top.min(kept_if_stopped) } else { task.top };
    let unseen = unscanned.map(|block| {
        let grid = extension.grid(block, 0);
        i64::from(grid.words.scores[0] + grid.rows.scores[grid.row_range.start])
    });
    Found::exact(Leaderboard::merge(task, scanned.states, count), unseen)
}
