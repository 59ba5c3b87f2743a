//! One ranking of the catalogue.

use serde::Serialize;

use super::Ranked;
use crate::opener::Search;

/// One ranking of the catalogue.
#[derive(Serialize)]
pub struct CatalogEntry<'a> {
    pub search: Search,
    #[serde(flatten)]
    pub ranked: Ranked<'a>,
}

impl CatalogEntry<'_> {
    pub(super) fn is_greedy(&self) -> bool {
        self.search == Search::Greedy
    }

    /// The greedy search for the same metric and size.
    pub(super) fn greedy_twin<'e>(&self, entries: &'e [Self]) -> Option<&'e Self> {
        let kind = |entry: &Self| (entry.ranked.metric, entry.ranked.words);
        entries.iter().find(|it| it.is_greedy() && kind(it) == kind(self))
    }
}
