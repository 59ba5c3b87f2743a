//! Counting the ways of every value of like dice, without listing the rolls.

use num_bigint::{BigInt, BigUint};
use num_traits::{One, Zero};

use super::extremes;
use crate::prob::Distribution;
use crate::{Control, Stage};

/// The ways are the coefficients of P = ((1 - x^s) / (1 - x))^n. Comparing P' with P gives each
/// of them from three earlier ones, and the upper half mirrors the lower.
pub fn sum(dice: u32, sides: u32) -> Distribution {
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

pub fn successes(dice: u32, sides: u32, good: u32) -> Distribution {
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
pub fn highest(dice: u32, sides: u32, kept: u32, control: &Control) -> Distribution {
    let dropped = dice - kept;
    let (faces, kept) = (sides as usize, kept as usize);
    let power = |base: usize, exponent: u32| BigInt::from(base).pow(exponent);
    // The ways for the other dice to show at most t, with no more than the dropped ones below it.
    let mut rest: Vec<BigInt> = (1..=faces).map(|t| power(t, dropped)).collect();
    let too_many_below: Vec<BigInt> = (0..faces).map(|below| power(below, dropped + 1)).collect();
    let (places_above, mut places_below) = (binomials(dice as usize, kept), BigInt::one());
    let mut ways = vec![BigInt::zero(); kept * (faces - 1) + 1];
    for above in (0..kept).rev() {
        // A step's work goes by `above`.
        control.report(Stage::ComputingOdds, kept.pow(2) - (above + 1).pow(2), kept.pow(2));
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

/// The sum of the first `kept` of so many dice of any kind. `values` has the worth and the ways of
/// each value of one die, in the order in which dice are kept.
///
/// As in [`highest`], rolls are sorted by the last kept value and the number j of dice before it.
/// `before[j]` has the ways of each sum of j dice that all show earlier values.
pub fn first_kept(
    dice: u32,
    kept: u32,
    values: &[(i64, BigUint)],
    control: &Control,
) -> Distribution {
    let (least, most) = extremes(values.iter().map(|&(worth, _)| worth));
    let span = (most - least) as usize;
    let (dice, kept) = (dice as usize, kept as usize);
    let mut before: Vec<_> = (0..kept).map(|j| vec![BigInt::zero(); j * span + 1]).collect();
    before[0][0] = BigInt::one();
    let (places, mut ways) = (binomials(dice, kept), vec![BigInt::zero(); kept * span + 1]);
    let mut later: BigInt = values.iter().map(|(_, ways)| ways).sum::<BigUint>().into();
    for (done, (worth, own)) in values.iter().enumerate() {
        let (step, own) = ((worth - least) as usize, BigInt::from(own.clone()));
        let own_powers: Vec<BigInt> = (0..kept).map(|power| own.pow(power as u32)).collect();
        later -= &own;
        for j in (0..kept).rev() {
            control.report(Stage::ComputingOdds, done * kept + kept - 1 - j, values.len() * kept);
            // The other dice show this value or a later one, and enough of them show this one.
            let (others, needed) = (dice - j, kept - j);
            let choices = binomials(others, needed);
            let too_few = (0..needed)
                .rev()
                .fold((BigInt::zero(), later.pow((dice - kept + 1) as u32)), |(sum, rest), m| {
                    (sum + &choices[m] * &own_powers[m] * &rest, rest * &later)
                });
            let enough = (&own + &later).pow(others as u32) - too_few.0;
            add_multiple(&mut ways[needed * step..], &before[j], &(enough * &places[j]));
            let (fewer, sums) = before.split_at_mut(j);
            for (m, choices) in binomials(j, j).iter().enumerate().skip(1) {
                add_multiple(&mut sums[0][m * step..], &fewer[j - m], &(choices * &own_powers[m]));
            }
        }
    }
    let ways = ways.into_iter().map(|ways| ways.into_parts().1);
    Distribution::of_values((kept as i64 * least..).zip(ways))
}

fn add_multiple(sums: &mut [BigInt], terms: &[BigInt], factor: &BigInt) {
    for (sum, term) in sums.iter_mut().zip(terms).filter(|(_, term)| !term.is_zero()) {
        *sum += term * factor;
    }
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
