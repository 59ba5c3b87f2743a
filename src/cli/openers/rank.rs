//! `rank`: the best openings of one to five words.

use std::num::NonZeroUsize;

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use haselo::opener::{self, Query, Search};
use haselo::words::Puzzle;

use super::args::{ListingArgs, MetricName, meaning};
use super::rows::Rows;
use crate::cli::console::Console;
use crate::cli::lists::ListArgs;
use crate::cli::output::OutputArgs;
use crate::cli::parse_count;
use crate::cli::play::GuessRankArgs;
use crate::cli::run::{RunArgs, TimeLimitArgs};
use crate::cli::words::{given_words, spell_all};
use crate::report::{Document, Format};

const EXAMPLES: &str = "\
Examples:
  haselo rank --words 3
  haselo rank --metric entropy --top all -o words.csv
  haselo rank -d en --words 3 --with adieu";

#[derive(Clone, Copy)]
enum RankBy {
    Metric(MetricName),
    Guesses,
}

fn rank_by() -> impl TypedValueParser<Value = RankBy> {
    let metrics = MetricName::value_variants().iter().filter_map(ValueEnum::to_possible_value);
    let guesses = PossibleValue::new("guesses").help("guesses that all the games take; one word");
    PossibleValuesParser::new(metrics.chain([guesses]))
        .map(|name| MetricName::from_str(&name, true).map_or(RankBy::Guesses, RankBy::Metric))
}

#[derive(Clone, Copy, ValueEnum)]
enum SearchName {
    /// The true best, proved; by colours, two words at most
    Exact,
    /// Extend the best openings word by word
    Greedy,
    /// Score every pair, without pruning
    Exhaustive,
    /// By colours: swap words in good openings while that helps
    Quick,
}

/// Rank the best openings of one to five words
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct RankArgs {
    /// Words in an opening, 1 to 5 [default: 1, or one more than --with gives]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=5))]
    words: Option<u8>,
    /// What makes an opening good
    #[arg(long, default_value = "combined", value_parser = rank_by(), ignore_case = true)]
    metric: RankBy,
    /// How to look for openings [default: exact by letters, quick by colours]
    #[arg(long, value_name = "HOW", ignore_case = true)]
    search: Option<SearchName>,
    /// Start every opening with these words, and find the best rest
    #[arg(long, value_name = "WORD,...", value_delimiter = ',')]
    with: Vec<String>,
    /// Openings that a greedy search keeps at each size, at least --top [default: 20]
    #[arg(long, value_name = "N", value_parser = parse_count::<NonZeroUsize>)]
    beam: Option<NonZeroUsize>,
    #[command(flatten)]
    listing: ListingArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    time_limit: TimeLimitArgs,
    #[command(flatten)]
    guesses: GuessRankArgs,
    #[command(flatten)]
    lists: ListArgs,
}

impl RankArgs {
    pub fn run(self, console: &Console) -> Result<()> {
        self.refuse_unused_options()?;
        let control = self.run.start(console)?;
        let output = self.output.open(self.lists.paths())?;
        let mut puzzle = self.lists.load(console)?.puzzle;
        let mut query = self.query(&mut puzzle, console)?;
        let stoppable = self.time_limit.stoppable(control, console)?;
        let RankBy::Metric(MetricName(metric)) = self.metric else {
            let (excluded, top) = (&query.exclude, query.top);
            return Ok(
                output.write(&self.guesses.rank(&puzzle, excluded, top, &stoppable, console)?)?
            );
        };
        query.metric = metric;
        let ranking = opener::rank(&puzzle, &query, &stoppable)?;
        let rows =
            Rows { puzzle: &puzzle, answers: puzzle.answers(), query: &query, ranking: &ranking };
        if !ranking.proved && stoppable.is_stopped() && output.format() != Format::Table {
            console.notice(rows.verdict());
        }
        let mut document = Document::new(title(&puzzle, &query));
        document.paragraph(format!("{metric}: {}", meaning(metric)));
        rows.add_to(&mut document);
        Ok(output.write(&document)?)
    }

    fn refuse_unused_options(&self) -> Result<()> {
        if let RankBy::Metric(_) = self.metric {
            let Some(option) = self.guesses.first_given() else { return Ok(()) };
            bail!("{option} is for --metric guesses; add that, or leave {option} out");
        }
        ensure!(
            self.words.unwrap_or(1) == 1 && self.with.is_empty(),
            "--metric guesses ranks single words; `haselo evaluate WORD...` plays a longer opening"
        );
        ensure!(
            self.search.is_none() && self.beam.is_none() && !self.listing.distinct,
            "--metric guesses takes no --search, --beam or --distinct; \
             --shortlist, --width and --exact steer it"
        );
        Ok(())
    }

    fn query(&self, puzzle: &mut Puzzle, console: &Console) -> Result<Query> {
        let mut query = self.listing.query(puzzle, console)?;
        query.with = given_words(&self.with, puzzle, console)?;
        query.words = self.words.map_or(query.with.len() + 1, usize::from);
        query.beam = self.beam.map_or(query.beam, NonZeroUsize::get);
        query.search = match self.search {
            None => Search::Auto,
            Some(SearchName::Exact) => Search::Exact,
            Some(SearchName::Greedy) => Search::Greedy,
            Some(SearchName::Exhaustive) => Search::Exhaustive,
            Some(SearchName::Quick) => Search::Quick,
        };
        Ok(query)
    }
}

fn title(puzzle: &Puzzle, query: &Query) -> String {
    let kind = match query.words {
        1 => "words".to_owned(),
        2 => "pairs".to_owned(),
        words => format!("openings of {words} words"),
    };
    let quality = if query.search == Search::Greedy && query.words > 2 { "Greedy" } else { "Best" };
    match &query.with[..] {
        [] => format!("{quality} {kind} by {}", query.metric),
        given => format!("{quality} {kind} with {} by {}", spell_all(puzzle, given), query.metric),
    }
}
