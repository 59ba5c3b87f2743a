//! Words as sets of letters, and a number for each subset that some answer holds.
//!
//! The second copy of a letter counts as a letter of its own, so every word has as many letters as
//! places, and its subsets are known by masks of that many bits.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::super::{MAX_LETTERS, copies};
use super::LONGEST;

/// Letters, with their copies told apart, are numbered below this.
pub const COPIES: usize = LONGEST * MAX_LETTERS;

/// The letters of a word, the commonest first.
#[derive(Clone, Copy, Default)]
pub struct LetterSet {
    pub letters: [u16; LONGEST],
    /// How many tiles can turn green once the letter is lit. A letter's first copy answers for all.
    pub greens: [u8; LONGEST],
}

impl LetterSet {
    /// Takes how common each letter is.
    pub fn of(word: &[u8], uses: &[usize; MAX_LETTERS]) -> Self {
        let mut tiles = [(Reverse(0), 0, 0); LONGEST];
        for (place, &letter) in word.iter().enumerate() {
            let earlier = usize::from(copies(letter, &word[..place]));
            let (common, greens) = match earlier {
                0 => (uses[usize::from(letter)], copies(letter, word)),
                _ => (0, 0),
            };
            let number = earlier * MAX_LETTERS + usize::from(letter);
            tiles[place] = (Reverse(common), number as u16, greens);
        }
        tiles[..word.len()].sort_unstable();
        LetterSet { letters: tiles.map(|tile| tile.1), greens: tiles.map(|tile| tile.2) }
    }

    /// How many tiles can turn green when these letters are lit.
    pub fn greens_among(&self, mask: usize) -> u8 {
        chosen(&self.greens, mask).sum()
    }

    /// Equal for equal subsets, of any words: the letters as digits, in their common order.
    fn key(&self, mask: usize) -> u64 {
        let digits = chosen(&self.letters, mask).map(|letter| u64::from(letter) + 1);
        digits.fold(0, |key, digit| key * (COPIES as u64 + 1) + digit)
    }
}

fn chosen<T: Copy>(items: &[T], mask: usize) -> impl Iterator<Item = T> {
    let places = (0..items.len()).filter(move |place| mask >> place & 1 == 1);
    places.map(|place| items[place])
}

/// Numbers subsets from 1. Number 0 stands for all that no answer holds.
#[derive(Default)]
pub struct Numbering(HashMap<u64, u32>);

impl Numbering {
    pub fn admit(&mut self, answer: &LetterSet, mask: usize) -> u32 {
        let next = self.range() as u32;
        *self.0.entry(answer.key(mask)).or_insert(next)
    }

    pub fn find(&self, guess: &LetterSet, mask: usize) -> u32 {
        self.0.get(&guess.key(mask)).copied().unwrap_or(0)
    }

    /// The numbers are below this.
    pub fn range(&self) -> usize {
        self.0.len() + 1
    }
}
