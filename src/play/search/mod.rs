//! The search for the best strategy from a position.
//!
//! The cost of a position is the least, over the guesses, of one guess per answer plus the costs
//! of the groups that the colours leave. The search is depth-first branch and bound over that.
//!
//! The guesses tried at a position, and their order, depend on that position alone, and the first
//! one of least cost wins. Bounds, the cache and other threads only save work, so the result is
//! the same however the work is shared.

mod cache;
mod candidates;
mod cost;
mod lexicon;
mod plan;
mod pool;
mod solver;
mod split;

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

pub use cost::Cost;
pub use lexicon::{Id, Lexicon};
pub use plan::Plan;
pub use pool::Pool;
pub use solver::{Position, Search, Solver};

/// Hands the numbers below `count` to the threads in ascending order. Each thread makes its own
/// state, when it first needs it.
pub fn in_order<S>(
    count: usize,
    state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, usize) + Sync,
) {
    let next = AtomicUsize::new(0);
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < count);
    (0..rayon::current_num_threads().min(count)).into_par_iter().for_each(|_| {
        let mut own = None;
        while let Some(index) = take() {
            work(own.get_or_insert_with(&state), index);
        }
    });
}
