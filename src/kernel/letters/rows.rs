//! Words laid out for the kernel.

use rayon::prelude::*;

const LETTERS: usize = 64;
const POSITIONS: usize = 12;
/// Fewer rows are not worth a thread.
const ROWS_PER_JOB: usize = 2048;

/// What each letter is worth anywhere in a word, and what it adds in each position.
#[derive(Clone, Copy)]
pub struct Worth<'a> {
    pub letters: &'a [u32; LETTERS],
    pub greens: &'a [[u32; LETTERS]],
}

impl Worth<'_> {
    /// Tile 0 is blank. A letter that came earlier in the row has tiles of its own, which do not
    /// count the letter again.
    pub(super) fn tile(&self, position: usize, letter: usize, is_repeat: bool) -> usize {
        1 + (usize::from(is_repeat) * LETTERS + letter) * self.greens.len() + position
    }

    pub(super) fn tile_count(&self) -> usize {
        1 + 2 * LETTERS * self.greens.len()
    }

    /// Writes the tiles of a row, leaving a repeated one blank, and gives its score.
    fn lay_out(&self, letters: &[u8], tiles: &mut [u16]) -> u32 {
        let (mut seen, mut seen_at, mut score) = (0u64, [0u64; POSITIONS], 0);
        let positions = (0..self.greens.len()).cycle();
        for ((&letter, tile), position) in letters.iter().zip(tiles).zip(positions) {
            let (letter, bit) = (usize::from(letter), 1 << letter);
            if seen_at[position] & bit == 0 {
                let is_repeat = seen & bit != 0;
                score +=
                    self.greens[position][letter] + u32::from(!is_repeat) * self.letters[letter];
                *tile = self.tile(position, letter, is_repeat) as u16;
            }
            (seen, seen_at[position]) = (seen | bit, seen_at[position] | bit);
        }
        score
    }
}

/// Rows of equally many words, as tiles, each with its score.
pub struct Rows {
    pub(super) width: usize,
    pub(super) tiles: Vec<u16>,
    pub(super) letters: Vec<u8>,
    pub scores: Vec<u32>,
}

impl Rows {
    /// Takes `width` letters for each row: those of its words, one word after another.
    pub fn new(worth: Worth, width: usize, letters: Vec<u8>) -> Self {
        let mut tiles = vec![0; letters.len()];
        let rows = letters.par_chunks(width).zip(tiles.par_chunks_mut(width));
        let scores = rows.with_min_len(ROWS_PER_JOB).map(|(row, tiles)| worth.lay_out(row, tiles));
        Rows { scores: scores.collect(), width, tiles, letters }
    }
}
