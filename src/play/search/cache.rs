//! What is known of the positions that were searched, shared by the threads.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::Add;
use std::sync::{Mutex, MutexGuard};

use super::plan::Value;
use crate::search::lock;

const SHARDS: usize = 64;
/// A full shard starts again. That costs time only, and holds the cache to some 400 MB.
const SHARD_CAPACITY: usize = 28_000;

/// A 128-bit fingerprint of a set of things: the sum of a pseudo-random number for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Key(u64, u64);

/// The kinds of thing in a key.
#[derive(Clone, Copy)]
pub enum Part {
    Answer,
    GuessesLeft,
    Required,
    Forbidden,
}

impl Key {
    pub fn of(part: Part, numbers: impl IntoIterator<Item = u32>) -> Self {
        let seeds = numbers.into_iter().map(|number| (part as u64 + 1) << 32 | u64::from(number));
        seeds.map(|seed| Key(mix(seed), mix(!seed))).fold(Key::default(), Add::add)
    }

    /// A key that stands for this one, and no longer adds up with its parts.
    pub fn sealed(self) -> Self {
        Key(mix(self.0 ^ mix(self.1)), mix(self.1))
    }
}

impl Add for Key {
    type Output = Key;

    fn add(self, other: Key) -> Key {
        Key(self.0.wrapping_add(other.0), self.1.wrapping_add(other.1))
    }
}

/// One step of the SplitMix64 generator, from the state that `seed` steps lead to.
fn mix(seed: u64) -> u64 {
    let bits = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// Keys are random already.
#[derive(Default)]
struct Unhashed(u64);

impl Hasher for Unhashed {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.0 = self.0 << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, bits: u64) {
        self.0 = bits;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

type Shard = HashMap<Key, Value, BuildHasherDefault<Unhashed>>;

pub struct Cache([Mutex<Shard>; SHARDS]);

impl Cache {
    pub fn new() -> Self {
        Cache(std::array::from_fn(|_| Mutex::default()))
    }

    fn shard(&self, key: Key) -> MutexGuard<'_, Shard> {
        lock(&self.0[key.0 as usize % SHARDS])
    }

    pub fn get(&self, key: Key) -> Option<Value> {
        self.shard(key).get(&key).cloned()
    }

    /// Keeps the value, unless another thread has stored one that says more.
    pub fn put(&self, key: Key, value: &Value) {
        let mut shard = self.shard(key);
        if shard.len() >= SHARD_CAPACITY {
            shard.clear();
        }
        let known = shard.entry(key).or_insert_with(|| value.clone());
        if !known.is_exact() && known.cost <= value.cost {
            *known = value.clone();
        }
    }
}
