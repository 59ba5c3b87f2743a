//! The words that still fit some clues.

use super::wording;
use crate::commands::lists::Lists;
use crate::commands::solve::WordLeft;
use crate::commands::solve::wording::{fallback, named};
use crate::feedback::Candidates;
use crate::report::{Column, Document, Shown, Table};
use crate::text::{Text, columns};
use crate::words::Tier;

/// Up to this many are named above a ranking.
const FEW: usize = 30;
/// Of more, this many are named if they differ in their chances.
const LIKELIEST: usize = 5;

/// The words that can still be the answer.
pub struct WordsLeft<'a> {
    lists: &'a Lists,
    /// Where they come from: the answers, unless none of those fits.
    pub tier: Tier,
    /// Likeliest first, then alphabetically.
    pub words: Vec<WordLeft>,
}

impl<'a> WordsLeft<'a> {
    pub(super) fn new(lists: &'a Lists, candidates: &Candidates) -> Self {
        let words = WordLeft::each(lists.live(), &candidates.likeliest_first());
        WordsLeft { lists, tier: candidates.tier, words }
    }

    /// Whether the chances are shown. Without weights they are all alike.
    pub fn has_chances(&self) -> bool {
        self.lists.weights.is_some()
    }

    /// All of them.
    pub fn document(&self) -> Document {
        let chances = || Column::percent(columns::chance(), 1, self.chances());
        let table = Table::new("candidates")
            .with(Column::text(columns::word(), self.words.iter().map(|it| &it.word)))
            .with_each(self.has_chances().then(chances));
        let mut document = Document::new(wording::candidates_title());
        self.add_tier(&mut document);
        document.main_table(table);
        self.lists.add_live_assumption(&mut document);
        document
    }

    /// How many they are and, if they are few or some are likelier, which.
    pub fn summary(&self) -> Text {
        let count = self.words.len();
        if count <= FEW {
            return wording::few_fit(count, &self.named(count));
        }
        let likeliest =
            (self.words[0].chance > self.words[count - 1].chance).then(|| self.named(LIKELIEST));
        wording::many_fit(count, likeliest)
    }

    pub(super) fn add_summary(&self, document: &mut Document) {
        self.add_tier(document);
        document.paragraph(self.summary());
        if self.words.len() <= FEW {
            let spelt = self.words.iter().map(|it| it.word.clone());
            document.data("candidates", Vec::from_iter(spelt));
            if self.has_chances() {
                document.data("chances", Vec::from_iter(self.chances()));
            }
        }
    }

    /// A notice says this too, but that does not travel with a file.
    fn add_tier(&self, document: &mut Document) {
        if let Some(sentence) = fallback(self.tier, self.has_chances()) {
            document.paragraph(sentence).only(Shown::Page);
        }
        if self.has_chances() || self.lists.only.is_some() {
            document.data("tier", serde_json::json!(self.tier));
        }
    }

    fn chances(&self) -> impl Iterator<Item = f64> {
        self.words.iter().map(|it| it.chance)
    }

    fn named(&self, count: usize) -> Text {
        named(&self.words[..count], self.has_chances(), f64::INFINITY)
    }
}
