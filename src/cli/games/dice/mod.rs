//! The `dice` commands.

mod fair;
mod odds;
mod roll;

use haselo::games::dice::Expression;

use crate::cli::console::Console;

pub const EXAMPLES: &str = "Examples:
  haselo dice roll 4d6kh3
  haselo dice odds 2d6+1d8-1";

const EXPRESSIONS: &str = "Dice:
  3d6 or 3k6      the sum of three six-sided dice
  2d6+1d8-1       sums and differences of dice and numbers
  4d6kh3, 2d20kl1 keep the highest three, the lowest one
  '12d6>=5'       how many dice show 5 or more; the shell needs the quotes
  d%              two d10 read as tens and units, 1 to 100";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Roll dice, once or in a series
    Roll(roll::Arguments),
    /// The exact chance of every total
    Odds(odds::Arguments),
    /// Test observed rolls against fair dice (chi-square)
    Fair(fair::Arguments),
}

impl Command {
    pub fn run(self, console: &Console) -> anyhow::Result<()> {
        match self {
            Command::Roll(arguments) => arguments.run(console),
            Command::Odds(arguments) => arguments.run(console),
            Command::Fair(arguments) => arguments.run(console),
        }
    }
}

/// The dice, which a shell splits at their spaces.
fn parse(parts: &[String], console: &Console) -> anyhow::Result<Expression> {
    let dice: Expression = parts.join(" ").parse()?;
    // Whoever types 3d6>=10 means the total, and gets a count that is always the same.
    if dice.counted_dice().is_some() && dice.distribution().is_ok_and(|o| o.min() == o.max()) {
        console.notice(format!(
            "{dice} compares each die, not the total, so it never varies; `dice odds` without the comparison has the chance of at least each total"
        ));
    }
    Ok(dice)
}
