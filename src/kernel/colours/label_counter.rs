//! Counts equal labels within groups, without clearing anything between groups.
//!
//! A label's counter is raised to the index at which the current group starts before it is used.
//! No earlier group can have pushed it further, so what lies above that index is this group's.

use super::{WeightedCount, in_batches, in_batches_with};

/// The counters, for any number of passes over groups that lie one after another.
#[derive(Default)]
pub struct LabelCounter {
    counters: Vec<u32>,
    /// Added to every index, so that a pass starts above all counters of the one before.
    offset: u32,
    next_offset: u32,
    sums: Vec<WeightedCount>,
    histogram: Vec<WeightedCount>,
    seen: Vec<u8>,
}

impl LabelCounter {
    /// Counts labels below `range`.
    pub fn new(range: usize) -> Self {
        LabelCounter { counters: vec![0; range], ..LabelCounter::default() }
    }

    /// Starts a pass over at most this many labels.
    pub fn begin(&mut self, labels: u32) {
        if self.next_offset.checked_add(labels).is_none() {
            self.counters.fill(0);
            self.next_offset = 0;
        }
        self.offset = self.next_offset;
        self.next_offset += labels;
        self.clear_group();
    }

    /// Folds, for each label, the number of equal ones before it in its group. `starts` has the
    /// index in the pass at which each label's group starts.
    #[inline]
    pub fn fold_ranks(
        &mut self,
        labels: &[u32],
        starts: &[u32],
        initial: i64,
        step: impl Fn(i64, u32) -> i64,
    ) -> i64 {
        let (counters, offset) = (&mut self.counters[..], self.offset);
        labels.iter().zip(starts).fold(initial, |folded, (&label, &start)| {
            let (counter, start) = (&mut counters[label as usize], start + offset);
            let raised = start.max(*counter);
            *counter = raised + 1;
            step(folded, raised - start)
        })
    }

    /// Adds each mass to the first one of its group that has the same label. These start at index
    /// `first` of the pass.
    ///
    /// Here a counter holds that first label's index, plus one.
    #[inline]
    pub fn sum_by_label(
        &mut self,
        first: usize,
        labels: &[u32],
        starts: &[u32],
        masses: &[WeightedCount],
    ) {
        let (counters, offset, end) = (&mut self.counters[..], self.offset, first + starts.len());
        self.sums.resize(self.sums.len().max(end), WeightedCount::default());
        let (sums, marks) = (&mut self.sums[..end], offset + first as u32..);
        sums[first..].fill(WeightedCount::default());
        for (((&label, &start), &mass), before) in labels.iter().zip(starts).zip(masses).zip(marks)
        {
            let counter = &mut counters[label as usize];
            let is_known = *counter > start + offset;
            *counter = std::hint::select_unpredictable(is_known, *counter, before + 1);
            let collector = &mut sums[(*counter - offset - 1) as usize];
            *collector = *collector + mass;
        }
    }

    /// What each label has gathered, by its index in the pass.
    pub fn sums(&self) -> &[WeightedCount] {
        &self.sums
    }

    /// Adds each mass to the cell of its label, which is below `range`. This is the faster way for
    /// one group that is large enough to pay for reading and emptying the cells.
    #[inline]
    pub fn add_to_histogram(&mut self, labels: &[u32], masses: &[WeightedCount], range: usize) {
        self.histogram.resize(range, WeightedCount::default());
        let cells = &mut self.histogram[..];
        in_batches_with(labels, masses, |label, mass| cells[label] = cells[label] + *mass);
    }

    pub fn histogram(&self) -> &[WeightedCount] {
        &self.histogram
    }

    /// Pouring, where it only matters which cells get an answer.
    #[inline]
    pub fn add_to_seen(&mut self, labels: &[u32], range: usize) {
        self.seen.resize(range, 0);
        let cells = &mut self.seen[..];
        in_batches(labels, |label| cells[label] = 1);
    }

    pub fn distinct(&self) -> u32 {
        self.seen.iter().map(|&mark| u32::from(mark)).sum()
    }

    pub fn clear_group(&mut self) {
        self.histogram.clear();
        self.seen.clear();
    }

    /// The number of labels that have an equal one before them in their group. This is faster than
    /// a fold, because no store waits for a load.
    #[inline]
    pub fn repeats(&mut self, labels: &[u32], starts: &[u32]) -> u32 {
        let (counters, offset) = (&mut self.counters[..], self.offset);
        let repeats = labels.iter().zip(starts).map(|(&label, &start)| {
            let mark = start + offset + 1;
            u32::from(std::mem::replace(&mut counters[label as usize], mark) == mark)
        });
        repeats.sum()
    }
}
