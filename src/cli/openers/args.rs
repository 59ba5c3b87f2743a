//! The options that the commands about openings share.

use std::path::Path;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use haselo::Control;
use haselo::commands::Result;
use haselo::commands::lists::Lists;
use haselo::commands::next::RankBy;
use haselo::commands::rank::Listing;
use haselo::opener::{Counting, Metric};
use haselo::report::Document;
use haselo::text::{Lang, metrics};

use crate::cli::console::Console;
use crate::cli::lists::ListArgs;
use crate::cli::output::OutputArgs;
use crate::cli::run::{RunArgs, TimeLimitArgs};

/// Each metric as a value of `--metric`, with its meaning as the help.
fn metric_values() -> impl Iterator<Item = PossibleValue> {
    let help = |metric: Metric| metrics::meaning(metric).get(Lang::En).to_owned();
    Metric::ALL.iter().map(move |&metric| PossibleValue::new(metric.name()).help(help(metric)))
}

pub fn rank_by() -> impl TypedValueParser<Value = RankBy> {
    let guesses = PossibleValue::new("guesses").help("guesses that the games take");
    PossibleValuesParser::new(metric_values().chain([guesses]))
        .map(|name| name.parse().map_or(RankBy::Guesses, RankBy::Metric))
}

fn counting() -> impl TypedValueParser<Value = Counting> {
    PossibleValuesParser::new(Counting::ALL.iter().map(|it| it.name())).try_map(|name| name.parse())
}

#[derive(clap::Args)]
pub struct CountingArgs {
    /// Count real greens (positions), or drop an answer's repeated letters first (article)
    #[arg(long, value_name = "HOW", default_value = "positions", hide_possible_values = true)]
    #[arg(value_parser = counting(), ignore_case = true)]
    pub counting: Counting,
}

/// Which openings are listed.
#[derive(clap::Args)]
pub struct ListingArgs {
    /// How many openings to list; `all` for single words
    #[arg(long, value_name = "K", default_value = "20", value_parser = parse_top)]
    top: usize,
    /// List one opening for each set of covered letters and greens
    #[arg(long)]
    distinct: bool,
    /// Never choose these words; they can still be the answer
    #[arg(long, value_name = "WORD,...", value_delimiter = ',')]
    exclude: Vec<String>,
    #[command(flatten)]
    counting: CountingArgs,
}

impl ListingArgs {
    pub fn listing(&self) -> Listing {
        let (top, distinct, counting) = (self.top, self.distinct, self.counting.counting);
        Listing { top, distinct, exclude: self.exclude.clone(), counting }
    }
}

fn parse_top(text: &str) -> Result<usize, &'static str> {
    let number = text.parse().ok().filter(|&top| top > 0);
    let all = (text == "all").then_some(usize::MAX);
    number.or(all).ok_or("give a whole number from 1 up, or `all`")
}

/// The options of a command that searches some lists, and can be stopped.
#[derive(clap::Args)]
pub struct SharedArgs {
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub run: RunArgs,
    #[command(flatten)]
    pub time_limit: TimeLimitArgs,
    #[command(flatten)]
    pub lists: ListArgs,
}

impl SharedArgs {
    /// Checks the output, loads the lists, starts the clock, and writes what the work finds.
    pub fn run(
        &self,
        other_input: Option<&Path>,
        console: &Console,
        work: impl FnOnce(&mut Lists, &Control) -> Result<Document>,
    ) -> Result<()> {
        let control = self.run.start(console)?;
        let output = self.output.open(self.lists.paths().into_iter().chain(other_input))?;
        let mut lists = self.lists.load_for_games(console)?;
        let control = self.time_limit.stoppable(control, console);
        output.write_found(&work(&mut lists, &control)?.stopped_if(control.is_stopped()), console)
    }
}
