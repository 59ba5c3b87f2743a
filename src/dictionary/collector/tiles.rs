//! The tiles of the words that are kept, as they are spelt, numbered as they come.

use std::collections::HashMap;

use crate::words::{Alphabet, TileRule, Word, WordError, too_many_letters};

/// Every tile after this many shares one number. Such a list is refused, so only the counts
/// matter, to name its rarest tiles.
const SHARED_NUMBER: u8 = u8::MAX;
/// Counting stops here. Chinese has fewer characters in use.
const MAX_COUNTED: usize = 50_000;

#[derive(Default)]
pub struct Tiles {
    places: HashMap<String, usize>,
    /// Each tile and how often it is used.
    counts: Vec<(String, usize)>,
}

impl Tiles {
    /// The tile's number, if it has one of its own.
    pub fn number(&self, tile: &str) -> Option<u8> {
        let number = self.places.get(tile).map(|&place| number_of(place));
        number.filter(|&number| number != SHARED_NUMBER)
    }

    /// The number of a tile that is about to be [counted](Self::count).
    pub fn admit(&mut self, tile: &str) -> u8 {
        let place = self.place(tile);
        self.counts[place].1 += usize::from(number_of(place) == SHARED_NUMBER);
        number_of(place)
    }

    #[inline]
    pub fn count(&mut self, numbers: &[u8]) {
        for &number in numbers.iter().filter(|&&number| number != SHARED_NUMBER) {
            self.counts[usize::from(number)].1 += 1;
        }
    }

    /// Adds other tiles and their counts, and gives the number that each has here.
    pub fn absorb(&mut self, other: &Tiles) -> Vec<u8> {
        let absorb_one = |(tile, count): &(String, usize)| {
            let place = self.place(tile);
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

    /// Each tile, and how often it is used.
    pub fn counts(&self) -> impl Iterator<Item = (&str, usize)> {
        self.counts.iter().map(|(tile, count)| (&tile[..], *count))
    }

    /// The alphabet, and the number of the letter that each tile counts as.
    pub fn to_alphabet(&self, rule: &TileRule) -> Result<(Alphabet, Vec<u8>), WordError> {
        let alphabet = Alphabet::from_counts(&mut self.counts(), rule)?;
        if self.counts.len() > usize::from(SHARED_NUMBER) {
            return Err(too_many_letters(self.counts.clone()));
        }
        let numbers = self.counts().filter_map(|(tile, _)| alphabet.number(tile)).collect();
        Ok((alphabet, numbers))
    }

    fn place(&mut self, tile: &str) -> usize {
        if let Some(&place) = self.places.get(tile) {
            return place;
        }
        self.places.insert(tile.to_owned(), self.counts.len());
        self.counts.push((tile.to_owned(), 0));
        self.counts.len() - 1
    }
}

fn number_of(place: usize) -> u8 {
    u8::try_from(place).unwrap_or(SHARED_NUMBER)
}
