//! `evaluate`: what an opening, or someone's strategy tree, is worth in play.

mod distribution;
mod sheet;
mod summary;
pub mod wording;

pub(super) use distribution::Distribution;
pub use summary::Summary;

use crate::Control;
use crate::commands::lists::Lists;
use crate::commands::words::given_words;
use crate::commands::{Context, Notices, Result};
use crate::play::{self, Options};
use crate::text::Text;
use crate::words::Word;
use wording::Basis;

/// Plays every answer from an opening.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// The words to play first, whatever their colours.
    pub words: Vec<String>,
    pub options: Options,
}

impl Request {
    pub fn run(
        &self,
        lists: &mut Lists,
        control: &Control,
        notices: &dyn Notices,
    ) -> Result<Summary> {
        let opening = given_words(&self.words, &mut lists.puzzle, notices)?;
        let (puzzle, options) = (&lists.puzzle, self.options);
        let (words, limit) = (opening.len(), options.max_guesses.get());
        if words > limit as usize {
            notices.tell(&wording::opening_too_long(words, limit));
        }
        let evaluation = play::evaluate(puzzle, &opening, &options, control)?;
        let leaves_opening = |game: &&[Word]| game.iter().zip(&opening).any(|(a, b)| a != b);
        let leaving = evaluation.strategy.games().filter(leaves_opening).count();
        if leaving > 0 {
            notices.tell(&wording::leaves_opening(leaving, puzzle.answers().len(), options.mode));
        }
        let basis = match (evaluation.proved, evaluation.stopped) {
            (true, _) => Basis::Proof,
            (_, true) => Basis::StoppedSearch { lower_bound: evaluation.lower_bound },
            _ => Basis::Search { width: options.effort.width(puzzle) },
        };
        Ok(Summary { opening, strategy: evaluation.strategy, options, basis }.announced(notices))
    }
}

/// Checks and scores a strategy tree. `name` is what messages call it.
pub fn verify(
    tree: &str,
    name: &Text,
    options: Options,
    lists: &Lists,
    notices: &dyn Notices,
) -> Result<Summary> {
    let replay = play::replay(tree, &lists.puzzle, options.mode).during(|| name.clone())?;
    if let Some(first) = replay.first_skipped_line {
        notices.tell(&wording::skipped_lines(name, replay.skipped_lines, first));
    }
    if replay.skipped_column {
        notices.tell(&wording::skipped_column(name));
    }
    let (opening, strategy) = (replay.strategy.opening().to_vec(), replay.strategy);
    Ok(Summary { opening, strategy, options, basis: Basis::Tree }.announced(notices))
}
