//! The commands that play whole games.

pub mod evaluate;
pub mod rank;
mod sheet;
pub mod solve;
mod summary;

pub use sheet::Sheet;
pub use summary::Summary;

use serde::Serialize;

use crate::feedback::Pattern;
use crate::report::Tiles;
use crate::words::{Puzzle, Word};

/// A word as text, and as the text of each of its tiles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TiledWord {
    pub word: String,
    pub tiles: Vec<String>,
}

impl TiledWord {
    fn of(puzzle: &Puzzle, word: Word) -> Self {
        TiledWord { word: puzzle.spell(word), tiles: puzzle.tiles(word) }
    }

    fn coloured(&self, colours: Pattern) -> Tiles {
        Tiles::of(self.word.clone(), self.tiles.clone(), Some(colours))
    }
}
