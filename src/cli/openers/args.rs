//! The options and word arguments that the commands about openings share.

use anyhow::Result;
use clap::ValueEnum;
use clap::builder::PossibleValue;
use haselo::opener::{Counting, Metric, Query};
use haselo::words::Puzzle;

use crate::cli::console::Console;
use crate::cli::words::parse_words;

/// A metric of the library, as a command-line value.
#[derive(Clone, Copy)]
pub struct MetricName(pub Metric);

impl ValueEnum for MetricName {
    fn value_variants<'a>() -> &'a [Self] {
        use Metric::{Basic, Combined, Entropy, Groups, Positional, Remaining, Worst};
        &[
            Self(Basic),
            Self(Positional),
            Self(Combined),
            Self(Entropy),
            Self(Remaining),
            Self(Worst),
            Self(Groups),
        ]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.0.name()).help(meaning(self.0)))
    }
}

pub fn meaning(metric: Metric) -> &'static str {
    match metric {
        Metric::Basic => "letters found, summed over the answers",
        Metric::Positional => "greens, summed over the answers",
        Metric::Combined => "letters found plus greens, summed over the answers",
        Metric::Entropy => "bits of information in the colours",
        Metric::Remaining => "answers left on average; lower is better",
        Metric::Worst => "answers left at worst; lower is better",
        Metric::Groups => "different colourings",
        other => other.name(),
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum CountingName {
    Positions,
    Article,
}

#[derive(clap::Args)]
pub struct CountingArgs {
    /// Count real greens (positions), or drop an answer's repeated letters first (article)
    #[arg(long, value_name = "HOW", default_value = "positions", hide_possible_values = true)]
    #[arg(ignore_case = true)]
    counting: CountingName,
}

impl CountingArgs {
    pub fn counting(&self) -> Counting {
        match self.counting {
            CountingName::Positions => Counting::Positions,
            CountingName::Article => Counting::Article,
        }
    }
}

pub fn counting_name(counting: Counting) -> &'static str {
    if counting == Counting::Article { "article" } else { "positions" }
}

/// Which openings are listed.
#[derive(clap::Args)]
pub struct ListingArgs {
    /// How many openings to list; `all` for single words
    #[arg(long, value_name = "K", default_value = "20", value_parser = parse_top)]
    pub top: usize,
    /// List one opening for each set of covered letters and greens
    #[arg(long)]
    pub distinct: bool,
    /// Never choose these words; they can still be the answer
    #[arg(long, value_name = "WORD,...", value_delimiter = ',')]
    exclude: Vec<String>,
    #[command(flatten)]
    counting: CountingArgs,
}

impl ListingArgs {
    /// The query for single words by the default metric, with these options.
    pub fn query(&self, puzzle: &mut Puzzle, console: &Console) -> Result<Query> {
        let mut query = Query::default();
        (query.top, query.distinct) = (self.top, self.distinct);
        query.counting = self.counting.counting();
        query.exclude =
            parse_words(&self.exclude, puzzle, "so there is nothing to exclude", console)?;
        Ok(query)
    }
}

fn parse_top(text: &str) -> Result<usize, &'static str> {
    let number = text.parse().ok().filter(|&top| top > 0);
    let all = (text == "all").then_some(usize::MAX);
    number.or(all).ok_or("give a whole number from 1 up, or `all`")
}
