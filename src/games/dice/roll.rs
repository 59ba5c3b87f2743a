//! Rolling dice.

use super::expression::{Expression, Pool, Reading};
use crate::prob::Random;

/// One roll of an expression.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Roll {
    /// The terms that have dice.
    pub terms: Vec<RolledDice>,
    /// The sum of their values and the plain numbers.
    pub total: i64,
}

/// The dice of one term, as they fell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RolledDice {
    /// The term, such as `4d6kh3`.
    pub term: String,
    /// Its dice.
    pub dice: Vec<Die>,
    /// What it adds to the total.
    pub value: i64,
}

/// A die as it fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Die {
    /// What it shows.
    pub face: u32,
    /// False if it was dropped or is no success.
    pub counts: bool,
    /// For `d%`, what its two dice show, from 0 to 9.
    pub tens_and_units: Option<(u32, u32)>,
}

impl Expression {
    /// Rolls the dice once.
    pub fn roll(&self, random: &mut Random) -> Roll {
        let terms: Vec<_> = self.pools.iter().map(|pool| pool.roll(random)).collect();
        Roll { total: self.constant + terms.iter().map(|term| term.value).sum::<i64>(), terms }
    }

    /// The total that [`Expression::roll`] gives, without its record of the dice.
    #[inline]
    pub(super) fn total(&self, random: &mut Random, scratch: &mut Vec<u32>) -> i64 {
        self.constant + self.pools.iter().map(|pool| pool.value(random, scratch)).sum::<i64>()
    }
}

impl Pool {
    #[inline]
    fn face(&self, random: &mut Random) -> u32 {
        if !self.percentile {
            return 1 + random.below(self.sides);
        }
        match 10 * random.below(10) + random.below(10) {
            0 => 100,
            face => face,
        }
    }

    fn roll(&self, random: &mut Random) -> RolledDice {
        let faces: Vec<u32> = (0..self.dice).map(|_| self.face(random)).collect();
        let mut best_first: Vec<usize> = (0..faces.len()).collect();
        best_first.sort_by_key(|&i| self.rank(faces[i]));
        let successes = self.successes();
        let dice = faces.iter().map(|&face| Die {
            face,
            counts: successes.as_ref().is_none_or(|good| good.contains(&face)),
            tens_and_units: self.percentile.then_some((face / 10 % 10, face % 10)),
        });
        let mut dice: Vec<Die> = dice.collect();
        best_first[self.kept() as usize..].iter().for_each(|&i| dice[i].counts = false);
        let worth = |die: &Die| if successes.is_some() { 1 } else { i64::from(die.face) };
        let value = self.signed(dice.iter().filter(|die| die.counts).map(worth).sum());
        RolledDice { term: self.to_string(), dice, value }
    }

    /// Dice are kept in this order.
    fn rank(&self, face: u32) -> u32 {
        if matches!(self.reading, Reading::Lowest(_)) { face } else { !face }
    }

    /// The value that [`Pool::roll`] gives, without its record of the dice.
    #[inline]
    fn value(&self, random: &mut Random, scratch: &mut Vec<u32>) -> i64 {
        let faces = (0..self.dice).map(|_| self.face(random));
        let value = match self.successes() {
            Some(good) => faces.filter(|face| good.contains(face)).count() as i64,
            None if self.kept() == self.dice => faces.map(i64::from).sum(),
            None => {
                scratch.clear();
                scratch.extend(faces);
                let kept = self.kept() as usize;
                let (kept, ..) = scratch.select_nth_unstable_by_key(kept, |&face| self.rank(face));
                kept.iter().copied().map(i64::from).sum()
            }
        };
        self.signed(value)
    }
}
