//! The scores: how they grow with each word, and who leads.

use super::wording::leaders as wording;
use super::{Catalog, answers_left};
use crate::commands::catalog::entry::{LISTED, greedy_score};
use crate::commands::rank::{Ranked, RankedRow};
use crate::commands::spelled::Spelled;
use crate::opener::Metric;
use crate::report::{Column, Curves, Document, Layout, Table};
use crate::text::{columns, metrics};

/// The page's own recommendation comes first.
const METRICS: [Metric; 3] = [Metric::Combined, Metric::Basic, Metric::Positional];

/// The highest scores for one number of words.
struct Step {
    words: usize,
    greedy: f64,
    exact: f64,
}

impl Catalog<'_> {
    pub(super) fn growth(&self, document: &mut Document) {
        document.heading(wording::growth_heading()).paragraph(wording::growth_introduction());
        let is_measured = |it: &Ranked| listed(it).all(|row| row.measures.is_some());
        if !self.leaders().all(|it| it.proved && is_measured(it)) {
            document.paragraph(wording::out_of_time());
        }
        document.parts(Layout::Panels, METRICS.map(|metric| self.growth_of(metric)));
    }

    fn growth_of(&self, metric: Metric) -> Document {
        let step = |ranked: &Ranked| {
            let exact = ranked.openings[0].score;
            // The greedy search starts from the true best pairs.
            let greedy = greedy_score(&self.entries, ranked).unwrap_or(exact);
            Step { words: ranked.words, greedy, exact }
        };
        let steps = Vec::from_iter(self.leaders_by(metric).into_iter().map(step));
        let line = |score: fn(&Step) -> f64| {
            steps.iter().map(move |step| (step.words as f64, score(step)))
        };
        let curves = Curves::new(metrics::heading(metric))
            .axes(wording::size_axis(), wording::score_axis())
            .series(columns::exact_label(), line(|step| step.exact))
            .series(columns::greedy_label(), line(|step| step.greedy));
        let gaps = steps.iter().map(|it| it.exact - it.greedy);
        let table = Table::new("steps")
            .with(Column::integer(columns::words(), steps.iter().map(|it| it.words)))
            .with(Column::integer(columns::greedy(), steps.iter().map(|it| it.greedy)))
            .with(Column::integer(columns::exact(), steps.iter().map(|it| it.exact)))
            .with(Column::integer(wording::difference(), gaps));
        let mut part = Document::default();
        part.chart(curves).table(table);
        part
    }

    pub(super) fn leader_tables(&self, document: &mut Document) {
        document.heading(wording::leaders_heading()).paragraph(wording::leaders_introduction());
        let fold = |metric| {
            let mut fold = Document::new(wording::fold_title(metric));
            fold.paragraph(wording::rule(metric));
            fold.paragraph(wording::scope(metric, self.entries[0].choices));
            fold.parts(Layout::Panels, self.leaders_by(metric).into_iter().map(table));
            fold
        };
        document.parts(Layout::Folds, METRICS.map(fold));
    }
}

fn listed<'a>(ranked: &'a Ranked) -> impl Iterator<Item = &'a RankedRow<'a>> {
    ranked.openings.iter().take(LISTED)
}

fn table(ranked: &Ranked) -> Document {
    let rows = || listed(ranked);
    let bits = |row: &RankedRow| row.measures.map_or(f64::NAN, |it| it.entropy);
    let table = Table::new("leaders")
        .with(Column::integer(wording::place(), rows().map(|it| it.rank)))
        .with(Column::text(columns::opening(), rows().map(|it| Spelled::join(&it.words))))
        .with(Column::integer(columns::score(), rows().map(|it| it.score)))
        .with(Column::real(wording::bits(), 2, rows().map(bits)))
        .with(Column::real(columns::answers_left(), 1, rows().map(answers_left)));
    let mut part = Document::new(wording::table_title(ranked.words, ranked.proved));
    part.table(table);
    part
}
