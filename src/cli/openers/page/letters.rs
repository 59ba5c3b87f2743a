//! Where the letters stand in the answers.

use std::cmp::Reverse;

use super::Page;
use crate::report::{Document, HeatMap};

impl Page<'_> {
    pub(super) fn heat_map(&self, document: &mut Document) {
        let (lang, counts) = (self.lang, &self.counts);
        let alphabet = self.puzzle.alphabet().letters();
        let mut letters: Vec<usize> = (0..alphabet.len()).collect();
        letters.retain(|&letter| counts.anywhere(letter) > 0);
        letters.sort_by_key(|&letter| Reverse(counts.anywhere(letter)));

        document.heading(lang.pick("Where the letters stand", "Gdzie stoją litery"));
        document.paragraph(lang.pick(
            "Good openings try the commonest letters, each where it most often stands. The \
             letters are listed from the commonest down.",
            "Dobre otwarcie sprawdza najczęstsze litery, i to tam, gdzie stoją najczęściej. \
             Litery ułożono od najczęstszej do najrzadszej.",
        ));
        let map = HeatMap::new(
            lang.pick(
                "Share of answers with the letter in the position",
                "Odsetek haseł z daną literą na danej pozycji",
            ),
            letters.iter().map(|&letter| &alphabet[letter]),
            1..=self.puzzle.word_length(),
            |row, position| self.per_answer(counts.at(position, letters[row])),
        );
        let position = lang.pick("position in the word", "pozycja w słowie");
        document.chart(map.axes(position, lang.pick("letter", "litera")).percent());
    }
}
