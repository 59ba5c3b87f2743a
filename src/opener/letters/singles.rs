//! The best single words.

use std::collections::HashSet;

use super::{Task, proved};
use crate::search::{Found, Members, Scored};

pub fn singles(task: &Task) -> Found {
    let mut ranked = keys(task);
    if !task.distinct && task.top < ranked.len() {
        ranked.select_nth_unstable(task.top);
        ranked.truncate(task.top);
    }
    ranked.sort_unstable();
    let mut seen = HashSet::new();
    let entries = ranked
        .into_iter()
        .map(|key| Scored {
            merit: i64::from(!(key >> 32) as u32),
            members: Members::default().and(key as u32),
        })
        .filter(|entry| !task.distinct || seen.insert(task.covered(&entry.members)));
    proved(entries.take(task.top).collect())
}

/// Numbers that sort the guesses best first, each with its index in the low half.
pub(super) fn keys(task: &Task) -> Vec<u64> {
    let scores = task.guesses.iter().map(|&word| task.weights.of_word(word));
    scores.zip(0..).map(|(score, index)| u64::from(!score) << 32 | index).collect()
}
