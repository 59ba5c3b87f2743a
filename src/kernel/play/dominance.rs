//! Dropping the guesses that ask nothing that another guess does not ask too.

use super::Simd;
use super::compiled_for;
use super::table::Lists;

/// A bit for each of 512 kept words.
type Holders = [u64; 8];
const CHUNK: usize = 8 * size_of::<Holders>();
/// Words are compared with only this many kept ones, so that long lists take linear time.
const MOST_COMPARED: usize = 16 * CHUNK;

/// For each word, whether to keep it. A word is dropped only if a kept one has all its features.
///
/// Feature numbers are below `features`. Of words with the same features, the first is kept.
pub fn undominated(simd: Simd, words: Lists, features: usize) -> Vec<bool> {
    let mut by_size = vec![Vec::new(); words.stride + 1];
    for (index, word) in words.iter().enumerate() {
        by_size[word.iter().filter(|&&feature| feature != 0).count()].push((index, word));
    }
    let mut keep = vec![false; words.len()];
    let mut kept = Kept { holders: Vec::new(), features, count: 0 };
    compiled_for(
        simd,
        #[inline(always)]
        || {
            for &(index, word) in by_size.iter().rev().flatten() {
                if !kept.has_superset_of(word) {
                    keep[index] = true;
                    kept.add(word);
                }
            }
        },
    );
    keep
}

/// For each chunk of kept words and each feature, the words that have it. All have feature 0.
struct Kept {
    holders: Vec<Holders>,
    features: usize,
    count: usize,
}

impl Kept {
    #[inline(always)]
    fn has_superset_of(&self, word: &[u16]) -> bool {
        for chunk in self.holders.chunks_exact(self.features) {
            let mut supersets = chunk[0];
            for &feature in word {
                for (bits, holders) in supersets.iter_mut().zip(&chunk[usize::from(feature)]) {
                    *bits &= holders;
                }
            }
            if supersets.iter().fold(0, |any, bits| any | bits) != 0 {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn add(&mut self, word: &[u16]) {
        if self.count == MOST_COMPARED {
            return;
        }
        let (chunk, place) = (self.count / CHUNK, self.count % CHUNK);
        self.holders.resize((chunk + 1) * self.features, Holders::default());
        for &feature in word.iter().chain(&[0]) {
            let holders = &mut self.holders[chunk * self.features + usize::from(feature)];
            holders[place / 64] |= 1 << (place % 64);
        }
        self.count += 1;
    }
}
