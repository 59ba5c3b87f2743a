//! The chance of a run of equal results.

use super::NEGLIGIBLE;

/// After this many run lengths, the chance that the next trial completes a run no longer changes.
const SETTLED_AFTER: u64 = 128;
/// In runs longer than this, only the likeliest value plays a part.
const LONG_RUN: u64 = 10_000;

/// The chance that some `run` consecutive trials out of `trials` have one value. Each probability
/// is that of `copies` different values.
pub fn chance_of_run(probabilities: &[f64], copies: u32, trials: u64, run: u64) -> f64 {
    if run > trials {
        return 0.0;
    }
    let likeliest = probabilities.iter().copied().fold(0.0, f64::max);
    let every_block_fails = (1.0 - likeliest.powf(run as f64)).powf((trials / run) as f64);
    if run <= 1 || every_block_fails < NEGLIGIBLE {
        return 1.0;
    }
    let chance = if run > LONG_RUN {
        run_of_one_value(likeliest, trials, run)
    } else {
        run_of_any_value(probabilities, copies, trials, run)
    };
    chance.clamp(0.0, 1.0)
}

/// With M(k) the sum of the k-th powers of the probabilities, the chances of no run have the
/// generating function 1 / (1 - z + the sum over k = run, 2 run, ... of M(k) z^k - M(k+1) z^(k+1)).
/// This follows its recurrence.
fn run_of_any_value(probabilities: &[f64], copies: u32, trials: u64, run: u64) -> f64 {
    let followed = trials.min(SETTLED_AFTER * run) as usize;
    let power_sum =
        |k: usize| f64::from(copies) * probabilities.iter().map(|p| p.powi(k as i32)).sum::<f64>();
    let least = power_sum(run as usize) * NEGLIGIBLE;
    let lags = (run as usize..=followed).step_by(run as usize);
    let weights = lags.map(|lag| (lag, power_sum(lag), power_sum(lag + 1)));
    let weights: Vec<_> = weights.take_while(|&(_, weight, _)| weight > least).collect();

    let (mut no_run, mut chance, mut hazard) = (vec![1.0], 0.0, 0.0);
    for trial in 1..=followed {
        let before = |lag: usize| trial.checked_sub(lag).map_or(0.0, |then| no_run[then]);
        let terms = weights.iter().map(|&(lag, m, next)| m * before(lag) - next * before(lag + 1));
        let completes: f64 = terms.sum();
        hazard = completes / before(1);
        chance += completes;
        no_run.push(before(1) - completes);
        if no_run[trial] < 1e-15 {
            return 1.0;
        }
    }
    let rest = (trials - followed as u64) as f64;
    chance - no_run[followed] * (rest * (-hazard.min(1.0)).ln_1p()).exp_m1()
}

/// De Moivre's inclusion and exclusion over the places where a run starts.
fn run_of_one_value(p: f64, trials: u64, run: u64) -> f64 {
    let block = p.powf(run as f64);
    let start = (1.0 - p) * block;
    // Past this point the sum loses more to rounding than the chance lacks to 1: about 1e-8.
    if start * trials as f64 > 18.0 {
        return 1.0;
    }
    let sum = |trials: u64| -> f64 {
        let term = |runs: u64| {
            let free = (trials - runs * run) as f64;
            (0..runs).map(|i| -start * (free - i as f64) / (i + 1) as f64).product::<f64>()
        };
        (1..=(trials / (run + 1)).min(100)).map(term).sum()
    };
    block * (1.0 + sum(trials - run)) - sum(trials)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::prob::assert_close;

    /// Follows the value and the length of the current run.
    fn plain(probabilities: &[f64], trials: u64, run: usize) -> f64 {
        let mut open = vec![vec![0.0; run - 1]; probabilities.len()];
        let mut chance = 0.0;
        for _ in 0..trials {
            let alive = 1.0 - chance;
            for (lengths, p) in open.iter_mut().zip(probabilities) {
                lengths.insert(0, alive - lengths.iter().sum::<f64>());
                lengths.iter_mut().for_each(|length| *length *= p);
                chance += lengths.pop().unwrap();
            }
        }
        chance
    }

    #[test]
    fn runs_match_a_walk_over_run_lengths() {
        let dice: [&[f64]; 5] =
            [&[0.5, 0.5], &[0.2, 0.5, 0.3], &[0.97, 0.03], &[0.001; 1000], &[0.8, 0.2]];
        for probabilities in dice {
            for (trials, run) in [(2, 2), (5, 6), (9, 3), (400, 2), (3000, 12), (6000, 40)] {
                if probabilities.len() < 10 || run < 4 {
                    let expected = plain(probabilities, trials, run);
                    assert_close(chance_of_run(probabilities, 1, trials, run as u64), expected);
                }
            }
        }
    }

    #[test]
    fn equal_probabilities_may_be_given_once() {
        assert_close(chance_of_run(&[0.001], 1000, 5000, 3), plain(&[0.001; 1000], 5000, 3));
    }

    #[test]
    fn both_methods_agree_on_long_runs() {
        for (p, trials) in [(0.9999, 10_000), (0.9999, 35_000), (0.999, 5_000_000)] {
            let any = run_of_any_value(&[p, 1.0 - p], 1, trials, LONG_RUN);
            assert!((run_of_one_value(p, trials, LONG_RUN) / any - 1.0).abs() < 1e-9);
        }
    }

    #[test]
    fn a_constant_always_runs() {
        assert_eq!(chance_of_run(&[1.0], 1, 100_000_000, 100_000_000), 1.0);
    }
}
