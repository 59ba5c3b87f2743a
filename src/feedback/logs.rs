//! Binary logarithms in fixed point, from integers alone: `f64::log2` differs between platforms.
//!
//! A logarithm is the sum of those of the prime factors, so log ab = log a + log b holds exactly.
//! Partitions of equal entropy then tie even when their sizes differ, as 6 1 1 1 1 1 1 and
//! 3 3 2 2 2 do. Each is off by at most 11 units in the last place.

/// Logarithms have this many binary places. Three times n log n fits an `i64` for any list.
const PLACES: u32 = 36;

/// Up to here a table costs less than it saves, however few the answers.
const LEAST_TABLE: usize = 1 << 16;

/// A sum of logarithms, per unit of weight and in bits.
pub fn bits(total: i64, weight: usize) -> f64 {
    total as f64 / weight.max(1) as f64 / (1u64 << PLACES) as f64
}

pub fn n_log_n(number: usize) -> i64 {
    let (mut rest, mut log, mut factor) = (number.max(1), 0, 2);
    while factor * factor <= rest {
        if rest.is_multiple_of(factor) {
            log += log_by_squaring(factor);
            rest /= factor;
        } else {
            factor += 1;
        }
    }
    number as i64 * (log + log_by_squaring(rest))
}

/// n log n for every weight that a group of some answers can have.
///
/// A few answers may weigh millions, and a table of that size would take longer than most
/// searches. So the rare heavy groups are factorised instead.
pub struct Logs {
    table: Vec<i64>,
    /// For each odd number 2i + 1 up to the total weight, a prime factor, or 0 if it is prime.
    factors: Vec<u16>,
}

impl Logs {
    pub fn new(answers: usize, total_weight: usize) -> Self {
        let last = total_weight.min(answers.max(LEAST_TABLE));
        let factors = if last < total_weight { odd_factors(total_weight) } else { Vec::new() };
        Logs { table: n_log_n_table(last), factors }
    }

    /// The values up to the number of answers at least.
    pub fn table(&self) -> &[i64] {
        &self.table
    }

    #[inline]
    pub fn n_log_n(&self, number: u32) -> i64 {
        self.table.get(number as usize).copied().unwrap_or_else(|| self.by_factors(number))
    }

    /// n log n of a product ab is b (a log a) + a (b log b).
    #[inline(never)]
    fn by_factors(&self, number: u32) -> i64 {
        let is_even = number.is_multiple_of(2);
        match if is_even { 2 } else { u32::from(self.factors[number as usize / 2]) } {
            0 => i64::from(number) * log_by_squaring(number as usize),
            factor => {
                let rest = number / factor;
                i64::from(rest) * self.n_log_n(factor) + i64::from(factor) * self.n_log_n(rest)
            }
        }
    }
}

/// The sieve of Eratosthenes, over the odd numbers.
fn odd_factors(last: usize) -> Vec<u16> {
    let mut factors = vec![0; last / 2 + 1];
    for number in (3..=last.isqrt()).step_by(2) {
        if factors[number / 2] == 0 {
            let multiples = factors[number * number / 2..].iter_mut().step_by(number);
            multiples.for_each(|factor| *factor = number as u16);
        }
    }
    factors
}

/// n log n for every number up to `last`, by a sieve.
fn n_log_n_table(last: usize) -> Vec<i64> {
    let mut logs = vec![0; last + 1];
    for prime in 2..=last {
        if logs[prime] == 0 {
            let log = log_by_squaring(prime);
            let powers = std::iter::successors(Some(prime), |power| power.checked_mul(prime));
            for power in powers.take_while(|&power| power <= last) {
                logs[power..].iter_mut().step_by(power).for_each(|sum| *sum += log);
            }
        }
    }
    logs.into_iter().zip(0..).map(|(log, number)| number * log).collect()
}

/// Squaring a number doubles its logarithm, so each squaring of the mantissa shifts the next
/// binary place of the logarithm into view. Rounded to the nearest.
fn log_by_squaring(number: usize) -> i64 {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::MAX_LIST_WORDS;

    #[test]
    fn the_table_is_close_to_the_real_logarithms() {
        let table = n_log_n_table(MAX_LIST_WORDS);
        assert!(table[MAX_LIST_WORDS].checked_mul(3).is_some());
        for number in (1..3000).chain((3000..=MAX_LIST_WORDS).step_by(997)) {
            assert_eq!(table[number], n_log_n(number));
            let error = bits(table[number], number) - (number as f64).log2();
            assert!(error.abs() < bits(11, 1), "{number}: {error}");
        }
    }

    #[test]
    fn weights_beyond_the_table_have_the_same_logarithms() {
        let logs = Logs::new(10, MAX_LIST_WORDS);
        assert!(logs.table().len() < MAX_LIST_WORDS / 10);
        let edges = [LEAST_TABLE, LEAST_TABLE + 1, 1409 * 1409, MAX_LIST_WORDS - 1, MAX_LIST_WORDS];
        for number in (0..MAX_LIST_WORDS).step_by(499).chain(edges) {
            assert_eq!(logs.n_log_n(number as u32), n_log_n(number), "{number}");
        }
    }

    #[test]
    fn equal_entropies_tie() {
        let table = n_log_n_table(1000);
        assert_eq!(table[6], 2 * table[3] + 3 * table[2]);
        assert_eq!(table[1000], 100 * 3 * table[10]);
    }
}
