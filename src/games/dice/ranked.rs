//! Keeping the best of unlike dice, or of dice whose number is not fixed.
//!
//! Say that the highest k are kept. Rolls are sorted by the last kept value v: fewer than k dice are
//! above v, but not fewer than k are at v or above. With j dice above v, the total is their sum and
//! k - j times v. So it is enough to count, for each threshold, the rolls that have j < k dice
//! before it, by the sum of those dice. That count is a product over the independent dice.
//!
//! Dropping the lowest k is the mirror image: the dice before the threshold are the low ones, the sum
//! is that of the others, and k - j times v is taken off it.

use std::collections::BTreeMap;

use num_bigint::{BigInt, BigUint};

use super::pool::Pool;
use super::selection::Selection;
use crate::prob::Distribution;
use crate::search::OrderBy;
use crate::{Control, Stage};

/// Entry j has the ways of each sum, for the rolls in which j dice come before a threshold.
#[derive(Clone)]
struct ByCount(Vec<Distribution>);

impl ByCount {
    /// No dice, and so many ways.
    fn constant(ways: BigUint) -> Self {
        ByCount(vec![Distribution::new(0, vec![ways])])
    }

    fn or(mut self, other: &ByCount) -> ByCount {
        self.0.resize(self.0.len().max(other.0.len()), Distribution::impossible());
        other.0.iter().enumerate().for_each(|(count, sums)| self.add(count, sums.clone()));
        self
    }

    /// Two independent sets of dice together, for the counts below `limit`.
    fn and(&self, other: &ByCount, limit: usize) -> ByCount {
        let counts = limit.min(self.0.len() + other.0.len() - 1);
        let mut both = ByCount(vec![Distribution::impossible(); counts]);
        for (count, sums) in self.0.iter().enumerate() {
            (count..counts)
                .zip(&other.0)
                .for_each(|(count, more)| both.add(count, sums.plus(more)));
        }
        both
    }

    fn repeated(&self, times: u32, limit: usize) -> ByCount {
        (0..=times.ilog2()).rev().fold(ByCount::constant(1u32.into()), |half, digit| {
            let even = half.and(&half, limit);
            if times >> digit & 1 == 1 { even.and(self, limit) } else { even }
        })
    }

    fn add(&mut self, count: usize, sums: Distribution) {
        self.0[count] = std::mem::replace(&mut self.0[count], Distribution::impossible()).or(sums);
    }
}

/// The odds of a pool that keeps or drops dice, and whose extra throws are dice of their own.
pub(super) fn of_growing_pool(pool: &Pool, depth: u32, control: &Control) -> Distribution {
    let Pool { dice, die, selection } = pool;
    let (places, drops) = pool.ranked_dice(depth);
    let (limit, mut faces) = (places as usize, die.throw_ways(&Some));
    if selection.prefers_low() == drops {
        faces.reverse();
    }
    let any_throw = ByCount::constant(faces.iter().map(|&(_, ways)| ways).sum());
    let mut rolls_at = |threshold: usize| {
        let [exploding, mut ending] = [true, false].map(|explodes| {
            let part = |faces: &[(i64, u64)], is_summed: bool| {
                let faces = faces.iter().filter(|&&(face, _)| die.explodes_on(face) == explodes);
                let worth = |face| if is_summed { selection.worth(face) } else { 0 };
                Distribution::of_values(faces.map(|&(face, ways)| (worth(face), ways.into())))
            };
            ByCount(vec![part(&faces[threshold..], drops), part(&faces[..threshold], !drops)])
        });
        let mut one_die = exploding.clone().or(&ending);
        for _ in 0..depth {
            // A throw that is not needed may show anything, so that all cases weigh alike.
            ending = ending.and(&any_throw, limit);
            one_die = exploding.and(&one_die, limit).or(&ending);
        }
        one_die.repeated(*dice, limit)
    };
    let sign = if drops { -1 } else { 1 };
    let fillers = Vec::from_iter(faces.iter().map(|&(face, _)| sign * selection.worth(face)));
    by_last_ranked(limit, &fillers, &mut rolls_at, control)
}

/// The odds of a selection among independent totals.
pub(super) fn of_group(
    members: &[Distribution],
    selection: &Selection,
    control: &Control,
) -> Distribution {
    let limit = selection.kept(members.len() as u32) as usize;
    let mut shown = Vec::new();
    for (member, odds) in members.iter().enumerate() {
        shown.extend(odds.values().map(|(value, ways)| (value, member, ways)));
    }
    shown.order_by(|&(value, ..)| selection.rank(value));
    let by_value = Vec::from_iter(shown.chunk_by(|a, b| a.0 == b.0));
    let mut later: Vec<BigUint> =
        members.iter().map(|it| it.values().map(|it| it.1).sum()).collect();
    let mut split = vec![ByCount(vec![Distribution::impossible(); limit.min(2)]); members.len()];
    let mut rolls_at = |threshold: usize| {
        for &(value, member, ways) in by_value[..threshold].last().copied().unwrap_or_default() {
            later[member] -= ways;
            if limit > 1 {
                split[member].add(1, Distribution::new(selection.worth(value), vec![ways.clone()]));
            }
        }
        split.iter_mut().zip(&later).fold(ByCount::constant(1u32.into()), |all, (member, later)| {
            member.0[0] = Distribution::of_values([(0, later.clone())]);
            all.and(member, limit)
        })
    };
    let fillers = Vec::from_iter(by_value.iter().map(|alike| selection.worth(alike[0].0)));
    by_last_ranked(limit, &fillers, &mut rolls_at, control)
}

/// `fillers` has, for each value in order, what a die that shows it adds when it fills one of the
/// `limit` places. `rolls_at` is asked for each threshold in turn, from the one before all values.
fn by_last_ranked(
    limit: usize,
    fillers: &[i64],
    rolls_at: &mut dyn FnMut(usize) -> ByCount,
    control: &Control,
) -> Distribution {
    let mut totals = BTreeMap::<i64, BigInt>::new();
    for threshold in 0..=fillers.len() {
        control.report(Stage::ComputingOdds, threshold, fillers.len());
        // Past the last value, the rolls that are left have too few dice to fill the places.
        let next = fillers.get(threshold).copied().unwrap_or(0);
        for (count, sums) in rolls_at(threshold).0.iter().enumerate() {
            let places = (limit - count) as i64;
            for (sum, ways) in sums.values() {
                let ways = BigInt::from(ways.clone());
                if let Some(previous) = fillers[..threshold].last() {
                    *totals.entry(sum + places * previous).or_default() -= &ways;
                }
                *totals.entry(sum + places * next).or_default() += ways;
            }
        }
    }
    Distribution::of_values(totals.into_iter().map(|(total, ways)| (total, ways.into_parts().1)))
}
