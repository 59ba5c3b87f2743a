//! In a search for distinct openings: whether a node can lead to a set of features not yet seen.
//!
//! Under `basic`, millions of openings cover each of the best sets, and one of each is enough.

use std::collections::HashSet;

use super::cover::Cover;
use crate::coverage::members;

/// The most explored nodes that are remembered.
const MEMORY: usize = 1 << 20;

/// Works on masks, so it needs a cover whose features fit them.
pub struct Novelty<'a> {
    cover: &'a Cover,
    /// The sets of the openings offered.
    offered: HashSet<u64>,
    /// What explored nodes covered, and with how many words left.
    explored: HashSet<(u64, usize)>,
}

/// The sets that a node may still reach.
#[derive(Clone, Copy)]
pub struct Reach {
    pub covered: u64,
    /// What may be added, and how many of those at most.
    pub addable: u64,
    pub room: usize,
    /// The weight that has to be added.
    pub gap: i32,
}

impl<'a> Novelty<'a> {
    pub fn new(cover: &'a Cover) -> Self {
        Novelty { cover, offered: HashSet::new(), explored: HashSet::new() }
    }

    /// A lower aim opens explored nodes again.
    pub fn start_round(&mut self) {
        self.explored.clear();
    }

    /// Tells whether the set is new.
    pub fn offer(&mut self, covered: u64) -> bool {
        self.offered.insert(covered)
    }

    /// Tells whether a node is worth exploring. One that covers the same as an explored node leads
    /// to the same sets.
    pub fn enter(&mut self, reach: Reach, left: usize) -> bool {
        if self.explored.len() == MEMORY {
            self.explored.clear();
        }
        self.has_new_set(reach) && self.explored.insert((reach.covered, left))
    }

    fn has_new_set(&self, reach: Reach) -> bool {
        let Reach { covered, addable, room, gap } = reach;
        let weights = || members(addable).take(room).map(|feature| self.cover.weights[feature]);
        if weights().sum::<i32>() < gap {
            return false;
        }
        let Some(heaviest) = weights().next() else { return !self.offered.contains(&covered) };
        let without = Reach { addable: addable & (addable - 1), ..reach };
        let covered = covered | (addable ^ without.addable);
        self.has_new_set(Reach { covered, room: room - 1, gap: gap - heaviest, ..without })
            || self.has_new_set(without)
    }
}
