//! The search for the best strategy from a position.
//!
//! The cost of a position is the least, over the guesses, of one guess per answer plus the costs
//! of the groups that the colours leave. The search is depth-first branch and bound over that.
//!
//! The guesses tried at a position, and their order, depend on that position alone, and the first
//! one of least cost wins. Bounds, the cache and other threads only save work, so the result is
//! the same however the work is shared.

mod cache;
mod candidates;
mod cost;
mod lexicon;
mod plan;
mod pool;
mod reach;
mod shared;
mod solver;
mod split;
mod threads;

pub use candidates::Choice;
pub use cost::Cost;
pub use lexicon::{Id, Lexicon};
pub use plan::Plan;
pub use pool::Pool;
pub use reach::{Reach, Width};
pub use shared::{Position, Search};
pub use solver::Solver;

pub use threads::in_order;
