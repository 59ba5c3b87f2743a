//! Words as the census reads them: sorted tiles, with the rarest letter first.
//!
//! That order keeps the branches of the walk small. The first letter also gets the highest digit
//! of the label, so that one branch writes to one stretch of a guess's counts.

use std::cmp::Reverse;

use super::super::{ColourCode, LETTERS};
use super::MAX_LENGTH;

/// New numbers for the letters.
pub fn rarest_first(words: &[&[u8]]) -> [u8; LETTERS] {
    let mut uses = [0usize; LETTERS];
    words.iter().copied().flatten().for_each(|&letter| uses[usize::from(letter)] += 1);
    let rarer = |letter| (0..LETTERS).filter(|&it| (uses[it], it) < (uses[letter], letter)).count();
    std::array::from_fn(|letter| rarer(letter) as u8)
}

#[derive(Clone, Copy, Default)]
pub struct Tile {
    pub letter: u8,
    pub place: u8,
    /// The tiles with the same letter, as bits.
    pub twins: u8,
    /// What a copy of the letter adds to the label.
    pub lit: u16,
    /// What a green here adds.
    pub green: u16,
}

pub struct Spelling(pub [Tile; MAX_LENGTH]);

impl Spelling {
    pub fn new(word: &[u8], numbers: &[u8; LETTERS]) -> Self {
        let mut sorted = [(0, 0); MAX_LENGTH];
        for (place, &letter) in word.iter().enumerate() {
            sorted[place] = (numbers[usize::from(letter)], place as u8);
        }
        sorted[..word.len()].sort_unstable_by_key(|&tile| Reverse(tile));
        let code = ColourCode::new(&sorted.map(|(letter, _)| letter)[..word.len()]);
        let mut tiles = [Tile::default(); MAX_LENGTH];
        for ((term, (letter, place)), index) in
            code.terms().iter().zip(sorted).zip((0..word.len() as u8).rev())
        {
            let twins = ((1 << term.copies) - 1) << (index + term.earlier + 1 - term.copies);
            let (lit, green) = (term.lit as u16, term.green as u16);
            tiles[usize::from(index)] = Tile { letter, place, twins, lit, green };
        }
        Spelling(tiles)
    }
}
