//! How often the answers have each letter, and the scores that follow from it.

use super::{Features, Parts, Weights, print_and_parse_by_name};
use crate::words::{MAX_LENGTH, Puzzle, Word};

/// How the letters of an answer are counted by position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Counting {
    /// Each letter where it stands: real greens.
    #[default]
    Positions,
    /// As the article's program does: an answer first loses its repeated letters, so that `sarka`
    /// counts as `sark`.
    Article,
}

impl Counting {
    /// Every value, the default first.
    pub const ALL: &'static [Counting] = &[Counting::Positions, Counting::Article];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Counting::Positions => "positions",
            Counting::Article => "article",
        }
    }
}

print_and_parse_by_name!(Counting);

/// The three letter metrics of an opening, each summed over the answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "app", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct LetterScores {
    /// Distinct letters of the opening that occur in the answer.
    pub basic: u32,
    /// Positions of the answer that some word turns green.
    pub positional: u32,
    /// Their sum.
    pub combined: u32,
}

/// How many answers have each letter, anywhere and in each position. Where answers have weights,
/// every count is a sum of those.
///
/// A letter is given by its place in [`Alphabet::letters`](crate::words::Alphabet::letters).
#[derive(Clone, Debug)]
pub struct LetterCounts {
    weights: Weights,
    total: u32,
}

impl LetterCounts {
    /// Counts the letters of the answers, which are words of one puzzle. Each counts once.
    pub fn new(answers: &[Word], counting: Counting) -> Self {
        LetterCounts::weighted(answers, None, counting)
    }

    /// Counts each of the answers as many times as it weighs in the puzzle.
    pub fn of(puzzle: &Puzzle, answers: &[Word], counting: Counting) -> Self {
        if answers == puzzle.answers() {
            return LetterCounts::weighted(answers, puzzle.weights(), counting);
        }
        LetterCounts::weighted(answers, puzzle.weights_of(answers).as_deref(), counting)
    }

    /// Takes a weight for each answer, or None when all weigh 1.
    pub(crate) fn weighted(answers: &[Word], times: Option<&[u32]>, counting: Counting) -> Self {
        let length = answers.first().map_or(MAX_LENGTH, |word| word.letters().len());
        let (mut weights, mut total) = (Weights::zero(length), 0);
        for (index, answer) in answers.iter().enumerate() {
            let times = times.map_or(1, |times| times[index]);
            let (mut seen, mut position) = (0u64, 0);
            for &letter in answer.letters().iter().take(length) {
                let is_new = seen >> letter & 1 == 0;
                let has_place = is_new || counting == Counting::Positions;
                seen |= 1 << letter;
                weights.letters[usize::from(letter)] += times * u32::from(is_new);
                weights.greens[position][usize::from(letter)] += times * u32::from(has_place);
                position += usize::from(has_place);
            }
            total += times;
        }
        LetterCounts { weights, total }
    }

    /// All the answers: what a count or a score is divided by, to give a share or a mean.
    pub fn total(&self) -> u32 {
        self.total
    }

    /// The answers that have the letter.
    pub fn anywhere(&self, letter: usize) -> u32 {
        self.weights.letters.get(letter).copied().unwrap_or(0)
    }

    /// The answers that have the letter in the position, which counts from 0.
    pub fn at(&self, position: usize, letter: usize) -> u32 {
        self.weights.greens.get(position).and_then(|row| row.get(letter)).copied().unwrap_or(0)
    }

    /// The scores of an opening. A letter or a green counts once, however many words bring it.
    pub fn scores(&self, opening: &[Word]) -> LetterScores {
        let score = |parts: Parts| self.weights.of(&Features::of(parts, opening.iter().copied()));
        let (basic, positional) = (score(Parts::LETTERS), score(Parts::GREENS));
        LetterScores { basic, positional, combined: basic + positional }
    }

    pub(crate) fn weights(&self) -> &Weights {
        &self.weights
    }
}
