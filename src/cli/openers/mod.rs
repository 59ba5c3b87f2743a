//! The commands about fixed openings: `rank`, `next`, `score`, `letters` and `catalog`.

mod args;
mod catalog;
mod letters;
mod next;
mod rank;
mod score;

pub use args::CountingArgs;
use haselo::commands::Result;

use super::console::Console;

#[derive(clap::Subcommand)]
pub enum Command {
    Rank(rank::RankArgs),
    Next(next::NextArgs),
    Score(score::ScoreArgs),
    Letters(letters::LettersArgs),
    Catalog(catalog::CatalogArgs),
}

impl Command {
    pub fn run(self, console: &Console) -> Result<()> {
        match self {
            Command::Rank(args) => args.run(console),
            Command::Next(args) => args.run(console),
            Command::Score(args) => args.run(console),
            Command::Letters(args) => args.run(console),
            Command::Catalog(args) => args.run(console),
        }
    }
}
