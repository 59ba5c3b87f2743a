//! The catalogue as a page, for a player who will never open a CSV.

mod advice;
mod leaders;
mod letters;
mod origin;
mod wording;

use super::Catalog;
use super::entry::leading;
use crate::commands::rank::{Ranked, RankedRow};
use crate::opener::Metric;
use crate::report::Document;

impl<'a> Catalog<'a> {
    pub(super) fn page(&self, options: &str) -> Document {
        let mut document = Document::new(wording::title());
        self.advice(&mut document);
        self.spares(&mut document);
        self.heat_map(&mut document);
        self.keyboards(&mut document);
        self.growth(&mut document);
        self.leader_tables(&mut document);
        self.origin(&mut document, options);
        document
    }

    /// The ranking with the best opening for each metric and size. None of them is empty.
    fn leaders(&self) -> impl Iterator<Item = &Ranked<'a>> {
        leading(&self.entries).into_iter().map(|index| &self.entries[index])
    }

    fn leaders_by(&self, metric: Metric) -> Vec<&Ranked<'a>> {
        self.leaders().filter(|it| it.metric == metric).collect()
    }
}

/// An empty cell, where a stop has left the row unmeasured.
fn answers_left(row: &RankedRow) -> f64 {
    row.measures.map_or(f64::NAN, |it| it.remaining)
}
