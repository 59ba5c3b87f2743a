//! `difficulty`: how hard each answer is.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use haselo::commands::Result;
use haselo::commands::difficulty::DifficultyRequest;

use crate::cli::console::Console;
use crate::cli::openers::SharedArgs;
use crate::cli::parse_count;
use crate::cli::play::PlayArgs;

const EXAMPLES: &str = "\
Examples:
  haselo difficulty matka zegar
  haselo difficulty --from class.txt -o class.html
  haselo difficulty -o answers.csv
  haselo difficulty --traps --top 10";

/// Rate answers by the guesses that they take, hardest first
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct DifficultyArgs {
    /// The answers to rate [default: all]
    #[arg(value_name = "WORD", value_delimiter = ',')]
    words: Vec<String>,
    /// Rate the words of this list too, each on its own
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Play from the N words that reveal the most
    #[arg(long, value_name = "N", default_value = "20", value_parser = parse_count::<NonZeroUsize>)]
    openers: NonZeroUsize,
    /// List the families of answers that differ in one place instead, largest first
    #[arg(long, conflicts_with_all = ["openers", "width", "exact"])]
    traps: bool,
    /// List only the first K rows [default: all]
    #[arg(long, value_name = "K", value_parser = parse_count::<NonZeroUsize>)]
    top: Option<NonZeroUsize>,
    #[command(flatten)]
    play: PlayArgs,
    #[command(flatten)]
    shared: SharedArgs,
}

impl DifficultyArgs {
    pub fn run(self, console: &Console) -> Result<()> {
        let options = self.play.options();
        self.shared.run(self.from.as_deref(), console, |lists, control| {
            let mut words = self.words;
            if let Some(path) = &self.from {
                words.extend(self.shared.lists.read_words(path, lists, console)?);
            }
            let request =
                DifficultyRequest { words, openers: self.openers, top: self.top, options };
            match self.traps {
                true => Ok(request.traps(lists, control, console)?.document()),
                false => Ok(request.run(lists, control, console)?.document()),
            }
        })
    }
}
