//! `next`: the best word to play after some words or clues.

use std::io::IsTerminal;

use haselo::commands::next::{KnownLetters, NextRequest, RankBy};
use haselo::commands::{Notices, Result};
use haselo::report::Format;

use super::args::{ListingArgs, rank_by};
use crate::cli::console::Console;
use crate::cli::lists::ListArgs;
use crate::cli::output::OutputArgs;
use crate::cli::play::{RuleArgs, SquaresArgs};
use crate::cli::run::RunArgs;

const EXAMPLES: &str = "\
Examples:
  haselo next serka:..y.g
  haselo next --pattern k.t.. --has e --lacks sr
  haselo next aurom klnie

Colours are g (green), y (yellow) and . (grey). Capitals, b x - _ for grey,
2 1 0 and pasted squares work too.";

/// Find the best word to play after some words, or after their colours
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct NextArgs {
    /// One to four words, any number of clues such as soria:..y.g, or both
    #[arg(value_name = "WORD[:COLOURS]", value_delimiter = ',')]
    #[arg(required_unless_present_any = ["pattern", "has", "lacks"])]
    played: Vec<String>,
    /// The letters that are in place, with a dot for each unknown one: k.t..
    #[arg(long, value_name = "LETTERS")]
    pattern: Option<String>,
    /// Letters that the answer has somewhere
    #[arg(long, value_name = "LETTERS")]
    has: Option<String>,
    /// Letters that the answer lacks
    #[arg(long, value_name = "LETTERS")]
    lacks: Option<String>,
    /// What makes a word good [default: guesses after colours, else combined]
    #[arg(long, value_parser = rank_by(), ignore_case = true)]
    metric: Option<RankBy>,
    /// Print just the answers that fit the clues, all of them
    #[arg(long)]
    candidates: bool,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    squares: SquaresArgs,
    #[command(flatten)]
    listing: ListingArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    lists: ListArgs,
}

impl NextArgs {
    pub fn run(self, console: &Console) -> Result<()> {
        let control = self.run.start(console)?;
        let output = self.output.open(self.lists.paths())?;
        let request = NextRequest {
            played: self.played,
            metric: self.metric,
            letters: KnownLetters { pattern: self.pattern, has: self.has, lacks: self.lacks },
            squares: self.squares.squares,
            options: self.rules.options(),
            listing: self.listing.listing(),
        };
        let mut lists = match request.follows_game() {
            true => self.lists.load_for_games(console)?,
            false => self.lists.load(console)?,
        };
        if self.candidates {
            let wants_chances = self.lists.names_weights() || std::io::stdout().is_terminal();
            let left = request.words_left(&mut lists, console)?;
            return match output.format() {
                // Bare words, for a pipe.
                Format::Table if !left.has_chances() || !wants_chances => output.write_raw(|out| {
                    left.words.iter().try_for_each(|it| writeln!(out, "{}", it.word))
                }),
                _ => output.write(&left.document()),
            };
        }
        let next = request.run(&mut lists, &control, console)?;
        if let (Some(left), Format::Csv) = (&next.left, output.format()) {
            console.tell(&left.summary());
        }
        output.write(&next.document())
    }
}
