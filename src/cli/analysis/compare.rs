//! `compare`: openings side by side.

use std::path::PathBuf;

use haselo::commands::compare::CompareRequest;
use haselo::commands::compare::wording::two_on_stdin;
use haselo::commands::{Result, ensure};

use crate::cli::console::Console;
use crate::cli::openers::{CountingArgs, SharedArgs};
use crate::cli::play::{PlayArgs, TrialArgs};

const EXAMPLES: &str = "\
Examples:
  haselo compare konar okrai manie,sorku --everyday
  haselo compare -d en crane slate adieu --exact
  haselo compare --from openers.txt -o openers.html";

/// Set openings side by side: their scores, and the guesses that their games take
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct CompareArgs {
    /// Each is one opening, its words joined by commas
    #[arg(value_name = "WORD[,WORD...]", required_unless_present = "from")]
    openings: Vec<String>,
    /// Take openings from a file, one on each line; - is standard input
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    #[command(flatten)]
    play: PlayArgs,
    #[command(flatten)]
    boards: TrialArgs,
    #[command(flatten)]
    counting: CountingArgs,
    #[command(flatten)]
    shared: SharedArgs,
}

impl CompareArgs {
    pub fn run(self, console: &Console) -> Result<()> {
        let trial = self.boards.trial(&self.play.rules, self.play.effort_given())?;
        let options = self.play.options();
        let mut request =
            CompareRequest { openings: self.openings, options, counting: self.counting.counting };
        if let Some(path) = &self.from {
            ensure(!(path == "-" && self.shared.lists.reads_stdin()), two_on_stdin())?;
            request.add_lines(&self.shared.lists.read_text(path)?);
        }
        self.shared.run(self.from.as_deref(), console, |lists, control| {
            Ok(match trial {
                Some(trial) => trial.compare(&request, lists, control, console)?.comparison(),
                None => request.run(lists, control, console)?.document(),
            })
        })
    }
}
