//! The words that can still be the answer after some clues.

use super::Clue;
use crate::words::{Puzzle, Word};

/// The words that fit every clue.
///
/// ```
/// use haselo::feedback::{Candidates, Clue};
/// use haselo::words::{Puzzle, WordList};
///
/// let mut puzzle = Puzzle::new(WordList::from_words(["kotek", "motek", "sarna"])?);
/// let clue = Clue::parse("kotek:.gggg", &mut puzzle)?;
/// let candidates = Candidates::after(&[clue], &puzzle)?;
/// assert_eq!(puzzle.spell(candidates.words[0]), "motek");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidates {
    /// Alphabetical, and never empty.
    pub words: Vec<Word>,
    /// Set when no answer fits, so that the words come from the guesses: the index of the first
    /// clue that left no answer.
    pub answers_emptied_by: Option<usize>,
}

impl Candidates {
    /// The answers that fit or, when there are none, the guesses that fit.
    pub fn after(clues: &[Clue], puzzle: &Puzzle) -> Result<Self, NothingFits> {
        match narrow(clues, puzzle.answers()) {
            Ok(words) => Ok(Candidates { words, answers_emptied_by: None }),
            Err(NothingFits { index, .. }) => {
                let words = narrow(clues, puzzle.guesses())?;
                Ok(Candidates { words, answers_emptied_by: Some(index) })
            }
        }
    }
}

fn narrow(clues: &[Clue], words: &[Word]) -> Result<Vec<Word>, NothingFits> {
    let mut words = words.to_vec();
    for (index, &clue) in clues.iter().enumerate() {
        let words_before = words.len();
        words.retain(|&word| clue.fits(word));
        if words.is_empty() {
            return Err(NothingFits { index, words_before });
        }
    }
    Ok(words)
}

/// No word of the lists fits all the clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no word is left after clue {}; check its colours, or use a larger dictionary", index + 1)]
#[non_exhaustive]
pub struct NothingFits {
    /// The index of the first clue that leaves no word.
    pub index: usize,
    /// How many words fit the clues before it.
    pub words_before: usize,
}
