//! The random source.

use chacha20::ChaCha20Rng;
use chacha20::rand_core::{Rng as _, SeedableRng};

/// A cryptographic random source (ChaCha20) whose draws have no bias.
pub struct Random(ChaCha20Rng);

impl Clone for Random {
    fn clone(&self) -> Self {
        Random(ChaCha20Rng::deserialize_state(&self.0.serialize_state()))
    }
}

impl Random {
    /// A source with a 256-bit key from the operating system. Where there is none, as in a
    /// browser, this is an error: use [`Random::from_key`] there.
    pub fn from_system() -> std::io::Result<Self> {
        let mut key = [0; 32];
        fill_from_system(&mut key)?;
        Ok(Random::from_key(key))
    }

    /// A source with a key that the caller has drawn.
    pub fn from_key(key: [u8; 32]) -> Self {
        Random(ChaCha20Rng::from_seed(key))
    }

    /// A source that gives the same draws on every platform and in every release.
    pub fn from_seed(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Random::from_key(key)
    }

    /// One of `0..bound`, all equally likely.
    #[inline]
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        loop {
            if let Some(value) = scale(self.0.next_u32(), bound) {
                return value;
            }
        }
    }

    /// True with this probability.
    #[inline]
    pub(crate) fn happens(&mut self, probability: f64) -> bool {
        const SCALE: f64 = (1u64 << 53) as f64;
        ((self.0.next_u64() >> 11) as f64) < probability * SCALE
    }
}

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
fn fill_from_system(key: &mut [u8]) -> std::io::Result<()> {
    getrandom::fill(key).map_err(|error| std::io::Error::other(error.to_string()))
}

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
fn fill_from_system(_: &mut [u8]) -> std::io::Result<()> {
    Err(std::io::ErrorKind::Unsupported.into())
}

/// Lemire's mapping of a word to `0..bound`. It rejects the words that would favour some values.
#[inline]
fn scale(word: u32, bound: u32) -> Option<u32> {
    let product = u64::from(word) * u64::from(bound);
    let fraction = product as u32;
    (fraction >= bound || fraction >= surplus(bound)).then_some((product >> 32) as u32)
}

/// How many of the 2^32 words are left when each value has had an equal share.
fn surplus(bound: u32) -> u32 {
    bound.wrapping_neg() % bound
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_zero_gives_the_key_stream_of_rfc_8439() {
        let mut random = Random::from_seed(0);
        assert_eq!([random.0.next_u32(), random.0.next_u32()], [0xade0_b876, 0x903d_f1a0]);
    }

    #[test]
    fn a_clone_goes_on_with_the_same_draws() {
        let mut random = Random::from_seed(7);
        for _ in 0..150 {
            assert_eq!(random.clone().0.next_u32(), random.0.next_u32());
        }
    }

    #[test]
    fn every_face_gets_the_same_number_of_words() {
        for (sides, rejected) in [(4, 0), (6, 4), (8, 0), (10, 6), (12, 4), (20, 16)] {
            assert_eq!(surplus(sides), rejected);
            let first_word = |face: u32| (u64::from(face) << 32).div_ceil(u64::from(sides));
            for face in 0..sides {
                // Only the first word of a face has a fraction below the bound.
                let lost = scale(first_word(face) as u32, sides).is_none();
                let words = first_word(face + 1) - first_word(face) - u64::from(lost);
                assert_eq!(words, (1 << 32) / u64::from(sides));
                assert_eq!(scale(first_word(face) as u32 + 1, sides), Some(face));
            }
        }
    }

    #[test]
    fn sources_from_the_system_differ() {
        let draw = || Random::from_system().unwrap().0.next_u64();
        assert_ne!(draw(), draw());
    }
}
