//! The commands behind every front end: a request, its result, and the result as a document.
//!
//! Nothing here touches files, the terminal or the clock. It is outside the API promise.

pub mod analysis;
pub mod games;
pub mod lists;
mod notices;
pub mod openers;
pub mod play;
pub mod reading;
mod refusal;
pub mod words;

pub use notices::{Collected, Notices};
pub use refusal::{Context, Refusal, Result, ensure};
