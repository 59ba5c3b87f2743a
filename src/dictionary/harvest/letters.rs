//! The letters of the words that are kept, numbered as they come.

use std::collections::HashMap;

use crate::words::{Alphabet, Word, WordError};

/// Every letter after this many shares one number. Such a list is refused, so only the counts
/// matter, to name its rarest letters.
const SHARED_NUMBER: u8 = u8::MAX;
/// Counting stops here. Chinese has fewer characters in use.
const MAX_COUNTED: usize = 50_000;

#[derive(Default)]
pub struct Letters {
    places: HashMap<String, usize>,
    /// Each letter and how often it is used.
    counts: Vec<(String, usize)>,
}

impl Letters {
    /// The letter's number, if it has one of its own.
    pub fn number(&self, letter: &str) -> Option<u8> {
        let number = self.places.get(letter).map(|&place| number_of(place));
        number.filter(|&number| number != SHARED_NUMBER)
    }

    /// The number of a letter that is about to be [counted](Self::count).
    pub fn admit(&mut self, letter: &str) -> u8 {
        let place = self.place(letter);
        self.counts[place].1 += usize::from(number_of(place) == SHARED_NUMBER);
        number_of(place)
    }

    #[inline]
    pub fn count(&mut self, numbers: &[u8]) {
        for &number in numbers.iter().filter(|&&number| number != SHARED_NUMBER) {
            self.counts[usize::from(number)].1 += 1;
        }
    }

    /// Adds other letters and their counts, and gives the number that each has here.
    pub fn absorb(&mut self, other: &Letters) -> Vec<u8> {
        let absorb_one = |(letter, count): &(String, usize)| {
            let place = self.place(letter);
            self.counts[place].1 += count;
            number_of(place)
        };
        other.counts.iter().map(absorb_one).collect()
    }

    pub fn are_countless(&self) -> bool {
        self.counts.len() > MAX_COUNTED
    }

    pub fn spell(&self, word: Word) -> String {
        word.letters().iter().map(|&number| &self.counts[usize::from(number)].0[..]).collect()
    }

    /// The alphabet, and the number that each letter has in it.
    pub fn to_alphabet(&self) -> Result<(Alphabet, Vec<u8>), WordError> {
        let alphabet = Alphabet::from_counts(
            self.counts.iter().map(|(l, n)| (&l[..], *n)),
            &Default::default(),
        )?;
        let numbers = self.counts.iter().filter_map(|(letter, _)| alphabet.number(letter));
        let numbers = numbers.collect();
        Ok((alphabet, numbers))
    }

    fn place(&mut self, letter: &str) -> usize {
        if let Some(&place) = self.places.get(letter) {
            return place;
        }
        self.places.insert(letter.to_owned(), self.counts.len());
        self.counts.push((letter.to_owned(), 0));
        self.counts.len() - 1
    }
}

fn number_of(place: usize) -> u8 {
    u8::try_from(place).unwrap_or(SHARED_NUMBER)
}
