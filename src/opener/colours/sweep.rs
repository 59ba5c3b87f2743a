//! Trying words on a base, and keeping the best openings.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::base::Base;
use crate::kernel::colours::LabelCounter;
use crate::parallel::lock;
use crate::search::{Scored, Top, keep_least};

/// The best openings so far, shared between threads. Their members are alphabetical.
pub struct Leaders(Mutex<Top>);

impl Leaders {
    pub fn new(capacity: usize) -> Self {
        Leaders(Mutex::new(Top::new(capacity)))
    }

    pub fn lock(&self) -> MutexGuard<'_, Top> {
        lock(&self.0)
    }

    pub fn into_vec(self) -> Vec<Scored> {
        self.0.into_inner().unwrap_or_else(PoisonError::into_inner).into_vec()
    }

    /// Adds each word to the base, and keeps the openings that belong among the best.
    pub fn try_words(&self, base: &Base, guesses: &[u32], counter: &mut LabelCounter) {
        let mut last = self.lock().last().copied();
        for &guess in guesses {
            let floor = last.map_or(i64::MIN, |last| last.merit);
            if !base.may_reach(guess, floor) || base.members.contains(&guess) {
                continue;
            }
            let members = base.members.and(guess).sorted();
            let least = floor + i64::from(last.is_some_and(|last| last.members <= members));
            if least <= base.ceiling()
                && let Some(merit) = base.merit(guess, least, counter)
            {
                let mut top = self.lock();
                top.offer(Scored { merit, members });
                last = top.last().copied();
            }
        }
    }
}

/// The `count` guesses of most promise that the base lacks, best first.
pub fn most_promising(base: &Base, count: usize) -> Vec<u32> {
    let others = base.lists.guesses().filter(|guess| !base.members.contains(guess));
    let mut ranked: Vec<_> =
        others.map(|guess| (base.least_entropy_cost(0, guess), guess)).collect();
    keep_least(&mut ranked, count);
    ranked.into_iter().map(|(_, guess)| guess).collect()
}
