//! The one way to pass a SIMD level, a time limit, cancellation and progress into a search.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::Simd;

/// How far a search has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// What the search is doing, in a few words.
    pub stage: &'static str,
    /// Steps of this stage that are done.
    pub done: u64,
    /// Steps of this stage in all.
    pub total: u64,
}

/// Steers a search. The default runs to the end, silently, at the fastest SIMD level.
///
/// A search that is stopped returns the best that it has found, marked as not proved. Searches
/// run on the current rayon thread pool.
#[derive(Clone, Default)]
pub struct Control {
    simd: Simd,
    deadline: Option<Instant>,
    cancelled: Arc<AtomicBool>,
    on_progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

impl Control {
    /// Runs the kernels at this level.
    #[must_use]
    pub fn with_simd(mut self, simd: Simd) -> Self {
        self.simd = simd;
        self
    }

    /// Stops searches once this much time has passed from now.
    #[must_use]
    pub fn with_time_limit(mut self, limit: Duration) -> Self {
        self.deadline = Instant::now().checked_add(limit);
        self
    }

    /// Stops searches once the flag is set.
    #[must_use]
    pub fn with_cancel_flag(mut self, flag: Arc<AtomicBool>) -> Self {
        self.cancelled = flag;
        self
    }

    /// Reports progress to the callback, often and from any thread.
    #[must_use]
    pub fn with_progress(mut self, callback: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        self.on_progress = Some(Arc::new(callback));
        self
    }

    /// Whether the time is up or the cancel flag is set.
    pub fn is_stopped(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// For work that has to finish: only the SIMD level carries over.
    pub(crate) fn unstoppable(&self) -> Self {
        Control::default().with_simd(self.simd)
    }

    pub(crate) fn simd(&self) -> Simd {
        self.simd
    }

    pub(crate) fn report(&self, stage: &'static str, done: usize, total: usize) {
        if let Some(callback) = &self.on_progress {
            let (done, total) = (done as u64, total as u64);
            callback(Progress { stage, done, total });
        }
    }
}
