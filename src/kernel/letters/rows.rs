//! Words laid out for the kernel.

const LETTERS: usize = 64;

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
}

/// Rows of equally many words, as tiles, each with its score.
#[derive(Clone, Default)]
pub struct Rows {
    pub(super) width: usize,
    pub(super) tiles: Vec<u16>,
    pub(super) letters: Vec<u8>,
    pub scores: Vec<u32>,
}

impl Rows {
    /// Adds a row: the letters of its words, one word after another.
    pub fn push(&mut self, worth: Worth, letters: &[u8]) {
        let (length, mut seen, mut score) = (worth.greens.len(), 0u64, 0);
        for (start, word) in (0..).step_by(length).zip(letters.chunks(length)) {
            for (position, &letter) in word.iter().enumerate() {
                if letters[..start].chunks(length).any(|earlier| earlier[position] == letter) {
                    self.tiles.push(0);
                    continue;
                }
                let (letter, is_repeat) = (usize::from(letter), seen >> letter & 1 == 1);
                seen |= 1 << letter;
                score += worth.greens[position][letter];
                score += if is_repeat { 0 } else { worth.letters[letter] };
                self.tiles.push(worth.tile(position, letter, is_repeat) as u16);
            }
        }
        self.width = letters.len();
        self.letters.extend_from_slice(letters);
        self.scores.push(score);
    }
}
