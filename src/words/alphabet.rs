//! The letters of a list in alphabetical order, and the way from text to words and back.

use std::collections::HashMap;

use super::{Case, MAX_LETTERS, TileRule, Word, WordError};
use crate::search::OrderBy;

const POLISH_ORDER: &str = "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż";
/// How many letters a refusal of too large an alphabet names.
const RAREST_NAMED: usize = 8;

/// The letters of a list: Polish ones in Polish order, then the others by code point.
///
/// A letter is whatever the game has on one key: it may be a digit or a digraph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet {
    letters: Vec<String>,
    rule: TileRule,
    /// The words that are spelt otherwise than by their letters, such as `limão` for `limao`.
    spellings: HashMap<Word, String>,
}

impl Alphabet {
    /// Builds the alphabet from tiles as they are spelt, and how often each is used.
    pub(crate) fn from_counts(
        tiles: &mut dyn Iterator<Item = (&str, usize)>,
        rule: &TileRule,
    ) -> Result<Self, WordError> {
        let mut counts: HashMap<String, usize> = HashMap::new();
        for (tile, count) in tiles {
            *counts.entry(rule.letter_of(tile).into_owned()).or_default() += count;
        }
        if counts.len() > MAX_LETTERS {
            return Err(too_many_letters(Vec::from_iter(counts)));
        }
        let mut letters: Vec<String> = counts.into_keys().collect();
        letters.order_by(|letter| {
            // A digraph follows its first letter.
            let start = || letter.chars().take(if rule.is_digraph(letter) { 1 } else { 2 });
            let place = POLISH_ORDER.chars().position(|polish| start().eq([polish]));
            (place.unwrap_or(usize::MAX), letter.clone())
        });
        Ok(Alphabet { letters, rule: rule.clone(), spellings: HashMap::new() })
    }

    /// The letters, in order.
    pub fn letters(&self) -> &[String] {
        &self.letters
    }

    /// The rules by which capitals are read.
    pub fn case(&self) -> Case {
        self.rule.case
    }

    /// The word as text, spelt as its list has it.
    pub fn spell(&self, word: Word) -> String {
        let spelling = self.spellings.get(&word).cloned();
        self.rule.join(spelling.unwrap_or_else(|| self.letters_of(word).collect()))
    }

    /// The text on each tile of the word, spelt as its list has it.
    pub fn tiles(&self, word: Word) -> Vec<String> {
        match self.spellings.get(&word) {
            Some(spelling) => self.rule.split(spelling).map(str::to_owned).collect(),
            None => self.letters_of(word).map(str::to_owned).collect(),
        }
    }

    /// The letters that the tiles of the word count as. A word of another alphabet gives nonsense.
    pub fn letters_of(&self, word: Word) -> impl Iterator<Item = &str> {
        (0..word.letters().len()).map(move |position| {
            let letter = self.letters.get(usize::from(word.letters()[position]));
            letter.map_or("?", String::as_str)
        })
    }

    pub(crate) fn rule(&self) -> &TileRule {
        &self.rule
    }

    /// The number of the letter that the tile counts as.
    pub(crate) fn number(&self, tile: &str) -> Option<u8> {
        let letter = self.rule.letter_of(tile);
        self.letters.iter().position(|known| *known == letter).map(|place| place as u8)
    }

    /// The word with these tiles, if the alphabet has them all.
    pub(super) fn word(&self, tiles: &[&str]) -> Option<Word> {
        let numbers: Option<Vec<u8>> = tiles.iter().map(|tile| self.number(tile)).collect();
        Some(Word::new(&numbers?))
    }

    /// The same, where a letter that is new joins at the end.
    pub(super) fn admit(&mut self, tiles: &[&str]) -> Result<Word, WordError> {
        let mut numbers = Vec::new();
        for &tile in tiles {
            let number = self.number(tile).unwrap_or(self.letters.len() as u8);
            if usize::from(number) == MAX_LETTERS {
                let (found, rarest) = (MAX_LETTERS + 1, tile.to_owned());
                return Err(WordError::TooManyLetters { found, rarest });
            } else if usize::from(number) == self.letters.len() {
                self.letters.push(self.rule.letter_of(tile).into_owned());
            }
            numbers.push(number);
        }
        Ok(Word::new(&numbers))
    }

    /// Shows the word by this normalised text from now on.
    pub(crate) fn set_spelling(&mut self, word: Word, spelling: String) {
        if self.letters_of(word).flat_map(str::chars).eq(spelling.chars()) {
            self.spellings.remove(&word);
        } else {
            self.spellings.insert(word, spelling);
        }
    }
}

/// The refusal of more letters than an alphabet holds, given how often each is used.
pub(crate) fn too_many_letters(mut counts: Vec<(String, usize)>) -> WordError {
    counts.order_by(|(letter, count)| (*count, letter.clone()));
    let rarest = Vec::from_iter(counts.iter().take(RAREST_NAMED).map(|(letter, _)| &letter[..]));
    WordError::TooManyLetters { found: counts.len(), rarest: rarest.join(" ") }
}
