//! Whether a branch has any opening that reaches a score, decided on bit masks alone.
//!
//! Where an opening has to cover nearly the whole alphabet, the bounds cut little, and nearly all
//! branches fail in their last words. This search finds that out quickly, as exact-cover solvers
//! do: it takes the rarest uncovered feature, and looks only at the words that have it. Their list
//! is filtered from the parent's when it is first needed.

use std::ops::ControlFlow::{self, Continue};

use super::cover::{Item, MASKED};
use super::dominance::Dominance;
use super::meter::Meter;
use super::node::Node;
use crate::coverage::members;
use crate::kernel::letters::{Filter, Masks};

/// A step takes about as long as so many masks do in a filter.
const WORK_PER_STEP: usize = 40;
/// The tree takes as long over one item as a filter does over so many masks.
const MASKS_PER_ITEM: u64 = 4;

/// Some words taken, and some features given up.
#[derive(Clone, Copy)]
struct State {
    left: usize,
    open: u64,
    /// Given up: no word may bring them.
    barred: u64,
    /// The weight of open features that may stay uncovered.
    budget: i32,
    /// How far the Lagrangian bound lies above the score sought.
    slack: i32,
}

/// The words that the current state with some number of words left can use, by feature.
struct Level {
    filter: Filter,
    /// The features whose lists are up to date.
    listed: u64,
    lists: [Masks; MASKED],
}

/// Looks below one node, with its items and multipliers as they were at the start.
pub struct Lookahead<'a> {
    meter: &'a Meter<'a>,
    weights: [i32; MASKED],
    multipliers: [i32; MASKED],
    top_price: i32,
    word_features: u32,
    /// The node's state when a score of 0 is sought.
    start: State,
    /// The loss of a word is how much cheaper it is than the dearest.
    words: Masks,
    /// By the number of words left.
    levels: Vec<Level>,
    work: u64,
}

impl<'a> Lookahead<'a> {
    /// None unless a mask holds all features.
    pub fn new<const WIDTH: usize>(node: &Node<WIDTH>, meter: &'a Meter) -> Option<Self> {
        let open = node.open_mask()?;
        let budget = node.score + node.open().map(|feature| node.weights[feature]).sum::<i32>();
        // Items begin with the heaviest features, and words without those succeed more often.
        let words = node.items.iter().rev().map(|it| (it.mask & open, node.top_price - it.price));
        let (masks, losses) = words.unzip();
        let slack = node.lagrangian_bound();
        let level = |_| Level {
            filter: Filter { most_loss: i32::MAX, ..Filter::default() },
            listed: 0,
            lists: std::array::from_fn(|_| Masks::default()),
        };
        Some(Lookahead {
            meter,
            weights: std::array::from_fn(|feature| node.weights[feature]),
            multipliers: std::array::from_fn(|feature| node.multipliers[feature]),
            top_price: node.top_price,
            word_features: node.word_features as u32,
            start: State { left: node.left, open, barred: 0, budget, slack },
            words: Masks { masks, losses },
            levels: (0..=node.left).map(level).collect(),
            work: 0,
        })
    }

    /// False only if no opening that takes the item scores `need`. Breaks at a stop.
    pub fn can_reach<const WIDTH: usize>(
        &mut self,
        item: &Item<WIDTH>,
        need: i32,
    ) -> ControlFlow<(), bool> {
        let start = State {
            budget: self.start.budget - need,
            slack: self.start.slack - need,
            ..self.start
        };
        self.search(self.after(start, item.mask & start.open, self.top_price - item.price))
    }

