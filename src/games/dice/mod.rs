//! Dice expressions: their exact odds, fair rolls, and a test of observed rolls.
//!
//! ```
//! use haselo::games::dice::Expression;
//!
//! let odds = "3d6".parse::<Expression>()?.distribution()?;
//! let ten = odds.outcomes().find(|outcome| outcome.value == 10).unwrap();
//! assert_eq!(format!("{} of {}", ten.ways, odds.total()), "27 of 216");
//! # Ok::<(), haselo::games::dice::DiceError>(())
//! ```

mod expression;
mod odds;
mod parse;
mod roll;
mod series;
#[cfg(test)]
mod tests;

pub use expression::Expression;
pub use roll::{Die, Roll, RolledDice};
pub use series::{Bin, Series};

/// The most terms in an expression.
const MAX_TERMS: usize = 100;
/// The most dice in an expression.
const MAX_DICE: u32 = 10_000;
/// The most sides of a die, and the largest other number in an expression.
const MAX_SIDES: u32 = 1_000_000_000;
/// The most different totals of an expression whose odds are counted.
const MAX_TOTALS: u64 = 1_000_000;
/// The most rolls in a series.
const MAX_ROLLS: u64 = 100_000_000;
/// The most dice thrown in a whole series.
const MAX_THROWN: u64 = 10_000_000_000;

/// Why dice cannot be read, counted or rolled.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case is")]
pub enum DiceError {
    #[error(
        "cannot read the dice {text:?}: {problem}; write them like 3d6, 2d6+1d8-1, 4d6kh3, 12d6>=5 or d%"
    )]
    #[non_exhaustive]
    Syntax { text: String, problem: String },
    #[error("the expression has more than the limit of {MAX_TERMS} terms; join like dice, as 3d6")]
    TooManyTerms,
    #[error("the expression has more than the limit of {MAX_DICE} dice; use fewer")]
    TooManyDice,
    #[error("the expression has a number above the limit of {MAX_SIDES}; use a smaller one")]
    NumberTooLarge,
    #[error(
        "the dice have {0} different totals, and the limit for their odds is {MAX_TOTALS}; use fewer dice or sides"
    )]
    TooManyTotals(u64),
    #[error("the exact odds of these dice pass the limit of size or work; use fewer dice or sides")]
    TooMuchWork,
    #[error("a series has from 1 to a limit of {MAX_ROLLS} rolls; ask for a number in that range")]
    RollsOutOfRange,
    #[error("the series would throw more than the limit of {MAX_THROWN} dice; roll fewer times")]
    TooManyThrown,
}
