//! What a dice expression is made of.

use std::fmt;
use std::ops::RangeInclusive;

/// A sum of dice and numbers, parsed from text such as `2d6+1d8-1`.
///
/// | Term | Value |
/// | --- | --- |
/// | `3d6`, `3k6` | the sum of three six-sided dice |
/// | `4d6kh3`, `2d20kl1` | the sum of the highest three, the lowest one |
/// | `12d6>=5` | how many dice show 5 or more; also `>`, `<=`, `<` and `=` |
/// | `d%` | two ten-sided dice read as tens and units, from 1 to 100 |
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expression {
    pub(super) pools: Vec<Pool>,
    pub(super) constant: i64,
}

/// Like dice that are thrown together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pool {
    pub subtracted: bool,
    pub dice: u32,
    pub sides: u32,
    pub percentile: bool,
    pub reading: Reading,
}

/// How the faces of a pool become a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reading {
    Sum,
    Highest(u32),
    Lowest(u32),
    AtLeast(u32),
    AtMost(u32),
    Exactly(u32),
}

impl Expression {
    /// The sum of the plain numbers.
    pub fn constant(&self) -> i64 {
        self.constant
    }

    /// If the total is nothing but a count of successes, as in `12d6>=5`: of how many dice.
    pub fn counted_dice(&self) -> Option<u32> {
        let counts = |pool: &Pool| !pool.subtracted && pool.successes().is_some();
        (self.constant == 0 && self.pools.iter().all(counts)).then(|| self.dice())
    }

    pub(super) fn dice(&self) -> u32 {
        self.pools.iter().map(|pool| pool.dice).sum()
    }
}

impl Pool {
    /// The faces that count as a success, if the pool counts successes.
    pub fn successes(&self) -> Option<RangeInclusive<u32>> {
        let (low, high) = match self.reading {
            Reading::AtLeast(face) => (face, self.sides),
            Reading::AtMost(face) => (1, face),
            Reading::Exactly(face) => (face, face),
            _ => return None,
        };
        Some(low.max(1)..=high.min(self.sides))
    }

    /// What a value of the pool adds to the total.
    pub fn signed(&self, value: i64) -> i64 {
        if self.subtracted { -value } else { value }
    }

    /// How many dice add to the value.
    pub fn kept(&self) -> u32 {
        match self.reading {
            Reading::Highest(kept) | Reading::Lowest(kept) => kept,
            _ => self.dice,
        }
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}d", if self.subtracted { "-" } else { "" }, self.dice)?;
        if self.percentile { f.write_str("%") } else { write!(f, "{}", self.sides) }?;
        match self.reading {
            Reading::Sum => Ok(()),
            Reading::Highest(kept) => write!(f, "kh{kept}"),
            Reading::Lowest(kept) => write!(f, "kl{kept}"),
            Reading::AtLeast(face) => write!(f, ">={face}"),
            Reading::AtMost(face) => write!(f, "<={face}"),
            Reading::Exactly(face) => write!(f, "={face}"),
        }
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (i, pool) in self.pools.iter().enumerate() {
            write!(f, "{}{pool}", if i > 0 && !pool.subtracted { "+" } else { "" })?;
        }
        if self.constant == 0 { Ok(()) } else { write!(f, "{:+}", self.constant) }
    }
}
