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

mod counting;
mod die;
mod error;
mod expression;
mod odds;
mod operator;
mod parse;
mod pool;
mod ranked;
mod roll;
mod selection;
mod series;
mod sum;
#[cfg(test)]
mod tests;

pub use die::Die;
pub use error::{Awaited, DiceError, SyntaxFault};
pub use expression::Expression;
pub use roll::{Roll, RolledDice};
pub use series::{Bin, Series};
#[cfg(feature = "commands")]
pub(crate) use {
    die::{Condition, Faces},
    parse::Ambiguity,
    pool::Pool,
    selection::{Keep, Selection},
    sum::Group,
};

/// The most terms in an expression.
pub(crate) const MAX_TERMS: usize = 100;
/// The most dice in an expression.
pub(crate) const MAX_DICE: u32 = 10_000;
/// The most sides of a die, and the largest other number in an expression.
pub(crate) const MAX_SIDES: u32 = 1_000_000_000;
/// The most sides of a die that is rerolled, explodes or has listed faces.
pub(crate) const MAX_SPECIAL_SIDES: u32 = 10_000;
/// The most extra throws of an exploding die.
pub(crate) const MAX_DEPTH: u32 = 1000;
/// The most throws that one roll takes on average, with its rerolls and explosions.
pub(crate) const MAX_THROWS_A_ROLL: u32 = 1_000_000;
/// No part of an expression is farther from zero. Totals up to here are exact as reals.
pub(crate) const MAX_TOTAL: i64 = 1_000_000_000_000_000;
/// The most different totals of an expression whose odds are counted.
pub(crate) const MAX_TOTALS: u64 = 1_000_000;
/// The most rolls in a series.
pub(crate) const MAX_ROLLS: u64 = 100_000_000;
/// The most dice thrown in a whole series.
pub(crate) const MAX_THROWN: u64 = 10_000_000_000;

/// The lowest and the highest of at least one number.
fn extremes(numbers: impl IntoIterator<Item = i64>) -> (i64, i64) {
    numbers.into_iter().fold((i64::MAX, i64::MIN), |(low, high), it| (low.min(it), high.max(it)))
}
