//! The K best openings under one total order: higher merit first, then alphabetical.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::ops::Deref;

/// The most words that an opening has.
pub(crate) const MAX_WORDS: usize = 5;

/// The words that a search chose, as indices into an alphabetical list of guesses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Members {
    indices: [u32; MAX_WORDS],
    len: u8,
}

impl Members {
    /// These words, then one more.
    pub fn and(mut self, index: u32) -> Self {
        self.indices[usize::from(self.len)] = index;
        self.len += 1;
        self
    }

    /// The same words, alphabetically.
    pub fn sorted(mut self) -> Self {
        self.indices[..usize::from(self.len)].sort_unstable();
        self
    }
}

impl Deref for Members {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        &self.indices[..usize::from(self.len)]
    }
}

impl FromIterator<u32> for Members {
    fn from_iter<I: IntoIterator<Item = u32>>(indices: I) -> Self {
        indices.into_iter().fold(Members::default(), Members::and)
    }
}

/// An opening and its merit: an exact integer, where more is better under every metric.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scored {
    pub merit: i64,
    pub members: Members,
}

impl Ord for Scored {
    /// The better entry is the lesser, so that sorting puts it first.
    fn cmp(&self, other: &Self) -> Ordering {
        (other.merit, self.members).cmp(&(self.merit, other.members))
    }
}

impl PartialOrd for Scored {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Keeps the best entries offered. The order of the offers does not matter.
#[derive(Clone, Debug)]
pub(crate) struct Top {
    capacity: usize,
    entries: BTreeSet<Scored>,
}

impl Top {
    pub fn new(capacity: usize) -> Self {
        let entries = BTreeSet::new();
        Top { capacity, entries }
    }

    /// The entry that a newcomer has to beat, once there is no free place.
    pub fn last(&self) -> Option<Scored> {
        let is_full = self.entries.len() >= self.capacity;
        self.entries.last().copied().filter(|_| is_full)
    }

    /// The least merit that can still get in.
    pub fn floor(&self) -> i64 {
        self.last().map_or(i64::MIN, |entry| entry.merit)
    }

    pub fn offer(&mut self, entry: Scored) {
        if self.last().is_some_and(|last| last <= entry) {
            return;
        }
        self.entries.insert(entry);
        if self.entries.len() > self.capacity {
            self.entries.pop_last();
        }
    }

    pub fn remove(&mut self, entry: &Scored) {
        self.entries.remove(entry);
    }

    /// Best first.
    pub fn into_vec(self) -> Vec<Scored> {
        self.entries.into_iter().collect()
    }
}

/// What a search returns.
#[derive(Clone, Debug)]
pub(crate) struct Found {
    /// Best first.
    pub entries: Vec<Scored>,
    /// Nothing unlisted has more merit than the last entry.
    pub proved: bool,
    /// For a search that was stopped early: no opening has more merit than this.
    pub bound: Option<i64>,
}
