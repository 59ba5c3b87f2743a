//! The four colour metrics as exact integers.

use super::logs::{self, n_log_n};

/// A way to judge a partition of the answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ColourMetric {
    Entropy,
    Remaining,
    Worst,
    Groups,
}

impl ColourMetric {
    /// The merit of a partition. More is better.
    pub fn merit(self, summary: Summary) -> i64 {
        match self {
            ColourMetric::Entropy => -summary.n_log_n,
            ColourMetric::Remaining => -summary.squares,
            ColourMetric::Worst => -i64::from(summary.largest),
            ColourMetric::Groups => i64::from(summary.groups),
        }
    }

    /// Turns a merit, or a bound on merits, into the metric's own unit.
    pub fn scale(self, answers: usize) -> impl Fn(i64) -> f64 {
        let unsplit = n_log_n(answers);
        move |merit| match self {
            ColourMetric::Entropy => logs::bits(merit + unsplit, answers),
            ColourMetric::Remaining => -merit as f64 / answers.max(1) as f64,
            ColourMetric::Worst => -merit as f64,
            ColourMetric::Groups => merit as f64,
        }
    }
}

/// What the metrics need to know about the group sizes of a partition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Summary {
    pub n_log_n: i64,
    pub squares: i64,
    pub largest: u32,
    pub groups: u32,
}

impl Summary {
    /// Takes a table of n log n. Empty groups count for nothing.
    pub fn of(sizes: impl IntoIterator<Item = u32>, n_log_n: &[i64]) -> Self {
        sizes.into_iter().fold(Summary::default(), |summary, size| Summary {
            n_log_n: summary.n_log_n + n_log_n[size as usize],
            squares: summary.squares + i64::from(size).pow(2),
            largest: summary.largest.max(size),
            groups: summary.groups + u32::from(size > 0),
        })
    }
}
