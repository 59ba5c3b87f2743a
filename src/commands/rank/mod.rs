//! `rank`: the best openings of one to five words.

pub mod guesses;
mod listing;
mod ranked;
pub mod wording;

pub use listing::Listing;
pub(super) use ranked::outside_csv;
pub use ranked::{Ranked, RankedRow};

use crate::Control;
use crate::commands::lists::Lists;
use crate::commands::spelled::Spelled;
use crate::commands::words::given_words;
use crate::commands::{Notices, Result};
use crate::opener::{Metric, Query, Search};
use crate::report::Document;
use crate::text::metrics;

/// The default asks for the 20 best words by letters and greens.
#[derive(Clone, Debug, Default)]
pub struct RankRequest {
    pub metric: Metric,
    /// Words in an opening. None is one more than `with` gives.
    pub words: Option<usize>,
    /// Words that every opening starts with.
    pub with: Vec<String>,
    pub search: Search,
    /// Openings that a greedy search keeps at each size.
    pub beam: Option<usize>,
    pub listing: Listing,
}

/// The best openings.
pub struct Rank<'a> {
    lists: &'a Lists,
    pub ranked: Ranked<'a>,
}

impl RankRequest {
    pub fn run<'a>(
        &self,
        lists: &'a mut Lists,
        control: &Control,
        notices: &dyn Notices,
    ) -> Result<Rank<'a>> {
        let listed = self.listing.query(&mut lists.puzzle, notices)?;
        let with = given_words(&self.with, &mut lists.puzzle, notices)?;
        let query = Query {
            metric: self.metric,
            words: self.words.unwrap_or(with.len() + 1),
            with,
            search: self.search,
            beam: self.beam.unwrap_or(listed.beam),
            ..listed
        };
        Ok(Rank { ranked: Ranked::find(&lists.puzzle, &query, control)?, lists })
    }
}

impl Rank<'_> {
    pub fn document(&self) -> Document {
        let Ranked { metric, search, words, ref given, .. } = self.ranked;
        let is_greedy = search == Search::Greedy && words > 2;
        let title = wording::title(words, &Spelled::join(given), metric, is_greedy);
        let mut document = Document::new(title);
        document.paragraph(metrics::definition(metric));
        self.ranked.add_to(&mut document, self.lists);
        document
    }
}
