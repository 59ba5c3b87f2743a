//! `review`: how well a game was played.

use std::path::PathBuf;

use haselo::commands::review::{HistoryRequest, ReviewRequest};
use haselo::commands::squares::SquareReader;
use haselo::commands::{Context, Result};
use haselo::text::Text;

use crate::cli::console::Console;
use crate::cli::openers::SharedArgs;
use crate::cli::play::{RuleArgs, SquaresArgs};

const EXAMPLES: &str = "\
Examples:
  haselo review morze kulka kotek
  haselo review -d en parse clint minus --secret minor
  haselo review -d en parse:..y.. clint:..yy.
  haselo review --from games.txt -o games.html";

/// Judge each guess of a game: what it cost beside the best word, and how lucky it was
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ReviewArgs {
    /// The words played, the last being the answer; for a game under way, with their colours
    #[arg(value_name = "WORD[:COLOURS]", required_unless_present = "from", value_delimiter = ',')]
    played: Vec<String>,
    /// Review many games: one on each line, a lost one with `= ANSWER` at its end, or a table
    /// with the columns date, guesses and answer
    #[arg(long, value_name = "FILE", conflicts_with_all = ["played", "secret", "refused"])]
    from: Option<PathBuf>,
    /// The answer of a game that was lost
    #[arg(long, value_name = "WORD")]
    secret: Option<String>,
    /// Words that the game did not take, which are then never the best word
    #[arg(long, value_name = "WORD,...", value_delimiter = ',')]
    refused: Vec<String>,
    #[command(flatten)]
    squares: SquaresArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    shared: SharedArgs,
}

impl ReviewArgs {
    pub fn run(self, console: &Console) -> Result<()> {
        self.shared.run(self.from.as_deref(), console, |lists, control| {
            let mut squares = SquareReader::new(self.squares.squares, lists);
            if let Some(path) = &self.from {
                let text = self.shared.lists.read_text(path)?;
                let history = HistoryRequest::read(&text, self.rules.options(), &squares, lists)
                    .and_then(|request| request.run(lists, control, console));
                return Ok(history.during(|| Text::verbatim(path.display()))?.document());
            }
            let request = ReviewRequest {
                played: squares.rows(&self.played)?,
                secret: self.secret,
                refused: self.refused,
                options: self.rules.options(),
            };
            Ok(request.run(lists, control, console)?.document())
        })
    }
}
