//! The catalogue as a page, for a player who will never open a CSV.

mod advice;
mod leaders;
mod letters;
mod origin;
mod phrases;

use haselo::Control;
use haselo::feedback::Measures;
use haselo::opener::{Counting, LetterCounts, Metric, Opening, Query, Search};
use haselo::words::Puzzle;

use super::catalog::Entry;
use crate::cli::lists::Lists;
use crate::report::{Document, Lang};

pub const FILE_NAME: &str = "report.html";
/// The openings of each ranking that the page lists.
const LISTED: usize = 5;

/// What a run of the catalogue was given and what it found.
pub struct Catalogue<'a> {
    pub lists: &'a Lists,
    /// The options for reading the lists, as they are typed.
    pub reading_options: Vec<String>,
    /// What the queries of all entries have in common.
    pub options: &'a Query,
    /// From the fewest words to the most, within each metric.
    pub entries: &'a [Entry],
}

/// The best openings for one metric and size, with what their colours reveal.
struct Leaders<'a> {
    entry: &'a Entry,
    /// Never empty.
    rows: Vec<(&'a Opening, Measures)>,
}

/// What the sections of the page share.
struct Page<'a> {
    catalogue: &'a Catalogue<'a>,
    puzzle: &'a Puzzle,
    lang: Lang,
    /// The letters as a player meets them in the game, whatever counting the rankings used.
    counts: LetterCounts,
    leaders: Vec<Leaders<'a>>,
}

impl Catalogue<'_> {
    pub fn page(&self, lang: Lang, control: &Control) -> Document {
        let puzzle = &self.lists.puzzle;
        let counts = LetterCounts::new(puzzle.answers(), Counting::Positions);
        let page = Page { catalogue: self, puzzle, lang, counts, leaders: self.leaders(control) };
        let title = lang.pick("The best opening words", "Najlepsze słowa na start");
        let mut document = Document::new(title).in_language(lang);
        page.advice(&mut document);
        page.heat_map(&mut document);
        page.keyboards(&mut document);
        page.growth(&mut document);
        page.leader_tables(&mut document);
        page.origin(&mut document);
        document
    }

    fn leaders(&self, control: &Control) -> Vec<Leaders<'_>> {
        let exact = self.entries.iter().filter(|entry| entry.query.search != Search::Greedy);
        // An exact search that ran out of time may have found less than the greedy one.
        let better =
            |exact: &Entry| exact.greedy_twin(self.entries).filter(|it| it.best() > exact.best());
        let entries = exact.map(|exact| better(exact).unwrap_or(exact));
        let entries: Vec<&Entry> = entries.filter(|entry| entry.best().is_some()).collect();

        let listed = entries.iter().flat_map(|entry| entry.listed());
        let openings: Vec<_> = listed.map(|opening| &opening.words).collect();
        let answers = self.lists.puzzle.answers();
        let mut measures = Measures::of_each(&openings, answers, control).into_iter();
        let entries = entries.into_iter();
        entries
            .map(|entry| Leaders { entry, rows: entry.listed().zip(&mut measures).collect() })
            .collect()
    }
}

impl Entry {
    fn listed(&self) -> impl Iterator<Item = &Opening> {
        self.ranking.openings.iter().take(LISTED)
    }
}

impl Page<'_> {
    fn leaders_by(&self, metric: Metric) -> impl Iterator<Item = &Leaders<'_>> {
        self.leaders.iter().filter(move |leaders| leaders.entry.query.metric == metric)
    }

    fn per_answer(&self, total: u32) -> f64 {
        f64::from(total) / self.puzzle.answers().len() as f64
    }
}
