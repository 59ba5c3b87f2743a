//! The answers as some words have split them, ready to score one more word.

use std::sync::OnceLock;

use super::gains::Gains;
use super::lists::Lists;
use crate::feedback::{ColourMetric, Partition};
use crate::kernel::colours::{BLOCK, ColourCode, Columns, HeavyCells, Tally};
use crate::search::Members;

/// Heavy cells are counted in this many groups at most, each of at least `BLOCK` answers.
const HEAVY_GROUPS: usize = 8;

/// The start of an opening.
pub struct Base<'a> {
    pub lists: &'a Lists<'a>,
    pub members: Members,
    partition: Partition,
    /// The cost as it is, before one more word.
    cost: i64,
    /// For each block of answers, the least cost of the groups that start in it or later.
    least_from: Vec<i64>,
    // Many bases need only some of these.
    gains: OnceLock<Gains>,
    heavy: OnceLock<Vec<HeavyCells>>,
    layout: OnceLock<Layout>,
}

/// The answers that are not alone, largest group first.
struct Layout {
    columns: Columns,
    /// For each answer, the index at which its group starts.
    starts: Vec<u32>,
}

impl<'a> Base<'a> {
    pub fn new(lists: &'a Lists<'a>, members: Members) -> Self {
        let mut partition = lists.partition(members);
        partition.put_largest_first();
        let mut least_from = vec![0; lists.task.answers.len().div_ceil(BLOCK) + 1];
        let (mut start, mut cost) = (0, 0);
        for size in partition.groups().map(<[u32]>::len) {
            let least = &mut least_from[start / BLOCK];
            *least = lists.join(*least, lists.least_cost(size));
            (start, cost) = (start + size, lists.join(cost, lists.cost(size)));
        }
        for block in (1..least_from.len()).rev() {
            least_from[block - 1] = lists.join(least_from[block - 1], least_from[block]);
        }
        let (gains, heavy, layout) = Default::default();
        Base { lists, members, partition, cost, least_from, gains, heavy, layout }
    }

    /// No further word brings the merit above this.
    pub fn ceiling(&self) -> i64 {
        self.lists.perfect - (self.least_from[0] - self.rounding()).max(0)
    }

    /// An estimate of what the word adds, for trying the likelier words first.
    pub fn promise(&self, guess: u32) -> i64 {
        let gains = self.gains.get_or_init(|| Gains::new(self.lists, &self.partition));
        gains.of(&self.lists.guess_features[guess as usize])
    }

    /// False only if the word cannot bring the merit to `least`. Much cheaper than scoring it.
    pub fn may_reach(&self, guess: u32, least: i64) -> bool {
        let budget = self.lists.perfect.saturating_sub(least);
        budget >= self.cost
            || match self.lists.task.metric {
                ColourMetric::Entropy => {
                    self.cost - self.promise(guess) - self.lists.rounding() <= budget
                }
                ColourMetric::Remaining | ColourMetric::Worst => {
                    self.heavy_cells_fit(guess, budget)
                }
                ColourMetric::Groups => true,
            }
    }

    fn heavy_cells_fit(&self, guess: u32, budget: i64) -> bool {
        let lists = self.lists;
        let (simd, guess) = (lists.control.simd(), &lists.guess_features[guess as usize]);
        let groups = self.heavy.get_or_init(|| {
            let large = self.partition.groups().take_while(|group| group.len() >= BLOCK);
            let cells = large.take(HEAVY_GROUPS).map(|group| {
                let answers = group.iter().map(|&answer| &lists.answer_features[answer as usize]);
                HeavyCells::new(answers, lists.splitter.word_length())
            });
            cells.collect()
        });
        let mut cost = 0;
        let with = |cost: i64, size: u32| lists.join(cost, lists.cost(size as usize));
        groups.iter().all(|group| {
            cost = with(cost, group.grey(simd, guess, |size| with(cost, size) > budget));
            cost <= budget
        }) && groups.iter().all(|group| {
            group.lone_tiles(simd, guess, |size| cost = with(cost, size));
            cost <= budget
        })
    }

    /// The merit with one more word, or nothing as soon as it is sure to be below `least`.
    pub fn merit(&self, guess: u32, least: i64, tally: &mut Tally) -> Option<i64> {
        let lists = self.lists;
        let Layout { columns, starts } = self.layout.get_or_init(|| self.lay_out());
        let code = ColourCode::new(lists.task.guesses[guess as usize].letters());
        let budget = lists.perfect.saturating_sub(least).saturating_add(self.rounding());
        let (mut labels, mut cost) = ([0; BLOCK], 0);
        tally.begin(starts.len() as u32);
        for (block, starts) in starts.chunks(BLOCK).enumerate() {
            columns.label(lists.control.simd(), &code, block, &mut labels);
            cost = self.add_costs(cost, &labels, starts, tally);
            if lists.join(cost, self.least_from[block + 1]) > budget {
                return None;
            }
        }
        Some(lists.perfect - cost).filter(|&merit| merit >= least)
    }

    fn rounding(&self) -> i64 {
        if self.lists.task.metric == ColourMetric::Entropy { self.lists.rounding() } else { 0 }
    }

    /// Each answer adds what its cell costs more for having it.
    fn add_costs(&self, cost: i64, labels: &[u32], starts: &[u32], tally: &mut Tally) -> i64 {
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

    fn lay_out(&self) -> Layout {
        let (mut answers, mut starts) = (Vec::new(), Vec::new());
        for group in self.partition.groups() {
            starts.resize(answers.len() + group.len(), answers.len() as u32);
            answers.extend(group);
        }
        Layout { columns: self.lists.splitter.columns_of(&answers), starts }
    }
}
