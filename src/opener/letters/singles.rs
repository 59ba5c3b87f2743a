//! The best single words.

use std::collections::HashSet;

use super::Task;
use crate::search::{Found, Members, Scored, keep_least};

pub fn singles(task: &Task) -> Found {
    let scores = task.guesses.iter().map(|&word| task.weights.of_word(word));
    // These numbers sort the guesses best first, each with its index in the low half.
    let keys = scores.zip(0..).map(|(score, index)| u64::from(!score) << 32 | index);
    let mut ranked: Vec<u64> = keys.collect();
    keep_least(&mut ranked, if task.distinct { usize::MAX } else { task.top });
    let mut seen = HashSet::new();
    let entries = ranked
        .into_iter()
        .map(|key| Scored {
            merit: i64::from(!(key >> 32) as u32),
            members: Members::default().and(key as u32),
        })
        .filter(|entry| !task.distinct || seen.insert(task.covered(&entry.members)));
    Found::exact(entries.take(task.top).collect(), None)
}
