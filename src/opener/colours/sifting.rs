//! Rules pairs out by their letters alone, before any colours are looked at.

use super::blocks::Block;
use super::lists::Lists;
use crate::feedback::ColourMetric;
use crate::kernel::colours::sieve::{
    LANES, LONGEST, PairSieve, Partner, SieveMetric, SubsetCounts,
};
use crate::search::{Members, OrderBy};

/// The sieve keeps four bytes for each subset of a word's letters, and more for those of answers.
const MOST_SUBSETS: usize = 1 << 23;
/// With weights, the answers' amounts add up to about this. The cells of a good pair then fit the
/// sieve's 16 bits, and little is lost by rounding each amount down.
const TOTAL_AMOUNT: u64 = 1 << 18;
/// Splitting the answers by a word and laying them out takes about so many steps for each.
const STEPS_OF_A_BASE: u64 = 30;
/// A second word takes the sieve about so many steps for each subset, where an answer takes one.
const STEPS_OF_A_PARTNER: u64 = 4;
/// A pass rules out only a part of the pairs that are open: about one in so many.
const PASSES_TO_CLEAR: u64 = 3;

/// The sieve for one task.
pub struct Sifter<'a> {
    lists: &'a Lists<'a>,
    sieve: PairSieve,
    cost: SieveMetric,
    /// The sieve's costs are this many times the metric's.
    scale: u64,
    /// The cells of a first word that get a pass, the heaviest first.
    cells: Vec<usize>,
}

impl<'a> Sifter<'a> {
    /// Gives nothing for a task that the sieve cannot serve, or after a stop.
    ///
    /// After given words it looks at their largest group alone, whose cost is a part of the whole.
    pub fn new(lists: &'a Lists<'a>, sets: &[Vec<u32>]) -> Option<Self> {
        let (task, length) = (lists.task, lists.partitioner.word_length);
        // Large groups light few letters, but repeats have to be counted in every cell.
        let (cost, most_lit) = match task.metric {
            ColourMetric::Worst => (SieveMetric::Largest, 2),
            ColourMetric::Remaining => (SieveMetric::SumOfSquares, 2),
            ColourMetric::Groups if task.given.is_empty() => (SieveMetric::Repeats, length),
            ColourMetric::Groups | ColourMetric::Entropy => return None,
        };
        let partition = lists.partition(Members::default());
        let group = partition.groups().max_by_key(|group| group.len())?;
        if length > LONGEST || group.len().max(sets.len()) > MOST_SUBSETS >> length {
            return None;
        }
        let (amounts, scale) = amounts(lists, group);
        let answers = group.iter().map(|&answer| task.answers[answer as usize].letters());
        let answers: Vec<(&[u8], u32)> = answers.zip(amounts).collect();
        let guesses =
            Vec::from_iter(sets.iter().map(|set| task.guesses[set[0] as usize].letters()));
        let sieve = PairSieve::new(&guesses, &answers, || !lists.control.is_stopped())?;
        let lit = |cell: &usize| cell.count_ones() as usize;
        let mut cells: Vec<usize> = (0..1 << length).filter(|it| lit(it) <= most_lit).collect();
        cells.order_by(lit);
        Some(Sifter { lists, sieve, cost, scale, cells })
    }

    /// Each set's partners with which it may reach the merit. Passes go on for as long as they can
    /// pay, and end at a stop.
    pub fn partners(
        &self,
        block: &Block,
        merit: i64,
        counts: &mut SubsetCounts,
    ) -> Vec<Vec<usize>> {
        let (control, budget, first) = (&self.lists.control, self.budget(merit), block.sets.start);
        let is_pair = |partner: u32, lane: usize| block.has_pair(first + lane, partner as usize);
        let partner = |guess: u32| {
            let costs = std::array::from_fn(|lane| if is_pair(guess, lane) { 0 } else { u32::MAX });
            Partner { guess, costs }
        };
        let mut open: Vec<Partner> = block.partners.clone().map(|it| partner(it as u32)).collect();
        for (done, &cell) in self.cells.iter().enumerate() {
            if budget == u32::MAX || !self.pass_pays(&open, budget, done) || control.is_stopped() {
                break;
            }
            control.count_work(self.steps_of_a_pass(open.len()) as usize);
            self.sieve.pass(control.simd(), (first, cell), self.cost, &mut open, counts);
            open.retain(|it| it.costs.iter().fold(u32::MAX, |a, &b| a.min(b)) <= budget);
        }
        let partners_of = |lane: usize| {
            let fits = open.iter().filter(|it| it.costs[lane] <= budget && is_pair(it.guess, lane));
            fits.map(|partner| partner.guess as usize).collect()
        };
        (0..block.sets.len()).map(partners_of).collect()
    }

    /// The most that the sieve may find a pair of this merit to cost.
    fn budget(&self, merit: i64) -> u32 {
        let cost = match self.cost {
            SieveMetric::Largest | SieveMetric::SumOfSquares => merit.saturating_neg(),
            SieveMetric::Repeats => self.lists.costs().perfect().saturating_sub(merit),
        };
        cost.saturating_mul(self.scale as i64).try_into().unwrap_or(u32::MAX)
    }

    /// Whether the next pass takes less than the work that it might save.
    fn pass_pays(&self, open: &[Partner], budget: u32, passes_done: usize) -> bool {
        let mut pairs = [0u32; LANES];
        for partner in open {
            pairs.iter_mut().zip(partner.costs).for_each(|(n, it)| *n += u32::from(it <= budget));
        }
        let bases = pairs.iter().filter(|&&pairs| pairs > 0).count() as u64;
        let pairs: u64 = pairs.into_iter().map(u64::from).sum();
        let answers = self.lists.task.answers.len() as u64;
        // Heavy cells rule most pairs out after a look at 32 answers a step. Repeats have no such
        // shortcut, and show nothing until nearly all their passes are made.
        let (steps_of_pairs, passes) = match self.cost {
            SieveMetric::Largest | SieveMetric::SumOfSquares => {
                (pairs * answers.div_ceil(32), PASSES_TO_CLEAR)
            }
            SieveMetric::Repeats => (pairs * answers, (self.cells.len() - passes_done) as u64),
        };
        passes * self.steps_of_a_pass(open.len())
            < bases * answers * STEPS_OF_A_BASE + steps_of_pairs
    }

    fn steps_of_a_pass(&self, partners: usize) -> u64 {
        let words = self.lists.task.answers.len() as u64 + partners as u64 * STEPS_OF_A_PARTNER;
        words << self.lists.partitioner.word_length
    }
}

/// What each answer adds to a cell, and the scale of the squares.
///
/// By the Cauchy-Schwarz inequality, a group's weight times its size is at least the square of the
/// sum of the roots of its weights. So the roots serve as amounts.
fn amounts(lists: &Lists, answers: &[u32]) -> (Vec<u32>, u64) {
    let costs = lists.costs();
    let root = |answer: u32, scale: u64| (u64::from(costs.weight(answer)) * scale).isqrt();
    let total: u64 = answers.iter().map(|&answer| root(answer, 1)).sum();
    let scale = if costs.is_weighted() { (TOTAL_AMOUNT / total).max(1).pow(2) } else { 1 };
    (answers.iter().map(|&answer| root(answer, scale) as u32).collect(), scale)
}
