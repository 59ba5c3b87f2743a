//! Many rolls, summed up beside what was to be expected.

use std::ops::RangeInclusive;

use super::expression::Expression;
use super::sum::{Term, TermKind};
use super::{DiceError, MAX_ROLLS, MAX_THROWN};
use crate::prob::{Distribution, Random, chance_of_run};
use crate::{Control, Stage};

/// A series remembers this many of its totals.
const REMEMBERED: usize = 20;
/// A run is unusual if it comes in fewer series than this.
const UNUSUAL: f64 = 0.05;
/// A throw takes about as long as so many operations in counting the odds.
const WORK_A_THROW: f64 = 5.0;
/// The most bins for dice whose odds are too large to count.
const MAX_BINS: u64 = 10_000;
/// A series reports its progress after about this many throws.
const THROWS_A_REPORT: f64 = 1e6;

/// The summary of many rolls.
///
/// What was to be expected is exact or missing. It may be missing where several dice pass the
/// limits of [`Expression::distribution`].
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Series {
    /// Every possible total, from the lowest. Past those limits, neighbours share a bin.
    pub histogram: Vec<Bin>,
    /// The first totals, up to 20.
    pub first_totals: Vec<i64>,
    /// The mean of the totals.
    pub mean: f64,
    /// The expected total.
    pub expected_mean: Option<f64>,
    /// The lowest total.
    pub lowest: i64,
    /// The highest total.
    pub highest: i64,
    /// The most equal totals in a row.
    pub longest_run: u64,
    /// The total of the first such run.
    pub run_total: i64,
    /// The chance that as many rolls have a run at least that long.
    pub run_probability: Option<f64>,
}

/// One total of a series, or several neighbouring ones.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Bin {
    /// The totals.
    pub totals: RangeInclusive<i64>,
    /// How often they came up.
    pub observed: u64,
    /// How often they come up on average.
    pub expected: Option<f64>,
}

impl Series {
    /// Whether fewer than one series in twenty has so long a run.
    pub fn run_is_unusual(&self) -> Option<bool> {
        self.run_probability.map(|chance| chance < UNUSUAL)
    }

    fn expect_odds(&mut self, odds: &Distribution, times: u64) {
        for (bin, chance) in self.histogram.iter_mut().zip(odds.probabilities()) {
            bin.expected = Some(chance * times as f64);
        }
        let mut possible = odds.values().map(|(total, _)| total).peekable();
        self.histogram.retain(|bin| possible.next_if_eq(bin.totals.start()).is_some());
        self.expected_mean = Some(odds.mean());
        self.run_probability = Some(odds.chance_of_run(times, self.longest_run));
    }

    /// Fills in what needs no counting: all of it for one die, and the mean of plain sums.
    fn expect_without_odds(&mut self, dice: &Expression, times: u64) {
        let mean = |term: &Term| match &term.part {
            TermKind::Dice(pool) => Some(term.signed(1) as f64 * pool.plain_mean()?),
            TermKind::Operation(..) | TermKind::Group(_) => None,
        };
        let means: Option<f64> = dice.sum.terms.iter().map(mean).sum();
        self.expected_mean = means.map(|mean| mean + dice.constant() as f64);
        self.run_probability = (self.longest_run == 1).then_some(1.0);
        if let [Term { part: TermKind::Dice(pool), .. }] = &dice.sum.terms[..]
            && pool.dice == 1
            && pool.die.is_plain()
            && pool.selection.successes.is_none()
        {
            let sides = pool.die.faces.sides();
            for bin in &mut self.histogram {
                let faces = (bin.totals.end() - bin.totals.start() + 1) as f64;
                bin.expected = Some(faces * times as f64 / f64::from(sides));
            }
            let face = 1.0 / f64::from(sides);
            self.run_probability = Some(chance_of_run(&[face], sides, times, self.longest_run));
        }
    }
}

impl Expression {
    /// Rolls the dice many times, in constant memory.
    pub fn series(
        &self,
        times: u64,
        random: &mut Random,
        control: &Control,
    ) -> Result<Series, DiceError> {
        if !(1..=MAX_ROLLS).contains(&times) {
            return Err(DiceError::RollsOutOfRange);
        }
        if times as f64 * self.mean_throws() > MAX_THROWN as f64 {
            return Err(DiceError::TooManyThrown);
        }
        let throwing = times as f64 * self.mean_throws() * WORK_A_THROW;
        let [counting, control] = &control.for_search().split([self.counting_work(), throwing]);
        let Ok(odds) = self.distribution_with(counting) else {
            let (low, high) = self.sum.bounds(self.depth)?;
            let width =
                10i64.pow((high.abs_diff(low) / MAX_BINS).checked_ilog10().map_or(0, |n| n + 1));
            let mut series = self.observe(times, (low, high), width, random, control);
            series.expect_without_odds(self, times);
            return Ok(series);
        };
        let mut series = self.observe(times, (odds.min(), odds.max()), 1, random, control);
        series.expect_odds(&odds, times);
        Ok(series)
    }

    /// Rolls, and counts the totals from `low` to `high` in bins of this width.
    fn observe(
        &self,
        times: u64,
        (low, high): (i64, i64),
        width: i64,
        random: &mut Random,
        control: &Control,
    ) -> Series {
        let mut counts = vec![0; ((high - low) / width) as usize + 1];
        let mut series = Series { lowest: high, highest: low, ..Series::default() };
        let (mut scratch, mut sum, mut previous, mut run) = (Vec::new(), 0i128, 0, 0);
        let (stretch, mut next_report) = ((THROWS_A_REPORT / self.mean_throws()).ceil() as u64, 0);
        for done in 0..times {
            if done == next_report {
                control.report(Stage::RollingDice, done as usize, times as usize);
                next_report += stretch;
            }
            let total = self.sum.total(self.depth, random, &mut scratch);
            // A division would take longer than the roll of a die.
            counts[if width == 1 { total - low } else { (total - low) / width } as usize] += 1;
            sum += i128::from(total);
            (series.lowest, series.highest) = (series.lowest.min(total), series.highest.max(total));
            (run, previous) = (u64::from(total == previous) * run + 1, total);
            if run > series.longest_run {
                (series.longest_run, series.run_total) = (run, total);
            }
            if series.first_totals.len() < REMEMBERED {
                series.first_totals.push(total);
            }
        }
        let bins = (0..).zip(counts).map(|(index, observed)| {
            let first = low + index * width;
            Bin { totals: first..=high.min(first + width - 1), observed, expected: None }
        });
        Series { histogram: bins.collect(), mean: sum as f64 / times as f64, ..series }
    }
}
