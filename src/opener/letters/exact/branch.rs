//! Tightening a node, and choosing the items to branch on.

use super::cover::{FEATURE_SLOTS, Item};
use super::meter::Meter;
use super::node::Node;
use super::subgradient;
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

/// Gives nothing if no opening below this node scores `need`, or after a stop.
pub fn choose<const WIDTH: usize>(
    node: &mut Node<WIDTH>,
    need: i32,
    meter: &Meter,
) -> Option<Branches> {
    tighten(node, need, meter).then_some(())?;
    let mut offers = [0u32; FEATURE_SLOTS];
    node.items.iter().flat_map(|item| item.features()).for_each(|it| offers[it] += 1);
    node.close(|feature| offers[feature] == 0);
    node.count_word_features();
    let slacks = [node.lagrangian_bound() - need, node.cardinality_bound() - need];
    if slacks.iter().any(|&slack| slack < 0) {
        return None;
    }
    // The best feature has few items and uses up a slack when it is left uncovered.
    let reserve = node.open().nth(node.room()).map_or(0, |feature| node.weights[feature]);
    let feature = node.open().min_by_key(|&feature| {
        let priced = node.surplus(feature) as f32 / (slacks[0] + 1) as f32;
        let counted = (node.weights[feature] - reserve) as f32 / (slacks[1] + 1) as f32;
        (offers[feature] as f32 / priced.max(counted).clamp(1e-6, 1.0)).to_bits()
    });
    let mut others = 0;
    for place in 0..node.items.len() {
        if feature.is_some_and(|it| !node.items[place].features.contains(&(it as u16))) {
            node.items.swap(place, others);
            others += 1;
        }
    }
    // Items that bring more come first, even where the multipliers are all zero.
    let promise = |item: &Item<WIDTH>| item.price + item.sum(&node.weights) / 64;
    node.items[others..].sort_by_cached_key(promise);
    Some(Branches { feature, count: node.items.len() - others })
}

/// Tells whether to go on: whether any item is left, and there is no stop.
fn tighten<const WIDTH: usize>(node: &mut Node<WIDTH>, need: i32, meter: &Meter) -> bool {
    for _ in 0..STEPS[node.left] {
        if meter.spend(node.items.len()).is_break() || !node.sift(need) {
            return false;
        }
        if node.items.len() < FEWEST_ITEMS_FOR_A_STEP {
            return true;
        }
        let spread = 1.0 + SPREAD * (node.lagrangian_bound() - need) as f32;
        subgradient::step(node, spread);
    }
    meter.spend(node.items.len()).is_continue() && node.sift(need)
}
