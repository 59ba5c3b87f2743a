//! Trying words on a base, and keeping the best openings.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::base::Base;
use super::lists::Lists;
use crate::kernel::colours::Tally;
use crate::search::{Entry, Top, lock};

/// The best openings so far, shared between threads. Their members are alphabetical.
pub struct Leaders(Mutex<Top>);

impl Leaders {
    pub fn new(capacity: usize) -> Self {
        Leaders(Mutex::new(Top::new(capacity)))
    }

    pub fn lock(&self) -> MutexGuard<'_, Top> {
        lock(&self.0)
    }

    pub fn into_vec(self) -> Vec<Entry> {
        self.0.into_inner().unwrap_or_else(PoisonError::into_inner).into_vec()
    }

    /// Adds each word to the base, and keeps the openings that belong among the best.
    pub fn try_words(&self, base: &Base, guesses: &[u32], tally: &mut Tally) {
        let mut last = self.lock().last();
        for &guess in guesses {
            let floor = last.map_or(i64::MIN, |last| last.merit);
            if !base.may_reach(guess, floor) || base.members.contains(&guess) {
                continue;
            }
            let members = base.members.and(guess).sorted();
            let least = floor + i64::from(last.is_some_and(|last| last.members <= members));
            if least <= base.ceiling()
                && let Some(merit) = base.merit(guess, least, tally)
            {
                let mut top = self.lock();
                top.offer(Entry { merit, members });
                last = top.last();
            }
        }
    }
}

/// The `count` guesses of most promise that the base lacks, best first.
pub fn most_promising(base: &Base, count: usize) -> Vec<u32> {
    let others = base.lists.guesses().filter(|guess| !base.members.contains(guess));
    let mut ranked: Vec<_> = others.map(|guess| (Reverse(base.promise(guess)), guess)).collect();
    if count < ranked.len() {
        ranked.select_nth_unstable(count);
        ranked.truncate(count);
    }
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, guess)| guess).collect()
}

/// Runs jobs on all threads, starting them in order, until one returns false or the search is
/// stopped. The first job always starts. Returns the first job that is not done, or `jobs`.
pub fn run_in_order(
    lists: &Lists,
    jobs: usize,
    work: impl Fn(usize, &mut Tally) -> bool + Sync,
) -> usize {
    let next = AtomicUsize::new(0);
    let threads = (0..rayon::current_num_threads().min(jobs)).into_par_iter().with_max_len(1);
    let first_not_done = threads.map(|_| {
        let mut tally = lists.tally();
        loop {
            let job = next.fetch_add(1, Ordering::Relaxed);
            if job >= jobs || (job > 0 && lists.control.is_stopped()) || !work(job, &mut tally) {
                return job;
            }
        }
    });
    first_not_done.min().unwrap_or(jobs).min(jobs)
}
