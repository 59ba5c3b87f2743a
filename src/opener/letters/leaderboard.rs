//! The best openings so far, with those that cover the same features folded if the task says so.

use std::collections::{HashMap, HashSet};

use super::Task;
use crate::coverage::Features;
use crate::search::{Scored, Top};

/// Keeps the best entries offered. The order of the offers does not matter.
pub struct Leaderboard<'a> {
    task: &'a Task<'a>,
    top: Top,
    /// The entry that stands for each set of features on the board.
    holders: HashMap<Features, Scored>,
}

impl<'a> Leaderboard<'a> {
    pub fn new(task: &'a Task<'a>) -> Self {
        Leaderboard { task, top: Top::new(task.top), holders: HashMap::new() }
    }

    /// The merit of the last entry, once there is no free place.
    pub fn last_merit(&self) -> Option<u32> {
        self.top.last().map(|entry| entry.merit as u32)
    }

    pub fn offer(&mut self, entry: Scored) {
        if !self.task.distinct {
            return self.top.offer(entry);
        }
        if !self.has_room_for(entry) {
            return;
        }
        let covered = self.task.covered(&entry.members);
        match (self.holders.get(&covered), self.top.last()) {
            (Some(holder), _) if *holder <= entry => return,
            (Some(holder), _) => self.top.remove(holder),
            (None, Some(last)) => drop(self.holders.remove(&self.task.covered(&last.members))),
            (None, None) => {}
        }
        self.holders.insert(covered, entry);
        self.top.offer(entry);
    }

    /// Whether the entry would get in, if no other had its features.
    pub fn has_room_for(&self, entry: Scored) -> bool {
        self.top.has_room_for(&entry)
    }

    /// The best `count` entries of boards that share none, best first.
    pub fn merge(task: &Task, boards: Vec<Leaderboard>, count: usize) -> Vec<Scored> {
        let may_repeat = task.distinct && boards.len() > 1;
        let mut entries: Vec<Scored> =
            boards.into_iter().flat_map(|board| board.into_vec().into_iter().take(count)).collect();
        entries.sort();
        let mut seen = HashSet::new();
        let is_new = |entry: &Scored| !may_repeat || seen.insert(task.covered(&entry.members));
        entries.into_iter().filter(is_new).take(count).collect()
    }

    /// Best first.
    pub fn into_vec(self) -> Vec<Scored> {
        self.top.into_vec()
    }
}
