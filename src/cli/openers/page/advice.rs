//! What to type, and which keys that tries.

use std::cmp::Reverse;

use haselo::opener::{Metric, Opening};
use haselo::words::Word;

use super::{Leaders, Page, phrases};
use crate::cli::words::spell_all;
use crate::report::{Document, Keyboard, Layout, Tiles};

/// The size of the opening that the page leads with.
const FEATURED: usize = 2;
const KEYBOARD: [&str; 4] = ["qwertyuiop", "asdfghjkl", "zxcvbnm", "ąćęłńóśźż"];

impl Page<'_> {
    pub(super) fn advice(&self, document: &mut Document) {
        let lang = self.lang;
        let answers = self.puzzle.answers().len();
        let count = phrases::grouped(answers, lang);
        document.paragraph(lang.pick(
            format!(
                "These openings find the most letters and green tiles, on average, in a \
                 Wordle-style game. Possible answers: {count}."
            ),
            format!(
                "Te otwarcia odkrywają średnio najwięcej liter i zielonych pól w grach takich jak \
                 Wordle i Literalnie. Liczba możliwych haseł: {count}."
            ),
        ));
        let mut others: Vec<&Leaders> = self.leaders_by(Metric::Combined).collect();
        let Some(featured) = others.iter().rposition(|best| best.entry.query.words <= FEATURED)
        else {
            return;
        };
        document.parts(Layout::Banner, [self.banner(others.remove(featured))]);
        document.parts(Layout::Cards, others.into_iter().map(|best| self.card(best)));
    }

    fn banner(&self, best: &Leaders) -> Document {
        let (lang, (Opening { words: opening, .. }, measures)) = (self.lang, &best.rows[0]);
        let title = match opening.len() {
            1 => lang.pick("Start with this word", "Zacznij od tego słowa"),
            _ => lang.pick("Start with these two words", "Zacznij od tych dwóch słów"),
        };
        let scores = self.counts.scores(opening);
        let [letters, greens] =
            [scores.basic, scores.positional].map(|total| lang.real(self.per_answer(total), 1));
        let left = phrases::answers_left(measures.remaining, lang);
        let mut banner = self.with_tiles(title.to_owned(), opening);
        banner.paragraph(lang.pick(
            format!(
                "On average you find {letters} of the answer's letters, {greens} of them in the \
                 right place. {left}"
            ),
            format!(
                "Odkryjesz średnio {letters} litery hasła, w tym {greens} na właściwym \
                 miejscu. {left}"
            ),
        ));
        banner
    }

    fn card(&self, best: &Leaders) -> Document {
        let (lang, (Opening { words: opening, .. }, measures)) = (self.lang, &best.rows[0]);
        let title =
            format!("{} {}?", lang.pick("Prefer", "Wolisz"), phrases::words(opening.len(), lang));
        let mut card = self.with_tiles(title, opening);
        card.paragraph(phrases::answers_left(measures.remaining, lang));
        card
    }

    fn with_tiles(&self, title: String, opening: &[Word]) -> Document {
        let mut part = Document::new(title);
        for word in self.in_playing_order(opening) {
            part.tiles(Tiles::word(self.puzzle.spell(word)));
        }
        part
    }

    /// Each word is the one that adds most to those before it.
    fn in_playing_order(&self, opening: &[Word]) -> Vec<Word> {
        let mut words = opening.to_vec();
        for turn in 0..words.len() {
            let (played, rest) = words.split_at_mut(turn);
            let total = |word: Word| self.counts.scores(&[played, &[word][..]].concat()).combined;
            rest.sort_by_key(|&word| Reverse(total(word)));
        }
        words
    }

    pub(super) fn keyboards(&self, document: &mut Document) {
        let lang = self.lang;
        document.heading(lang.pick("The letters that you try", "Które litery sprawdzisz"));
        document.paragraph(lang.pick(
            "A lit key is a letter that the opening tries. Its number tells which word brings it.",
            "Podświetlone klawisze to litery, które sprawdza otwarcie. Cyfra mówi, w którym słowie \
             litera pojawia się po raz pierwszy.",
        ));
        let alphabet = self.puzzle.alphabet();
        let rows = keyboard_rows(alphabet.letters());
        let keyboard = |best: &Leaders| {
            let words = self.in_playing_order(&best.rows[0].0.words);
            let turn = |key: &str| {
                let has_key = |&word: &Word| alphabet.letters_of(word).any(|letter| letter == key);
                words.iter().position(has_key).map(|index| index + 1)
            };
            let mut part = Document::default();
            part.chart(Keyboard::new(spell_all(self.puzzle, &words), &rows, turn));
            part
        };
        document.parts(Layout::Panels, self.leaders_by(Metric::Combined).map(keyboard));
    }
}

/// The letters where the Polish games have them, then any others in rows of their own.
fn keyboard_rows(letters: &[String]) -> Vec<Vec<&str>> {
    let mut rest: Vec<&str> = letters.iter().map(String::as_str).collect();
    let mut take = |key: char| {
        let index = rest.iter().position(|letter| letter.chars().eq([key]))?;
        Some(rest.remove(index))
    };
    let mut rows: Vec<Vec<_>> =
        KEYBOARD.map(|row| row.chars().filter_map(&mut take).collect()).into();
    rows.extend(rest.chunks(KEYBOARD[0].len()).map(<[_]>::to_vec));
    rows.retain(|row| !row.is_empty());
    rows
}
