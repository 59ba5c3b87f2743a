//! The four colour metrics as exact integers.

/// A way to judge a partition of the answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ColourMetric {
    Entropy,
    Remaining,
    Worst,
    Groups,
}

/// Logarithms have this many binary places. Three times n log n fits an `i64` for any list.
const PLACES: u32 = 36;

impl ColourMetric {
    /// The merit of a partition into groups of these sizes. More is better.
    pub fn merit(self, sizes: impl IntoIterator<Item = usize>) -> i64 {
        let sizes = sizes.into_iter().filter(|&size| size > 0).map(|size| size as i64);
        match self {
            ColourMetric::Entropy => -sizes.map(|size| size * log2(size as usize)).sum::<i64>(),
            ColourMetric::Remaining => -sizes.map(|size| size * size).sum::<i64>(),
            ColourMetric::Worst => -sizes.max().unwrap_or(0),
            ColourMetric::Groups => sizes.count() as i64,
        }
    }

    /// What a merit, or a bound on merits, is in the metric's own unit.
    pub fn value(self, merit: i64, answers: usize) -> f64 {
        let per_answer = |total: i64| total as f64 / answers.max(1) as f64;
        match self {
            ColourMetric::Entropy => {
                per_answer(merit - self.merit([answers])) / (1u64 << PLACES) as f64
            }
            ColourMetric::Remaining => per_answer(-merit),
            ColourMetric::Worst => -merit as f64,
            ColourMetric::Groups => merit as f64,
        }
    }
}

/// The sum over the prime factors, so that log ab = log a + log b holds exactly. Then partitions
/// of equal entropy tie even when their sizes differ, as 6 1 1 1 1 1 1 and 3 3 2 2 2 do.
fn log2(mut number: usize) -> i64 {
    let (mut log, mut factor) = (0, 2);
    while factor * factor <= number {
        if number.is_multiple_of(factor) {
            log += log2_by_squaring(factor);
            number /= factor;
        } else {
            factor += 1;
        }
    }
    log + log2_by_squaring(number)
}

/// Rounded to the nearest. Integers only, because `f64::log2` differs between platforms.
fn log2_by_squaring(number: usize) -> i64 {
    let whole = number.ilog2();
    let (mut log, mut mantissa) = (i64::from(whole), (number as u64) << (62 - whole));
    for _ in 0..=PLACES {
        mantissa = (u128::from(mantissa).pow(2) >> 62) as u64;
        let bit = mantissa >> 63;
        log = 2 * log + bit as i64;
        mantissa >>= bit;
    }
    (log + 1) >> 1
}
