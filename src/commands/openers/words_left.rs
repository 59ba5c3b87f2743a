//! The words that still fit some clues.

use serde::Serialize;

use super::Spelled;
use crate::feedback::Candidates;
use crate::report::{Column, Document, Table};
use crate::text::openers::{columns, next as wording};
use crate::text::{FrontEnd, Text};
use crate::words::{Puzzle, Tier};

/// Up to this many are named above a ranking.
const FEW: usize = 30;

/// The words that can still be the answer.
#[derive(Serialize)]
pub struct WordsLeft<'a> {
    /// Where they come from: the answers, unless none of those fits.
    pub tier: Tier,
    /// Likeliest first, then alphabetically.
    pub words: Vec<WordLeft<'a>>,
}

#[derive(Serialize)]
pub struct WordLeft<'a> {
    pub word: Spelled<'a>,
    /// That it is the answer, from 0 to 1.
    pub chance: f64,
}

impl<'a> WordsLeft<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, candidates: &Candidates) -> Self {
        let left = |(word, chance)| WordLeft { word: Spelled::new(puzzle, word), chance };
        let words = candidates.likeliest_first().into_iter().map(left).collect();
        WordsLeft { tier: candidates.tier, words }
    }

    /// All of them.
    pub fn document(&self) -> Document {
        let words = Column::text(columns::word(), self.words.iter().map(|it| it.word));
        let mut document = Document::new(wording::candidates_title());
        document.main_table(Table::new("candidates").with(words));
        document
    }

    /// How many they are and, if they are few, which.
    pub fn summary(&self, front_end: FrontEnd) -> Text {
        match self.few() {
            Some(words) => wording::few_fit(&words),
            None => wording::many_fit(self.words.len(), front_end),
        }
    }

    pub(super) fn add_summary(&self, document: &mut Document, front_end: FrontEnd) {
        document.paragraph(self.summary(front_end));
        if let Some(words) = self.few() {
            document.data("candidates", words);
        }
    }

    fn few(&self) -> Option<Vec<String>> {
        let spelt = || self.words.iter().map(|it| it.word.to_string()).collect();
        (self.words.len() <= FEW).then(spelt)
    }
}
