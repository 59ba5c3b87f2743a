//! `haselo board`

mod clock;
mod document;

use std::path::PathBuf;

use anyhow::{Context, Result};
use haselo::dictionary::read_text;
use haselo::games::board::{Board, Game, Overshoot, Rules, Until};

use super::values::{one_of, share};
use crate::cli::console::Console;
use crate::cli::output::OutputArgs;
use crate::cli::wording::counted;
use clock::{Clock, Minutes};

const HELP: &str = "The file has a field and its offset on each line, and the last field with 0:
  45 -40     # or 45 -> 5
  20 20
  50 0

Examples:
  haselo board race.txt --players 6 --seconds 50
  haselo board race.txt --tune --target 30-40 --save tuned.txt";

const ENDS: &[(&str, Until)] = &[("first", Until::First), ("all", Until::All)];
const OVERSHOOTS: &[(&str, Overshoot)] =
    &[("finish", Overshoot::Finish), ("stay", Overshoot::Stay), ("bounce", Overshoot::Bounce)];

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Arguments {
    /// The board, or - for standard input
    file: PathBuf,
    /// How many play
    #[arg(long, value_name = "N", default_value_t = 6)]
    players: usize,
    /// How long one throw and its move take
    #[arg(long, value_name = "S", default_value = "50", value_parser = clock::seconds)]
    seconds: f64,
    /// The game ends when the first player finishes, or when all have
    #[arg(long, value_name = "WHO", default_value = "first")]
    #[arg(value_parser = one_of(ENDS), ignore_case = true)]
    until: Until,
    /// What a throw past the last field does
    #[arg(long, value_name = "RULE", default_value = "finish")]
    #[arg(value_parser = one_of(OVERSHOOTS), ignore_case = true)]
    overshoot: Overshoot,
    /// What the players throw, such as 2d6
    #[arg(long, value_name = "EXPR", default_value = "1d6")]
    die: String,
    /// The length to aim at, in minutes, both ends included
    #[arg(long, value_name = "FROM-TO", default_value = "30-40")]
    target: Minutes,
    /// List one pawn's probability by throw and field
    #[arg(long, group = "listing")]
    table: bool,
    /// List the probability of every length of the game
    #[arg(long, group = "listing")]
    lengths: bool,
    /// Drop every cell of probability at most P from the means, to repeat a published figure
    #[arg(long, value_name = "P", value_parser = share, conflicts_with = "tune")]
    cutoff: Option<f64>,
    /// Propose the edits that most raise the chance of the target
    #[arg(long, group = "listing")]
    tune: bool,
    /// The most edits to propose
    #[arg(long, value_name = "N", default_value_t = 3, requires = "tune")]
    edits: usize,
    /// Write the tuned board to this file
    #[arg(long, value_name = "FILE", requires = "tune")]
    save: Option<PathBuf>,
    #[command(flatten)]
    output: OutputArgs,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        let mut output = self.output.open([&self.file])?;
        let saved = self.save.as_ref().map(|path| output.side_file(path)).transpose()?;
        let rules = self.rules()?;
        let game = Game::new(self.board(console)?, &rules)?;
        let exact = game.analyse()?;
        let clock = Clock { seconds: self.seconds, target: self.target };
        if clock.target_throws().is_empty() {
            let Clock { seconds, target } = clock;
            console.notice(format!(
                "no whole number of throws of {seconds} s takes {target}; widen --target"
            ));
        }
        let proposal =
            self.tune.then(|| game.tune(clock.target_throws(), self.edits)).transpose()?;
        let cut = self.cutoff.map(|cutoff| game.analyse_with_cutoff(cutoff)).transpose()?;

        let name = self.file.file_name().filter(|&name| name != "-").map(|name| name.display());
        let title = name.map_or("Board".to_owned(), |name| format!("Board {name}"));
        let mut page = document::Page::new(title, &rules, clock);
        page.summary(&game, &exact, cut.as_ref());
        if let Some(proposal) = &proposal {
            page.tuning(proposal, &proposal.game.analyse()?);
        } else {
            page.charts(&game, &exact);
        }
        if self.lengths {
            page.lengths(&exact.game);
        }
        if self.table {
            page.table(&game, cut.as_ref().unwrap_or(&exact), self.cutoff.unwrap_or(0.0))?;
        }
        if let Some((file, proposal)) = saved.zip(proposal) {
            file.write(|out| write!(out, "{}", proposal.game.board()))?;
        }
        Ok(output.write(&page.document)?)
    }

    fn rules(&self) -> Result<Rules> {
        let mut rules = Rules::default();
        (rules.players, rules.until, rules.overshoot) = (self.players, self.until, self.overshoot);
        rules.die = self.die.parse()?;
        Ok(rules)
    }

    fn board(&self, console: &Console) -> Result<Board> {
        let read = || anyhow::Ok(Board::read(&read_text(&self.file)?)?);
        let (board, titles) =
            read().with_context(|| format!("cannot read the board {}", self.file.display()))?;
        if let Some(first) = titles.first() {
            let lines = counted(titles.len(), "line");
            console.notice(format!("skipped {lines} above the board as a title: {first:?}"));
        }
        Ok(board)
    }
}
