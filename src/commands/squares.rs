//! The blue and orange squares, which Słowle and Wordle share with opposite meanings.

use unicode_normalization::UnicodeNormalization;

use super::lists::Lists;
use super::{Result, ensure};
use crate::text::Message;

const BLUE: char = '🟦';
const ORANGE: char = '🟧';

/// Whose squares were pasted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(feature = "app", derive(serde::Deserialize, ts_rs::TS), serde(rename_all = "lowercase"))]
pub enum Squares {
    /// Blue is the right place, and orange a wrong one
    Slowle,
    /// Orange is the right place, and blue a wrong one
    Wordle,
}

/// Turns the blue and orange squares of one game into green and yellow ones.
#[derive(Clone, Debug)]
pub struct SquareReader {
    given: Option<Squares>,
    /// What the lists, or the text so far, have shown.
    inferred: Option<Squares>,
    word_length: usize,
}

impl SquareReader {
    pub fn new(given: Option<Squares>, lists: &Lists) -> Self {
        let is_english = lists.dictionary.built_in.is_some_and(|list| list.is_english());
        let inferred = is_english.then_some(Squares::Wordle);
        SquareReader { given, inferred, word_length: lists.puzzle.word_length() }
    }

    /// The rows of a game, without the heading that they were shared under.
    pub fn rows(&mut self, texts: &[String]) -> Result<Vec<String>> {
        let mut rows = Vec::new();
        // A shell cuts a heading such as `Słowle 123 4/6` into words.
        let mut is_in_heading = false;
        for line in texts.iter().flat_map(|text| text.lines()) {
            let is_number = line.chars().all(|it| it.is_ascii_digit() || "#/X*".contains(it));
            is_in_heading = self.is_heading(line) || is_in_heading && is_number;
            match is_in_heading {
                true => self.inferred = Some(Squares::Slowle),
                false => rows.push(line),
            }
        }
        self.inferred = self.inferred.or(rows.last().and_then(|row| self.winner(row)));
        let squares = self.given.or(self.inferred);
        let is_clear = squares.is_some() || !rows.iter().any(|row| row.contains([BLUE, ORANGE]));
        ensure(is_clear, ambiguous())?;
        let (right, wrong) =
            if squares == Some(Squares::Slowle) { (BLUE, ORANGE) } else { (ORANGE, BLUE) };
        Ok(rows.iter().map(|row| row.replace(right, "🟩").replace(wrong, "🟨")).collect())
    }

    /// One typed line. A heading leaves nothing of it.
    pub fn line(&mut self, line: &str) -> Result<String> {
        Ok(self.rows(&[line.to_owned()])?.concat())
    }

    fn is_heading(&self, line: &str) -> bool {
        let line: String = line.trim().trim_start_matches('#').to_lowercase().nfc().collect();
        let rest = line.strip_prefix("słowle").or(line.strip_prefix("slowle"));
        // In a game of six letters the name alone is a word.
        rest.is_some_and(|rest| rest.contains('/') || self.word_length != 6 && !rest.contains(':'))
    }

    /// Whose squares make this row a win.
    fn winner(&self, row: &str) -> Option<Squares> {
        // A line for several boards has more squares.
        let is_one_row = row.matches([BLUE, ORANGE, '⬛', '⬜']).count() == self.word_length;
        let fills = |square: char| is_one_row && row.matches(square).count() == self.word_length;
        fills(BLUE).then_some(Squares::Slowle).or(fills(ORANGE).then_some(Squares::Wordle))
    }
}

fn ambiguous() -> Message {
    Message::advising(
        text!(
            "🟦 and 🟧 are ambiguous: 🟦 is the right place in Słowle, but a wrong one in Wordle",
            "kwadraty 🟦 i 🟧 są niejednoznaczne: w Słowle 🟦 to litera na swoim miejscu, a w Wordle na złym"
        ),
        text!(
            "add --squares slowle or --squares wordle, or paste Słowle's heading first",
            "dodaj --squares slowle albo --squares wordle, albo wklej najpierw nagłówek ze Słowle"
        ),
    )
}
