//! The letters of a list, and their alphabetical order.

use super::{MAX_LETTERS, Word, WordError};

const POLISH_ORDER: &str = "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż";

/// The letters of a list: Polish ones in Polish order, then the others by code point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet {
    letters: Vec<String>,
}

impl Alphabet {
    /// Builds the alphabet from distinct letters and how often each is used.
    pub(crate) fn from_counts(mut counts: Vec<(String, usize)>) -> Result<Self, WordError> {
        if counts.len() > MAX_LETTERS {
            counts.sort_by(|a, b| (a.1, &a.0).cmp(&(b.1, &b.0)));
            let rarest: Vec<&str> = counts[..8].iter().map(|(letter, _)| &letter[..]).collect();
            return Err(WordError::TooManyLetters {
                found: counts.len(),
                rarest: rarest.join(" "),
            });
        }
        let mut letters: Vec<String> = counts.into_iter().map(|(letter, _)| letter).collect();
        letters.sort_by_cached_key(|letter| {
            let place = POLISH_ORDER.chars().position(|polish| letter.chars().eq([polish]));
            (place.unwrap_or(usize::MAX), letter.clone())
        });
        Ok(Alphabet { letters })
    }

    /// The letters, in order.
    pub fn letters(&self) -> &[String] {
        &self.letters
    }

    /// The word as text.
    pub fn spell(&self, word: Word) -> String {
        self.letters_of(word).collect()
    }

    /// The letters of the word, one by one. A word of another alphabet gives nonsense.
    pub fn letters_of(&self, word: Word) -> impl Iterator<Item = &str> {
        (0..word.letters().len()).map(move |position| {
            let letter = self.letters.get(usize::from(word.letters()[position]));
            letter.map_or("?", String::as_str)
        })
    }

    pub(crate) fn number(&self, letter: &str) -> Option<u8> {
        let place = self.letters.iter().position(|known| known == letter);
        place.map(|place| place as u8)
    }

    /// The number of the letter, which joins at the end if it is new.
    pub(crate) fn admit(&mut self, letter: &str) -> Result<u8, WordError> {
        if let Some(number) = self.number(letter) {
            return Ok(number);
        }
        if self.letters.len() == MAX_LETTERS {
            let (found, rarest) = (MAX_LETTERS + 1, letter.to_owned());
            return Err(WordError::TooManyLetters { found, rarest });
        }
        self.letters.push(letter.to_owned());
        Ok(self.letters.len() as u8 - 1)
    }
}
