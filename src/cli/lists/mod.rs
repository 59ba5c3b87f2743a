//! Choosing and loading word lists, and the `dictionary` command.

mod args;
mod source;

pub use args::{ListArgs, Lists};
pub use source::Source;

use super::console::Console;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _console: &Console) -> anyhow::Result<()> {
        match self {}
    }
}
