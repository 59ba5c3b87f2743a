//! The lists that every word command plays with.

mod request;
mod weighting;

pub use request::ListsRequest;
pub use weighting::Weighting;

use super::reading::Origin;
use crate::report::Document;
use crate::text::{self, Lang, Text};
use crate::words::Puzzle;

/// A puzzle, and the lists that it was made from.
#[derive(Clone, Debug)]
pub struct Lists {
    pub puzzle: Puzzle,
    pub dictionary: Origin,
    pub answers: Option<Origin>,
    pub weights: Option<Origin>,
    pub only: Option<Origin>,
    pub without: Option<Origin>,
    /// Whether the everyday lists stand in for those that were not given.
    pub is_everyday: bool,
    /// Why a list may have been misread.
    pub doubts: Vec<Text>,
}

impl Lists {
    /// Repeats the doubts in a result. It belongs beside the word on what is proved.
    pub fn warn(&self, document: &mut Document) {
        for doubt in &self.doubts {
            document.paragraph(text::lists::warning(doubt));
        }
        if !self.doubts.is_empty() {
            document
                .data("warnings", Vec::from_iter(self.doubts.iter().map(|it| it.get(Lang::En))));
        }
    }
}
