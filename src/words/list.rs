//! Different words of one length, in alphabetical order.

use std::collections::HashMap;

use super::{Alphabet, MAX_LENGTH, MAX_LIST_WORDS, MIN_LENGTH, Word, WordError, text};

/// Different words of one length, in alphabetical order. Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordList {
    alphabet: Alphabet,
    words: Vec<Word>,
}

impl WordList {
    /// Builds a list from words of one length, in any case and order. Duplicates count once.
    ///
    /// Anything else is an error here; [`dictionary`](crate::dictionary) reads untidy lists.
    pub fn from_words<S: AsRef<str>>(
        words: impl IntoIterator<Item = S>,
    ) -> Result<Self, WordError> {
        let folded: Vec<String> = words.into_iter().map(|word| text::fold(word.as_ref())).collect();
        let length = text::clusters(folded.first().ok_or(WordError::Empty)?).count();
        if !(MIN_LENGTH..=MAX_LENGTH).contains(&length) {
            return Err(WordError::UnsupportedLength(length));
        }
        let mut counts: HashMap<&str, usize> = HashMap::new();
        for word in &folded {
            for letter in split_word(word, length)? {
                *counts.entry(letter).or_default() += 1;
            }
        }
        let counts = counts.into_iter().map(|(letter, count)| (letter.to_owned(), count));
        let alphabet = Alphabet::from_counts(counts.collect())?;
        let encode = |word: &String| {
            let letters = text::clusters(word).filter_map(|letter| alphabet.number(letter));
            Word::new(&letters.collect::<Vec<u8>>())
        };
        let words = folded.iter().map(encode).collect();
        WordList::new(alphabet, words)
    }

    /// Takes words of one length over the alphabet, in any order.
    pub(crate) fn new(alphabet: Alphabet, mut words: Vec<Word>) -> Result<Self, WordError> {
        words.sort();
        words.dedup();
        match words.len() {
            0 => Err(WordError::Empty),
            count if count > MAX_LIST_WORDS => Err(WordError::TooManyWords),
            _ => Ok(WordList { alphabet, words }),
        }
    }

    /// The letters that the words use.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The words, alphabetically.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// The number of letters in each word.
    pub fn word_length(&self) -> usize {
        self.words[0].letters().len()
    }

    pub(super) fn into_parts(self) -> (Alphabet, Vec<Word>) {
        (self.alphabet, self.words)
    }
}

/// The letters of a folded word, which has to have `length` of them and nothing else.
pub(super) fn split_word(word: &str, length: usize) -> Result<Vec<&str>, WordError> {
    let letters: Vec<&str> = text::clusters(word).collect();
    if let Some(&other) = letters.iter().find(|cluster| !text::is_letter(cluster)) {
        return Err(WordError::NotLetters { word: word.to_owned(), character: other.to_owned() });
    }
    if letters.len() != length {
        let (word, found) = (word.to_owned(), letters.len());
        return Err(WordError::WrongLength { word, found, expected: length });
    }
    Ok(letters)
}
