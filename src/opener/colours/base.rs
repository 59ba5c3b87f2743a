//! The answers as some words have split them, ready to score one more word.

use std::sync::OnceLock;

use super::arrangement::Arrangement;
use super::costs::Costs;
use super::gains::Gains;
use super::layout::Layout;
use super::lists::Lists;
use crate::feedback::ColourMetric;
use crate::kernel::colours::{BLOCK, ColourCode, HeavyCells, LabelCounter, WeightedCount};
use crate::search::Members;

/// Heavy cells are counted in this many groups at most, each of at least `BLOCK` answers.
const HEAVY_GROUPS: usize = 8;

/// The start of an opening.
pub struct Base<'a> {
    pub lists: &'a Lists<'a>,
    pub members: Members,
    costs: Costs<'a>,
    arrangement: Arrangement,
    /// The merit, if the groups came to cost nothing.
    merit_at_no_cost: i64,
    /// The cost as it is, before one more word.
    cost: i64,
    /// For each stage, the least that its groups and all later ones can cost after any word.
    least_from: Vec<i64>,
    // Many bases need only some of these.
    gains: OnceLock<Gains>,
    heavy: OnceLock<Vec<HeavyCells>>,
    layout: OnceLock<Layout<'a>>,
}

impl<'a> Base<'a> {
    pub fn new(lists: &'a Lists<'a>, members: Members) -> Self {
        let (costs, arrangement) =
            (lists.costs(), Arrangement::new(lists, &lists.partition(members)));
        let (mut least, mut cost, mut merit_at_no_cost) = (0, 0, costs.perfect());
        let mut least_from = vec![least];
        for stage in arrangement.stages().rev() {
            for group in stage {
                let apart = costs.apart(arrangement.weights_of(group));
                least = costs.join(least, costs.least(group.mass, apart));
                cost = costs.join(cost, costs.of(group.mass));
                merit_at_no_cost += apart;
            }
            least_from.push(least);
        }
        least_from.reverse();
        let (gains, heavy, layout) = Default::default();
        Base {
            lists,
            members,
            costs,
            arrangement,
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

    /// A bound on what the groups from this stage on cost by entropy after the word. Under any metric
    /// it tells which words to try first.
    #[inline]
    pub fn least_entropy_cost(&self, stage: usize, guess: u32) -> i64 {
        let gains = self.gains.get_or_init(|| Gains::new(self.lists, &self.arrangement));
        gains.least_cost(stage, self.lists.features_of(guess))
    }

    /// False only if the word cannot bring the merit to `least`. Much cheaper than scoring it.
    pub fn may_reach(&self, guess: u32, least: i64) -> bool {
        let budget = self.budget(least);
        budget >= self.cost
            || match self.lists.task.metric {
                ColourMetric::Entropy => self.least_entropy_cost(0, guess) <= budget,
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
        let (costs, arrangement) = (self.costs, &self.arrangement);
        let (simd, guess) = (self.lists.control.simd(), self.lists.features_of(guess));
        let groups = self.heavy.get_or_init(|| {
            let large = arrangement.groups.iter().take_while(|it| it.answers.len() >= BLOCK);
            let cells = large.take(HEAVY_GROUPS).map(|group| {
                let weights = arrangement.weights_of(group);
                HeavyCells::new(&arrangement.features, group.answers.clone(), weights)
            });
            cells.collect()
        });
        let mut cost = 0;
        let with = |cost: i64, cell: WeightedCount| costs.join(cost, costs.of(cell));
        groups.iter().all(|group| {
            cost = with(cost, group.grey(simd, guess, |cell| with(cost, cell) > budget));
            cost <= budget
        }) && groups.iter().all(|group| {
            group.lone_tiles(simd, guess, |cell| cost = with(cost, cell));
            cost <= budget
        })
    }

    /// The merit with one more word, or nothing as soon as it is sure to be below `least`.
    pub fn merit(&self, guess: u32, least: i64, counter: &mut LabelCounter) -> Option<i64> {
        let layout = self.layout.get_or_init(|| Layout::new(self.lists, &self.arrangement));
        let code = ColourCode::new(self.lists.task.guesses[guess as usize].letters());
        let budget = self.budget(least);
        let has_gains = self.lists.task.metric == ColourMetric::Entropy && budget < self.cost;
        let least_from = |stage: usize| match self.least_from[stage] {
            least if has_gains => least.max(self.least_entropy_cost(stage, guess)),
            least => least,
        };
        let cost = layout.cost(&code, counter, budget, least_from)?;
        Some(self.merit_at_no_cost - cost).filter(|&merit| merit >= least)
    }
}
