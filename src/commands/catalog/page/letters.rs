//! Where the letters stand in the answers, and which keys the openings try.

use super::Catalog;
use super::wording::letters as wording;
use crate::commands::catalog::entry::RECOMMENDED;
use crate::commands::letters::{self, Letters};
use crate::commands::rank::Ranked;
use crate::commands::words::spell_all;
use crate::opener::Counting;
use crate::report::{Document, Keyboard, Layout};
use crate::text::Text;
use crate::words::Word;

const KEYBOARD: [&str; 4] = ["qwertyuiop", "asdfghjkl", "zxcvbnm", "ąćęłńóśźż"];

impl Catalog<'_> {
    pub(super) fn heat_map(&self, document: &mut Document) {
        let mut letters = Letters::new(self.lists, &self.real_counts, Counting::Positions);
        letters.letters.retain(|row| row.anywhere > 0);
        let map = letters.heat_map(wording::map_title());
        document
            .heading(wording::map_heading())
            .paragraph(wording::map_introduction())
            .chart(map.axes(wording::position(), letters::wording::letter()));
    }

    pub(super) fn keyboards(&self, document: &mut Document) {
        document.heading(wording::keys_heading()).paragraph(wording::keys_introduction());
        let (puzzle, alphabet) = (&self.lists.puzzle, self.lists.puzzle.alphabet());
        let rows = keyboard_rows(alphabet.letters());
        let keyboard = |best: &Ranked| {
            let words = self.in_playing_order(&best.openings[0].opening());
            let turn = |key: &str| {
                let has_key = |&word: &Word| alphabet.letters_of(word).any(|letter| letter == key);
                words.iter().position(has_key).map(|index| index + 1)
            };
            let mut part = Document::default();
            part.chart(Keyboard::new(Text::verbatim(spell_all(puzzle, &words)), &rows, turn));
            part
        };
        document.parts(Layout::Panels, self.leaders_by(RECOMMENDED).into_iter().map(keyboard));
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
