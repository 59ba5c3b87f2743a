//! What to type.

use std::cmp::Reverse;

use super::{Leaders, Page};
use crate::commands::openers::Spelled;
use crate::opener::Metric;
use crate::report::{Document, Layout};
use crate::text::Text;
use crate::text::openers::page::advice as wording;
use crate::words::Word;

/// The size of the opening that the page leads with.
const FEATURED: usize = 2;

impl Page<'_> {
    pub(super) fn advice(&self, document: &mut Document) {
        document.paragraph(wording::introduction(self.lists.puzzle.answers().len()));
        self.lists.warn(document);
        let mut others: Vec<&Leaders> = self.leaders_by(Metric::Combined).collect();
        let Some(featured) = others.iter().rposition(|best| best.entry.ranked.words <= FEATURED)
        else {
            return;
        };
        document.parts(Layout::Banner, [self.banner(others.remove(featured))]);
        document.parts(Layout::Cards, others.into_iter().map(|best| self.card(best)));
    }

    fn banner(&self, best: &Leaders) -> Document {
        let (opening, measures) = (best.rows[0].0.opening(), best.rows[0].1);
        let scores = self.counts.scores(&opening);
        let mean = |total: u32| f64::from(total) / f64::from(self.counts.total());
        let (letters, greens) = (mean(scores.basic), mean(scores.positional));
        let mut banner = self.with_tiles(wording::start_with(opening.len()), &opening);
        banner.paragraph(wording::on_average(letters, greens, measures.remaining));
        banner
    }

    fn card(&self, best: &Leaders) -> Document {
        let (opening, measures) = (best.rows[0].0.opening(), best.rows[0].1);
        let mut card = self.with_tiles(wording::prefer(opening.len()), &opening);
        card.paragraph(wording::answers_left(measures.remaining));
        card
    }

    fn with_tiles(&self, title: Text, opening: &[Word]) -> Document {
        let mut part = Document::new(title);
        for word in self.in_playing_order(opening) {
            part.tiles(Spelled::new(&self.lists.puzzle, word).tiles(None));
        }
        part
    }

    /// Each word is the one that adds most to those before it.
    pub(super) fn in_playing_order(&self, opening: &[Word]) -> Vec<Word> {
        let mut words = opening.to_vec();
        for turn in 0..words.len() {
            let (played, rest) = words.split_at_mut(turn);
            let total = |word: Word| self.counts.scores(&[played, &[word][..]].concat()).combined;
            rest.sort_by_key(|&word| Reverse(total(word)));
        }
        words
    }
}
