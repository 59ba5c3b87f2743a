//! What every search shares: the way to steer it, and the container of its best results.

mod control;
mod top;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use control::{Control, Progress};
pub(crate) use top::{Entry, Found, MAX_WORDS, Members, Top};

/// Locks the mutex. If another thread has panicked, rayon reports that.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
