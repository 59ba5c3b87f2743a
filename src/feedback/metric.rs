//! The four colour metrics as exact integers.

use super::logs::{self, Logs, n_log_n};
use crate::kernel::colours::Mass;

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

    /// Whether an answer counts as many times as it weighs. The others count words.
    #[inline]
    pub fn heeds_weights(self) -> bool {
        match self {
            ColourMetric::Entropy | ColourMetric::Remaining => true,
            ColourMetric::Worst | ColourMetric::Groups => false,
        }
    }

    /// Turns a merit, or a bound on merits, into the metric's own unit.
    pub fn scale(self, total_weight: usize) -> impl Fn(i64) -> f64 {
        let unsplit = n_log_n(total_weight);
        move |merit| match self {
            ColourMetric::Entropy => logs::bits(merit + unsplit, total_weight),
            ColourMetric::Remaining => -merit as f64 / total_weight.max(1) as f64,
            ColourMetric::Worst => -merit as f64,
            ColourMetric::Groups => merit as f64,
        }
    }
}

/// What the metrics need to know about the groups of a partition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Summary {
    /// The sum of w log w over the groups' weights.
    pub n_log_n: i64,
    /// The sum of weight times size.
    pub squares: i64,
    pub largest: u32,
    pub groups: u32,
}

impl Summary {
    /// Empty groups count for nothing.
    pub fn of<M: Mass>(groups: impl IntoIterator<Item = M>, logs: &Logs) -> Self {
        groups.into_iter().fold(Summary::default(), |summary, group| Summary {
            n_log_n: summary.n_log_n + logs.n_log_n(group.weight()),
            squares: summary.squares + i64::from(group.size()) * i64::from(group.weight()),
            largest: summary.largest.max(group.size()),
            groups: summary.groups + u32::from(group.size() > 0),
        })
    }
}
