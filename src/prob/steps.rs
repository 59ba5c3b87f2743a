//! The distribution of how many steps a process takes.

use std::ops::RangeInclusive;

use super::convolution::convolve;

/// A probability that no figure shows, since it vanishes when added to 1. Endless tails are
/// followed until less than this remains.
pub(crate) const NEGLIGIBLE: f64 = 1e-18;
/// The most different numbers of steps that a distribution holds.
pub(crate) const MAX_STEPS: usize = 4_000_000;

/// The distribution of how many steps, such as throws of a die, something takes.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Steps {
    first: usize,
    chances: Vec<f64>,
    /// The chance of outlasting the list, where that was cut short on purpose.
    pub(crate) unfinished: f64,
}

impl Steps {
    /// `chances[i]` is the chance of `first + i` steps.
    pub(crate) fn new(first: usize, mut chances: Vec<f64>, unfinished: f64) -> Self {
        let is_trace = |chance: &&f64| **chance < NEGLIGIBLE * NEGLIGIBLE;
        chances.truncate(chances.len() - chances.iter().rev().take_while(is_trace).count());
        let leading = chances.iter().take_while(is_trace).count();
        chances.drain(..leading);
        Steps { first: first + leading, chances, unfinished }
    }

    /// Each number of steps with its probability, from the fewest.
    pub fn probabilities(&self) -> impl Iterator<Item = (usize, f64)> + '_ {
        (self.first..).zip(self.chances.iter().copied())
    }

    /// The expected number of steps.
    pub fn mean(&self) -> f64 {
        self.expectation(|steps| steps as f64)
    }

    /// The standard deviation.
    pub fn deviation(&self) -> f64 {
        let mean = self.mean();
        self.expectation(|steps| (steps as f64 - mean).powi(2)).sqrt()
    }

    /// The fewest steps that suffice with at least this probability.
    pub fn quantile(&self, probability: f64) -> usize {
        let mut sum = 0.0;
        // A sum that is exactly one half must count as the median, whatever the rounding.
        let short = self.chances.iter().take_while(|&chance| {
            sum += chance;
            sum < probability - 1e-13
        });
        self.first + short.count().min(self.chances.len().saturating_sub(1))
    }

    /// The probability that the number of steps is in the range.
    pub fn within(&self, range: RangeInclusive<usize>) -> f64 {
        // Dividing by the whole, which is 1 but for rounding, keeps a certain range exactly 1.
        let whole = self.expectation(|_| 1.0) + self.unfinished;
        self.expectation(|steps| f64::from(range.contains(&steps))) / whole
    }

    fn expectation(&self, of: impl Fn(usize) -> f64) -> f64 {
        self.probabilities().fold(0.0, |sum, (steps, chance)| sum + chance * of(steps))
    }

    /// This distribution on an axis that is so many times as long. The chance of each number of
    /// steps is shared among the whole numbers that its stretch covers.
    pub(crate) fn stretched(&self, factor: f64) -> Steps {
        let edge = |steps: usize| ((steps as f64 - 0.5) * factor + 0.5).max(0.0);
        let first = edge(self.first) as usize;
        let mut chances = vec![0.0; edge(self.first + self.chances.len()) as usize + 1 - first];
        for (steps, chance) in self.probabilities() {
            let (from, to) = (edge(steps), edge(steps + 1));
            for whole in from as usize..=to as usize {
                let covered = to.min(whole as f64 + 1.0) - from.max(whole as f64);
                chances[whole - first] += chance * covered / (to - from);
            }
        }
        Steps::new(first, chances, self.unfinished)
    }

    /// This distribution with its unfinished part, of which each further step ends this share.
    pub(crate) fn with_geometric_tail(mut self, share: f64) -> Steps {
        // The last entry of a stretched list has only a part of its chance, so the tail starts there.
        let mut left = self.unfinished + self.chances.pop().unwrap_or(0.0);
        while left >= NEGLIGIBLE {
            self.chances.push(left * share);
            left -= left * share;
        }
        Steps { unfinished: 0.0, ..self }
    }

    /// Runners take steps in turn until one has finished. Gives the steps of all of them together,
    /// and the chance of each to be that one.
    pub(crate) fn race(&self, runners: usize) -> (Steps, Vec<f64>) {
        let mut outlasts = vec![self.unfinished; self.chances.len() + 1];
        for (i, chance) in self.chances.iter().enumerate().rev() {
            outlasts[i] = outlasts[i + 1] + chance;
        }
        let (mut chances, mut wins) = (Vec::new(), vec![0.0; runners]);
        for (finishes, left) in self.chances.iter().zip(outlasts.windows(2)) {
            let others_still_run = left[0].powi(runners as i32 - 1);
            if others_still_run * left[0] < NEGLIGIBLE {
                break;
            }
            let mut chance = finishes * others_still_run;
            for win in &mut wins {
                chances.push(chance);
                *win += chance;
                chance *= left[1] / left[0];
            }
        }
        let first = self.first.saturating_sub(1) * runners + 1;
        (Steps::new(first, chances, self.unfinished.powi(runners as i32)), wins)
    }

    /// The steps of all runners together when each goes on to the finish, as far as `most` steps.
    /// `None` if the result is too wide to hold.
    pub(crate) fn sum_of(&self, runners: usize, most: usize) -> Option<Steps> {
        if runners <= 1 {
            return Some(self.clone());
        }
        let half = self.sum_of(runners / 2, most)?;
        let even = half.plus(&half, most)?;
        if runners % 2 == 1 { even.plus(self, most) } else { Some(even) }
    }

    fn plus(&self, other: &Steps, most: usize) -> Option<Steps> {
        if self.chances.len() + other.chances.len() > 2 * MAX_STEPS {
            return None;
        }
        let first = self.first + other.first;
        let mut chances = convolve(&self.chances, &other.chances);
        let kept = most.saturating_add(1).saturating_sub(first).min(chances.len());
        let cut: f64 = chances.drain(kept..).sum();
        let unfinished = 1.0 - (1.0 - self.unfinished) * (1.0 - other.unfinished) + cut;
        Some(Steps::new(first, chances, unfinished))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::prob::assert_close;

    #[test]
    fn races_and_sums_match_the_list_of_all_cases() {
        let one = Steps::new(1, vec![0.0, 0.2, 0.0, 0.5, 0.3], 0.0);
        let (mut first, mut all, mut wins) = ([0.0; 16], [0.0; 16], [0.0; 3]);
        for (a, p) in one.probabilities() {
            for (b, q) in one.probabilities() {
                for (c, r) in one.probabilities() {
                    let end = (3 * a - 2).min(3 * b - 1).min(3 * c);
                    first[end] += p * q * r;
                    wins[(end - 1) % 3] += p * q * r;
                    all[a + b + c] += p * q * r;
                }
            }
        }
        let ((race, seats), sum) = (one.race(3), one.sum_of(3, usize::MAX).unwrap());
        for steps in 0..16 {
            assert_close(race.within(steps..=steps), first[steps]);
            assert_close(sum.within(steps..=steps), all[steps]);
        }
        (0..3).for_each(|seat| assert_close(seats[seat], wins[seat]));
        assert_close(one.sum_of(3, 11).unwrap().unfinished, all[12..].iter().sum());
    }

    #[test]
    fn a_quantile_is_the_first_to_reach_its_probability() {
        let die = Steps::new(1, vec![1.0 / 6.0; 6], 0.0);
        assert_eq!([0.0, 0.5, 0.51, 1.0].map(|q| die.quantile(q)), [1, 3, 4, 6]);
    }
}
