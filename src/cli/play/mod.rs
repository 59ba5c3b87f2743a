//! The commands that play whole games: `evaluate`, `solve`, and the ranking by guesses.

mod args;
mod boards;
pub mod evaluate;
mod journal;
mod rank;
pub mod solve;

pub use args::{PlayArgs, RuleArgs, SquaresArgs};
pub use boards::TrialArgs;
pub use rank::GuessRankArgs;
