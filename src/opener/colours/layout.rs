//! The groups of a base, laid out for labelling, and what their labels cost.

use std::ops::Range;

use super::arrangement::{Arrangement, Group};
use super::lists::Lists;
use crate::feedback::ColourMetric;
use crate::kernel::colours::{BLOCK, ColourCode, LabelCounter, LetterColumns, Mass, WeightedCount};

/// With more cells than this, a poured group is looked at too seldom to drop a poor word early.
const FEW_CELLS: usize = 1024;
/// A poured group is looked at each time that it has got so many answers for each cell.
const ANSWERS_PER_CELL: usize = 8;

pub struct Layout<'a> {
    lists: &'a Lists<'a>,
    columns: LetterColumns,
    /// For each answer of a small group, the index at which that group starts.
    starts: Vec<u32>,
    /// For each answer. Without weights, one block serves for all.
    masses: Vec<WeightedCount>,
    /// The runs of each stage.
    stages: Vec<Vec<Run>>,
}

/// One group that is so large that a look at every cell costs it little, or some smaller ones.
struct Run {
    answers: Range<usize>,
    method: Method,
}

/// How the counter takes a run.
#[derive(Clone, Copy)]
enum Method {
    /// A large group.
    Histogram,
    /// A large group, of which only the number of cells matters.
    Distinct,
    /// Small groups, with weights. A weight's logarithm may be dear, so it is taken once for a cell.
    SumByLabel,
    /// Small groups, without weights.
    Ranks,
}

impl<'a> Layout<'a> {
    pub fn new(lists: &'a Lists<'a>, arrangement: &Arrangement) -> Self {
        let (costs, mut starts) = (lists.costs(), vec![0; arrangement.weights.len()]);
        let may_use_histogram =
            costs.is_weighted() || !costs.shows_early() || costs.most_cells() <= FEW_CELLS;
        let is_large =
            |group: &Group| may_use_histogram && 2 * group.answers.len() > costs.most_cells();
        for Group { answers, .. } in arrangement.groups.iter().filter(|it| !is_large(it)) {
            starts[answers.clone()].fill(answers.start as u32);
        }
        let run = |groups: &[Group]| Run {
            answers: groups[0].answers.start..groups[groups.len() - 1].answers.end,
            method: match is_large(&groups[0]) {
                true if lists.task.metric == ColourMetric::Groups => Method::Distinct,
                true => Method::Histogram,
                false if costs.is_weighted() => Method::SumByLabel,
                false => Method::Ranks,
            },
        };
        let runs = |stage: &[Group]| {
            stage.chunk_by(|a, b| !is_large(a) && !is_large(b)).map(run).collect()
        };
        let columns = LetterColumns::new(lists.control.simd(), &arrangement.features);
        let weighed = if costs.is_weighted() { &arrangement.weights[..] } else { &[1; BLOCK] };
        let masses = weighed.iter().map(|&weight| WeightedCount::new(1, weight)).collect();
        Layout { lists, columns, starts, masses, stages: arrangement.stages().map(runs).collect() }
    }

    /// The cost after one more word, or nothing once it is sure to be above the budget.
    /// `least_from` bounds the cost of the groups from a stage on.
    #[inline]
    pub fn cost(
        &self,
        code: &ColourCode,
        counter: &mut LabelCounter,
        budget: i64,
        least_from: impl Fn(usize) -> i64,
    ) -> Option<i64> {
        let (control, costs) = (&self.lists.control, self.lists.costs());
        control.count_work(self.starts.len());
        counter.begin(self.starts.len() as u32);
        let (mut labels, mut labelled, mut cost) = ([0; BLOCK], 0, 0);
        for (stage, runs) in self.stages.iter().enumerate() {
            let later = least_from(stage + 1);
            let check = |cost: i64| (costs.join(cost, later) <= budget).then_some(cost);
            for Run { answers, method } in runs {
                let (mut next, mut looked) = (answers.start, answers.start);
                while next < answers.end {
                    if next == labelled {
                        self.columns.label(control.simd(), code, next / BLOCK, &mut labels);
                        labelled += BLOCK;
                    }
                    let piece = next..labelled.min(answers.end);
                    let labels = &labels[next % BLOCK..][..piece.len()];
                    let starts = &self.starts[piece.clone()];
                    let masses = &self.masses[if costs.is_weighted() { next } else { 0 }..];
                    next = piece.end;
                    match method {
                        Method::Histogram => {
                            counter.add_to_histogram(labels, masses, code.range());
                            if costs.shows_early()
                                && next - looked > ANSWERS_PER_CELL * code.range()
                            {
                                check(self.add_cells(cost, counter.histogram()))?;
                                looked = next;
                            }
                        }
                        Method::Distinct => counter.add_to_seen(labels, code.range()),
                        Method::SumByLabel => {
                            counter.sum_by_label(piece.start, labels, starts, masses)
                        }
                        Method::Ranks => {
                            cost = check(self.add_answers(cost, labels, starts, counter))?
                        }
                    }
                }
                cost = check(match method {
                    Method::Histogram => self.add_cells(cost, counter.histogram()),
                    Method::Distinct => cost + answers.len() as i64 - i64::from(counter.distinct()),
                    Method::SumByLabel => self.add_cells(cost, &counter.sums()[answers.clone()]),
                    Method::Ranks => cost,
                })?;
                counter.clear_group();
            }
        }
        Some(cost)
    }

    /// Without weights, each answer adds what its cell costs more for having it.
    fn add_answers(
        &self,
        cost: i64,
        labels: &[u32],
        starts: &[u32],
        counter: &mut LabelCounter,
    ) -> i64 {
        let n_log_n = self.lists.partitioner.logs.table();
        match self.lists.task.metric {
            ColourMetric::Entropy => counter.fold_ranks(labels, starts, cost, |cost, others| {
                cost + (n_log_n[others as usize + 1] - n_log_n[others as usize])
            }),
            ColourMetric::Remaining => counter
                .fold_ranks(labels, starts, cost, |cost, others| cost + 2 * i64::from(others)),
            ColourMetric::Worst => {
                counter.fold_ranks(labels, starts, cost, |cost, others| cost.max(i64::from(others)))
            }
            ColourMetric::Groups => cost + i64::from(counter.repeats(labels, starts)),
        }
    }

    fn add_cells(&self, cost: i64, cells: &[WeightedCount]) -> i64 {
        let (costs, logs) = (self.lists.costs(), &self.lists.partitioner.logs);
        let cells = cells.iter().copied();
        match self.lists.task.metric {
            // This one is worth a loop of its own.
            ColourMetric::Entropy => cost + cells.map(|it| logs.n_log_n(it.weight())).sum::<i64>(),
            ColourMetric::Remaining | ColourMetric::Groups => {
                cost + cells.map(|cell| costs.of(cell)).sum::<i64>()
            }
            ColourMetric::Worst => cost.max(costs.of(cells.max().unwrap_or_default())),
        }
    }
}
