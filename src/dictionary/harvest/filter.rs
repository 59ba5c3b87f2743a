//! Which words are wanted.

use std::collections::HashSet;

use crate::dictionary::letter_table::{CAPITAL, Facts, OUTSIDE_ALPHABET};
use crate::dictionary::{Options, ReadError, Reason};
use crate::words::{MAX_LENGTH, MIN_LENGTH, WordError, text};

#[derive(Clone)]
pub struct Filter {
    pub length: usize,
    skip_capitalized: bool,
    alphabet: Option<HashSet<String>>,
}

impl Filter {
    pub fn new(options: &Options, length: usize) -> Result<Self, ReadError> {
        if !(MIN_LENGTH..=MAX_LENGTH).contains(&length) {
            return Err(WordError::UnsupportedLength(length).into());
        }
        let alphabet = options.alphabet.as_deref().map(parse_alphabet).transpose()?;
        Ok(Filter { length, skip_capitalized: options.skip_capitalized, alphabet })
    }

    pub(super) fn flags_of(&self, letter: &str) -> Facts {
        let allowed = self.alphabet.as_ref().is_none_or(|alphabet| alphabet.contains(letter));
        if allowed { 0 } else { OUTSIDE_ALPHABET }
    }

    /// Why a word of this length, whose letters have these flags, is not wanted.
    #[inline]
    pub(super) fn objection(&self, length: usize, flags: Facts) -> Option<Reason> {
        if self.skip_capitalized && flags & CAPITAL != 0 {
            Some(Reason::Capitalized)
        } else if length != self.length {
            Some(Reason::OtherLength)
        } else {
            (flags & OUTSIDE_ALPHABET != 0).then_some(Reason::OutsideAlphabet)
        }
    }
}

fn parse_alphabet(letters: &str) -> Result<HashSet<String>, ReadError> {
    // Apart, so that a capital sigma at the end is not taken for a final one.
    let folded = text::clusters(letters).map(text::fold);
    let alphabet: HashSet<String> = folded.filter(|l| !matches!(l.trim(), "" | ",")).collect();
    if alphabet.is_empty() || !alphabet.iter().all(|letter| text::is_letter(letter)) {
        return Err(ReadError::BadAlphabet(letters.to_owned()));
    }
    Ok(alphabet)
}
