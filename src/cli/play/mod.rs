//! The commands that play whole games: `evaluate`, `solve`, and the ranking by guesses.

mod args;
mod evaluate;
mod rank;
mod solve;
mod summary;

pub use args::ModeArgs;
pub use rank::GuessRankArgs;

use super::console::Console;

#[derive(clap::Subcommand)]
pub enum Command {
    Evaluate(evaluate::EvaluateArgs),
    Solve(solve::SolveArgs),
}

impl Command {
    pub fn run(self, console: &Console) -> anyhow::Result<()> {
        match self {
            Command::Evaluate(args) => args.run(console),
            Command::Solve(args) => args.run(console),
        }
    }
}
