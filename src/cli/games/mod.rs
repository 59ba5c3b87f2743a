//! The games commands.

mod board;
mod dice;
mod keypad;
mod tennis;
mod values;

use haselo::commands::Result;

use super::console::Console;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Roll dice, count their exact odds, or test whether a die is fair
    #[command(subcommand, after_help = dice::EXAMPLES)]
    Dice(dice::Command),
    /// How long a roll-and-move board game lasts, and how to tune it
    Board(board::Arguments),
    /// The odds of a tennis game, set and match, from any score
    Tennis(tennis::Arguments),
    /// Solve or play the subtraction game on a calculator's keypad
    Keypad(keypad::Arguments),
}

impl Command {
    pub fn run(self, console: &Console) -> Result<()> {
        match self {
            Command::Dice(command) => command.run(console),
            Command::Board(arguments) => arguments.run(console),
            Command::Tennis(arguments) => arguments.run(console),
            Command::Keypad(arguments) => arguments.run(),
        }
    }
}
