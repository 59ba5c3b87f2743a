//! Choosing and loading word lists, and the `dictionary` command.

mod args;
mod dictionary;
mod reading;
mod source;

pub use args::ListArgs;
pub use haselo::commands::lists::Lists;
use source::Source;

use super::console::Console;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Show how a word list is read, or print it clean
    Dictionary(dictionary::Arguments),
}

impl Command {
    pub fn run(self, console: &Console) -> anyhow::Result<()> {
        match self {
            Command::Dictionary(arguments) => arguments.run(console),
        }
    }
}

fn tell(console: &Console, source: &Source, notices: impl Iterator<Item = String>) {
    for notice in notices {
        console.notice(format!("{}: {notice}", source.name()));
    }
}
