//! `solve`: help in a live game.

use std::io::{self, BufRead, IsTerminal, Read};
use std::path::Path;

use haselo::commands::solve::{Dialogue, Reply, wording as say};
use haselo::commands::{Context, Result, ensure};
use haselo::text::files::cannot_read;
use haselo::text::{Lang, Text};

use super::args::{RuleArgs, SquaresArgs};
use super::boards::BoardsArgs;
use crate::cli::console::{self, Console};
use crate::cli::lists::ListArgs;
use crate::cli::output;
use crate::cli::run::RunArgs;

/// No turn is this long; it keeps an endless line from filling the memory.
const LONGEST_LINE: u64 = 1 << 20;

const EXAMPLES: &str = "\
Examples:
  haselo solve --lang pl
  haselo solve -d en --mode hard
  haselo solve --boards 4
  echo 'serka ..y.g' | haselo solve --format json";

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Replies {
    Table,
    Json,
}

/// Get help in a live game: a suggestion each turn, and what is left
#[derive(clap::Args)]
#[command(after_help = format!("{}\n\n{EXAMPLES}", say::help().get(Lang::En)))]
pub struct SolveArgs {
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    boards: BoardsArgs,
    #[command(flatten)]
    squares: SquaresArgs,
    /// How to reply: as text, or with an object a turn on one line
    #[arg(long, default_value = "table", ignore_case = true)]
    format: Replies,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    lists: ListArgs,
}

impl SolveArgs {
    pub fn run(self, console: &Console) -> Result<()> {
        ensure(!self.lists.reads_stdin(), say::list_on_stdin())?;
        let (boards, options) = (self.boards.count(), self.boards.options(&self.rules)?);
        let control = self.run.start(console)?;
        let lists = self.lists.load_for_games(console)?;
        let mut dialogue = Dialogue::new(&lists, boards, options, self.squares.squares, &control);
        let (mut input, is_json) = (io::stdin().lock(), self.format == Replies::Json);
        let is_typed = input.is_terminal() && !is_json;
        let show = |dialogue: &Dialogue, reply: Reply| match is_json {
            true => output::print_text(&(dialogue.json(reply) + "\n")),
            false => {
                output::print_text("\n").and_then(|()| output::print(&dialogue.document(reply)))
            }
        };
        if !is_json {
            let lines = [say::usage(), say::usage_of_boards()].into_iter().take(boards);
            let lines = Text::join(lines.chain([lists.live_assumption()]), "\n");
            output::print_text(&format!("{}\n", lines.get(console::lang())))?;
        }
        show(&dialogue, Reply::BOARD)?;
        while !dialogue.is_over() {
            if is_typed {
                output::print_text(&dialogue.prompt())?;
            }
            let Some(line) = read_line(&mut input)? else {
                return output::print_text(if is_typed { "\n" } else { "" });
            };
            if let Some(reply) = dialogue.reply_to(&line) {
                show(&dialogue, reply)?;
            }
        }
        Ok(())
    }
}

fn read_line(input: &mut impl BufRead) -> Result<Option<String>> {
    let mut bytes = Vec::new();
    let read = input.take(LONGEST_LINE).read_until(b'\n', &mut bytes);
    let count = read.during(|| cannot_read(Path::new("-")))?;
    ensure((count as u64) < LONGEST_LINE, say::endless_line(LONGEST_LINE))?;
    Ok((count > 0).then(|| String::from_utf8_lossy(&bytes).into_owned()))
}
