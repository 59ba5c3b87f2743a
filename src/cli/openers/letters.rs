//! `letters`: how many answers have each letter, anywhere and in each position.

use std::cmp::Reverse;

use anyhow::Result;
use haselo::opener::LetterCounts;

use super::args::{CountingArgs, counting_name};
use crate::cli::console::Console;
use crate::cli::lists::ListArgs;
use crate::cli::output::OutputArgs;
use crate::report::{Column, Document, HeatMap, Shown, Table};

const EXAMPLES: &str = "\
Examples:
  haselo letters
  haselo letters --answers pl-base -o letters.csv";

/// Show how common each letter is, overall and by position
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct LettersArgs {
    #[command(flatten)]
    counting: CountingArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    lists: ListArgs,
}

impl LettersArgs {
    pub fn run(self, console: &Console) -> Result<()> {
        let output = self.output.open(self.lists.paths())?;
        let puzzle = self.lists.load(console)?.puzzle;
        let counts = LetterCounts::new(puzzle.answers(), self.counting.counting());
        let (alphabet, answers) = (puzzle.alphabet().letters(), puzzle.answers().len());
        let mut letters: Vec<usize> = (0..alphabet.len()).collect();
        letters.sort_by_key(|&letter| Reverse(counts.anywhere(letter)));
        let names = || letters.iter().map(|&letter| alphabet[letter].clone());
        let anywhere = || letters.iter().map(|&letter| counts.anywhere(letter));
        let share = |count: u32| f64::from(count) / answers as f64;

        let mut table = Table::new("letters")
            .with(Column::text("letter", names()))
            .with(Column::integer("answers", anywhere()))
            .with(Column::percent("share", 1, anywhere().map(share)))
            .with(Column::bar(anywhere().map(f64::from)));
        let positions = || (1..=puzzle.word_length()).map(|number| number.to_string());
        for (position, number) in positions().enumerate() {
            let here = letters.iter().map(|&letter| counts.at(position, letter));
            table = table.with(Column::integer(format!("position{number}"), here).label(number));
        }
        let heat = HeatMap::new("By position", names(), positions(), |row, position| {
            share(counts.at(position, letters[row]))
        });
        Ok(output.write(
            Document::new(format!("Letters of {answers} answers"))
                .paragraph("The answers that have each letter: anywhere, and in each position.")
                .data("answers", answers)
                .data("counting", counting_name(self.counting.counting()))
                .main_table(table)
                .chart(heat.axes("position", "letter").percent())
                .only(Shown::Page),
        )?)
    }
}
