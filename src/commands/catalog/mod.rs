//! `catalog`: the best openings of every size under the three letter metrics, as a set of files.

mod entry;
mod first_word;
mod page;
mod spares;
#[cfg(test)]
mod tests;
pub mod wording;

pub use first_word::FirstWord;

use crate::Control;
use crate::commands::lists::Lists;
use crate::commands::rank::{Listing, Ranked, RankedRow};
use crate::commands::spelled::Spelled;
use crate::commands::words::spell_each;
use crate::commands::{Notices, Result, scope};
use crate::opener::{self, Counting, LetterCounts, Metric, Query, Search};
use crate::report::{Column, Document, Shown, Table};
use crate::search::MAX_WORDS;
use crate::text::{columns, metrics};
use spares::spares;

/// The name of the catalogue's page among its files.
pub const PAGE_FILE: &str = "report.html";

#[derive(Clone, Debug)]
pub struct CatalogRequest {
    pub listing: Listing,
    /// Openings that a greedy search keeps at each size.
    pub beam: usize,
}

/// A request that has been checked, so that its files can be opened before the long work.
pub struct CatalogPlan<'a> {
    lists: &'a Lists,
    /// What all the queries have in common.
    pub options: Query,
    queries: Vec<Query>,
}

/// The rankings.
pub struct Catalog<'a> {
    lists: &'a Lists,
    /// From the fewest words to the most, within each metric.
    pub entries: Vec<Ranked<'a>>,
    /// The proved best first words that bear on these lists, that for real play first.
    pub first_words: Vec<FirstWord<'a>>,
    /// Openings that share no word with the recommended ones, from the shortest.
    pub spares: Vec<RankedRow<'a>>,
    /// The letters as a player meets them in the game, whatever counting the rankings used.
    real_counts: LetterCounts,
}

impl CatalogRequest {
    pub fn plan<'a>(&self, lists: &'a mut Lists, notices: &dyn Notices) -> Result<CatalogPlan<'a>> {
        let options = Query { beam: self.beam, ..self.listing.query(&mut lists.puzzle, notices)? };
        let queries = queries(&options);
        // The longest openings ask the most of the list and the options.
        queries.last().map_or(Ok(()), |longest| longest.check(&lists.puzzle))?;
        Ok(CatalogPlan { lists, options, queries })
    }
}

fn queries(options: &Query) -> Vec<Query> {
    let longer =
        (3..=MAX_WORDS).flat_map(|words| [(words, Search::Greedy), (words, Search::Exact)]);
    let kinds = [(1, Search::Exact), (2, Search::Exact)].into_iter().chain(longer);
    let with_metric = |metric: Metric| {
        kinds.clone().map(move |(words, search)| Query { metric, words, search, ..options.clone() })
    };
    Metric::BY_LETTERS.into_iter().flat_map(with_metric).collect()
}

impl<'a> CatalogPlan<'a> {
    /// In the order of [`Catalog::files`].
    pub fn file_names(&self) -> Vec<String> {
        let name = |&Query { metric, words, search, .. }: &Query| match words {
            1 | 2 => format!("{metric}-{words}.csv"),
            _ => format!("{metric}-{words}-{search}.csv"),
        };
        self.queries.iter().map(name).chain([PAGE_FILE.to_owned()]).collect()
    }

    /// The words that no search may choose, as the lists spell them.
    pub fn excluded(&self) -> Vec<String> {
        spell_each(&self.lists.puzzle, &self.options.exclude)
    }

    pub fn run(&self, control: &Control) -> Result<Catalog<'a>> {
        let (lists, puzzle, options) = (self.lists, &self.lists.puzzle, &self.options);
        let count = |counting| LetterCounts::of(puzzle, puzzle.answers(), counting);
        let real_counts = count(Counting::Positions);
        let counts = match options.counting {
            Counting::Positions => real_counts.clone(),
            Counting::Article => count(Counting::Article),
        };
        let first_words = FirstWord::known_for(lists, &options.exclude);

        let [searching, sparing, measuring] = control.for_search().split([90.0, 5.0, 5.0]);
        let rankings = opener::rank_each(puzzle, &self.queries, &searching)?;
        let to_entry = |(query, ranking)| Ranked::new(puzzle, &counts, query, ranking);
        let mut entries = Vec::from_iter(self.queries.iter().zip(rankings).map(to_entry));
        let first_word = first_words.first().map(|it| it.word.word);
        let mut spares = spares(puzzle, (&entries, first_word), (options, &counts), &sparing)?;
        entry::measure(puzzle, &mut entries, &mut spares, &measuring);
        Ok(Catalog { lists, entries, first_words, spares, real_counts })
    }
}

impl Catalog<'_> {
    /// A table for each ranking, then the page. That names the options as the front end has them.
    pub fn files(&self, options: &str) -> Vec<Document> {
        let table = |entry: &Ranked| {
            let mut document = Document::default();
            entry.add_to(&mut document, self.lists);
            document
        };
        self.entries.iter().map(table).chain([self.page(options)]).collect()
    }

    /// The leaders, greedy beside exact.
    pub fn document(&self) -> Document {
        let ranked = || self.entries.iter().filter(|it| it.search != Search::Greedy);
        let leaders = || ranked().filter_map(|it| it.openings.first());
        let greedy = ranked().map(|it| entry::greedy_score(&self.entries, it));
        let all_proved = ranked().all(|it| it.proved);
        let proved = Column::boolean(columns::proved(), ranked().map(|it| it.proved));
        let table = Table::new("leaders")
            .with(Column::phrases(columns::metric(), ranked().map(|it| metrics::name(it.metric))))
            .with(Column::integer(columns::words(), ranked().map(|it| it.words)))
            .with(Column::text(columns::opening(), leaders().map(|it| Spelled::join(&it.words))))
            .with(Column::integer(columns::exact(), leaders().map(|it| it.score)))
            .with(Column::real(columns::greedy(), 0, greedy.map(|it| it.unwrap_or(f64::NAN))))
            .with(proved.only(if all_proved { Shown::Data } else { Shown::Everywhere }));
        let mut document = Document::new(wording::title(self.lists.puzzle.answers().len()));
        document.main_table(table).paragraph(wording::verdict(all_proved, self.entries[0].choices));
        scope::add_choices(&mut document, self.lists, false);
        scope::add_weights(&mut document, self.lists, self.real_counts.total());
        document
    }
}
