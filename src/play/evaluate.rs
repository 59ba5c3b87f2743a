//! Playing every answer from a given opening.

use super::evaluator::{Evaluation, Evaluator};
use super::search::Lexicon;
use super::{Options, PlayError};
use crate::Control;
use crate::words::{Puzzle, Word, first_repeat};

/// Plays every answer: the opening first, then the best strategy that the search finds.
///
/// The words of the opening need not be guesses. A game leaves the opening when it is won, or at
/// the first word that the mode forbids. From there it plays the puzzle's choices and answers.
pub fn evaluate(
    puzzle: &Puzzle,
    opening: &[Word],
    options: &Options,
    control: &Control,
) -> Result<Evaluation, PlayError> {
    if opening.is_empty() {
        return Err(PlayError::NoOpening);
    }
    if let Some(word) = first_repeat(opening) {
        return Err(PlayError::RepeatedWord(puzzle.spell(word)));
    }
    let lexicon = Lexicon::new(puzzle);
    let evaluator = Evaluator::new(&lexicon, *options, control)?;
    Ok(evaluator.evaluate(opening, &control.for_search()))
}
