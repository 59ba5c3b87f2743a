//! The letter score of every row together with every word, where a row is one or more words.
//!
//! A word adds its own score less what it shares with the row. For a block of words, a table holds
//! what each word shares with each possible tile, a letter in a position. Scoring a row against
//! the whole block then takes one vector subtraction per tile of the row.

mod rows;
mod scan;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::simd::Simd;
pub use rows::{Rows, Worth};
use scan::{Lane, Place, Sink, dispatch};

/// The words that a vector scan takes at once.
pub const BLOCK: usize = 64;

/// Some rows, and some single words to try after each of them.
#[derive(Clone)]
pub struct Grid<'a> {
    pub worth: Worth<'a>,
    pub rows: &'a Rows,
    pub row_range: Range<usize>,
    pub words: &'a Rows,
    pub word_range: Range<usize>,
}

/// Calls `hit(row, word, score)` for each combination that scores at least `floor`. Each call
/// returns the floor from then on, which must not fall.
pub fn find(simd: Simd, grid: &Grid, floor: u32, hit: &mut dyn FnMut(usize, usize, u32) -> u32) {
    dispatch(simd, grid, &mut Finder { floor, hit });
}

/// How many combinations score at least `floor`.
pub fn count(simd: Simd, grid: &Grid, floor: u32) -> u64 {
    let mut counter = Counter { floor, count: 0 };
    dispatch(simd, grid, &mut counter);
    counter.count
}

struct Finder<'a> {
    floor: u32,
    hit: &'a mut dyn FnMut(usize, usize, u32) -> u32,
}

impl Sink for Finder<'_> {
    #[inline(always)]
    fn take<T: Lane, const N: usize>(&mut self, place: Place, gains: [T; N]) {
        let best = gains.iter().fold(T::default(), |best, &gain| best.max(gain));
        if place.row_score + best.into() < self.floor {
            return;
        }
        for (word, gain) in place.words.zip(gains) {
            let score = place.row_score + gain.into();
            if score >= self.floor {
                self.floor = (self.hit)(place.row, word, score);
            }
        }
    }
}

struct Counter {
    floor: u32,
    count: u64,
}

impl Sink for Counter {
    #[inline(always)]
    fn take<T: Lane, const N: usize>(&mut self, place: Place, gains: [T; N]) {
        if place.row_score >= self.floor {
            self.count += place.words.len() as u64;
        } else if let Ok(need) = T::try_from(self.floor - place.row_score) {
            let count =
                gains.iter().fold(T::default(), |sum, &gain| sum.plus((gain >= need).into()));
            self.count += u64::from(count.into());
        }
    }
}
