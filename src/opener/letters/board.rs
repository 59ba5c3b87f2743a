//! The best openings so far, with those that cover the same features folded if the task says so.

use std::collections::HashMap;

use super::Task;
use crate::coverage::Features;
use crate::search::{Entry, Top};

/// Keeps the best entries offered. The order of the offers does not matter.
#[derive(Clone)]
pub struct Board<'a> {
    task: &'a Task<'a>,
    top: Top,
    /// The entry that stands for each set of features on the board.
    holders: HashMap<Features, Entry>,
}

impl<'a> Board<'a> {
    pub fn new(task: &'a Task<'a>) -> Self {
        Board { task, top: Top::new(task.top), holders: HashMap::new() }
    }

    /// The merit of the last entry, once there is no free place.
    pub fn last_merit(&self) -> Option<u32> {
        self.top.last().map(|entry| entry.merit as u32)
    }

    pub fn offer(&mut self, entry: Entry) {
        if !self.task.distinct {
            return self.top.offer(entry);
        }
        if self.top.last().is_some_and(|last| last <= entry) {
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

    pub fn merged(mut self, other: Board) -> Self {
        other.into_vec().into_iter().for_each(|entry| self.offer(entry));
        self
    }

    /// Best first.
    pub fn into_vec(self) -> Vec<Entry> {
        self.top.into_vec()
    }
}
