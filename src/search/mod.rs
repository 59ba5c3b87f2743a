//! What every search shares: the way to steer it, and the container of its best results.

mod control;
mod top;

pub use control::{Control, Progress};
pub(crate) use top::{Entry, Found, MAX_WORDS, Members, Top};
