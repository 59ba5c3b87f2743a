//! Choosing and loading word lists, and the `dictionary` command.

mod args;
mod dictionary;
mod reading;
mod source;

pub use args::ListArgs;

use super::console::Console;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Show how a word list is read, or print it clean
    Dictionary(dictionary::Arguments),
}

impl Command {
    pub fn run(self, console: &Console) -> haselo::commands::Result<()> {
        match self {
            Command::Dictionary(arguments) => arguments.run(console),
        }
    }
}
