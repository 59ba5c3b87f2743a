//! A metric as a cost of each group, so that a part of the groups bounds the whole.

use crate::feedback::{ColourMetric, Partitioner};
use crate::kernel::colours::{Mass, WeightedCount};

const TIMES_THE_AVERAGE: u32 = 16;

/// The merit of a partition is the perfect one, less what its groups cost more than their answers
/// would alone.
#[derive(Clone, Copy)]
pub struct Costs<'a> {
    pub metric: ColourMetric,
    pub partitioner: &'a Partitioner<'a>,
}

impl Costs<'_> {
    /// The merit of leaving every answer alone in its group.
    #[inline]
    pub fn perfect(self) -> i64 {
        self.metric.merit(self.partitioner.apart)
    }

    /// No word splits a group into more cells.
    pub fn most_cells(self) -> usize {
        3usize.pow(self.partitioner.word_length as u32)
    }

    /// Whether the answers have weights, and the metric heeds them.
    #[inline]
    pub fn is_weighted(self) -> bool {
        self.metric.heeds_weights() && self.partitioner.is_weighted()
    }

    #[inline]
    pub fn weight(self, answer: u32) -> u32 {
        if self.metric.heeds_weights() { self.partitioner.weight(answer) } else { 1 }
    }

    /// The bounds on entropy set no answer apart that weighs this or less.
    pub fn far_above_average(self) -> u32 {
        TIMES_THE_AVERAGE * self.partitioner.total_weight.div_ceil(self.partitioner.apart.groups)
    }

    pub fn mass(self, group: &[u32]) -> WeightedCount {
        let size = group.len() as u32;
        if self.is_weighted() {
            self.partitioner.mass(group)
        } else {
            WeightedCount::new(size, size)
        }
    }

    /// The cost of one group. It never falls as the group grows.
    #[inline]
    pub fn of(self, group: WeightedCount) -> i64 {
        let others = i64::from(group.size().saturating_sub(1));
        match self.metric {
            ColourMetric::Entropy => self.partitioner.logs.n_log_n(group.weight()),
            ColourMetric::Remaining => i64::from(group.weight()) * others,
            ColourMetric::Worst | ColourMetric::Groups => others,
        }
    }

    /// What answers of these weights cost when each is alone. Only weighted entropy makes that more
    /// than 0.
    pub fn apart(self, weights: &[u32]) -> i64 {
        match self.metric {
            ColourMetric::Entropy if self.is_weighted() => {
                weights.iter().map(|&weight| self.partitioner.logs.n_log_n(weight)).sum()
            }
            _ => 0,
        }
    }

    /// Whether a poor word shows in a part of a group, whose cost lies in its few largest cells.
    pub fn shows_early(self) -> bool {
        matches!(self.metric, ColourMetric::Remaining | ColourMetric::Worst)
    }

    /// The cost of two sets of groups together.
    #[inline]
    pub fn join(self, cost: i64, other: i64) -> i64 {
        match self.metric {
            ColourMetric::Worst => cost.max(other),
            ColourMetric::Entropy | ColourMetric::Remaining | ColourMetric::Groups => cost + other,
        }
    }

    /// The least cost that a group can have after one more word, rounding apart: that of an even
    /// split. It takes what the group's answers cost [`apart`](Self::apart).
    pub fn least(self, group: WeightedCount, apart: i64) -> i64 {
        let (size, cells) = (group.size(), self.most_cells() as u32);
        if size <= cells {
            return apart;
        }
        let (share, larger) = (size / cells, i64::from(size % cells));
        let plain = |size: u32| self.of(WeightedCount::new(size, size));
        match self.metric {
            ColourMetric::Entropy if self.is_weighted() => {
                let log_of_3 = self.partitioner.logs.n_log_n(3) / 3;
                let most_gain = log_of_3 * self.partitioner.word_length as i64;
                apart.max(self.of(group) - i64::from(group.weight()) * most_gain)
            }
            // Every answer weighs at least 1, so the unweighted bound holds for `remaining`.
            ColourMetric::Entropy | ColourMetric::Remaining | ColourMetric::Groups => {
                larger * plain(share + 1) + (i64::from(cells) - larger) * plain(share)
            }
            ColourMetric::Worst => plain(size.div_ceil(cells)),
        }
    }

    /// What covers the rounding of all the logarithms in any bound on entropy: under 100 sums,
    /// each off by at most 11 units per unit of weight.
    #[inline]
    pub fn rounding(self) -> i64 {
        match self.metric {
            ColourMetric::Entropy => 2048 * i64::from(self.partitioner.total_weight),
            ColourMetric::Remaining | ColourMetric::Worst | ColourMetric::Groups => 0,
        }
    }
}
