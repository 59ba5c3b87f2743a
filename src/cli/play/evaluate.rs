//! `evaluate`: what an opening, or someone's strategy tree, is worth in play.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use haselo::play::{self, Options, Strategy};
use haselo::words::{Puzzle, Word};
use haselo::{Control, dictionary};

use super::args::{EffortArgs, RuleArgs, mode_name};
use super::summary::{Origin, Summary};
use crate::cli::console::Console;
use crate::cli::lists::ListArgs;
use crate::cli::output::OutputArgs;
use crate::cli::run::{RunArgs, TimeLimitArgs};
use crate::cli::words::given_words;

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
    effort: EffortArgs,
    #[command(flatten)]
    rules: RuleArgs,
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
    output: OutputArgs,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    time_limit: TimeLimitArgs,
    #[command(flatten)]
    lists: ListArgs,
}

impl EvaluateArgs {
    pub fn run(self, console: &Console) -> Result<()> {
        ensure!(
            !(self.lists.reads_stdin() && self.verify.as_deref() == Some(Path::new("-"))),
            "standard input holds one file; give the tree or the list as a file"
        );
        let control = self.run.start(console)?;
        let inputs = self.lists.paths().into_iter().chain(self.verify.as_deref());
        let mut output = self.output.open(inputs)?;
        let tree_file = self.tree.as_ref().map(|path| output.side_file(path)).transpose()?;
        let mut puzzle = self.lists.load(console)?.puzzle;
        let options = self.rules.options().with_effort(self.effort.effort());

        let (strategy, opening, origin) = match &self.verify {
            Some(path) => {
                let strategy = verify(path, &puzzle, &options, console)?;
                let opening = strategy.opening().to_vec();
                (strategy, opening, Origin::Tree)
            }
            None => {
                let opening = given_words(&self.words, &mut puzzle, console)?;
                let (strategy, origin) =
                    self.search(&puzzle, &opening, &options, control, console)?;
                (strategy, opening, origin)
            }
        };
        if let Some(file) = tree_file {
            file.write(|out| strategy.write_tree(&puzzle, out))?;
        }
        let summary =
            Summary { puzzle: &puzzle, opening: &opening, strategy: &strategy, options, origin };
        if let Some(warning) = summary.warning() {
            console.notice(warning);
        }
        Ok(output.write(&summary.document(self.cheat_sheet))?)
    }

    fn search(
        &self,
        puzzle: &Puzzle,
        opening: &[Word],
        options: &Options,
        control: Control,
        console: &Console,
    ) -> Result<(Strategy, Origin)> {
        let control = self.time_limit.stoppable(control, console)?;
        let evaluation = play::evaluate(puzzle, opening, options, &control)?;
        let leaves_opening = |game: &&[Word]| game.iter().zip(opening).any(|(a, b)| a != b);
        let leaving = evaluation.strategy.games().filter(leaves_opening).count();
        if leaving > 0 {
            let (mode, games) = (mode_name(options.mode), puzzle.answers().len());
            console.notice(format!(
                "in {leaving} of {games} games {mode} mode forbids a word of the opening; \
                 they leave the opening there"
            ));
        }
        let origin = match (evaluation.proved, evaluation.stopped) {
            (true, _) => Origin::Proof,
            (_, true) => Origin::StoppedSearch { lower_bound: evaluation.lower_bound },
            _ => Origin::Search,
        };
        Ok((evaluation.strategy, origin))
    }
}

fn verify(path: &Path, puzzle: &Puzzle, options: &Options, console: &Console) -> Result<Strategy> {
    let name = if path == Path::new("-") { Path::new("standard input") } else { path }.display();
    let text = dictionary::read_text(path).with_context(|| format!("cannot read {name}"))?;
    let replay = play::replay(&text, puzzle, options.mode).with_context(|| name.to_string())?;
    if let Some(line) = replay.first_skipped_line {
        let count = replay.skipped_lines;
        console.notice(format!(
            "{name}: skipped {count} of its lines as no games, such as line {line}"
        ));
    }
    Ok(replay.strategy)
}
