//! A guess with its colours, and the rules that bind later guesses to it.

use super::{Colour, Pattern};
use crate::words::{MAX_LETTERS, Word};

/// A word that was played and the colours that it showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    guess: Word,
    pattern: Pattern,
}

impl Clue {
    /// What the guess shows when the secret is `answer`.
    pub fn of(guess: Word, answer: Word) -> Self {
        Clue { guess, pattern: Pattern::of(guess, answer) }
    }

    /// The word that was played.
    pub fn guess(self) -> Word {
        self.guess
    }

    /// The colours that it showed.
    pub fn pattern(self) -> Pattern {
        self.pattern
    }

    /// Whether the word could be the answer.
    pub fn fits(self, word: Word) -> bool {
        Pattern::of(self.guess, word) == self.pattern
    }

    fn is_reused_by(self, word: Word) -> bool {
        let mut missing = [0i8; MAX_LETTERS];
        let tiles = self.guess.letters().iter().zip(self.pattern.colours());
        for ((&shown, colour), &played) in tiles.zip(word.letters()) {
            if colour == Colour::Green && shown != played {
                return false;
            }
            missing[usize::from(shown)] += i8::from(colour != Colour::Grey);
            missing[usize::from(played)] -= 1;
        }
        self.guess.letters().iter().all(|&shown| missing[usize::from(shown)] <= 0)
    }
}

/// Which words may be played after a clue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// Any word.
    #[default]
    Normal,
    /// Greens stay in place, and a letter shown n times is used at least n times.
    Hard,
    /// Only words that fit the clue.
    Strict,
}

impl Mode {
    /// Whether the word may be played after the clue.
    pub fn allows(self, clue: Clue, word: Word) -> bool {
        match self {
            Mode::Normal => true,
            Mode::Hard => clue.is_reused_by(word),
            Mode::Strict => clue.fits(word),
        }
    }
}
