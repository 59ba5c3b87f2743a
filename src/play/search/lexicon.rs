//! The guesses as sets of features.
//!
//! A word of n letters has 2n features: each letter in its place, and each copy of a letter (the
//! first `a`, the second `a`). The colours of a guess tell exactly which of its features the
//! answer has, no more and no less.

use crate::words::{MAX_LETTERS, Puzzle, Word};

/// The place of a word among the guesses.
pub type Id = u32;

pub struct Lexicon<'a> {
    words: &'a [Word],
    length: usize,
    letters: usize,
    features: Vec<u16>,
    weights: Vec<u32>,
    /// For each feature, a bit for each word that has it.
    holders: Vec<u64>,
}

impl<'a> Lexicon<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let (words, length) = (puzzle.guesses(), puzzle.word_length());
        let mut lexicon = Lexicon {
            words,
            length,
            letters: puzzle.alphabet().letters().len(),
            features: Vec::with_capacity(2 * length * words.len()),
            weights: Vec::with_capacity(2 * length * words.len()),
            holders: Vec::new(),
        };
        words.iter().for_each(|word| lexicon.add(word.letters()));
        let blocks = words.len().div_ceil(64);
        let mut holders = vec![0; lexicon.feature_count() * blocks];
        for (id, features) in lexicon.features.chunks_exact(2 * length).enumerate() {
            for &feature in features {
                holders[usize::from(feature) * blocks + id / 64] |= 1 << (id % 64);
            }
        }
        Lexicon { holders, ..lexicon }
    }

    /// Weighs the features so that different colours have different sums, all below 3^n.
    ///
    /// Each letter is a digit of a mixed-radix number. With k copies in the guess, the digit is
    /// the number of copies shown, plus k * 2^j if copy j is green. That takes k * 2^k + 1 values,
    /// which is at most 3^k, and loses nothing, because a green copy is also shown.
    fn add(&mut self, letters: &[u8]) {
        let mut copies = [0u8; MAX_LETTERS];
        letters.iter().for_each(|&letter| copies[usize::from(letter)] += 1);
        let (mut seen, mut units, mut unit) = ([0u8; MAX_LETTERS], [0; MAX_LETTERS], 1);
        for (position, letter) in letters.iter().map(|&letter| usize::from(letter)).enumerate() {
            let (copy, copies) = (usize::from(seen[letter]), u32::from(copies[letter]));
            if copy == 0 {
                units[letter] = unit;
                unit *= (copies << copies) + 1;
            }
            seen[letter] += 1;
            self.features.extend(self.features_at(position, letter, copy));
            self.weights.extend([units[letter] * (copies << copy), units[letter]]);
        }
    }

    /// The letter in its place, and as this copy of it, counted from 0.
    fn features_at(&self, position: usize, letter: usize, copy: usize) -> [u16; 2] {
        [position, self.length + copy].map(|kind| (kind * self.letters + letter) as u16)
    }

    /// The features of any word, less those of letters that no guess has.
    pub fn features_of(&self, word: Word) -> Vec<u16> {
        let letters = word.letters();
        let of_place = |(position, &letter): (usize, &u8)| {
            let copy = letters[..position].iter().filter(|&&earlier| earlier == letter).count();
            self.features_at(position, letter.into(), copy)
        };
        let known = |&(_, &letter): &(usize, &u8)| usize::from(letter) < self.letters;
        letters.iter().take(self.length).enumerate().filter(known).flat_map(of_place).collect()
    }

    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    pub fn word(&self, id: Id) -> Word {
        self.words[id as usize]
    }

    /// The places of those words that are guesses.
    pub fn ids(&self, words: &[Word]) -> Vec<Id> {
        words
            .iter()
            .filter_map(|word| self.words.binary_search(word).ok())
            .map(|id| id as Id)
            .collect()
    }

    pub fn features_per_word(&self) -> usize {
        2 * self.length
    }

    /// Feature numbers are below this.
    pub fn feature_count(&self) -> usize {
        self.features_per_word() * self.letters
    }

    /// Colour codes are below this.
    pub fn code_count(&self) -> usize {
        3usize.pow(self.length as u32)
    }

    pub fn features(&self, id: Id) -> &[u16] {
        &self.features[id as usize * 2 * self.length..][..2 * self.length]
    }

    pub fn weighted_features(&self, id: Id) -> impl Iterator<Item = (u16, u32)> {
        let weights = &self.weights[id as usize * 2 * self.length..][..2 * self.length];
        self.features(id).iter().copied().zip(weights.iter().copied())
    }

    pub fn holders(&self, feature: u16) -> &[u64] {
        let blocks = self.words.len().div_ceil(64);
        &self.holders[usize::from(feature) * blocks..][..blocks]
    }

    /// For each feature, how many of the words have it.
    pub fn count_features(&self, words: &[Id]) -> Vec<u32> {
        let mut counts = vec![0; self.feature_count()];
        for &word in words {
            self.features(word).iter().for_each(|&feature| counts[usize::from(feature)] += 1);
        }
        counts
    }
}
