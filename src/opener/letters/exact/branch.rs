//! Tightening a node, and choosing the items to branch on.

use super::cover::{FEATURE_SLOTS, Item};
use super::node::Node;
use crate::search::MAX_WORDS;

/// Steps on the multipliers, by the number of words left. They pay where the subtree is large.
const STEPS: [usize; MAX_WORDS + 1] = [0, 0, 0, 2, 10, 10];
const FEWEST_ITEMS_FOR_A_STEP: usize = 30;
/// The spread of a step, as a share of the slack.
const SPREAD: f32 = 0.03;

/// The items at the end of a node's list: all that have the feature, the dearest last.
pub struct Branches {
    /// None where no item can add to the score, and all are branched on.
    pub feature: Option<usize>,
    pub count: usize,
}

impl<const WIDTH: usize> Node<'_, WIDTH> {
    /// Gives nothing if no opening below this node scores `need`.
    pub fn branches(&mut self, need: i32) -> Option<Branches> {
        self.tighten(need).then_some(())?;
        let mut offers = [0u32; FEATURE_SLOTS];
        self.items.iter().flat_map(|item| item.features()).for_each(|it| offers[it] += 1);
        self.close(|feature| offers[feature] == 0);
        self.count_word_features();
        let slacks = [self.priced_bound() - need, self.counted_bound() - need];
        if slacks.iter().any(|&slack| slack < 0) {
            return None;
        }
        // The best feature has few items and uses up a slack when it is left uncovered.
        let reserve = self.open().nth(self.room()).map_or(0, |feature| self.weights[feature]);
        let feature = self.open().min_by_key(|&feature| {
            let priced = self.surplus(feature) as f32 / (slacks[0] + 1) as f32;
            let counted = (self.weights[feature] - reserve) as f32 / (slacks[1] + 1) as f32;
            (offers[feature] as f32 / priced.max(counted).clamp(1e-6, 1.0)).to_bits()
        });
        let mut others = 0;
        for place in 0..self.items.len() {
            if feature.is_some_and(|it| !self.items[place].features.contains(&(it as u16))) {
                self.items.swap(place, others);
                others += 1;
            }
        }
        // Items that bring more come first, even where the multipliers are all zero.
        let promise = |item: &Item<WIDTH>| item.price + item.sum(&self.weights) / 64;
        self.items[others..].sort_by_cached_key(promise);
        Some(Branches { feature, count: self.items.len() - others })
    }

    /// Tells whether any item is left.
    fn tighten(&mut self, need: i32) -> bool {
        for _ in 0..STEPS[self.left] {
            if !self.sift(need) {
                return false;
            }
            if self.items.len() < FEWEST_ITEMS_FOR_A_STEP {
                return true;
            }
            self.rebalance(1.0 + SPREAD * (self.priced_bound() - need) as f32);
        }
        self.sift(need)
    }
}
