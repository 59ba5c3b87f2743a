//! A cheat sheet: find your colours, and read the next guess beside them.

use super::Tiles;

/// The rows that share the colours of the first word.
pub struct SheetGroup {
    /// None for the only group of a one-word opening.
    pub clue: Option<Tiles>,
    pub rows: Vec<SheetRow>,
}

pub struct SheetRow {
    /// The colours of the words that the group's heading does not show.
    pub clues: Vec<Tiles>,
    /// The word to play, or nothing where the game is won.
    pub next: String,
    /// How many answers have these colours.
    pub answers: usize,
}
