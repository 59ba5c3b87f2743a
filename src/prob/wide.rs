//! Reals with an exponent that neither overflows nor underflows.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul};

/// 2^256. The exponent field of an `f64` starts at bit 52, and is stored with 1023 added.
const LIMIT: f64 = f64::from_bits((1023 + 256) << 52);
const BASE: f64 = LIMIT * LIMIT;

/// A number of 0 or more: `factor` times `BASE` to the `power`. Scaling by a power of two is exact,
/// so where an `f64` would do, the results are the same to the last bit.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Wide {
    /// Zero, or from `1 / LIMIT` to `LIMIT`.
    factor: f64,
    power: i32,
}

impl Wide {
    #[inline]
    fn new(mut factor: f64, mut power: i32) -> Wide {
        if (1.0 / LIMIT..=LIMIT).contains(&factor) {
            return Wide { factor, power };
        }
        while factor < 1.0 / LIMIT && factor > 0.0 {
            (factor, power) = (factor * BASE, power - 1);
        }
        if factor > LIMIT {
            (factor, power) = (factor / BASE, power + 1);
        }
        Wide { factor, power }
    }

    pub fn is_zero(self) -> bool {
        self.factor == 0.0
    }

    /// The nearest `f64`, which may be 0 or infinite.
    #[inline]
    pub fn to_f64(self) -> f64 {
        let step = if self.power < 0 { 1.0 / BASE } else { BASE };
        (0..self.power.abs().min(3)).fold(self.factor, |value, _| value * step)
    }
}

impl From<f64> for Wide {
    #[inline]
    fn from(value: f64) -> Wide {
        Wide::new(value, 0)
    }
}

impl Add for Wide {
    type Output = Wide;

    #[inline]
    fn add(self, other: Wide) -> Wide {
        if self.power == other.power {
            return Wide::new(self.factor + other.factor, self.power);
        }
        if self.is_zero() || other.is_zero() {
            return if self.is_zero() { other } else { self };
        }
        let (high, low) = if self.power < other.power { (other, self) } else { (self, other) };
        let lower = Wide { power: low.power - high.power, ..low };
        Wide::new(high.factor + lower.to_f64(), high.power)
    }
}

impl AddAssign for Wide {
    #[inline]
    fn add_assign(&mut self, other: Wide) {
        *self = *self + other;
    }
}

impl Sum for Wide {
    fn sum<I: Iterator<Item = Wide>>(terms: I) -> Wide {
        terms.fold(Wide::default(), Wide::add)
    }
}

impl Mul for Wide {
    type Output = Wide;

    #[inline]
    fn mul(self, other: Wide) -> Wide {
        Wide::new(self.factor * other.factor, self.power + other.power)
    }
}

impl Div for Wide {
    type Output = Wide;

    #[inline]
    fn div(self, other: Wide) -> Wide {
        Wide::new(self.factor / other.factor, self.power - other.power)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_are_those_of_plain_reals_where_those_reach() {
        let reals = [0.0, 1e-150, 3e-78, 8e-78, 0.1, 1.0 / 3.0, 7.0, 1.1e77, 2e77, 1e150];
        for (a, b) in reals.into_iter().flat_map(|a| reals.map(|b| (a, b))) {
            let (x, y) = (Wide::from(a), Wide::from(b));
            assert_eq!([(x + y).to_f64(), (x * y).to_f64()], [a + b, a * b]);
            assert!(b == 0.0 || (x / y).to_f64() == a / b);
        }
    }

    #[test]
    fn products_survive_beyond_plain_reals() {
        let tiny = Wide::from(5e-324) * Wide::from(1e-300);
        assert_eq!((tiny.to_f64(), (Wide::from(1.0) / tiny).to_f64()), (0.0, f64::INFINITY));
        assert_eq!(((tiny + tiny) / tiny).to_f64(), 2.0);
    }
}
