//! The search for the best strategy from a position: depth-first branch and bound.
//! `docs/play-search.md` has the idea, a worked example and the bounds.
//!
//! ```text
//! cost(answers) = min over guesses of (weight of the answers + sum of cost(group) over its groups)
//! ```
//!
//! Start at [`Solver`]. A *floor* is a lower bound on a cost, and a *limit* is the cost to beat. A
//! *repeat* is an answer that shares its colours with a heavier or earlier one, so that the next
//! guess cannot win it.
//!
//! The guesses tried at a position, and their order, depend on that position alone, and the first
//! one of least cost wins. Bounds, the caches and other threads only save work, so the result is
//! the same however the work is shared.
//!
//! Every list of answers is in one order: the heaviest first, and of equals the alphabetically
//! first.

mod aspiration;
mod breadth;
mod candidates;
mod claims;
mod cost;
mod key;
mod layers;
mod lexicon;
mod plan;
mod pool;
mod saving_cache;
mod shared;
mod solver;
mod split;
mod subsets;
mod thresholds;
mod transposition;
mod two_ply;

pub use breadth::{Breadth, Width};
pub use candidates::{Candidate, Decision, Scanner};
pub use claims::{Claim, Count, GroupName, claims};
pub use cost::Cost;
pub use lexicon::{Id, Lexicon};
pub use plan::{Outcome, Plan, Solution, Valuation};
pub use pool::Pool;
pub use shared::{Position, Search};
pub use solver::Solver;
pub use split::Splitter;
pub use thresholds::Thresholds;
pub use two_ply::TwoPlyBound;
