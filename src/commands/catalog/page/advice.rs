//! What to type.

use std::cmp::Reverse;

use super::wording::advice as wording;
use super::{Catalog, answers_left};
use crate::commands::catalog::FirstWord;
use crate::commands::catalog::entry::RECOMMENDED;
use crate::commands::catalog::first_word::FixedOpening;
use crate::commands::rank::{Ranked, RankedRow};
use crate::commands::spelled::Spelled;
use crate::commands::words::spell_all;
use crate::report::{Column, Document, Layout, Table};
use crate::search::OrderBy;
use crate::text::{Text, columns};
use crate::words::Word;

/// The size of the opening that the page leads with, where it knows no proved first word.
const FEATURED: usize = 2;

impl Catalog<'_> {
    pub(super) fn advice(&self, document: &mut Document) {
        let introduction = wording::introduction(self.lists.puzzle.answers().len());
        let mut others = self.leaders_by(RECOMMENDED);
        if let Some((first, further)) = self.first_words.split_first() {
            document.parts(Layout::Banner, [proved_banner(first)]);
            document.paragraph(wording::grounds(first));
            for FirstWord { word, mean_guesses, .. } in further {
                document.paragraph(wording::for_own_lists(word, *mean_guesses));
            }
            document.heading(wording::fixed_heading()).paragraph(wording::fixed_introduction());
            if !first.longer.is_empty() {
                document.parts(Layout::Cards, first.longer.iter().map(|it| proved_card(first, it)));
                document.heading(wording::by_letters_heading());
            }
            document.paragraph(introduction);
            // A second word to start with would only compete with the proved one.
            others.retain(|best| best.words > 1);
        } else if let Some(featured) = others.iter().rposition(|best| best.words <= FEATURED) {
            document.paragraph(introduction);
            document.parts(Layout::Banner, [self.banner(others.remove(featured))]);
        }
        document.parts(Layout::Cards, others.into_iter().map(|best| self.card(best)));
    }

    pub(super) fn spares(&self, document: &mut Document) {
        let spares = &self.spares;
        if spares.is_empty() {
            return;
        }
        let to_type =
            |row: &RankedRow| spell_all(&self.lists.puzzle, &self.in_playing_order(&row.opening()));
        let table = Table::new("spares")
            .with(Column::text(columns::opening(), spares.iter().map(to_type)))
            .with(Column::real(columns::answers_left(), 1, spares.iter().map(answers_left)));
        document.heading(wording::spares_heading()).paragraph(wording::spares_introduction());
        document.table(table);
    }

    fn banner(&self, best: &Ranked) -> Document {
        let opening = best.openings[0].opening();
        let scores = self.real_counts.scores(&opening);
        let mean = |total: u32| f64::from(total) / f64::from(self.real_counts.total());
        let found = wording::on_average(mean(scores.basic), mean(scores.positional));
        let left = best.openings[0].measures.map(|it| wording::answers_left(it.remaining));
        let mut banner = self.with_tiles(wording::start_with(opening.len()), &opening);
        banner.paragraph(Text::join([found].into_iter().chain(left), " "));
        banner
    }

    fn card(&self, best: &Ranked) -> Document {
        let opening = best.openings[0].opening();
        let mut card = self.with_tiles(wording::prefer(opening.len()), &opening);
        if let Some(measures) = best.openings[0].measures {
            card.paragraph(wording::answers_left(measures.remaining));
        }
        card
    }

    fn with_tiles(&self, title: Text, opening: &[Word]) -> Document {
        of_tiles(title, &Spelled::each(&self.lists.puzzle, &self.in_playing_order(opening)))
    }

    /// Each word is the one that adds most to those before it.
    pub(super) fn in_playing_order(&self, opening: &[Word]) -> Vec<Word> {
        let mut words = opening.to_vec();
        for turn in 0..words.len() {
            let (played, rest) = words.split_at_mut(turn);
            let total =
                |word: Word| self.real_counts.scores(&[played, &[word][..]].concat()).combined;
            rest.order_by(|&word| Reverse(total(word)));
        }
        words
    }
}

fn proved_banner(first: &FirstWord) -> Document {
    let mut banner = of_tiles(wording::start_with(1), &[first.word]);
    banner.paragraph(wording::fewest_guesses(first.mean_guesses, first.is_everyday));
    banner
}

fn proved_card(first: &FirstWord, opening: &FixedOpening) -> Document {
    let mut card = of_tiles(wording::prefer(opening.words.len()), &opening.words);
    card.paragraph(wording::fewest_when_fixed(opening.mean_guesses, first.choices));
    card
}

fn of_tiles(title: Text, words: &[Spelled]) -> Document {
    let mut part = Document::new(title);
    for word in words {
        part.tiles(word.tiles(None));
    }
    part
}
