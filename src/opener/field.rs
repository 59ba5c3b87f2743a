//! What a query leaves to search.

use std::borrow::Cow;
use std::cmp::Reverse;

use crate::feedback::{Candidates, Clue, Mode, NothingFits};
use crate::words::{Puzzle, Word};

/// The words to choose from, and the answers to score them on.
pub(super) struct Field<'a> {
    /// How many words to choose.
    pub free: usize,
    /// Every search breaks ties by their order. They need not hold the answers.
    pub guesses: Cow<'a, [Word]>,
    /// Alphabetical, and not empty.
    pub answers: Cow<'a, [Word]>,
    /// One for each answer. None when all are 1.
    pub weights: Option<Vec<u32>>,
}

impl<'a> Field<'a> {
    pub fn new(
        puzzle: &'a Puzzle,
        free: usize,
        clues: &[Clue],
        mode: Mode,
    ) -> Result<Self, NothingFits> {
        if clues.is_empty() {
            let (guesses, answers) = (puzzle.choices().into(), puzzle.answers().into());
            let weights = puzzle.weights().map(<[u32]>::to_vec);
            return Ok(Field { free, guesses, answers, weights });
        }
        let answers = Candidates::after(clues, puzzle)?.words;
        let weights = puzzle.weights_of(&answers);
        let mut guesses = mode.allowed(clues, &playable(puzzle, &answers));
        if free == 1 {
            let fitting = put_answers_first(&mut guesses, &answers);
            guesses[..fitting].sort_by_cached_key(|&answer| Reverse(puzzle.weight(answer)));
        }
        Ok(Field { free, guesses: guesses.into(), answers: answers.into(), weights })
    }

    /// Takes the words out of the guesses.
    pub fn bar(&mut self, mut words: Vec<Word>) {
        if !words.is_empty() {
            words.sort_unstable();
            self.guesses.to_mut().retain(|word| words.binary_search(word).is_err());
        }
    }
}

/// What may be chosen after the opening, alphabetically. The words that fit come from outside the
/// answers when none of those is left.
fn playable<'a>(puzzle: &'a Puzzle, fitting: &[Word]) -> Cow<'a, [Word]> {
    if puzzle.choices().len() == puzzle.guesses().len() {
        return puzzle.guesses().into();
    }
    let mut words = [puzzle.choices(), puzzle.answers(), fitting].concat();
    words.sort();
    words.dedup();
    words.into()
}

/// Gives how many of the guesses are answers.
pub(super) fn put_answers_first(guesses: &mut [Word], answers: &[Word]) -> usize {
    let is_answer = |word: &Word| answers.binary_search(word).is_ok();
    guesses.sort_by_cached_key(|word| !is_answer(word));
    guesses.partition_point(is_answer)
}
