//! Binary logarithms in fixed point, from integers alone: `f64::log2` differs between platforms.
//!
//! A logarithm is the sum of those of the prime factors, so log ab = log a + log b holds exactly.
//! Partitions of equal entropy then tie even when their sizes differ, as 6 1 1 1 1 1 1 and
//! 3 3 2 2 2 do. Each is off by at most 11 units in the last place.

/// Logarithms have this many binary places. Three times n log n fits an `i64` for any list.
const PLACES: u32 = 36;

/// A sum of logarithms, per answer and in bits.
pub fn bits(total: i64, answers: usize) -> f64 {
    total as f64 / answers.max(1) as f64 / (1u64 << PLACES) as f64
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

/// The same for every number up to `last`, by a sieve.
pub fn n_log_n_table(last: usize) -> Vec<i64> {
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

/// Rounded to the nearest.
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
    fn equal_entropies_tie() {
        let table = n_log_n_table(1000);
        assert_eq!(table[6], 2 * table[3] + 3 * table[2]);
        assert_eq!(table[1000], 100 * 3 * table[10]);
    }
}
