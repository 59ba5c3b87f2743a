//! What every search shares: the way to steer it, its queue of jobs, and its best results.

mod control;
mod order;
mod progress;
mod queue;
mod stage;
#[cfg(test)]
mod tests;
mod top;

pub use control::Control;
pub(crate) use order::OrderBy;
pub use progress::Progress;
pub(crate) use queue::in_order;
pub use stage::Stage;
pub(crate) use top::{Found, MAX_WORDS, Members, Scored, Top, keep_least};
