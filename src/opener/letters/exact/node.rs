//! A place in the search, where some words are chosen, and the bounds on what can follow.

use super::cover::{Cover, FEATURE_SLOTS, Item, mask_of};
use crate::Simd;
use crate::kernel::dispatch::compiled_for;
use crate::search::Members;

/// Scores, weights and prices are in the cover's scaled units.
#[derive(Clone)]
pub struct Node<'a, const WIDTH: usize> {
    pub cover: &'a Cover,
    /// The classes taken so far, what they cover of the features that a mask holds, and their score.
    pub chosen: Members,
    pub covered: u64,
    pub score: i32,
    /// How many words are still to choose, and from what.
    pub left: usize,
    pub items: Vec<Item<WIDTH>>,
    /// No item has more open features.
    pub word_features: usize,
    /// The features that can still add to the score, heaviest first.
    open: Vec<u16>,
    /// Zero for a feature that is not open.
    pub weights: Box<[i32; FEATURE_SLOTS]>,
    /// Each lies between zero and the feature's weight.
    pub multipliers: Box<[i32; FEATURE_SLOTS]>,
    /// No item has a higher price.
    pub top_price: i32,
}

impl<'a, const WIDTH: usize> Node<'a, WIDTH> {
    pub fn root(cover: &'a Cover, items: Vec<Item<WIDTH>>, words: usize) -> Self {
        let mut weights = Box::new([0; FEATURE_SLOTS]);
        weights[..cover.weights.len()].copy_from_slice(&cover.weights);
        // With these multipliers the Lagrangian bound starts no higher than the cardinality bound.
        let cap = weights[words * cover.word_features];
        let mut root = Node {
            cover,
            chosen: Members::default(),
            covered: 0,
            score: 0,
            left: words,
            items,
            word_features: cover.word_features,
            open: (0..).zip(&cover.weights).filter(|it| *it.1 > 0).map(|it| it.0).collect(),
            multipliers: Box::new(weights.map(|weight| weight.min(cap))),
            weights,
            top_price: 0,
        };
        root.reprice();
        root
    }

