//! Exact distributions over consecutive integers.

use std::collections::BTreeMap;
use std::fmt;

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::runs::chance_of_run;

const PAIRS_A_REPORT: usize = 10_000;

/// An exact distribution over consecutive integers. It counts ways and divides last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distribution {
    min: i64,
    ways: Vec<BigUint>,
    total: BigUint,
}

/// An exact count of any size. It displays as its decimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ways<'a>(&'a BigUint);

impl Ways<'_> {
    /// The count, if it fits.
    pub fn to_u128(self) -> Option<u128> {
        self.0.to_u128()
    }
}

impl fmt::Display for Ways<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// As text, since a count may have thousands of digits.
#[cfg(feature = "serde")]
impl serde::Serialize for Ways<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// As the outcomes that can come about.
#[cfg(feature = "serde")]
impl serde::Serialize for Distribution {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.possible_outcomes())
    }
}

/// One value of a [`Distribution`].
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Outcome<'a> {
    /// The value.
    pub value: i64,
    /// In how many ways it comes about.
    pub ways: Ways<'a>,
    /// Its probability.
    pub probability: f64,
    /// The probability of this value or a higher one.
    pub at_least: f64,
}

impl Distribution {
    /// `ways[i]` counts the value `min + i`.
    pub(crate) fn new(min: i64, ways: Vec<BigUint>) -> Self {
        Distribution { min, total: ways.iter().sum(), ways }
    }

    /// A case that has no way to come about. It is only a part for [`Self::or`] and [`Self::plus`].
    pub(crate) fn impossible() -> Self {
        Distribution::new(0, Vec::new())
    }

    /// Values in any order, with their ways.
    pub(crate) fn of_values(values: impl IntoIterator<Item = (i64, BigUint)>) -> Self {
        let mut sums = BTreeMap::<i64, BigUint>::new();
        for (value, ways) in values.into_iter().filter(|(_, ways)| !ways.is_zero()) {
            *sums.entry(value).or_default() += ways;
        }
        let (min, mut ways) = (sums.keys().next().copied().unwrap_or(0), Vec::new());
        for (value, sum) in sums {
            ways.resize((value - min) as usize, BigUint::zero());
            ways.push(sum);
        }
        Distribution::new(min, ways)
    }

    /// The lowest value.
    pub fn min(&self) -> i64 {
        self.min
    }

    /// The highest value.
    pub fn max(&self) -> i64 {
        self.min + self.ways.len() as i64 - 1
    }

