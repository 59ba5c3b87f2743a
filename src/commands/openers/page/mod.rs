//! The catalogue as a page, for a player who will never open a CSV.

mod advice;
mod leaders;
mod letters;
mod origin;

use super::{CatalogEntry, RankedRow};
use crate::Control;
use crate::commands::lists::Lists;
use crate::feedback::Measures;
use crate::opener::{Counting, LetterCounts, Metric};
use crate::report::Document;
use crate::text::openers::page as wording;

/// The openings of each ranking that the page lists.
const LISTED: usize = 5;

/// What the sections of the page share.
pub(super) struct Page<'a> {
    lists: &'a Lists,
    entries: &'a [CatalogEntry<'a>],
    /// The letters as a player meets them in the game, whatever counting the rankings used.
    counts: LetterCounts,
    leaders: Vec<Leaders<'a>>,
}

/// The best openings for one metric and size, with what their colours reveal.
struct Leaders<'a> {
    entry: &'a CatalogEntry<'a>,
    /// Never empty.
    rows: Vec<(&'a RankedRow<'a>, Measures)>,
}

impl<'a> Page<'a> {
    pub fn new(lists: &'a Lists, entries: &'a [CatalogEntry<'a>], control: &Control) -> Self {
        let puzzle = &lists.puzzle;
        let exact = entries.iter().filter(|entry| !entry.is_greedy());
        // An exact search that ran out of time may have found less than the greedy one.
        let better = |exact: &'a CatalogEntry<'a>| {
            let greedy = exact.greedy_twin(entries);
            greedy.filter(|it| it.ranked.best() > exact.ranked.best()).unwrap_or(exact)
        };
        let shown = exact.map(better).filter(|entry| entry.ranked.best().is_some());
        let listed = |entry: &'a CatalogEntry<'a>| entry.ranked.openings.iter().take(LISTED);
        let openings = Vec::from_iter(shown.clone().flat_map(listed).map(RankedRow::opening));
        let mut measures =
            Measures::of_each_weighted(&openings, puzzle.answers(), puzzle.weights(), control)
                .into_iter();
        let leaders = |entry| Leaders { entry, rows: listed(entry).zip(&mut measures).collect() };
        let counts = LetterCounts::of(puzzle, puzzle.answers(), Counting::Positions);
        Page { lists, entries, counts, leaders: shown.map(leaders).collect() }
    }

    pub fn document(&self, options: &str) -> Document {
        let mut document = Document::new(wording::title());
        self.advice(&mut document);
        self.heat_map(&mut document);
        self.keyboards(&mut document);
        self.growth(&mut document);
        self.leader_tables(&mut document);
        self.origin(&mut document, options);
        document
    }

    fn leaders_by(&self, metric: Metric) -> impl Iterator<Item = &Leaders<'a>> {
        self.leaders.iter().filter(move |leaders| leaders.entry.ranked.metric == metric)
    }
}
