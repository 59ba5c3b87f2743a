//! Sharing work among the threads.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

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
