//! Counts equal labels within groups, without clearing anything between groups.
//!
//! A label's counter is raised to the index at which the current group starts before it is used.
//! No earlier group can have pushed it further, so what lies above that index is this group's.

use super::{Weighed, in_batches, in_batches_with};

/// The counters, for any number of passes over groups that lie one after another.
pub struct Tally {
    counters: Vec<u32>,
    /// Added to every index, so that a pass starts above all counters of the one before.
    offset: u32,
    next_offset: u32,
    gathered: Vec<Weighed>,
    poured: Vec<Weighed>,
    marked: Vec<u8>,
}

impl Tally {
    /// Counts labels below `range`.
    pub fn new(range: usize) -> Self {
        Tally {
            counters: vec![0; range],
            offset: 0,
            next_offset: 0,
            gathered: Vec::new(),
            poured: Vec::new(),
            marked: Vec::new(),
        }
    }

    /// Starts a pass over at most this many labels.
    pub fn begin(&mut self, labels: u32) {
        if self.next_offset.checked_add(labels).is_none() {
            self.counters.fill(0);
            self.next_offset = 0;
        }
        self.offset = self.next_offset;
        self.next_offset += labels;
        self.empty();
    }

    /// Folds, for each label, the number of equal ones before it in its group. `starts` has the
    /// index in the pass at which each label's group starts.
    #[inline]
    pub fn fold(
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
    pub fn gather(&mut self, first: usize, labels: &[u32], starts: &[u32], masses: &[Weighed]) {
        let (counters, offset, end) = (&mut self.counters[..], self.offset, first + starts.len());
        self.gathered.resize(self.gathered.len().max(end), Weighed::default());
        let (gathered, marks) = (&mut self.gathered[..end], offset + first as u32..);
        gathered[first..].fill(Weighed::default());
        for (((&label, &start), &mass), before) in labels.iter().zip(starts).zip(masses).zip(marks)
        {
            let counter = &mut counters[label as usize];
            let is_known = *counter > start + offset;
            *counter = std::hint::select_unpredictable(is_known, *counter, before + 1);
            let collector = &mut gathered[(*counter - offset - 1) as usize];
            *collector = *collector + mass;
        }
    }

    /// What each label has gathered, by its index in the pass.
    pub fn gathered(&self) -> &[Weighed] {
        &self.gathered
    }

    /// Adds each mass to the cell of its label, which is below `range`. This is the faster way for
    /// one group that is large enough to pay for reading and emptying the cells.
    #[inline]
    pub fn pour(&mut self, labels: &[u32], masses: &[Weighed], range: usize) {
        self.poured.resize(range, Weighed::default());
        let cells = &mut self.poured[..];
        in_batches_with(labels, masses, |label, mass| cells[label] = cells[label] + *mass);
    }

    pub fn poured(&self) -> &[Weighed] {
        &self.poured
    }

    /// Pouring, where it only matters which cells get an answer.
    #[inline]
    pub fn mark(&mut self, labels: &[u32], range: usize) {
        self.marked.resize(range, 0);
        let cells = &mut self.marked[..];
        in_batches(labels, |label| cells[label] = 1);
    }

    pub fn marked(&self) -> u32 {
        self.marked.iter().map(|&mark| u32::from(mark)).sum()
    }

    pub fn empty(&mut self) {
        self.poured.clear();
        self.marked.clear();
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
