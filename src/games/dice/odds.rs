//! Counting the ways of every total, without listing the rolls.

use num_bigint::{BigInt, BigUint};
use num_traits::{One, Zero};

use super::expression::{Expression, Pool, Reading};
use super::{DiceError, MAX_TOTALS};
use crate::prob::Distribution;

/// The most 64-bit words in all the counts of a distribution: 128 MB.
const MAX_WORDS: f64 = 16e6;
/// The most operations on such words, by estimate: a few seconds.
const MAX_WORK: f64 = 4e9;

impl Expression {
    /// The exact distribution of the total. Dice that pass the limits are refused at once.
    pub fn distribution(&self) -> Result<Distribution, DiceError> {
        self.check_size()?;
        let pools = self.pools.iter().map(Pool::distribution);
        let sum = pools.reduce(|sum, pool| sum.plus(&pool)).expect("an expression has dice");
        Ok(sum.shifted(self.constant))
    }

    fn check_size(&self) -> Result<(), DiceError> {
        let totals = 1 + self.pools.iter().map(Pool::span).sum::<u64>();
        if totals > MAX_TOTALS {
            return Err(DiceError::TooManyTotals(totals));
        }
        let (mut span, mut words, mut work) = (1.0, 1.0, 0.0);
        for (i, pool) in self.pools.iter().enumerate() {
            let own_span = pool.span() as f64 + 1.0;
            words += pool.words();
            work += pool.work();
            if i > 0 {
                let (short, long) = (own_span.min(span) * words, own_span.max(span) * words);
                work += 10.0 * long * short.sqrt();
            }
            span += own_span - 1.0;
        }
        if span * words > MAX_WORDS || work > MAX_WORK {
            return Err(DiceError::TooMuchWork);
        }
        Ok(())
    }
}

impl Pool {
    /// At most the highest value less the lowest.
    fn span(&self) -> u64 {
        let per_die = if self.successes().is_some() { 1 } else { self.sides - 1 };
        u64::from(self.kept()) * u64::from(per_die)
    }

    /// The 64-bit words in the number of its rolls.
    fn words(&self) -> f64 {
        f64::from(self.dice) * f64::from(self.sides).log2() / 64.0
    }

    /// The cost of dropping dice. That of the other readings is as small as their result.
    fn work(&self) -> f64 {
        let (kept, words) = (f64::from(self.kept()), self.words());
        let per_face = kept * kept * (40.0 + words * (2.0 + kept / 128.0)) + words * words;
        if self.kept() < self.dice { f64::from(self.sides) * per_face } else { 0.0 }
    }

    fn distribution(&self) -> Distribution {
        let (dice, sides, kept) = (self.dice, self.sides, self.kept());
        let distribution = match (self.successes(), self.reading) {
            (Some(faces), _) => {
                successes(dice, sides, (faces.end() + 1).saturating_sub(*faces.start()))
            }
            _ if kept == dice => sum(dice, sides),
            (_, Reading::Lowest(_)) => {
                let mirror = i64::from(kept) * (i64::from(sides) + 1);
                highest(dice, sides, kept).negated().shifted(mirror)
            }
            _ => highest(dice, sides, kept),
        };
        if self.subtracted { distribution.negated() } else { distribution }
    }
}

/// The ways are the coefficients of P = ((1 - x^s) / (1 - x))^n. Comparing P' with P gives each
/// of them from three earlier ones, and the upper half mirrors the lower.
fn sum(dice: u32, sides: u32) -> Distribution {
    let (n, s) = (dice as usize, sides as usize);
    let span = n * (s - 1);
    let mut ways = vec![BigUint::one()];
    for k in 1..=span / 2 {
        let mut next = &ways[k - 1] * (n + k - 1);
        if k > s {
            next += &ways[k - s - 1] * (span + s + 1 - k);
        }
        if k >= s {
            next -= &ways[k - s] * (n * s + s - k);
        }
        ways.push(next / k);
    }
    for k in ways.len()..=span {
        ways.push(ways[span - k].clone());
    }
    Distribution::new(i64::from(dice), ways)
}

fn successes(dice: u32, sides: u32, good: u32) -> Distribution {
    let bad = sides - good;
    if good == 0 || bad == 0 {
        let count = if good == 0 { 0 } else { dice };
        return Distribution::new(i64::from(count), vec![BigUint::from(sides).pow(dice)]);
    }
    let mut ways = vec![BigUint::from(bad).pow(dice)];
    for k in 0..u64::from(dice) {
        let more = &ways[k as usize] * ((u64::from(dice) - k) * u64::from(good));
        ways.push(more / ((k + 1) * u64::from(bad)));
    }
    Distribution::new(0, ways)
}

/// Sorts the rolls by the lowest kept face t and the number j of dice above it. Those dice add
/// x^j (1 - x^(sides - t))^j / (1 - x)^j to kept * t. The numerator has few terms, and dividing
/// by 1 - x is a running sum, which all t and j share by Horner's rule.
fn highest(dice: u32, sides: u32, kept: u32) -> Distribution {
    let dropped = dice - kept;
    let (faces, kept) = (sides as usize, kept as usize);
    let power = |base: usize, exponent: u32| BigInt::from(base).pow(exponent);
    // The ways for the other dice to show at most t, with no more than the dropped ones below it.
    let mut rest: Vec<BigInt> = (1..=faces).map(|t| power(t, dropped)).collect();
    let too_many_below: Vec<BigInt> = (0..faces).map(|below| power(below, dropped + 1)).collect();
    let (places_above, mut places_below) = (binomials(dice as usize, kept), BigInt::one());
    let mut ways = vec![BigInt::zero(); kept * (faces - 1) + 1];
    for above in (0..kept).rev() {
        accumulate(&mut ways);
        let expansion = binomials(above, above);
        for (below, rest) in rest.iter_mut().enumerate() {
            *rest = &*rest * (below + 1) - &places_below * &too_many_below[below];
            let weight = &*rest * &places_above[above];
            for (i, factor) in expansion.iter().enumerate() {
                let slot = &mut ways[kept * below + i * (faces - 1 - below)];
                if i % 2 == 0 { *slot += &weight * factor } else { *slot -= &weight * factor }
            }
        }
        places_below = places_below * (dice as usize - above) / (kept - above);
    }
    Distribution::new(kept as i64, ways.into_iter().map(|ways| ways.into_parts().1).collect())
}

/// Multiplies a power series by x / (1 - x).
fn accumulate(series: &mut [BigInt]) {
    let mut sum = BigInt::zero();
    for term in series {
        *term += &sum;
        std::mem::swap(term, &mut sum);
    }
}

/// The ways to choose 0 to `most` things out of `n`.
fn binomials(n: usize, most: usize) -> Vec<BigInt> {
    let mut row = vec![BigInt::one()];
    (0..most).for_each(|k| row.push(&row[k] * (n - k) / (k + 1)));
    row
}
