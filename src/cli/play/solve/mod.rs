//! `solve`: help in a live game.

mod entry;
mod game;

use std::io::{self, BufRead, IsTerminal, Read};

use anyhow::{Context, Result, ensure};

use super::args::RuleArgs;
use crate::cli::console::Console;
use crate::cli::lists::ListArgs;
use crate::cli::output;
use crate::cli::run::RunArgs;
use game::Game;

/// No turn is this long; it keeps an endless line from filling the memory.
const LONGEST_LINE: u64 = 1 << 20;

const USAGE: &str = "\
After each guess, type the word and its colours: g green, y yellow, . grey.
For the suggested word the colours alone will do. Also: undo, list, help, quit.";

const EXAMPLES: &str = "\
Examples:
  haselo solve --answers pl-base
  printf 'soria ..y.g\\nundo\\n' | haselo solve --mode hard";

/// Get help in a live game: a suggestion each turn, and what is left
#[derive(clap::Args)]
#[command(after_help = format!("{USAGE}\n\n{EXAMPLES}"))]
pub struct SolveArgs {
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    lists: ListArgs,
}

impl SolveArgs {
    pub fn run(self, console: &Console) -> Result<()> {
        ensure!(
            !self.lists.reads_stdin(),
            "solve reads the turns from standard input; give the list as a file"
        );
        let control = self.run.start(console)?;
        let puzzle = self.lists.load(console)?.puzzle;
        let mut game = Game::new(&puzzle, self.rules.options(), &control);
        let mut input = io::stdin().lock();
        let is_typed = input.is_terminal();
        output::print_text(&format!("{USAGE}\n\n"))?;
        output::print(&game.board())?;
        while !game.is_over() {
            if is_typed {
                output::print_text(&game.prompt())?;
            }
            let Some(line) = read_line(&mut input)? else {
                return Ok(output::print_text(if is_typed { "\n" } else { "" })?);
            };
            if let Some(reply) = game.reply_to(&line) {
                output::print_text("\n")?;
                output::print(&reply)?;
            }
        }
        Ok(())
    }
}

fn read_line(input: &mut impl BufRead) -> Result<Option<String>> {
    let mut bytes = Vec::new();
    let read = input.take(LONGEST_LINE).read_until(b'\n', &mut bytes);
    let count = read.context("cannot read standard input")?;
    ensure!(
        (count as u64) < LONGEST_LINE,
        "standard input has a line of more than {LONGEST_LINE} bytes; give one turn per line"
    );
    Ok((count > 0).then(|| String::from_utf8_lossy(&bytes).into_owned()))
}
