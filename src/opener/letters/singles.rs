//! The best single words.

use std::collections::HashSet;

use super::Task;
use crate::feedback::keys_by_weight;
use crate::search::{Found, Members, Scored, keep_least};

pub fn singles(task: &Task) -> Found {
    let mut ranked = keys_by_weight(task.guesses.iter().map(|&word| task.weights.of_word(word)));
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
