//! The play commands.

use super::console::Console;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _console: &Console) -> anyhow::Result<()> {
        match self {}
    }
}
