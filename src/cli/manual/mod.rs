//! Shell completions and the man page, both made from the definition of the command line.

mod man;

use std::io::{self, IsTerminal};

use clap::CommandFactory;
use clap_complete::Shell;
use haselo::commands::{Notices, Result};
use haselo::text::running;

use super::console::Console;
use super::{Arguments, output};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the script that completes haselo's commands in a shell
    #[command(after_help = "Examples:
  haselo completions bash > ~/.local/share/bash-completion/completions/haselo
  haselo completions fish > ~/.config/fish/completions/haselo.fish")]
    Completions {
        /// The shell that you use
        shell: Shell,
    },
    /// Print the man page
    #[command(after_help = "Examples:
  haselo man | man -l -
  haselo man > ~/.local/share/man/man1/haselo.1")]
    Man,
}

impl Command {
    pub fn run(self, console: &Console) -> Result<()> {
        match self {
            Command::Completions { shell } => {
                // The generator panics on a closed pipe, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Arguments::command(), "haselo", &mut script);
                output::print_text(&String::from_utf8_lossy(&script))
            }
            Command::Man => {
                output::print_text(&man::page(Arguments::command())?)?;
                if io::stdout().is_terminal() {
                    console.tell(&running::reading_the_manual());
                }
                Ok(())
            }
        }
    }
}
