//! The K best entries, and the one total order of openings: higher merit first, then alphabetical.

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

/// Keeps the best entries offered, which are the least. The order of the offers does not matter.
#[derive(Clone, Debug)]
pub(crate) struct Top<T = Scored> {
    capacity: usize,
    entries: BTreeSet<T>,
}

impl<T: Ord> Top<T> {
    pub fn new(capacity: usize) -> Self {
        Top { capacity, entries: BTreeSet::new() }
    }

    /// The entry that a newcomer has to beat, once there is no free place.
    pub fn last(&self) -> Option<&T> {
        self.entries.last().filter(|_| self.entries.len() >= self.capacity)
    }

    pub fn has_room_for(&self, entry: &T) -> bool {
        self.last().is_none_or(|last| entry < last)
    }

    pub fn offer(&mut self, entry: T) {
        if self.has_room_for(&entry) {
            self.entries.insert(entry);
        }
        if self.entries.len() > self.capacity {
            self.entries.pop_last();
        }
    }

    pub fn remove(&mut self, entry: &T) {
        self.entries.remove(entry);
    }

    /// Best first.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.entries.iter()
    }

    /// Best first.
    pub fn into_vec(self) -> Vec<T> {
        self.entries.into_iter().collect()
    }
}

impl Top {
    /// The least merit that can still get in.
    pub fn floor(&self) -> i64 {
        self.last().map_or(i64::MIN, |entry| entry.merit)
    }
}

/// Keeps the `count` least items, in order.
pub(crate) fn keep_least<T: Ord>(items: &mut Vec<T>, count: usize) {
    if count < items.len() {
        items.select_nth_unstable(count);
        items.truncate(count);
    }
    items.sort_unstable();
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

impl Found {
    /// For an exact search. `unseen` bounds the merit of the openings that a stop has left out.
    pub fn exact(entries: Vec<Scored>, unseen: Option<i64>) -> Self {
        let best = entries.first().map_or(i64::MIN, |entry| entry.merit);
        Found { entries, proved: unseen.is_none(), bound: unseen.map(|unseen| unseen.max(best)) }
    }
}
