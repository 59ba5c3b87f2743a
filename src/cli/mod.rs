//! The command line: it parses arguments, calls the library and turns results into documents.

mod console;
mod games;
mod lists;
mod manual;
mod openers;
mod output;
mod play;
mod run;
mod wording;
mod words;

use std::process::ExitCode;

use clap::Parser;

use console::Console;

const EXAMPLES: &str = "\
Examples:
  haselo rank --words 2
  haselo next soria:..y.g
  haselo catalog";

/// Finds the best opening words for Wordle-style games, Polish first.
#[derive(Parser)]
#[command(name = "haselo", version, after_help = EXAMPLES, max_term_width = 80)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print no notices and no progress
    #[arg(short, long, global = true)]
    quiet: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(flatten)]
    Openers(openers::Command),
    #[command(flatten)]
    Play(play::Command),
    #[command(flatten)]
    Lists(lists::Command),
    #[command(flatten)]
    Games(games::Command),
    #[command(flatten)]
    Manual(manual::Command),
}

pub fn main() -> ExitCode {
    let Arguments { command, quiet } = Arguments::parse();
    let console = Console { quiet };
    let outcome = match command {
        Command::Openers(command) => command.run(&console),
        Command::Play(command) => command.run(&console),
        Command::Lists(command) => command.run(&console),
        Command::Games(command) => command.run(&console),
        Command::Manual(command) => command.run(&console),
    };
    console::exit_code(outcome)
}

/// Parses an option into one of the `NonZero` types.
fn parse_count<N: std::str::FromStr>(text: &str) -> Result<N, &'static str> {
    text.parse().map_err(|_| "give a whole number from 1 up")
}
