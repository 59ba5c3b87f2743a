//! A task's lists in the forms that the kernels take, and its metric as a cost.

use super::Task;
use crate::Control;
use crate::feedback::{ColourMetric, Partition, Splitter};
use crate::kernel::colours::{Features, Tally};
use crate::search::{Entry, Members};
use crate::words::Word;

/// What all steps of one search share.
pub struct Lists<'a> {
    pub task: Task<'a>,
    pub control: &'a Control,
    pub splitter: Splitter<'a>,
    pub guess_features: Vec<Features>,
    pub answer_features: Vec<Features>,
    /// The merit of leaving every answer alone in its group. A merit is this less a cost.
    pub perfect: i64,
    /// No word splits a group into more cells.
    pub most_cells: usize,
}

impl<'a> Lists<'a> {
    pub fn new(task: &Task<'a>, control: &'a Control) -> Self {
        let features = |words: &[Word]| words.iter().map(|w| Features::of(w.letters())).collect();
        let splitter = Splitter::new(task.answers, None, control.simd());
        let perfect = match task.metric {
            ColourMetric::Entropy => 0,
            ColourMetric::Remaining => -(task.answers.len() as i64),
            ColourMetric::Worst => -1,
            ColourMetric::Groups => task.answers.len() as i64,
        };
        Lists {
            task: *task,
            control,
            guess_features: features(task.guesses),
            answer_features: features(task.answers),
            perfect,
            most_cells: 3usize.pow(splitter.word_length() as u32),
            splitter,
        }
    }

    /// The index of every guess.
    pub fn guesses(&self) -> std::ops::Range<u32> {
        0..self.task.guesses.len() as u32
    }

    /// How many words to try between two looks at the clock and at other threads' results.
    pub fn stride(&self) -> usize {
        ((1 << 23) / self.task.answers.len()).clamp(1, 256)
    }

    pub fn tally(&self) -> Tally {
        Tally::new(self.most_cells)
    }

    /// The answers as the given words and these split them.
    pub fn partition(&self, members: Members) -> Partition {
        let chosen = members.iter().map(|&index| self.task.guesses[index as usize]);
        self.splitter.partition(self.task.given.iter().copied().chain(chosen))
    }

    pub fn entry(&self, members: Members) -> Entry {
        let summary = self.splitter.summarise(&self.partition(members));
        Entry { merit: self.task.metric.merit(summary), members }
    }

    /// The cost of one group. It is zero for one answer, and never falls as the group grows.
    pub fn cost(&self, size: usize) -> i64 {
        let others = size.saturating_sub(1) as i64;
        match self.task.metric {
            ColourMetric::Entropy => self.splitter.logs().table()[size],
            ColourMetric::Remaining => size as i64 * others,
            ColourMetric::Worst | ColourMetric::Groups => others,
        }
    }

    /// The cost of two sets of groups together.
    pub fn join(&self, cost: i64, other: i64) -> i64 {
        if self.task.metric == ColourMetric::Worst { cost.max(other) } else { cost + other }
    }

    /// The least cost that a group can have after one more word: that of an even split.
    pub fn least_cost(&self, size: usize) -> i64 {
        if size <= self.most_cells {
            return 0;
        }
        let (share, larger) = (size / self.most_cells, size % self.most_cells);
        match self.task.metric {
            ColourMetric::Worst => self.cost(size.div_ceil(self.most_cells)),
            _ => {
                let smaller = self.most_cells - larger;
                larger as i64 * self.cost(share + 1) + smaller as i64 * self.cost(share)
            }
        }
    }

    /// What covers the rounding of all the logarithms in any bound on entropy: under 100 sums,
    /// each off by at most 11 units per answer.
    pub fn rounding(&self) -> i64 {
        2048 * self.task.answers.len() as i64
    }
}