    /// The ways of all values together.
    pub fn total(&self) -> Ways<'_> {
        Ways(&self.total)
    }

    /// Every value from the lowest to the highest. Those that dice skip, as `2*d6` does, have no ways.
    pub fn outcomes(&self) -> impl Iterator<Item = Outcome<'_>> {
        let mut rest = self.total.clone();
        (self.min..).zip(&self.ways).map(move |(value, ways)| {
            let at_least = ratio(&rest, &self.total);
            rest -= ways;
            Outcome { value, ways: Ways(ways), probability: ratio(ways, &self.total), at_least }
        })
    }

    /// The outcomes that have some way to come about.
    pub fn possible_outcomes(&self) -> impl Iterator<Item = Outcome<'_>> {
        self.outcomes().filter(|outcome| !outcome.ways.0.is_zero())
    }

    /// The probability of every value, from the lowest.
    pub fn probabilities(&self) -> Vec<f64> {
        self.ways.iter().map(|ways| ratio(ways, &self.total)).collect()
    }

    /// The expected value.
    pub fn mean(&self) -> f64 {
        let base = &self.total * self.min.unsigned_abs();
        let above = self.moment(1);
        match (self.min >= 0, above >= base) {
            (true, _) => ratio(&(above + base), &self.total),
            (false, true) => ratio(&(above - base), &self.total),
            (false, false) => -ratio(&(base - above), &self.total),
        }
    }

    /// The standard deviation.
    pub fn deviation(&self) -> f64 {
        let spread = self.moment(2) * &self.total - self.moment(1).pow(2);
        ratio(&spread, &self.total.pow(2)).sqrt()
    }

    /// The chance that, in this many draws, some `run` draws in a row are equal.
    pub fn chance_of_run(&self, draws: u64, run: u64) -> f64 {
        chance_of_run(&self.probabilities(), 1, draws, run)
    }

    /// The sum of the ways, each times this power of its distance from the lowest value.
    fn moment(&self, power: u32) -> BigUint {
        (0u64..).zip(&self.ways).map(|(distance, ways)| ways * distance.pow(power)).sum()
    }

    pub(crate) fn shifted(self, by: i64) -> Self {
        Distribution { min: self.min + by, ..self }
    }

    pub(crate) fn negated(mut self) -> Self {
        self.min = -self.max();
        self.ways.reverse();
        self
    }

    /// The ways of two cases that exclude each other.
    pub(crate) fn or(mut self, other: Self) -> Self {
        if self.ways.is_empty() || other.ways.is_empty() {
            return if self.ways.is_empty() { other } else { self };
        }
        if other.min < self.min {
            return other.or(self);
        }
        let start = (other.min - self.min) as usize;
        self.ways.resize(self.ways.len().max(start + other.ways.len()), BigUint::ZERO);
        self.ways[start..].iter_mut().zip(other.ways).for_each(|(ways, more)| *ways += more);
        Distribution { total: self.total + other.total, ..self }
    }

    /// The sum of two independent values. Each list of ways is packed into one integer, with
    /// slots too wide to carry, so that a single fast multiplication convolves them.
    pub(crate) fn plus(&self, other: &Self) -> Self {
        let total = &self.total * &other.total;
        if total.is_zero() {
            return Distribution::impossible();
        }
        let slot = total.bits().div_ceil(32) as usize;
        let digits = (self.packed(slot) * other.packed(slot)).to_u32_digits();
        let ways = digits.chunks(slot).map(BigUint::from_slice).collect();
        Distribution { min: self.min + other.min, ways, total }
    }

    /// The sum of so many independent values like this one, at least one. `report` hears the work
    /// that is done, and all of it.
    pub(crate) fn repeated(&self, times: u32, report: impl Fn(usize, usize)) -> Self {
        // By the binary digits of `times`. Both the span and the counts grow with the values.
        let (mut sum, work) = (self.clone(), |values: u32| (values as usize).pow(2));
        for digit in (0..times.max(1).ilog2()).rev() {
            report(work(times >> (digit + 1)), work(times));
            sum = sum.plus(&sum);
            if times >> digit & 1 == 1 {
                sum = sum.plus(self);
            }
        }
        sum
    }

    /// Any function of two independent values, pair by pair. `report` hears the same.
    pub(crate) fn combined(
        &self,
        other: &Self,
        function: impl Fn(i64, i64) -> i64,
        report: impl Fn(usize, usize),
    ) -> Self {
        let (seconds, function): (Vec<_>, _) = (other.values().collect(), &function);
        let (count, every) = (self.values().count(), PAIRS_A_REPORT.div_ceil(seconds.len()));
        Distribution::of_values(self.values().enumerate().flat_map(|(done, (a, ways))| {
            if done % every == 0 {
                report(done, count);
            }
            seconds.iter().map(move |&(b, more)| (function(a, b), ways * more))
        }))
    }

    /// The ways for this value to be below, equal to and above an independent one.
    pub(crate) fn compared(&self, other: &Self) -> [BigUint; 3] {
        let [mut equal, mut above, mut lower] = [BigUint::ZERO; 3];
        let mut others = other.values().peekable();
        for (value, ways) in self.values() {
            while let Some((_, more)) = others.next_if(|&(second, _)| second < value) {
                lower += more;
            }
            above += ways * &lower;
            if let Some(&(_, same)) = others.peek().filter(|&&(second, _)| second == value) {
                equal += ways * same;
            }
        }
        [&self.total * &other.total - &equal - &above, equal, above]
    }

    /// The values that can come about, from the lowest, with their ways.
    pub(crate) fn values(&self) -> impl Iterator<Item = (i64, &BigUint)> {
        (self.min..).zip(&self.ways).filter(|(_, ways)| !ways.is_zero())
    }

    fn packed(&self, slot: usize) -> BigUint {
        let mut digits = vec![0; self.ways.len() * slot];
        for (room, ways) in digits.chunks_mut(slot).zip(&self.ways) {
            room.iter_mut().zip(ways.iter_u32_digits()).for_each(|(place, digit)| *place = digit);
        }
        BigUint::new(digits)
    }
}

/// The nearest real to a quotient whose terms may each be too large for one.
fn ratio(above: &BigUint, below: &BigUint) -> f64 {
    if above.is_zero() {
        return 0.0;
    }
    let shift = (below.bits() + 100).saturating_sub(above.bits());
    let quotient = ((above << shift) / below).to_f64().unwrap_or(f64::INFINITY);
    // In two steps, since the whole power of two may underflow where the result does not.
    let halvings = |count: u64| 0.5f64.powi(count.min(2000) as i32);
    quotient * halvings(shift / 2) * halvings(shift - shift / 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(min: i64, ways: &[u32]) -> Distribution {
        Distribution::new(min, ways.iter().map(|&ways| ways.into()).collect())
    }

    #[test]
    fn sums_carry_nothing_between_slots() {
        let big = of(-1, &[u32::MAX, 1, u32::MAX]);
        let sum = big.plus(&big);
        let max = u128::from(u32::MAX);
        let expected = [max * max, 2 * max, 2 * max * max + 1, 2 * max, max * max];
        assert_eq!(sum, Distribution::new(-2, expected.map(BigUint::from).to_vec()));
    }

    #[test]
    fn moments_hold_on_both_sides_of_zero() {
        for (min, mean) in [(2, 2.75), (-1, -0.25), (0, 0.75)] {
            assert_eq!(of(min, &[1, 3]).mean(), mean);
            assert_eq!(of(min, &[1, 3]).negated().mean(), -mean);
            assert_eq!(of(min, &[1, 3]).deviation(), 0.1875f64.sqrt());
        }
    }

    #[test]
    fn ratios_of_huge_numbers_round_like_small_ones() {
        let huge = BigUint::from(7u32).pow(900);
        assert_eq!(ratio(&huge, &(&huge * 6u32)), 1.0 / 6.0);
        assert_eq!(ratio(&huge, &(&huge << 1000)), 0.5f64.powi(1000));
        assert_eq!(ratio(&1u32.into(), &huge), 0.0);
    }
}
