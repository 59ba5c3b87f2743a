//! Adds up the answers that have the same key, where keys need not be small.

use super::Mass;

/// 2^64 over the golden ratio. Multiplying by it spreads any keys over the high bits.
const FIBONACCI_HASH: u64 = 0x9E37_79B9_7F4A_7C15;

/// The mass of each key, in no useful order and among zeros. Keys are below `range`.
pub fn masses_by_key<M: Mass>(keys: &[u64], range: u64, mass_of: impl Fn(u32) -> M) -> Vec<M> {
    let answers = keys.iter().copied().zip(0..);
    if range <= 2 * keys.len() as u64 {
        let mut masses = vec![M::default(); range as usize];
        for (key, answer) in answers {
            masses[key as usize] = masses[key as usize] + mass_of(answer);
        }
        return masses;
    }
    // Linear probing. A slot names the first answer with its key, which collects the mass. An
    // answer that finds a free slot names itself, so that new and known keys take the same branch.
    let mut slots = vec![u32::MAX; (4 * keys.len()).next_power_of_two().max(2)];
    let (shift, last) = (u64::BITS - slots.len().ilog2(), slots.len() - 1);
    let mut masses = vec![M::default(); keys.len()];
    for (key, answer) in answers {
        let mut slot = (key.wrapping_mul(FIBONACCI_HASH) >> shift) as usize;
        while keys[slots[slot].min(answer) as usize] != key {
            slot = (slot + 1) & last;
        }
        let first = slots[slot].min(answer);
        slots[slot] = first;
        masses[first as usize] = masses[first as usize] + mass_of(answer);
    }
    masses
}
