//! `evaluate`: what an opening, or someone's strategy tree, is worth in play.

use std::path::PathBuf;

use haselo::commands::evaluate::{Request, verify, wording as say};
use haselo::commands::{Result, ensure};
use haselo::report::Format;

use super::args::PlayArgs;
use super::boards::TrialArgs;
use crate::cli::console::Console;
use crate::cli::openers::SharedArgs;

const EXAMPLES: &str = "\
Examples:
  haselo evaluate aurom klnie --answers pl-base
  haselo evaluate salet -d en --exact --tree tree.txt
  haselo evaluate --verify tree.txt -d en
  haselo evaluate soria --cheat-sheet -o soria.html";

/// Play every answer from an opening, and count the guesses
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct EvaluateArgs {
    /// The words to play first, whatever their colours
    #[arg(value_name = "WORD", required_unless_present = "verify", value_delimiter = ',')]
    words: Vec<String>,
    #[command(flatten)]
    play: PlayArgs,
    #[command(flatten)]
    boards: TrialArgs,
    /// List the next guess for each colouring of the opening
    #[arg(long)]
    cheat_sheet: bool,
    /// Write the strategy: a line per answer, its guesses separated by commas
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
    /// Check and score such a file instead of searching; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["words", "width", "exact", "time_limit"])]
    verify: Option<PathBuf>,
    #[command(flatten)]
    shared: SharedArgs,
}

impl EvaluateArgs {
    pub fn run(self, console: &Console) -> Result<()> {
        let verifies_stdin = self.verify.as_deref().is_some_and(|path| path == "-");
        ensure(!(verifies_stdin && self.shared.lists.reads_stdin()), say::two_on_stdin())?;
        let trial = self.boards.trial(&self.play.rules, self.for_one_board())?;
        let control = self.shared.run.start(console)?;
        let inputs = self.shared.lists.paths().into_iter().chain(self.verify.as_deref());
        let mut output = self.shared.output.open(inputs)?;
        let tree_file = self.tree.as_ref().map(|path| output.side_file(path)).transpose()?;
        let mut lists = self.shared.lists.load_for_games(console)?;
        if let Some(trial) = trial {
            let control = self.shared.time_limit.stoppable(control, console);
            let played = trial.evaluate(&self.words, &mut lists, &control, console)?;
            return output.write_found(&played.evaluation(), console);
        }
        let options = self.play.options();

        let summary = match &self.verify {
            Some(path) => {
                let tree = self.shared.lists.read_text(path)?;
                verify(&tree, &say::tree_name(path), options, &lists, console)?
            }
            None => {
                let control = self.shared.time_limit.stoppable(control, console);
                Request { words: self.words, options }.run(&mut lists, &control, console)?
            }
        };
        let tree_file = tree_file.and_then(|file| file.unless_interrupted(console));
        if let Some((file, path)) = tree_file.zip(self.tree) {
            file.write(|out| match Format::of_file(&path) {
                Some(Format::Csv) => summary.strategy.write_tree_as_csv(&lists.puzzle, out),
                _ => summary.strategy.write_tree(&lists.puzzle, out),
            })?;
        }
        output.write_found(&summary.document(&lists, self.cheat_sheet), console)
    }

    fn for_one_board(&self) -> Option<&'static str> {
        let tree =
            self.tree.as_ref().map(|_| "--tree").or(self.verify.as_ref().map(|_| "--verify"));
        self.play.effort_given().or(tree).or(self.cheat_sheet.then_some("--cheat-sheet"))
    }
}
