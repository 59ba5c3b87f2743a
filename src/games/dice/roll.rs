//! Rolling dice, once or in a series.

use super::expression::{Expression, Pool, Reading};
use super::{DiceError, MAX_ROLLS, MAX_THROWN};
use crate::prob::{Distribution, Random};

/// A series remembers this many of its totals.
const REMEMBERED: usize = 20;
/// A run is unusual if it comes in fewer series than this.
const UNUSUAL: f64 = 0.05;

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

/// The summary of many rolls.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Series {
    /// The exact odds of one roll.
    pub odds: Distribution,
    /// How often each total came up, from the lowest possible one.
    pub counts: Vec<u64>,
    /// The first totals, up to 20.
    pub first_totals: Vec<i64>,
    /// The mean of the totals.
    pub mean: f64,
    /// The lowest total.
    pub lowest: i64,
    /// The highest total.
    pub highest: i64,
    /// The most equal totals in a row.
    pub longest_run: u64,
    /// The total of the first such run.
    pub run_total: i64,
    /// The chance that as many rolls have a run at least that long.
    pub run_probability: f64,
}

impl Series {
    /// Whether fewer than one series in twenty has so long a run.
    pub fn run_is_unusual(&self) -> bool {
        self.run_probability < UNUSUAL
    }
}

impl Expression {
    /// Rolls the dice once.
    pub fn roll(&self, random: &mut Random) -> Roll {
        let terms: Vec<_> = self.pools.iter().map(|pool| pool.roll(random)).collect();
        Roll { total: self.constant + terms.iter().map(|term| term.value).sum::<i64>(), terms }
    }

    /// Rolls the dice many times, in constant memory.
    pub fn series(&self, times: u64, random: &mut Random) -> Result<Series, DiceError> {
        if !(1..=MAX_ROLLS).contains(&times) {
            return Err(DiceError::RollsOutOfRange);
        }
        if times * u64::from(self.dice()) > MAX_THROWN {
            return Err(DiceError::TooManyThrown);
        }
        let odds = self.distribution()?;
        let mut counts = vec![0; (odds.max() - odds.min()) as usize + 1];
        let (mut faces, mut first_totals) = (Vec::new(), Vec::new());
        let (mut previous, mut run, mut longest_run, mut run_total) = (0, 0, 0, 0);
        for _ in 0..times {
            let values = self.pools.iter().map(|pool| pool.value(random, &mut faces));
            let total = self.constant + values.sum::<i64>();
            counts[(total - odds.min()) as usize] += 1;
            run = u64::from(total == previous) * run + 1;
            previous = total;
            if run > longest_run {
                (longest_run, run_total) = (run, total);
            }
            if first_totals.len() < REMEMBERED {
                first_totals.push(total);
            }
        }
        let seen = || (odds.min()..).zip(&counts).filter(|&(_, &count)| count > 0);
        let sum: i128 = seen().map(|(total, &count)| i128::from(total) * i128::from(count)).sum();
        Ok(Series {
            mean: sum as f64 / times as f64,
            lowest: seen().next().map_or(0, |(total, _)| total),
            highest: seen().last().map_or(0, |(total, _)| total),
            run_probability: odds.chance_of_run(times, longest_run),
            odds,
            counts,
            first_totals,
            longest_run,
            run_total,
        })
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

    fn signed(&self, value: i64) -> i64 {
        if self.subtracted { -value } else { value }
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
