//! `catalog`: the best openings of every size under the three letter metrics, as a folder of files.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::Result;
use haselo::Control;
use haselo::opener::{self, Metric, Query, RankError, Ranking, Search};
use haselo::words::Puzzle;
use rayon::prelude::*;

use super::args::ListingArgs;
use super::page;
use super::rows::Rows;
use crate::cli::console::Console;
use crate::cli::lists::ListArgs;
use crate::cli::output::{Folder, OutputArgs};
use crate::cli::parse_count;
use crate::cli::run::{RunArgs, TimeLimitArgs};
use crate::cli::words::spell_all;
use crate::report::{Column, Document, Shown, Table};

const EXAMPLES: &str = "\
Examples:
  haselo catalog --lang pl
  haselo catalog -d words.txt --counting article --out results/article";

/// Write the best openings of every size and letter metric to a folder, with a report
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct CatalogArgs {
    /// The folder for the files [default: results/<dictionary name>]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Openings that a greedy search keeps at each size, at least --top
    #[arg(long, value_name = "N", default_value = "20", value_parser = parse_count::<NonZeroUsize>)]
    beam: NonZeroUsize,
    #[command(flatten)]
    listing: ListingArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    time_limit: TimeLimitArgs,
    #[command(flatten)]
    lists: ListArgs,
}

/// One file of the catalogue.
pub(super) struct Entry {
    pub query: Query,
    pub ranking: Ranking,
}

impl CatalogArgs {
    pub fn run(self, console: &Console) -> Result<()> {
        let control = self.run.start(console)?;
        let output = self.output.open(self.lists.paths())?;
        let mut lists = self.lists.load(console)?;
        let mut options = self.listing.query(&mut lists.puzzle, console)?;
        options.beam = self.beam.get();
        let queries = queries(&options);
        // The longest openings ask the most of the list and the options.
        queries.last().map_or(Ok(()), |longest| longest.check(&lists.puzzle))?;
        let names: Vec<String> =
            queries.iter().map(file_name).chain([page::FILE_NAME.to_owned()]).collect();
        let usual_path = || Path::new("results").join(self.lists.dictionary_stem());
        let path = self.out.clone().unwrap_or_else(usual_path);
        let folder = Folder::open(&path, &names, self.lists.paths())?;

        // Ctrl-C is not caught: it would replace earlier, proved files with unproved ones.
        let entries = search(&lists.puzzle, queries, &self.time_limit.limited(control.clone()))?;
        let documents = entries.iter().map(|entry| entry.document(&lists.puzzle));
        let catalogue = page::Catalogue {
            lists: &lists,
            reading_options: self.lists.reading_options(),
            options: &options,
            entries: &entries,
        };
        let documents = documents.chain([catalogue.page(crate::cli::console::lang(), &control)]);
        let files: Vec<(String, Document)> = names.into_iter().zip(documents).collect();
        folder.write(&files)?;
        let report = path.join(page::FILE_NAME);
        console.notice(format!(
            "wrote {} files; open {} in a browser",
            files.len(),
            report.display()
        ));
        Ok(output.write(&leaders(&lists.puzzle, &entries))?)
    }
}

fn queries(options: &Query) -> Vec<Query> {
    let longer = (3..=5).flat_map(|words| [(words, Search::Greedy), (words, Search::Exact)]);
    let kinds = [(1, Search::Exact), (2, Search::Exact)].into_iter().chain(longer);
    let with_metric = |metric: Metric| {
        kinds.clone().map(move |(words, search)| {
            let mut query = options.clone();
            (query.metric, query.words, query.search) = (metric, words, search);
            query
        })
    };
    Metric::BY_LETTERS.into_iter().flat_map(with_metric).collect()
}

fn search_name(query: &Query) -> &'static str {
    if query.search == Search::Greedy { "greedy" } else { "exact" }
}

fn file_name(query: &Query) -> String {
    match query.words {
        1 | 2 => format!("{}-{}.csv", query.metric, query.words),
        words => format!("{}-{words}-{}.csv", query.metric, search_name(query)),
    }
}

fn search(
    puzzle: &Puzzle,
    queries: Vec<Query>,
    control: &Control,
) -> Result<Vec<Entry>, RankError> {
    let rank = |query: Query| Ok(Entry { ranking: opener::rank(puzzle, &query, control)?, query });
    queries.into_par_iter().with_max_len(1).map(rank).collect()
}

impl Entry {
    pub fn best(&self) -> Option<f64> {
        self.ranking.openings.first().map(|opening| opening.score)
    }

    /// The greedy search for the same metric and size.
    pub fn greedy_twin<'a>(&self, entries: &'a [Entry]) -> Option<&'a Entry> {
        let kind = |entry: &Entry| (entry.query.metric, entry.query.words);
        entries.iter().find(|it| it.query.search == Search::Greedy && kind(it) == kind(self))
    }

    fn document(&self, puzzle: &Puzzle) -> Document {
        let Entry { query, ranking } = self;
        let mut document = Document::default();
        Rows { puzzle, answers: puzzle.answers(), query, ranking }.add_to(&mut document);
        document
    }
}

fn leaders(puzzle: &Puzzle, entries: &[Entry]) -> Document {
    let exact: Vec<&Entry> =
        entries.iter().filter(|it| it.query.search != Search::Greedy).collect();
    let greedy = exact.iter().map(|entry| entry.greedy_twin(entries).and_then(Entry::best));
    let openings = || exact.iter().filter_map(|entry| entry.ranking.openings.first());
    let all_proved = exact.iter().all(|entry| entry.ranking.proved);
    let proved = Column::boolean("proved", exact.iter().map(|entry| entry.ranking.proved));
    let table = Table::new("leaders")
        .with(Column::text("metric", exact.iter().map(|entry| entry.query.metric)))
        .with(Column::integer("words", exact.iter().map(|entry| entry.query.words)))
        .with(Column::text("opening", openings().map(|it| spell_all(puzzle, &it.words))))
        .with(Column::integer("score", openings().map(|it| it.score)).label("exact"))
        .with(Column::real("greedy", 0, greedy.map(|score| score.unwrap_or(f64::NAN))))
        .with(proved.only(if all_proved { Shown::Data } else { Shown::Everywhere }));
    let mut document = Document::new(format!("Leaders over {} answers", puzzle.answers().len()));
    document.main_table(table).paragraph(if all_proved {
        "Proved: no opening scores above the exact column."
    } else {
        "The time limit stopped some searches, which show the best found so far."
    });
    document
}
