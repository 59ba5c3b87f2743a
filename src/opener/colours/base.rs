//! The answers as some words have split them, ready to score one more word.

use std::sync::OnceLock;

use super::costs::Costs;
use super::gains::Gains;
use super::layout::Layout;
use super::lists::Lists;
use crate::feedback::{ColourMetric, Partition};
use crate::kernel::colours::{BLOCK, ColourCode, HeavyCells, Tally, Weighed};
use crate::search::Members;

/// Heavy cells are counted in this many groups at most, each of at least `BLOCK` answers.
const HEAVY_GROUPS: usize = 8;

/// The start of an opening.
pub struct Base<'a> {
    pub lists: &'a Lists<'a>,
    pub members: Members,
    costs: Costs<'a>,
    partition: Partition,
    /// The merit, if the groups came to cost nothing.
    merit_at_no_cost: i64,
    /// The cost as it is, before one more word.
    cost: i64,
    /// For each block of answers, the least cost of the groups that the blocks before it leave out.
    least_from: Vec<i64>,
    // Many bases need only some of these.
    gains: OnceLock<Gains>,
    heavy: OnceLock<Vec<HeavyCells>>,
    layout: OnceLock<Layout<'a>>,
}

impl<'a> Base<'a> {
    pub fn new(lists: &'a Lists<'a>, members: Members) -> Self {
        let (costs, mut partition) = (lists.costs(), lists.partition(members));
        partition.put_largest_first();
        let mut least_from = vec![0; lists.task.answers.len().div_ceil(BLOCK) + 1];
        let (mut start, mut cost, mut merit_at_no_cost) = (0, 0, costs.perfect());
        for group in partition.groups() {
            // Weighted cells are costed when their group ends, and others from its start on.
            let costed_at = if costs.is_weighted() { start + group.len() - 1 } else { start };
            let (least, apart) = (&mut least_from[costed_at / BLOCK], costs.apart(group));
            *least = costs.join(*least, costs.least(group, apart));
            cost = costs.join(cost, costs.of(costs.mass(group)));
            (start, merit_at_no_cost) = (start + group.len(), merit_at_no_cost + apart);
        }
        for block in (1..least_from.len()).rev() {
            least_from[block - 1] = costs.join(least_from[block - 1], least_from[block]);
        }
        let (gains, heavy, layout) = Default::default();
        Base {
            lists,
            members,
            costs,
            partition,
            merit_at_no_cost,
            cost,
            least_from,
            gains,
            heavy,
            layout,
        }
    }

    /// No further word brings the merit above this.
    pub fn ceiling(&self) -> i64 {
        let most = self.merit_at_no_cost - self.least_from[0] + self.costs.rounding();
        most.min(self.costs.perfect())
    }

    /// A bound on the entropy that the word adds. Under any metric it tells which to try first.
    pub fn most_gain(&self, guess: u32) -> i64 {
        let gains = self.gains.get_or_init(|| Gains::new(self.lists, &self.partition));
        gains.of(&self.lists.guess_features()[guess as usize])
    }

    /// False only if the word cannot bring the merit to `least`. Much cheaper than scoring it.
    pub fn may_reach(&self, guess: u32, least: i64) -> bool {
        let budget = self.budget(least);
        budget >= self.cost
            || match self.lists.task.metric {
                ColourMetric::Entropy => self.cost - self.most_gain(guess) <= budget,
                ColourMetric::Remaining | ColourMetric::Worst => {
                    self.heavy_cells_fit(guess, budget)
                }
                ColourMetric::Groups => true,
            }
    }

    /// A bound on the cost that is above this rules the merit out.
    fn budget(&self, merit: i64) -> i64 {
        self.merit_at_no_cost.saturating_sub(merit).saturating_add(self.costs.rounding())
    }

    /// For a base that will see too few words for them to pay.
    pub fn forgo_heavy_cells(&self) {
        self.heavy.get_or_init(Vec::new);
    }

    fn heavy_cells_fit(&self, guess: u32, budget: i64) -> bool {
        let (lists, costs) = (self.lists, self.costs);
        let (simd, guess) = (lists.control.simd(), &lists.guess_features()[guess as usize]);
        let groups = self.heavy.get_or_init(|| {
            let large = self.partition.groups().take_while(|group| group.len() >= BLOCK);
            let features = lists.answer_features();
            let cells = large.take(HEAVY_GROUPS).map(|group| {
                let answers = group.iter().map(|&it| (&features[it as usize], costs.weight(it)));
                HeavyCells::new(answers, lists.splitter.word_length())
            });
            cells.collect()
        });
        let mut cost = 0;
        let with = |cost: i64, cell: Weighed| costs.join(cost, costs.of(cell));
        groups.iter().all(|group| {
            cost = with(cost, group.grey(simd, guess, |cell| with(cost, cell) > budget));
            cost <= budget
        }) && groups.iter().all(|group| {
            group.lone_tiles(simd, guess, |cell| cost = with(cost, cell));
            cost <= budget
        })
    }

    /// The merit with one more word, or nothing as soon as it is sure to be below `least`.
    pub fn merit(&self, guess: u32, least: i64, tally: &mut Tally) -> Option<i64> {
        let layout = self.layout.get_or_init(|| Layout::new(self.lists, &self.partition));
        let code = ColourCode::new(self.lists.task.guesses[guess as usize].letters());
        let budget = self.budget(least);
        let is_hopeless =
            |cost, blocks: usize| self.costs.join(cost, self.least_from[blocks]) > budget;
        let cost = layout.cost(&code, tally, is_hopeless)?;
        Some(self.merit_at_no_cost - cost).filter(|&merit| merit >= least)
    }
}
