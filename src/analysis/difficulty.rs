//! How many guesses each answer takes, over the strategies of several openers.

use crate::Control;
use crate::play::{self, Options, PlayError};
use crate::words::{Puzzle, Word};

/// The games of one answer, one for each opener.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hardness {
    pub total_guesses: usize,
    pub most_guesses: usize,
    pub lost_games: usize,
}

/// The hardness of each answer, and how many of the openers were played before any stop.
///
/// The first opener always counts, even if its search was cut short.
pub fn hardness(
    puzzle: &Puzzle,
    openers: &[Word],
    options: &Options,
    control: &Control,
) -> Result<(Vec<Hardness>, usize), PlayError> {
    let (mut answers, mut played) = (vec![Hardness::default(); puzzle.answers().len()], 0);
    for (&opener, part) in openers.iter().zip(control.split_into(&vec![1.0; openers.len()])) {
        let evaluation = play::evaluate(puzzle, &[opener], options, &part)?;
        if evaluation.stopped && played > 0 {
            break;
        }
        for (answer, game) in answers.iter_mut().zip(evaluation.strategy.games()) {
            answer.total_guesses += game.len();
            answer.most_guesses = answer.most_guesses.max(game.len());
            answer.lost_games += usize::from(game.len() > options.max_guesses.get() as usize);
        }
        played += 1;
    }
    Ok((answers, played))
}
