//! Words laid out for the kernel.

use super::super::MAX_LETTERS;
use crate::parallel;

/// Fewer rows are not worth a thread.
const ROWS_PER_JOB: usize = 2048;

/// What each letter is worth anywhere in a word, and what it adds in each position.
#[derive(Clone, Copy)]
pub struct TileWeights<'a> {
    pub letters: &'a [u32; MAX_LETTERS],
    pub greens: &'a [[u32; MAX_LETTERS]],
}

impl TileWeights<'_> {
    /// Tile 0 is blank. A letter that came earlier in the row has tiles of its own, which do not
    /// count the letter again.
    pub(super) fn tile(&self, position: usize, letter: usize, is_repeat: bool) -> usize {
        1 + (usize::from(is_repeat) * MAX_LETTERS + letter) * self.greens.len() + position
    }

    pub(super) fn tile_count(&self) -> usize {
        1 + 2 * MAX_LETTERS * self.greens.len()
    }

    /// Calls `visit(tile, weight)` for the tiles of so many letters, with what each scores when
    /// nothing is shared.
    #[inline(always)]
    pub(super) fn for_each_tile(&self, letters: usize, mut visit: impl FnMut(usize, u32)) {
        for (position, greens) in self.greens.iter().enumerate() {
            for (letter, (&green, &anywhere)) in
                greens.iter().zip(&self.letters[..letters]).enumerate()
            {
                visit(self.tile(position, letter, false), anywhere + green);
                visit(self.tile(position, letter, true), green);
            }
        }
    }

    /// Calls `visit(tile, shared, unshared)` for the tiles that have a letter of the row, with the
    /// parts of their weight. Of two calls for a tile, the later holds.
    #[inline(always)]
    pub(super) fn for_each_overlap(&self, row: &[u8], mut visit: impl FnMut(usize, u32, u32)) {
        let letters = || row.iter().map(|&letter| usize::from(letter));
        for letter in letters().filter(|&letter| self.letters[letter] > 0) {
            for (position, greens) in self.greens.iter().enumerate() {
                visit(self.tile(position, letter, false), self.letters[letter], greens[letter]);
            }
        }
        for (position, letter) in (0..self.greens.len()).cycle().zip(letters()) {
            let green = self.greens[position][letter];
            visit(self.tile(position, letter, false), self.letters[letter] + green, 0);
            visit(self.tile(position, letter, true), green, 0);
        }
    }

    /// The score of the words of two rows together.
    pub(super) fn of_both(&self, row: &[u8], other: &[u8]) -> u32 {
        let (mut seen, mut score) = (0u64, 0);
        for (position, greens) in self.greens.iter().enumerate() {
            let mut seen_here = 0u64;
            for row in [row, other] {
                for &letter in row[position..].iter().step_by(self.greens.len()) {
                    let (letter, bit) = (usize::from(letter), 1 << letter);
                    score += u32::from(seen_here & bit == 0) * greens[letter];
                    score += u32::from(seen & bit == 0) * self.letters[letter];
                    (seen, seen_here) = (seen | bit, seen_here | bit);
                }
            }
        }
        score
    }

    /// Writes the tiles of a row, leaving a repeated one blank, and gives its score.
    fn lay_out(&self, letters: &[u8], tiles: &mut [u16]) -> u32 {
        let (mut seen, mut score, length) = (0u64, 0, self.greens.len());
        let mut start = 0;
        while start < letters.len() {
            for (position, &letter) in letters[start..start + length].iter().enumerate() {
                if start > 0 && letters[..start].chunks(length).any(|word| word[position] == letter)
                {
                    continue;
                }
                let (letter, bit) = (usize::from(letter), 1 << letter);
                let is_repeat = (seen & bit != 0) & (self.letters[letter] > 0);
                score +=
                    self.greens[position][letter] + u32::from(!is_repeat) * self.letters[letter];
                tiles[start + position] = self.tile(position, letter, is_repeat) as u16;
                seen |= bit;
            }
            start += length;
        }
        score
    }
}

/// Rows of equally many words, as tiles, each with its score.
pub struct TileRows {
    pub(super) width: usize,
    pub(super) tiles: Vec<u16>,
    letters: Vec<u8>,
    pub scores: Vec<u32>,
}

impl TileRows {
    /// Takes `width` letters for each row: those of its words, one word after another.
    pub fn new(worth: TileWeights, width: usize, letters: Vec<u8>) -> Self {
        let (mut tiles, mut scores) = (vec![0; letters.len()], vec![0; letters.len() / width]);
        let jobs = letters.chunks(width * ROWS_PER_JOB).zip(tiles.chunks_mut(width * ROWS_PER_JOB));
        parallel::for_each(jobs.zip(scores.chunks_mut(ROWS_PER_JOB)), |((rows, tiles), scores)| {
            for ((row, tiles), score) in rows.chunks(width).zip(tiles.chunks_mut(width)).zip(scores)
            {
                *score = worth.lay_out(row, tiles);
            }
        });
        TileRows { scores, width, tiles, letters }
    }

    /// One more than the highest letter.
    pub(super) fn letter_count(&self) -> usize {
        self.letters.iter().max().map_or(0, |&letter| usize::from(letter) + 1)
    }

    pub(super) fn letters(&self, row: usize) -> &[u8] {
        &self.letters[row * self.width..][..self.width]
    }

    pub(super) fn tiles(&self, row: usize) -> &[u16] {
        &self.tiles[row * self.width..][..self.width]
    }
}
