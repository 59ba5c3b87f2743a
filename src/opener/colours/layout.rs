//! The groups of a base, laid out for labelling, and what each block of labels costs.

use super::lists::Lists;
use crate::feedback::{ColourMetric, Partition};
use crate::kernel::colours::{BLOCK, ColourCode, Columns, Mass, Tally, Weighed};

/// The answers that are not alone, largest group first.
pub struct Layout<'a> {
    lists: &'a Lists<'a>,
    columns: Columns,
    /// For each answer, the index at which its group starts.
    starts: Vec<u32>,
    /// For each answer, if there are weights.
    masses: Vec<Weighed>,
    /// The groups before this index are so large that a look at every label costs them little.
    large_end: usize,
}

impl<'a> Layout<'a> {
    pub fn new(lists: &'a Lists<'a>, partition: &Partition) -> Self {
        let (costs, mut answers, mut starts) = (lists.costs(), Vec::new(), Vec::new());
        for group in partition.groups() {
            starts.resize(answers.len() + group.len(), answers.len() as u32);
            answers.extend(group);
        }
        let sizes = partition.groups().map(<[u32]>::len);
        let large_end = sizes.take_while(|&size| 2 * size > costs.most_cells()).sum();
        let weighed = if costs.is_weighted() { &answers[..] } else { &[] };
        let masses = weighed.iter().map(|&it| Weighed::new(1, costs.weight(it))).collect();
        Layout { lists, columns: lists.splitter.columns_of(&answers), starts, masses, large_end }
    }

    /// The cost after one more word, or nothing once `is_hopeless` says so of the cost so far and
    /// the number of blocks done.
    #[inline]
    pub fn cost(
        &self,
        code: &ColourCode,
        tally: &mut Tally,
        is_hopeless: impl Fn(i64, usize) -> bool,
    ) -> Option<i64> {
        let (control, mut labels, mut cost) = (&self.lists.control, [0; BLOCK], 0);
        control.count_work(self.starts.len());
        tally.begin(self.starts.len() as u32);
        for (block, starts) in self.starts.chunks(BLOCK).enumerate() {
            self.columns.label(control.simd(), code, block, &mut labels);
            cost = if self.masses.is_empty() {
                self.add_answers(cost, &labels, starts, tally)
            } else {
                cost + self.ended_groups(block * BLOCK, &labels[..starts.len()], code, tally)
            };
            if is_hopeless(cost, block + 1) {
                return None;
            }
        }
        Some(cost)
    }

    /// Without weights, each answer adds what its cell costs more for having it.
    fn add_answers(&self, cost: i64, labels: &[u32], starts: &[u32], tally: &mut Tally) -> i64 {
        let n_log_n = self.lists.splitter.logs().table();
        match self.lists.task.metric {
            ColourMetric::Entropy => tally.fold(labels, starts, cost, |cost, others| {
                cost + (n_log_n[others as usize + 1] - n_log_n[others as usize])
            }),
            ColourMetric::Remaining => {
                tally.fold(labels, starts, cost, |cost, others| cost + 2 * i64::from(others))
            }
            ColourMetric::Worst => {
                tally.fold(labels, starts, cost, |cost, others| cost.max(i64::from(others)))
            }
            ColourMetric::Groups => cost + i64::from(tally.repeats(labels, starts)),
        }
    }

    /// The cost of the groups that end among these labels, which start at index `first`. A weight's
    /// logarithm may be dear, so it is taken once for a whole cell.
    fn ended_groups(
        &self,
        first: usize,
        labels: &[u32],
        code: &ColourCode,
        tally: &mut Tally,
    ) -> i64 {
        let (starts, end) = (&self.starts, first + labels.len());
        let (mut next, mut cost) = (first, 0);
        while next < end.min(self.large_end) {
            let group = starts[next];
            let run = next..next + starts[next..end].partition_point(|&start| start == group);
            tally.pour(&labels[next - first..], &self.masses[run.clone()], code.range());
            if starts.get(run.end) != Some(&group) {
                cost += self.total(tally.poured());
                tally.empty();
            }
            next = run.end;
        }
        if next < end {
            let (labels, masses) = (&labels[next - first..], &self.masses[next..end]);
            let gathered = tally.gather(next, labels, &starts[next..end], masses);
            let unended = starts.get(end).map_or(end, |&start| start as usize);
            cost += self.total(&gathered[starts[next] as usize..unended]);
        }
        cost
    }

    fn total(&self, cells: &[Weighed]) -> i64 {
        let (costs, logs) = (self.lists.costs(), self.lists.splitter.logs());
        match self.lists.task.metric {
            // This one is worth a loop of its own.
            ColourMetric::Entropy => cells.iter().map(|cell| logs.n_log_n(cell.weight())).sum(),
            ColourMetric::Remaining | ColourMetric::Worst | ColourMetric::Groups => {
                cells.iter().map(|&cell| costs.of(cell)).sum()
            }
        }
    }
}
