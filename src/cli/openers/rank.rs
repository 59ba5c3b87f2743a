//! `rank`: the best openings of one to five words.

use std::num::NonZeroUsize;

use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use haselo::Control;
use haselo::commands::lists::Lists;
use haselo::commands::openers::RankRequest;
use haselo::commands::{Notices, Result, ensure};
use haselo::opener::{Metric, Search};
use haselo::report::{Document, Format};
use haselo::text::Text;
use haselo::text::openers::rank::RankMisuse;

use super::args::{ListingArgs, metric_values};
use crate::cli::console::Console;
use crate::cli::lists::ListArgs;
use crate::cli::output::OutputArgs;
use crate::cli::parse_count;
use crate::cli::play::GuessRankArgs;
use crate::cli::run::{RunArgs, TimeLimitArgs};

const EXAMPLES: &str = "\
Examples:
  haselo rank --words 3
  haselo rank --metric entropy --top all -o words.csv
  haselo rank -d en --words 3 --with adieu";

#[derive(Clone, Copy)]
enum RankBy {
    Metric(Metric),
    Guesses,
}

fn rank_by() -> impl TypedValueParser<Value = RankBy> {
    let guesses = PossibleValue::new("guesses").help("guesses that all the games take; one word");
    PossibleValuesParser::new(metric_values().chain([guesses]))
        .map(|name| name.parse().map_or(RankBy::Guesses, RankBy::Metric))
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
        let request = self.request();
        self.refuse_unused_options(&request)?;
        let control = self.run.start(console)?;
        let output = self.output.open(self.lists.paths())?;
        let mut lists = self.lists.load(console)?;
        let control = self.time_limit.stoppable(control, console)?;
        let RankBy::Metric(metric) = self.metric else {
            return output.write(&self.by_guesses(&request, &mut lists, &control, console)?);
        };
        let rank = RankRequest { metric, ..request }.run(&mut lists, &control, console)?;
        if !rank.ranked.proved && control.is_stopped() && output.format() != Format::Table {
            console.tell(&rank.ranked.verdict());
        }
        output.write(&rank.document())
    }

    /// All but the metric, which may be `guesses`.
    fn request(&self) -> RankRequest {
        let search = match self.search {
            None => Search::Auto,
            Some(SearchName::Exact) => Search::Exact,
            Some(SearchName::Greedy) => Search::Greedy,
            Some(SearchName::Exhaustive) => Search::Exhaustive,
            Some(SearchName::Quick) => Search::Quick,
        };
        RankRequest {
            words: self.words.map(usize::from),
            with: self.with.clone(),
            search,
            beam: self.beam.map(NonZeroUsize::get),
            listing: self.listing.listing(),
            ..RankRequest::default()
        }
    }

    fn refuse_unused_options(&self, request: &RankRequest) -> Result<()> {
        if let RankBy::Metric(_) = self.metric {
            let unused = self.guesses.first_given().map(RankMisuse::OnlyForGuesses);
            return unused.map_or(Ok(()), |misuse| Err(misuse.into()));
        }
        let RankRequest { words, with, search, beam, listing, .. } = request;
        ensure(words.unwrap_or(1) == 1 && with.is_empty(), RankMisuse::GuessesOfSeveralWords)?;
        let is_steered = *search != Search::Auto || beam.is_some() || listing.distinct;
        ensure(!is_steered, RankMisuse::GuessesSteered)
    }

    fn by_guesses(
        &self,
        request: &RankRequest,
        lists: &mut Lists,
        control: &Control,
        console: &Console,
    ) -> Result<Document> {
        let query = request.listing.query(&mut lists.puzzle, console)?;
        // TRANSITION
        let ranked = self.guesses.rank(&lists.puzzle, &query.exclude, query.top, control, console);
        ranked.map_err(|error| Text::verbatim(format!("{error:#}")).into())
    }
}
