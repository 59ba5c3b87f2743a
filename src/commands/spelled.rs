//! A word or a clue in a result.

use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::feedback::{Clue, Pattern};
use crate::report::{Column, Tiles};
use crate::text::columns;
use crate::words::{Puzzle, Word};

/// A word that is spelled only when it is shown, so that a million rows stay small.
///
/// It serializes as its `text` and its `tiles`.
#[derive(Clone, Copy)]
#[cfg_attr(feature = "app", derive(ts_rs::TS), ts(type = "{ text: string, tiles: string[] }"))]
pub struct Spelled<'a> {
    puzzle: &'a Puzzle,
    pub word: Word,
}

impl<'a> Spelled<'a> {
    pub fn new(puzzle: &'a Puzzle, word: Word) -> Self {
        Spelled { puzzle, word }
    }

    pub fn each(puzzle: &'a Puzzle, words: &[Word]) -> Vec<Self> {
        words.iter().map(|&word| Spelled::new(puzzle, word)).collect()
    }

    /// The words with spaces between them.
    pub fn join(words: &[Self]) -> String {
        Vec::from_iter(words.iter().map(Spelled::to_string)).join(" ")
    }

    /// A column for each word of the openings, which have so many.
    pub fn columns<'b>(
        size: usize,
        openings: impl Iterator<Item = &'b Vec<Spelled<'b>>> + Clone,
    ) -> impl Iterator<Item = Column> {
        (0..size).map(move |place| {
            let words = openings.clone().map(|opening| opening[place]);
            Column::text(columns::word_of_opening(place + 1, size), words)
        })
    }

    /// The word as a row of the game, with its colours if it has been played.
    pub fn tiles(self, pattern: Option<Pattern>) -> Tiles {
        Tiles::of(self.to_string(), self.puzzle.tiles(self.word), pattern)
    }
}

impl fmt::Display for Spelled<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.puzzle.spell(self.word))
    }
}

impl Serialize for Spelled<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut word = serializer.serialize_struct("Spelled", 2)?;
        word.serialize_field("text", &self.to_string())?;
        word.serialize_field("tiles", &self.puzzle.tiles(self.word))?;
        word.end()
    }
}

/// A word with the colours that it showed.
#[derive(serde::Serialize)]
#[cfg_attr(feature = "app", derive(ts_rs::TS))]
pub struct SpelledClue<'a> {
    pub word: Spelled<'a>,
    /// It serializes as text, such as `..y.g`.
    #[serde(serialize_with = "as_text")]
    #[cfg_attr(feature = "app", ts(type = "string"))]
    pub colours: Pattern,
}

impl<'a> SpelledClue<'a> {
    pub fn new(puzzle: &'a Puzzle, clue: Clue) -> Self {
        SpelledClue { word: Spelled::new(puzzle, clue.guess()), colours: clue.pattern() }
    }

    pub fn tiles(&self) -> Tiles {
        self.word.tiles(Some(self.colours))
    }
}

fn as_text<S: Serializer>(colours: &Pattern, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(colours)
}
