//! How often the answers have each letter, and the scores that follow from it.

use super::{Features, Parts, Weights};
use crate::words::{MAX_LENGTH, Word};

/// How the letters of an answer are counted by position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Counting {
    /// Each letter where it stands: real greens.
    #[default]
    Positions,
    /// As the article's program does: an answer first loses its repeated letters, so that `sarka`
    /// counts as `sark`.
    Article,
}

/// The three letter metrics of an opening, each summed over the answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LetterScores {
    /// Distinct letters of the opening that occur in the answer.
    pub basic: u32,
    /// Positions of the answer that some word turns green.
    pub positional: u32,
    /// Their sum.
    pub combined: u32,
}

/// How many answers have each letter, anywhere and in each position.
///
/// A letter is given by its place in [`Alphabet::letters`](crate::words::Alphabet::letters).
#[derive(Clone, Debug)]
pub struct LetterCounts(Weights);

impl LetterCounts {
    /// Counts the letters of the answers, which are words of one puzzle.
    pub fn new(answers: &[Word], counting: Counting) -> Self {
        let length = answers.first().map_or(MAX_LENGTH, |word| word.letters().len());
        let mut weights = Weights::zero(length);
        for answer in answers {
            let (mut seen, mut position) = (0u64, 0);
            for &letter in answer.letters().iter().take(length) {
                let is_new = seen >> letter & 1 == 0;
                let has_place = is_new || counting == Counting::Positions;
                seen |= 1 << letter;
                weights.letters[usize::from(letter)] += u32::from(is_new);
                weights.greens[position][usize::from(letter)] += u32::from(has_place);
                position += usize::from(has_place);
            }
        }
        LetterCounts(weights)
    }

    /// The answers that have the letter.
    pub fn anywhere(&self, letter: usize) -> u32 {
        self.0.letters.get(letter).copied().unwrap_or(0)
    }

    /// The answers that have the letter in the position, which counts from 0.
    pub fn at(&self, position: usize, letter: usize) -> u32 {
        self.0.greens.get(position).and_then(|row| row.get(letter)).copied().unwrap_or(0)
    }

    /// The scores of an opening. A letter or a green counts once, however many words bring it.
    pub fn scores(&self, opening: &[Word]) -> LetterScores {
        let score = |parts: Parts| self.0.of(&Features::of(parts, opening.iter().copied()));
        let (basic, positional) = (score(Parts::LETTERS), score(Parts::GREENS));
        LetterScores { basic, positional, combined: basic + positional }
    }

    pub(crate) fn weights(&self) -> &Weights {
        &self.0
    }
}
