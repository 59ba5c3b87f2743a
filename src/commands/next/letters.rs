//! What a player knows who has the letters, but not the guesses.

use super::wording;
use crate::commands::{Result, ensure};
use crate::words::{Puzzle, Word};

/// What stands for an unknown letter in a pattern, unless it is a tile.
const BLANKS: [&str; 5] = [".", "_", "?", "*", "-"];

/// The letters as they were typed.
#[derive(Clone, Debug, Default)]
pub struct KnownLetters {
    /// Those in their places, as in `k.t..`.
    pub pattern: Option<String>,
    /// Those that the answer has somewhere, each at least as often as it is named.
    pub has: Option<String>,
    /// Those that it lacks, or has no more of than the other two say.
    pub lacks: Option<String>,
}

/// The same in the numbers of an alphabet. A letter outside it is in no word.
pub(super) struct LetterFilter {
    places: Vec<Option<u8>>,
    has: Vec<u8>,
    lacks: Vec<u8>,
}

impl KnownLetters {
    pub fn is_empty(&self) -> bool {
        self.pattern.is_none() && self.has.is_none() && self.lacks.is_none()
    }

    pub(super) fn filter(&self, puzzle: &Puzzle) -> Result<LetterFilter> {
        let places = read(self.pattern.as_deref(), puzzle)?;
        let (found, expected) = (places.len(), puzzle.word_length());
        let is_whole = self.pattern.is_none() || found == expected;
        ensure(is_whole, wording::pattern_length(found, expected))?;
        let letters = |text: &Option<String>| {
            read(text.as_deref(), puzzle).map(|it| it.into_iter().flatten().collect())
        };
        Ok(LetterFilter { places, has: letters(&self.has)?, lacks: letters(&self.lacks)? })
    }
}

/// A blank is None. Spaces and commas only part the letters.
fn read(text: Option<&str>, puzzle: &Puzzle) -> Result<Vec<Option<u8>>> {
    let (alphabet, rule) = (puzzle.alphabet(), puzzle.alphabet().rule());
    let normal = rule.normalize(&text.unwrap_or_default().replace('…', "..."));
    let mut letters = Vec::new();
    for piece in rule.split(&normal) {
        match piece {
            _ if rule.is_tile(piece) => letters.push(alphabet.number(piece).or(Some(u8::MAX))),
            _ if BLANKS.contains(&piece) => letters.push(None),
            " " | "," => {}
            _ => return Err(wording::not_a_letter(piece).into()),
        }
    }
    Ok(letters)
}

impl LetterFilter {
    /// Whether the word could be the answer.
    pub fn fits(&self, word: Word) -> bool {
        let is_spent = |&letter: &u8| copies(word.letters(), letter) <= self.least(letter);
        self.is_reused_by(word) && self.lacks.iter().all(is_spent)
    }

    /// Whether hard mode allows the word.
    pub fn is_reused_by(&self, word: Word) -> bool {
        let mut places = self.places.iter().zip(word.letters());
        places.all(|(known, letter)| known.is_none_or(|known| known == *letter))
            && self.has.iter().all(|&it| copies(word.letters(), it) >= copies(&self.has, it))
    }

    fn least(&self, letter: u8) -> usize {
        let placed = self.places.iter().filter(|&&it| it == Some(letter)).count();
        placed.max(copies(&self.has, letter))
    }
}

fn copies(letters: &[u8], letter: u8) -> usize {
    letters.iter().filter(|&&it| it == letter).count()
}
