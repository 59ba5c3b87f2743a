//! Different words of one length, in alphabetical order.

use super::{Alphabet, Case, TileRule, Tiling, Word, WordError};
use super::{MAX_LENGTH, MAX_LETTERS, MAX_LIST_WORDS, MIN_LENGTH};

/// Different words of one length, in alphabetical order. Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordList {
    pub(super) alphabet: Alphabet,
    pub(super) words: Vec<Word>,
}

impl WordList {
    /// Builds a list from words of one length, in any case and order. Duplicates count once.
    ///
    /// Anything else is an error here; [`dictionary`](crate::dictionary) reads untidy lists.
    pub fn from_words<S: AsRef<str>>(
        words: impl IntoIterator<Item = S>,
    ) -> Result<Self, WordError> {
        let words: Vec<S> = words.into_iter().collect();
        let words: Vec<&str> = words.iter().map(S::as_ref).collect();
        let list = WordList::in_case(&words, Case::Standard)?;
        match Case::shown_by(list.letter_counts()) {
            Case::Standard => Ok(list),
            case => WordList::in_case(&words, case),
        }
    }

    fn in_case(words: &[&str], case: Case) -> Result<Self, WordError> {
        let rule = TileRule::new(Tiling::Letters, case);
        let texts: Vec<String> = words.iter().map(|word| rule.normalize(word)).collect();
        let length = rule.split(texts.first().ok_or(WordError::Empty)?).count();
        if !(MIN_LENGTH..=MAX_LENGTH).contains(&length) {
            return Err(WordError::UnsupportedLength(length));
        }
        let mut tiles = Vec::new();
        for text in &texts {
            tiles.extend(rule.split_word(text, length)?);
        }
        let alphabet = Alphabet::from_counts(&mut tiles.iter().map(|&tile| (tile, 1)), &rule)?;
        let words = tiles.chunks(length).filter_map(|tiles| alphabet.word(tiles)).collect();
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

    /// The words as text, alphabetically.
    pub fn spelt(&self) -> impl Iterator<Item = String> {
        self.words.iter().map(|&word| self.alphabet.spell(word))
    }

    /// Each letter, and how often the words use it.
    pub(super) fn letter_counts(&self) -> impl Iterator<Item = (&str, usize)> {
        let mut counts = [0; MAX_LETTERS];
        for &letter in self.words.iter().flat_map(Word::letters) {
            counts[usize::from(letter)] += 1;
        }
        self.alphabet.letters().iter().map(String::as_str).zip(counts)
    }
}
