//! How a game is played.

use super::{Board, BoardError, MAX_PLAYERS, MAX_THROW};
use crate::Simd;
use crate::games::dice::Expression;

/// When a game ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub enum Until {
    /// With the winning throw.
    #[default]
    First,
    /// When all have finished. Those who have, stop throwing.
    All,
}

/// What a throw past the last field does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub enum Overshoot {
    /// It finishes.
    #[default]
    Finish,
    /// It is wasted.
    Stay,
    /// The pawn walks the rest back.
    Bounce,
}

/// How a game is played. By default six players throw one six-sided die.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Rules {
    /// How many play. Pawns do not meet.
    pub players: usize,
    /// What they throw.
    pub die: Expression,
    /// What a throw past the last field does.
    pub overshoot: Overshoot,
    /// When the game ends.
    pub until: Until,
}

impl Default for Rules {
    fn default() -> Self {
        let die = "1d6".parse().expect("this is an expression");
        Rules { players: 6, die, overshoot: Overshoot::Finish, until: Until::First }
    }
}

/// Rules that have been checked, with the odds of the die worked out.
#[derive(Clone, Debug)]
pub(super) struct CheckedRules {
    pub players: usize,
    pub until: Until,
    pub overshoot: Overshoot,
    /// Each total of the die with its chance, from the lowest.
    pub throws: Vec<(usize, f64)>,
    pub longest_throw: usize,
    pub mean_throw: f64,
    /// The instructions that move the pawns. No result depends on them.
    pub simd: Simd,
}

impl CheckedRules {
    pub fn new(rules: &Rules) -> Result<Self, BoardError> {
        let &Rules { players, overshoot, until, .. } = rules;
        if !(1..=MAX_PLAYERS).contains(&players) {
            return Err(BoardError::Players(players));
        }
        let odds = rules.die.distribution()?;
        let (lowest, highest) = (odds.min(), odds.max());
        if lowest < 0 || !(1..=MAX_THROW as i64).contains(&highest) {
            return Err(BoardError::UnfitDie { lowest, highest });
        }
        let throws =
            odds.possible_outcomes().map(|it| (it.value as usize, it.probability)).collect();
        let (longest_throw, mean_throw, simd) = (highest as usize, odds.mean(), Simd::default());
        Ok(CheckedRules { players, until, overshoot, throws, longest_throw, mean_throw, simd })
    }

    /// Where a pawn lands that walks to this number, before any jump. `None` if it may not move.
    pub fn landing(&self, last: usize, reached: usize) -> Option<usize> {
        match self.overshoot {
            _ if reached <= last => Some(reached),
            Overshoot::Finish => Some(last),
            Overshoot::Stay => None,
            Overshoot::Bounce => Some(last - last.abs_diff(reached % (2 * last))),
        }
    }

    /// Where a throw takes a pawn. A pawn that does not move takes no jump, and jumps do not chain.
    pub fn destination(&self, board: &Board, field: usize, throw: usize) -> usize {
        let landing = self.landing(board.last, field + throw).filter(|_| throw > 0);
        landing.map_or(field, |landing| *board.jumps.get(&landing).unwrap_or(&landing))
    }
}