    pub fn open(&self) -> impl Iterator<Item = usize> + '_ {
        self.open.iter().map(|&feature| usize::from(feature) % FEATURE_SLOTS)
    }

    /// The open features, if a mask holds them all.
    pub fn open_mask(&self) -> Option<u64> {
        self.cover.fits_a_mask().then(|| mask_of(self.open()))
    }

    /// What leaving the feature uncovered takes off the Lagrangian bound.
    pub fn surplus(&self, feature: usize) -> i32 {
        self.weights[feature] - self.multipliers[feature]
    }

    /// No opening below this node scores more, whatever the multipliers.
    pub fn lagrangian_bound(&self) -> i32 {
        let surplus: i32 = self.open().map(|feature| self.surplus(feature)).sum();
        self.score + surplus + self.left as i32 * self.top_price
    }

    /// Nor more than if every word brought only the heaviest features. Where many openings tie,
    /// this bound tends to be exact and the Lagrangian one only close.
    pub fn cardinality_bound(&self) -> i32 {
        self.score + self.open().take(self.room()).map(|feature| self.weights[feature]).sum::<i32>()
    }

    /// The most features that the words left can bring.
    pub fn room(&self) -> usize {
        self.left * self.word_features
    }

    pub fn count_word_features(&mut self) {
        if let Some(open) = self.open_mask() {
            let counts = self.items.iter().map(|item| (item.mask & open).count_ones() as usize);
            self.word_features = counts.max().unwrap_or(0);
        }
    }

    pub fn reprice(&mut self) {
        let mut top_price = 0;
        for item in &mut self.items {
            item.price = item.sum(&self.multipliers);
            top_price = top_price.max(item.price);
        }
        self.top_price = top_price;
    }

    /// Moves each open feature's multiplier by `step(feature)`, as far as it may go.
    pub fn move_multipliers(&mut self, step: impl Fn(usize) -> i32) {
        for feature in self.open.iter().map(|&feature| usize::from(feature) % FEATURE_SLOTS) {
            let moved = self.multipliers[feature] + step(feature);
            self.multipliers[feature] = moved.clamp(0, self.weights[feature]);
        }
        self.reprice();
    }

    /// Takes features that no item has out of the reckoning.
    pub fn close(&mut self, is_absent: impl Fn(usize) -> bool) {
        self.open.retain(|&feature| {
            let feature = usize::from(feature);
            if is_absent(feature) {
                (self.weights[feature], self.multipliers[feature]) = (0, 0);
            }
            self.weights[feature] > 0
        });
    }

    /// Drops the items that are in no opening that scores `need`. Tells whether any are left.
    pub fn sift(&mut self, need: i32) -> bool {
        let Some(can_reach) = self.can_reach(need) else { return false };
        self.items.retain(can_reach);
        !self.items.is_empty()
    }

    /// A copy without those items.
    pub fn sifted(&self, need: i32) -> Self {
        let kept =
            self.can_reach(need).map(|test| self.items.iter().copied().filter(test).collect());
        Node {
            items: kept.unwrap_or_default(),
            open: self.open.clone(),
            weights: self.weights.clone(),
            multipliers: self.multipliers.clone(),
            ..*self
        }
    }

    /// Reduced-cost fixing: a test that every item of an opening that scores `need` passes. None if
    /// there is no such opening.
    fn can_reach(&self, need: i32) -> Option<impl Fn(&Item<WIDTH>) -> bool + use<WIDTH>> {
        let slack = self.lagrangian_bound() - need;
        if slack < 0 || self.cardinality_bound() < need {
            return None;
        }
        let (least_price, brings_enough) = (self.top_price - slack, self.brings_enough(need));
        Some(move |item: &Item<WIDTH>| (item.price >= least_price) & brings_enough(item.mask))
    }

    /// A test of whether an item brings enough features, if all other words bring all they can.
    fn brings_enough(&self, need: i32) -> impl Fn(u64) -> bool + use<WIDTH> {
        let (mut open, mut score, mut needed) = (0u64, self.score, 0usize);
        if self.cover.fits_a_mask() {
            for feature in self.open() {
                open |= 1 << feature;
                needed += usize::from(score < need);
                score += self.weights[feature];
            }
        }
        let fewest = needed.saturating_sub(self.room() - self.word_features) as u32;
        move |mask| fewest == 0 || (mask & open).count_ones() >= fewest
    }

    /// Becomes the child of `parent` that takes the item, with the items that can reach `need`.
    /// Taking it leaves the parent's Lagrangian bound `slack` above that.
    pub fn descend(
        &mut self,
        parent: &Self,
        taken: &Item<WIDTH>,
        need: i32,
        slack: i32,
        simd: Simd,
    ) {
        let features = self.cover.weights.len();
        self.chosen = parent.chosen.and(taken.class);
        self.covered = parent.covered | taken.mask;
        self.score = parent.score + taken.sum(&parent.weights);
        (self.left, self.word_features) = (parent.left - 1, parent.word_features);
        self.weights[..features].copy_from_slice(&parent.weights[..features]);
        self.multipliers[..features].copy_from_slice(&parent.multipliers[..features]);
        taken.features().for_each(|it| (self.weights[it], self.multipliers[it]) = (0, 0));
        self.open.clear();
        self.open.extend(parent.open.iter().filter(|&&it| self.weights[usize::from(it)] > 0));
        self.items.clear();
        self.top_price = 0;
        if self.cardinality_bound() < need {
            return;
        }
        // Masks rule out most items before they are priced: those that repeat a dear feature, and
        // a last word that lacks a feature which the opening cannot do without.
        let dear = mask_of(taken.features().filter(|&it| parent.multipliers[it] > slack));
        let vital = mask_of(self.open().filter(|&it| self.left == 1 && self.surplus(it) > slack));
        let brings_enough = self.brings_enough(need);
        let again = taken.spare.checked_sub(1).map(|spare| Item { spare, ..*taken });
        let may_follow = &|mask: u64| (mask & (dear | vital) == vital) & brings_enough(mask);
        // Counting bits is one instruction only at the higher levels.
        compiled_for(
            simd,
            #[inline(always)]
            || {
                for items in [&parent.items[..], again.as_slice()] {
                    self.admit(items, may_follow, parent.top_price - slack);
                }
            },
        );
    }

    /// Adds, at this node's prices, the items that pass the test and cost at least `least_price`.
    #[inline(always)]
    fn admit(&mut self, items: &[Item<WIDTH>], passes: impl Fn(u64) -> bool, least_price: i32) {
        for item in items {
            if !passes(item.mask) {
                continue;
            }
            let price = item.sum(&self.multipliers);
            if price >= least_price {
                self.items.push(Item { price, ..*item });
                self.top_price = self.top_price.max(price);
            }
        }
    }
}
