//! The transposition table: what is known of the positions that were searched.
//!
//! Different guesses often leave the same answers, so each position is searched once and looked up
//! after that. The threads share the table, which is cut into shards with a lock each.

use std::sync::{Mutex, MutexGuard};

use super::key::{Key, KeyMap};
use super::plan::Valuation;
use crate::parallel::lock;

const SHARDS: usize = 64;

struct Entry {
    value: Valuation,
    /// The pool that the plan was chosen from. Another may have another plan of the same cost.
    pool: u64,
}

pub struct TranspositionTable {
    shards: [Mutex<KeyMap<Entry>>; SHARDS],
    shard_capacity: usize,
}

impl TranspositionTable {
    pub fn new(shard_capacity: usize) -> Self {
        TranspositionTable { shards: std::array::from_fn(|_| Mutex::default()), shard_capacity }
    }

    fn shard(&self, key: Key) -> MutexGuard<'_, KeyMap<Entry>> {
        lock(&self.shards[key.0 as usize % SHARDS])
    }

    /// A plan is given only to the pool that it came from; others get its cost as a bound.
    pub fn get(&self, key: Key, pool: Key) -> Option<Valuation> {
        let shard = self.shard(key);
        let Entry { value, pool: own } = shard.get(&key)?;
        Some(if *own == pool.0 { value.clone() } else { Valuation::at_least(value.cost) })
    }

    /// Keeps the value, unless another thread has stored one that says more.
    pub fn put(&self, key: Key, pool: Key, value: &Valuation) {
        let mut shard = self.shard(key);
        if shard.len() >= self.shard_capacity {
            drop_cheaper_half(&mut shard);
        }
        if value.is_exact() || shard.get(&key).is_none_or(|known| known.value.cost < value.cost) {
            shard.insert(key, Entry { value: value.clone(), pool: pool.0 });
        }
    }
}

/// The positions that take the most guesses were the dearest to search.
fn drop_cheaper_half(shard: &mut KeyMap<Entry>) {
    let mut entries: Vec<(Key, Entry)> = shard.drain().collect();
    let half = entries.len() / 2;
    entries.select_nth_unstable_by_key(half, |(_, known)| known.value.cost.guesses());
    shard.extend(entries.drain(half..));
}

#[cfg(test)]
mod tests {
    use super::super::cost::Cost;
    use super::super::key::KeyPart;
    use super::*;

    const SHARD_CAPACITY: usize = 8;

    #[test]
    fn a_full_table_stays_within_its_size_and_keeps_the_dear_positions() {
        let (table, key) =
            (TranspositionTable::new(SHARD_CAPACITY), |number| Key::of(KeyPart::Answer, [number]));
        let count = 10 * (SHARDS * SHARD_CAPACITY) as u32;
        for number in 0..count {
            let value = Valuation::at_least(Cost::new(0, u64::from(count - number)));
            table.put(key(number), Key::default(), &value);
        }
        let kept = |number: u32| table.get(key(number), Key::default());
        assert!((0..count).filter_map(kept).count() <= SHARDS * SHARD_CAPACITY);
        for number in 0..SHARD_CAPACITY as u32 / 2 {
            assert_eq!(kept(number).unwrap().cost.guesses(), u64::from(count - number));
        }
    }
}
