//! `solve`: help in a live game, as data for an app or as a dialogue for a terminal.

mod advice;
mod boards;
mod dialogue;
mod line;
pub mod wording;

pub use advice::{Advice, Alternative, PlayedRow, Request, Turn, WordLeft};
pub use dialogue::{Dialogue, Reply};

use self::wording as say;
use crate::play::Game;
use crate::text::Text;

/// Why the word of this turn may have been mistyped.
fn doubt(game: &Game, turn: usize) -> Option<Text> {
    let (word, mode) = (game.clues()[turn].guess(), game.options().mode);
    let spelled = game.puzzle().spell(word);
    if !game.puzzle().is_guess(word) {
        return Some(say::not_in_dictionary(&spelled));
    }
    let is_allowed = game.clues()[..turn].iter().all(|&clue| mode.allows(clue, word));
    (!is_allowed).then(|| say::not_allowed(&spelled, mode))
}

/// Where the words left come from, if not from the answers.
fn fallback(game: &Game) -> Option<Text> {
    say::fallback(game.tier(), game.puzzle().weights().is_some()).filter(|_| !game.is_won())
}