    /// The work since the last call, in the tree's items.
    pub fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.work) / MASKS_PER_ITEM
    }

    fn spend(&mut self, masks: usize) -> ControlFlow<()> {
        self.work += masks as u64;
        self.meter.spend(masks)
    }

    fn after(&self, state: State, mask: u64, loss: i32) -> State {
        let slack = state.slack - loss - sum(&self.multipliers, mask & !state.open);
        State { left: state.left - 1, open: state.open & !mask, slack, ..state }
    }

    fn give_up(&self, state: &mut State, feature: usize) {
        state.open ^= 1 << feature;
        state.barred |= 1 << feature;
        state.budget -= self.weights[feature];
        state.slack -= self.surplus(feature);
    }

    fn surplus(&self, feature: usize) -> i32 {
        self.weights[feature] - self.multipliers[feature]
    }

    fn search(&mut self, mut state: State) -> ControlFlow<(), bool> {
        self.spend(WORK_PER_STEP)?;
        let Some(filter) = self.filter(&mut state) else { return Continue(false) };
        let mut dominance = Dominance::new(Some(state.open));
        (self.levels[state.left].filter, self.levels[state.left].listed) = (filter, 0);
        while state.budget >= 0 && state.slack >= 0 {
            let Some(feature) = self.branching_feature(state) else { return Continue(true) };
            self.list(state.left, feature)?;
            for place in 0..self.levels[state.left].lists[feature].masks.len() {
                let list = &self.levels[state.left].lists[feature];
                let (mask, loss) = (list.masks[place], list.losses[place]);
                if mask & state.barred != 0 || loss > state.slack {
                    continue;
                }
                let child = self.after(state, mask, loss);
                let reaches = match child.left {
                    _ if child.slack < 0 => false,
                    1 => self.last_word_reaches(child)?,
                    _ if dominance.rules_out(mask) => false,
                    _ => {
                        dominance.add_failed(mask);
                        self.search(child)?
                    }
                };
                if reaches {
                    return Continue(true);
                }
            }
            self.give_up(&mut state, feature);
        }
        Continue(false)
    }

    /// What every word below the state has to be like. None if the words left cannot bring enough.
    fn filter(&self, state: &mut State) -> Option<Filter> {
        let room = state.left as u32 * self.word_features;
        let mut beyond = state.open;
        let mut lightest_within = 0;
        for feature in members(state.open).take(room as usize) {
            (beyond, lightest_within) = (beyond ^ 1 << feature, self.weights[feature]);
        }
        // The cardinality bound: the features beyond the heaviest are lost, and one of them that is
        // covered all the same takes the place of a heavier one.
        let spare = state.budget - sum(&self.weights, beyond);
        if spare < 0 {
            return None;
        }
        for feature in members(beyond).filter(|&it| lightest_within - self.weights[it] > spare) {
            self.give_up(state, feature);
        }
        let (mut needed, mut budget) = (state.open, state.budget);
        while needed != 0 && self.weights[lightest(needed)] <= budget {
            budget -= self.weights[lightest(needed)];
            needed ^= 1 << lightest(needed);
        }
        let fewest = needed.count_ones().saturating_sub(room - self.word_features);
        // A feature that is covered again loses its multiplier.
        let covered = members(self.start.open & !state.open);
        let dear =
            covered.fold(0, |dear, it| dear | u64::from(self.multipliers[it] > state.slack) << it);
        Some(Filter {
            required: 0,
            barred: state.barred | dear,
            wanted: state.open,
            fewest,
            most_loss: state.slack,
        })
    }

    /// The open features that cannot be given up, and the weight of the others.
    fn vital(&self, state: State) -> (u64, i32) {
        let (mut vital, mut others) = (state.open, 0);
        while vital != 0 && self.weights[lightest(vital)] <= state.budget {
            others += self.weights[lightest(vital)];
            vital ^= 1 << lightest(vital);
        }
        (vital, others)
    }

    /// The rarest feature that matters. None if the score is reached already.
    fn branching_feature(&self, state: State) -> Option<usize> {
        let (vital, others) = self.vital(state);
        let matter = if others <= state.budget { vital } else { state.open };
        (matter != 0).then(|| lightest(matter))
    }

    fn last_word_reaches(&mut self, state: State) -> ControlFlow<(), bool> {
        self.spend(WORK_PER_STEP)?;
        let (vital, _) = self.vital(state);
        if vital.count_ones() > self.word_features {
            return Continue(false);
        }
        if vital != 0 {
            return self.has_last_word(state, vital, lightest(vital));
        }
        // Each feature that the word is not seen to have is lost.
        let mut budget = state.budget;
        for feature in members(state.open) {
            if self.has_last_word(state, 0, feature)? {
                return Continue(true);
            }
            budget -= self.weights[feature];
            if budget < 0 {
                return Continue(false);
            }
        }
        Continue(true)
    }

    fn has_last_word(&mut self, state: State, vital: u64, feature: usize) -> ControlFlow<(), bool> {
        self.list(2, feature)?;
        self.spend(self.levels[2].lists[feature].masks.len())?;
        let mut masks = self.levels[2].lists[feature].masks.iter();
        Continue(masks.any(|&mask| {
            mask & vital == vital && sum(&self.weights, state.open & !mask) <= state.budget
        }))
    }

    /// Brings a level's list for the feature up to date.
    fn list(&mut self, left: usize, feature: usize) -> ControlFlow<()> {
        if self.levels[left].listed >> feature & 1 == 1 {
            return Continue(());
        }
        if left < self.start.left {
            self.list(left + 1, feature)?;
        }
        let (levels, above) = self.levels.split_at_mut(left + 1);
        let (level, source) =
            (&mut levels[left], above.first().map_or(&self.words, |it| &it.lists[feature]));
        let filter = Filter { required: 1 << feature, ..level.filter };
        filter.apply(self.meter.control.simd(), source, &mut level.lists[feature]);
        level.listed |= 1 << feature;
        let looked_at = source.masks.len();
        self.spend(looked_at)
    }
}

/// Features are numbered by falling weight, so it is the highest bit.
fn lightest(features: u64) -> usize {
    features.ilog2() as usize
}

fn sum(values: &[i32; MASKED], features: u64) -> i32 {
    members(features).map(|feature| values[feature]).sum()
}
