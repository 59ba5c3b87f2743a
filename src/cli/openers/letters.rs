//! `letters`: how many answers have each letter, anywhere and in each position.

use haselo::commands::Result;
use haselo::commands::letters::Letters;

use super::args::CountingArgs;
use crate::cli::console::Console;
use crate::cli::lists::ListArgs;
use crate::cli::output::OutputArgs;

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
        let lists = self.lists.load(console)?;
        output.write(&Letters::of(&lists, self.counting.counting).document())
    }
}
