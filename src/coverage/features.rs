//! What a set of words covers.

use crate::words::{MAX_LENGTH, Word};

/// The kinds of feature that a metric counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Parts {
    pub letters: bool,
    pub greens: bool,
}

impl Parts {
    pub const LETTERS: Parts = Parts { letters: true, greens: false };
    pub const GREENS: Parts = Parts { letters: false, greens: true };
    pub const BOTH: Parts = Parts { letters: true, greens: true };
}

/// A set of letters, and one for each position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Features {
    pub letters: u64,
    pub greens: [u64; MAX_LENGTH],
}

impl Features {
    pub fn of(parts: Parts, words: impl IntoIterator<Item = Word>) -> Self {
        words.into_iter().fold(Features::default(), |features, word| features.and(parts, word))
    }

    /// These features and those of the word.
    pub fn and(mut self, parts: Parts, word: Word) -> Self {
        for (greens, &letter) in self.greens.iter_mut().zip(word.letters()) {
            self.letters |= u64::from(parts.letters) << letter;
            *greens |= u64::from(parts.greens) << letter;
        }
        self
    }
}

/// The members of a set of letters.
pub(crate) fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let letter = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        letter
    })
}
