//! Parallel loops that share one compiled copy of rayon's.
//!
//! Rayon's iterators are compiled anew for every closure, at thousands of lines of LLVM IR each.
//! These hand it `dyn` jobs that are long enough for the indirect call not to count.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

/// A loop is cut into more pieces than threads, so that a slow piece holds up little.
const PIECES_PER_THREAD: usize = 16;

/// The results of `work` for the numbers below `count`, in order.
pub fn map<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    map_with(count, || (), |(), index| work(index))
}

/// The same, with a scratch state for each piece of the loop.
pub fn map_with<S, T: Send>(
    count: usize,
    state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, usize) -> T + Sync,
) -> Vec<T> {
    let size = count.div_ceil(PIECES_PER_THREAD * rayon::current_num_threads()).max(1);
    let mut pieces = Vec::new();
    pieces.resize_with(count.div_ceil(size), Mutex::<Vec<T>>::default);
    run_jobs(pieces.len(), &|piece| {
        let (mut own, mut results) = (state(), Vec::with_capacity(size));
        for index in piece * size..count.min((piece + 1) * size) {
            results.push(work(&mut own, index));
        }
        *lock(&pieces[piece]) = results;
    });
    let mut results = Vec::with_capacity(count);
    for piece in pieces {
        results.append(&mut lock(&piece));
    }
    results
}

/// Works on each item as a job of its own.
pub fn for_each<T>(items: impl ExactSizeIterator<Item = T> + Send, work: impl Fn(T) + Sync) {
    let (jobs, items) = (items.len(), Mutex::new(items));
    run_jobs(jobs, &|_| {
        let item = lock(&items).next();
        item.map(&work);
    });
}

/// Runs both, side by side if a thread is free.
pub fn join<A: Send, B: Send>(
    first: impl Fn() -> A + Sync,
    second: impl Fn() -> B + Sync,
) -> (A, B) {
    let (a, b) = (Mutex::new(None), Mutex::new(None));
    run_jobs(2, &|job| match job {
        0 => *lock(&a) = Some(first()),
        _ => *lock(&b) = Some(second()),
    });
    lock(&a).take().zip(lock(&b).take()).expect("both jobs have run")
}

#[inline(never)]
fn run_jobs(jobs: usize, job: &(dyn Fn(usize) + Sync)) {
    (0..jobs).into_par_iter().with_max_len(1).for_each(job);
}

/// Locks the mutex. If another thread has panicked, rayon reports that.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_loops_give_what_plain_loops_give() {
        for count in (0..70).chain([1000, 4097]) {
            let squares = Vec::from_iter((0..count).map(|it| it * it));
            assert_eq!(super::map(count, |it| it * it), squares);
            let mut filled = vec![0; count];
            super::for_each(filled.iter_mut().enumerate(), |(it, slot)| *slot += it * it);
            assert_eq!(filled, squares);
        }
        assert_eq!(super::join(|| 'a', || "b"), ('a', "b"));
    }
}
