//! Words as the census reads them: sorted tiles, with the rarest letter first.
//!
//! That order keeps the branches of the walk small. The first letter also gets the highest digit
//! of the label, so that one branch writes to one stretch of a guess's counts.

use std::cmp::Reverse;

use super::super::{ColourCode, MAX_LETTERS};
use super::LONGEST;

/// New numbers for the letters: each gets the count of those that are rarer.
pub fn rarest_first(words: &[&[u8]]) -> [u8; MAX_LETTERS] {
    let mut uses = [0usize; MAX_LETTERS];
    words.iter().copied().flatten().for_each(|&letter| uses[usize::from(letter)] += 1);
    let rarer =
        |letter| (0..MAX_LETTERS).filter(|&it| (uses[it], it) < (uses[letter], letter)).count();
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

#[derive(Clone, Copy)]
pub struct Spelling {
    pub tiles: [Tile; LONGEST],
}

impl Spelling {
    pub fn new(word: &[u8], numbers: &[u8; MAX_LETTERS]) -> Self {
        let mut sorted = [(0, 0); LONGEST];
        for (place, &letter) in word.iter().enumerate() {
            sorted[place] = (numbers[usize::from(letter)], place as u8);
        }
        // The colour code gives its lowest digit to the first letter, so it reads them commonest
        // first, and the tiles are then stored in reverse.
        sorted[..word.len()].sort_unstable_by_key(|&tile| Reverse(tile));
        let code = ColourCode::new(&sorted.map(|(letter, _)| letter)[..word.len()]);
        let mut tiles = [Tile::default(); LONGEST];
        for ((term, (letter, place)), index) in
            code.terms().iter().zip(sorted).zip((0..word.len() as u8).rev())
        {
            // The copies of a letter lie side by side, and those that were read earlier lie higher.
            // So the twins are a run of `copies` bits, from the copy that is read last.
            let lowest = index - (term.copies - 1 - term.earlier);
            let twins = ((1 << term.copies) - 1) << lowest;
            let (lit, green) = (term.lit as u16, term.green as u16);
            tiles[usize::from(index)] = Tile { letter, place, twins, lit, green };
        }
        Spelling { tiles }
    }

    /// The letters as the digits of one number, the rarest being the highest.
    pub fn sort_key(&self) -> u64 {
        self.tiles.iter().fold(0, |key, tile| key << u8::BITS | u64::from(tile.letter))
    }

    pub fn rarest_letter(&self) -> u8 {
        self.tiles[0].letter
    }
}
