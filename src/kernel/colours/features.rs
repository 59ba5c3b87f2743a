//! The yes-or-no facts about an answer that colours reveal, as small numbers.

use super::{MAX_LENGTH, MAX_LETTERS, copies};

/// Two facts per tile of a word: "has at least this many copies of the letter", counting the
/// copies up to the tile, and "has the letter at this place".
///
/// The colours of a guess tell exactly which of its features the answer shares.
#[derive(Clone, Copy)]
pub struct Features {
    tiles: [[u16; 2]; MAX_LENGTH],
    length: u8,
}

/// The answers among which a feature can occur.
pub enum Source {
    All,
    ThoseWith(usize),
}

impl Features {
    pub fn of(word: &[u8]) -> Self {
        let mut tiles = [[0; 2]; MAX_LENGTH];
        for (place, &letter) in word.iter().enumerate() {
            let rows = [2 * usize::from(copies(letter, &word[..place])), 2 * place + 1];
            tiles[place] = rows.map(|row| (row * MAX_LETTERS) as u16 + u16::from(letter));
        }
        Features { tiles, length: word.len() as u8 }
    }

    /// The features of words of this length are below this number.
    pub fn range(length: usize) -> usize {
        2 * length * MAX_LETTERS
    }

    /// Every word that has a feature has its source too.
    pub fn source(feature: usize) -> Source {
        match feature / MAX_LETTERS {
            0 => Source::All,
            row if row % 2 == 0 => Source::ThoseWith(feature - 2 * MAX_LETTERS),
            _ => Source::ThoseWith(feature % MAX_LETTERS),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.tiles().as_flattened().iter().map(|&feature| usize::from(feature))
    }

    /// For each tile, its copy and its place.
    #[inline(always)]
    pub(super) fn tiles(&self) -> &[[u16; 2]] {
        &self.tiles[..usize::from(self.length)]
    }
}
