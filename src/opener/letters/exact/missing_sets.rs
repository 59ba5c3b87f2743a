//! In a search for distinct openings: the sets of features that are still worth looking for.
//!
//! Under `basic`, millions of openings cover each of the best sets, and one of each is enough. So
//! a round lists the sets whose weight it is about, and a node keeps those that it can reach.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::cover::Cover;
use super::node::Node;
use crate::search::MAX_WORDS;

/// A round with more sets than this, at or above its aim, does without the list.
const MOST_SETS: usize = 1 << 16;
/// The most explored nodes that are remembered.
const MEMORY: usize = 1 << 20;

#[derive(Clone, Copy)]
struct Set {
    mask: u64,
    weight: i32,
    is_found: bool,
}

/// Works on masks, so it needs a cover whose features fit them.
pub struct MissingSets {
    /// Sorted by mask, if they are few enough.
    sets: Option<Vec<Set>>,
    /// By the number of words left: the sets that the current node can reach.
    reachable: [Vec<u32>; MAX_WORDS + 1],
    /// What explored nodes covered, and with how many words left.
    explored: HashSet<(u64, usize)>,
}

impl MissingSets {
    /// For a round about these scaled weights. Earlier rounds have dealt with heavier sets.
    pub fn new(cover: &Cover, words: usize, weights: RangeInclusive<i32>) -> Self {
        let mut sets = Vec::new();
        let empty = Set { mask: 0, weight: 0, is_found: false };
        let (unpadded, room) =
            (&cover.weights[..cover.weights.len() - 1], words * cover.word_features);
        list_sets(unpadded, 0, empty, room, *weights.start(), &mut sets);
        let is_complete = sets.len() <= MOST_SETS;
        sets.retain(|set| weights.contains(&set.weight));
        sets.sort_unstable_by_key(|set| set.mask);
        let mut reachable: [Vec<u32>; MAX_WORDS + 1] = Default::default();
        reachable[words] = (0..sets.len() as u32).collect();
        MissingSets { sets: is_complete.then_some(sets), reachable, explored: HashSet::new() }
    }

    /// Tells whether an opening with this set should be offered.
    pub fn offer(&mut self, covered: u64) -> bool {
        let Some(sets) = &mut self.sets else { return true };
        let place = sets.binary_search_by_key(&covered, |set| set.mask);
        place.is_ok_and(|place| !std::mem::replace(&mut sets[place].is_found, true))
    }

    /// How many sets the current node with so many words left can reach.
    pub fn reachable_count(&self, left: usize) -> usize {
        self.reachable[left].len()
    }

    /// Tells whether the child of the node that covers `covered` is worth exploring.
    pub fn enter<const WIDTH: usize>(
        &mut self,
        parent: &Node<WIDTH>,
        covered: u64,
        need: i32,
    ) -> bool {
        let left = parent.left - 1;
        if let Some(sets) = &self.sets {
            let room = (left * parent.cover.word_features) as u32;
            let is_reachable = |&&place: &&u32| {
                let Set { mask, weight, is_found } = sets[place as usize];
                covered & !mask == 0
                    && !is_found
                    && weight >= need
                    && (mask ^ covered).count_ones() <= room
            };
            let (below, above) = self.reachable.split_at_mut(parent.left);
            below[left].clear();
            below[left].extend(above[0].iter().filter(is_reachable));
            if below[left].is_empty() {
                return false;
            }
        }
        if self.explored.len() == MEMORY {
            self.explored.clear();
        }
        // A node that covers the same as an explored one leads to the same sets.
        self.explored.insert((covered, left))
    }

    /// Drops the items of an entered node that lead to none of its sets.
    pub fn sift<const WIDTH: usize>(&self, node: &mut Node<WIDTH>) {
        let Some(sets) = &self.sets else { return };
        let masks = || self.reachable[node.left].iter().map(|&place| sets[place as usize].mask);
        let (covered, later_room) = (node.covered, (node.left - 1) * node.cover.word_features);
        let allowed = masks().fold(0, |allowed, mask| allowed | mask);
        let smallest = masks().map(u64::count_ones).min().unwrap_or(0);
        let fewest = smallest.saturating_sub(later_room as u32);
        node.items
            .retain(|it| it.mask & !allowed == 0 && (it.mask | covered).count_ones() >= fewest);
    }
}

/// Adds the sets that extend `start` by at most `room` features from number `first` on, and weigh
/// at least `least`. It gives up past `MOST_SETS`.
fn list_sets(
    weights: &[i32],
    first: usize,
    start: Set,
    room: usize,
    least: i32,
    sets: &mut Vec<Set>,
) {
    if start.weight >= least {
        sets.push(start);
    }
    for feature in (first..weights.len()).take_while(|_| room > 0) {
        let most = start.weight + weights[feature..].iter().take(room).sum::<i32>();
        if most < least || sets.len() > MOST_SETS {
            break;
        }
        let (mask, weight) = (start.mask | 1 << feature, start.weight + weights[feature]);
        list_sets(weights, feature + 1, Set { mask, weight, ..start }, room - 1, least, sets);
    }
}
