//! The commands that play whole games: `evaluate`, `solve`, and the ranking by guesses.

mod args;
mod evaluate;
mod journal;
mod rank;
mod solve;

pub use args::{EffortArgs, ModeArgs, RuleArgs};
pub use rank::{GuessRankArgs, Openings};

use super::console::Console;

#[derive(clap::Subcommand)]
pub enum Command {
    Evaluate(evaluate::EvaluateArgs),
    Solve(solve::SolveArgs),
}

impl Command {
    pub fn run(self, console: &Console) -> haselo::commands::Result<()> {
        match self {
            Command::Evaluate(args) => args.run(console),
            Command::Solve(args) => args.run(console),
        }
    }
}
