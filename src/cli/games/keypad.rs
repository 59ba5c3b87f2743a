//! `haselo keypad`

use std::io::{self, BufRead, Read};

use haselo::commands::keypad::{Duel, Request, wording as say};
use haselo::commands::{Context, Result, ensure, values};
use haselo::text::{Lang, Text};

use super::values::count;
use crate::cli::console::{Console, lang};
use crate::cli::output::{NO_INPUTS, OutputArgs, print, print_text};

const EXAMPLES: &str = "Examples:
  haselo keypad --zero 1,2 --table 40
  haselo keypad --display 10^18 --last 5
  haselo keypad --play";

/// No answer is longer, so an endless line cannot fill the memory.
const MAX_LINE: u64 = 1024;

#[derive(clap::Args)]
#[command(after_help = format!("{}\n\n{EXAMPLES}", say::rules().get(Lang::En)))]
pub struct Arguments {
    /// Add the zero key, worth 10, next to these keys
    #[arg(long, value_name = "KEYS", value_delimiter = ',', num_args = 1..)]
    #[arg(value_parser = neighbour)]
    zero: Vec<u8>,
    /// List the won positions for the displays from 0 to N
    #[arg(long, value_name = "N", value_parser = count)]
    table: Option<u64>,
    /// Give the winning moves with this value on the display
    #[arg(long, value_name = "V", value_parser = count)]
    display: Option<u64>,
    /// The key that was pressed last [default: none, so any key may be pressed]
    #[arg(long, value_name = "K", requires = "display")]
    last: Option<u8>,
    /// Play against the program; with --display, you move first from there
    #[arg(long, conflicts_with_all = ["table", "format", "output"])]
    play: bool,
    #[command(flatten)]
    output: OutputArgs,
}

impl Arguments {
    pub fn run(self, _: &Console) -> Result<()> {
        let Arguments { zero, table, display, last, .. } = self;
        let request = Request { zero, display, last, table };
        if self.play {
            return play(Duel::new(request.run()?));
        }
        self.output.open(NO_INPUTS)?.write(&request.run()?.document())
    }
}

fn neighbour(text: &str) -> Result<u8, &'static str> {
    text.trim().parse().map_err(|_| "name keys from 1 to 9, as in 1,2")
}

fn play(mut duel: Duel) -> Result<()> {
    let say_line = |line: Text| print_text(&format!("{}\n", line.get(lang())));
    print(&Duel::introduction())?;
    loop {
        duel.take_events().into_iter().try_for_each(say_line)?;
        let Some(prompt) = duel.prompt() else { return Ok(()) };
        print_text(&format!("{}: ", prompt.get(lang())))?;
        let Some(line) = read_answer()? else {
            return print_text("\n").and_then(|()| say_line(say::unfinished()));
        };
        if !values::count(&line).is_some_and(|typed| duel.answer(typed)) {
            say_line(say::not_a_choice())?;
        }
    }
}

/// `None` if the person stops.
fn read_answer() -> Result<Option<String>> {
    let mut line = Vec::new();
    let read = io::stdin().lock().take(MAX_LINE).read_until(b'\n', &mut line);
    let length = read.during(say::cannot_read_move)?;
    ensure((length as u64) < MAX_LINE, say::line_too_long())?;
    let line = String::from_utf8_lossy(&line).trim().to_lowercase();
    Ok((length > 0 && !say::QUIT.contains(&&line[..])).then_some(line))
}
