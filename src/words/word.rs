//! A word as letter numbers.

use std::cmp::Ordering;

use super::MAX_LENGTH;

/// A word, as the numbers of its letters in an [`Alphabet`](super::Alphabet).
///
/// It has a meaning only with the list or puzzle that it came from. Words of a list compare
/// alphabetically.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Word {
    letters: [u8; MAX_LENGTH],
    length: u8,
}

impl Word {
    /// Takes at most `MAX_LENGTH` letters, each below `MAX_LETTERS`.
    pub(crate) fn new(letters: &[u8]) -> Self {
        let mut word = Word { letters: [0; MAX_LENGTH], length: letters.len() as u8 };
        word.letters[..letters.len()].copy_from_slice(letters);
        word
    }

    pub(crate) fn letters(&self) -> &[u8] {
        &self.letters[..usize::from(self.length)]
    }

    /// Bit `n` is set when the word has letter `n`.
    pub(crate) fn letter_set(&self) -> u64 {
        self.letters().iter().fold(0, |set, letter| set | 1 << letter)
    }

    /// The word with each letter `n` replaced by `numbers[n]`.
    pub(crate) fn renumbered(mut self, numbers: &[u8]) -> Self {
        for letter in &mut self.letters[..usize::from(self.length)] {
            *letter = numbers[usize::from(*letter)];
        }
        self
    }

    fn sort_key(&self) -> u128 {
        let mut bytes = [self.length; 16];
        bytes[..MAX_LENGTH].copy_from_slice(&self.letters);
        u128::from_be_bytes(bytes)
    }
}

/// The first word that stands twice.
pub(crate) fn first_repeat(words: &[Word]) -> Option<Word> {
    (1..words.len()).find(|&place| words[..place].contains(&words[place])).map(|place| words[place])
}

impl Ord for Word {
    fn cmp(&self, other: &Self) -> Ordering {
        self.sort_key().cmp(&other.sort_key())
    }
}

impl PartialOrd for Word {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The numbers of its letters, which are their places in the alphabet.
#[cfg(feature = "serde")]
impl serde::Serialize for Word {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.letters())
    }
}
