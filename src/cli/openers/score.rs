//! `score`: every measure of one opening, and where it stands.

use haselo::commands::Result;
use haselo::commands::score::ScoreRequest;
use haselo::report::Format;

use super::args::{CountingArgs, SharedArgs};
use crate::cli::console::Console;

const EXAMPLES: &str = "\
Examples:
  haselo score aurom klnie
  haselo score aurom klnie sztyc --secret slang";

/// Score one opening by every measure, and show where it stands
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ScoreArgs {
    /// One to five different words; with --secret, any number
    #[arg(value_name = "WORD", required = true, value_delimiter = ',')]
    words: Vec<String>,
    /// Show the colours and scores of each word against this one answer
    #[arg(long, value_name = "WORD")]
    secret: Option<String>,
    #[command(flatten)]
    counting: CountingArgs,
    #[command(flatten)]
    shared: SharedArgs,
}

impl ScoreArgs {
    pub fn run(self, console: &Console) -> Result<()> {
        let control = self.shared.run.start(console)?;
        let output = self.shared.output.open(self.shared.lists.paths())?;
        let mut lists = self.shared.lists.load(console)?;
        let (words, secret, counting) = (self.words, self.secret, self.counting.counting);
        let request = ScoreRequest { words, secret, counting };
        let control = self.shared.time_limit.stoppable(control, console);
        let score = match output.format() {
            // Its one row has no standings.
            Format::Csv => request.measure(&mut lists, &control, console)?,
            _ => request.run(&mut lists, &control, console)?,
        };
        output.write_found(&score.document(), console)
    }
}
