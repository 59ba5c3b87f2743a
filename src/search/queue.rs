//! The one loop that hands numbered jobs to the threads in order.
//!
//! Searches put their most promising jobs first, so that the bar for the later ones rises early.
//! Rayon's own splitting would start a second thread in the middle.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::Control;
use crate::parallel;

/// Jobs that wait to be run.
#[derive(Clone, Copy)]
pub(crate) struct Queue<'a> {
    jobs: usize,
    threads: usize,
    control: Option<&'a Control>,
}

/// What the threads have left behind.
pub(crate) struct Worked<S> {
    /// The state of each thread that ran a job.
    pub states: Vec<S>,
    /// The first job that is not done, or the number of jobs.
    pub first_undone: usize,
}

/// The jobs numbered below `jobs`, for all threads.
pub(crate) fn in_order<'a>(jobs: usize) -> Queue<'a> {
    Queue { jobs, threads: rayon::current_num_threads(), control: None }
}

impl<'a> Queue<'a> {
    /// Starts no job after a stop, except the first, so that there is always a result.
    pub fn until_stopped(self, control: &'a Control) -> Self {
        Queue { control: Some(control), ..self }
    }

    pub fn on_at_most(self, threads: usize) -> Self {
        Queue { threads: self.threads.min(threads).max(1), ..self }
    }

    /// Each thread makes its state when it first needs it, and ends when `work` returns false,
    /// which leaves that job undone.
    pub fn run<S: Send>(
        self,
        state: impl Fn() -> S + Sync,
        work: impl Fn(&mut S, usize) -> bool + Sync,
    ) -> Worked<S> {
        let next = AtomicUsize::new(0);
        let is_stopped = || self.control.is_some_and(Control::is_stopped);
        let thread = |_| {
            let mut own = None;
            loop {
                let job = next.fetch_add(1, Ordering::Relaxed);
                let may_start = job < self.jobs && (job == 0 || !is_stopped());
                if !may_start || !work(own.get_or_insert_with(&state), job) {
                    return (own, job);
                }
            }
        };
        let mut worked = Worked { states: Vec::new(), first_undone: self.jobs };
        for (own, undone) in parallel::map(self.threads.min(self.jobs), thread) {
            worked.states.extend(own);
            worked.first_undone = worked.first_undone.min(undone);
        }
        worked
    }

    /// The results of the jobs, up to the first that is not started or gives none.
    pub fn map<S: Send, T: Send>(
        self,
        state: impl Fn() -> S + Sync,
        work: impl Fn(&mut S, usize) -> Option<T> + Sync,
    ) -> Vec<T> {
        let mut results = Vec::new();
        results.resize_with(self.jobs, || None);
        let results = Mutex::new(results);
        self.run(state, |own, job| {
            work(own, job).map(|result| parallel::lock(&results)[job] = Some(result)).is_some()
        });
        parallel::lock(&results).drain(..).map_while(|result| result).collect()
    }
}
