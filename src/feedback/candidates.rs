//! The words that can still be the answer after some clues.

use super::{Clue, heaviest_first};
use crate::words::{Puzzle, Tier, Word};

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
    /// Set when no answer fits, so that the words come from a later tier: the index of the first
    /// clue that left no answer.
    pub answers_emptied_by: Option<usize>,
    /// The first tier in which some word fits.
    pub tier: Tier,
    weights: Option<Vec<u32>>,
}

impl Candidates {
    /// The answers that fit or, when there are none, the words of the first [`Tier`] that has some.
    pub fn after(clues: &[Clue], puzzle: &Puzzle) -> Result<Self, NothingFits> {
        Candidates::among(&|_| true, clues, puzzle)
    }

    /// The same, where only some words of each tier are possible.
    pub(crate) fn among(
        is_possible: &dyn Fn(Word) -> bool,
        clues: &[Clue],
        puzzle: &Puzzle,
    ) -> Result<Self, NothingFits> {
        let words_of = |tier| puzzle.tier(tier).filter(|&word| is_possible(word));
        let answers_emptied_by = match narrow(clues, words_of(Tier::Answers)) {
            Ok(words) => {
                let weights = puzzle.weights_of(&words);
                let tier = Tier::Answers;
                return Ok(Candidates { words, answers_emptied_by: None, tier, weights });
            }
            // With no clue to blame, no answer was possible.
            Err(NothingFits { index, .. }) => (index < clues.len()).then_some(index),
        };
        // Only answers have weights, and none of them is left.
        let of = |tier, words| Candidates { words, answers_emptied_by, tier, weights: None };
        for tier in [Tier::Choices, Tier::Dictionary] {
            if let Ok(words) = narrow(clues, words_of(tier)) {
                return Ok(of(tier, words));
            }
        }
        // Only last resorts can fit now, but a refusal has to count the other words too.
        let all = words_of(Tier::Dictionary).chain(words_of(Tier::LastResorts));
        Ok(of(Tier::LastResorts, narrow(clues, all)?))
    }

    /// The weight of each of the [`words`](Self::words), or None when all weigh 1.
    pub fn weights(&self) -> Option<&[u32]> {
        self.weights.as_deref()
    }

    /// Each word with its chance of being the answer, from 0 to 1. Equally likely words stand
    /// alphabetically.
    pub fn likeliest_first(&self) -> Vec<(Word, f64)> {
        let weight = |place: usize| self.weights().map_or(1, |weights| weights[place]);
        let weights = (0..self.words.len()).map(weight);
        let total = f64::from(weights.clone().sum::<u32>());
        let with_chance = |place: usize| (self.words[place], f64::from(weight(place)) / total);
        heaviest_first(weights).into_iter().map(|place| with_chance(place as usize)).collect()
    }
}

fn narrow(clues: &[Clue], words: impl Iterator<Item = Word>) -> Result<Vec<Word>, NothingFits> {
    let mut words: Vec<Word> = words.collect();
    if words.is_empty() {
        return Err(NothingFits { index: 0, words_before: 0 });
    }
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
#[error("no word is left after clue {}", index + 1)]
#[non_exhaustive]
pub struct NothingFits {
    /// The index of the first clue that leaves no word.
    pub index: usize,
    /// How many words fit the clues before it.
    pub words_before: usize,
}
