//! `rank`: the best openings of one to five words.

use std::num::NonZeroUsize;

use clap::ValueEnum;
use haselo::Control;
use haselo::commands::lists::Lists;
use haselo::commands::next::RankBy;
use haselo::commands::rank::guesses::misuse_wording as misuse;
use haselo::commands::rank::{Listing, RankRequest, guesses};
use haselo::commands::{Notices, Result, ensure};
use haselo::opener::{Metric, Search};
use haselo::report::Format;

use super::args::{ListingArgs, rank_by};
use crate::cli::console::Console;
use crate::cli::lists::ListArgs;
use crate::cli::output::{Output, OutputArgs};
use crate::cli::parse_count;
use crate::cli::play::GuessRankArgs;
use crate::cli::run::{RunArgs, TimeLimitArgs};

const EXAMPLES: &str = "\
Examples:
  haselo rank --words 3
  haselo rank --metric entropy --top all -o words.csv
  haselo rank -d en --words 3 --with adieu";

#[derive(Clone, Copy, ValueEnum)]
enum SearchName {
    /// The true best, proved; by colours, two words at most; by guesses, one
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
        match self.metric {
            RankBy::Metric(metric) => self.by_metric(metric, console),
            RankBy::Guesses => self.by_guesses(console),
        }
    }

    fn by_metric(&self, metric: Metric, console: &Console) -> Result<()> {
        if let Some(option) = self.guesses.first_given() {
            return Err(misuse::only_for_guesses(option).into());
        }
        let request = RankRequest {
            metric,
            words: self.words.map(usize::from),
            with: self.with.clone(),
            search: self.search(),
            beam: self.beam.map(NonZeroUsize::get),
            listing: self.listing.listing(),
        };
        let (output, mut lists, control) = self.start(console)?;
        let rank = request.run(&mut lists, &control, console)?;
        let is_stopped = !rank.ranked.proved && control.is_stopped();
        if is_stopped && output.format() != Format::Table {
            console.tell(&rank.ranked.verdict());
        }
        output.write_found(&rank.document().stopped_if(is_stopped), console)
    }

    fn by_guesses(&self, console: &Console) -> Result<()> {
        let Listing { top, distinct, exclude, .. } = self.listing.listing();
        let is_known = matches!(self.search, None | Some(SearchName::Exact));
        ensure(is_known && self.beam.is_none() && !distinct, misuse::other_search())?;
        let (words, with) = (self.words.map(usize::from), self.with.clone());
        let top = NonZeroUsize::new(top).filter(|_| top < usize::MAX);
        let openings = guesses::Request { words, with, exclude, top, ..Default::default() };
        let plan = self.guesses.plan(openings, self.search() == Search::Exact)?;
        let (output, mut lists, control) = self.start(console)?;
        self.guesses.run(plan, &mut lists, &control, console, output)
    }

    /// The clock starts once the lists are loaded.
    fn start(&self, console: &Console) -> Result<(Output, Lists, Control)> {
        let control = self.run.start(console)?;
        let journal = self.guesses.journal.as_deref();
        let output = self.output.open(self.lists.paths().into_iter().chain(journal))?;
        let lists = match self.metric {
            RankBy::Metric(_) => self.lists.load(console)?,
            RankBy::Guesses => self.lists.load_for_games(console)?,
        };
        Ok((output, lists, self.time_limit.stoppable(control, console)))
    }

    fn search(&self) -> Search {
        match self.search {
            None => Search::Auto,
            Some(SearchName::Exact) => Search::Exact,
            Some(SearchName::Greedy) => Search::Greedy,
            Some(SearchName::Exhaustive) => Search::Exhaustive,
            Some(SearchName::Quick) => Search::Quick,
        }
    }
}
