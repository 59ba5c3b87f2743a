//! All pairs of guesses, in blocks for the sieve.

use std::collections::HashMap;
use std::ops::Range;

use super::lists::Lists;
use crate::kernel::colours::sieve::LANES;
use crate::search::OrderBy;

/// One block in so many counts as leading.
const LEADING_SHARE: usize = 16;

/// The guesses as sets of anagrams, which the sieve cannot tell apart. Both the sets and their
/// words stand in the order given.
pub fn anagram_sets(lists: &Lists, guesses: &[u32]) -> Vec<Vec<u32>> {
    let (mut sets, mut by_letters) = (Vec::<Vec<u32>>::new(), HashMap::new());
    for &guess in guesses {
        let mut letters = lists.task.guesses[guess as usize].letters().to_vec();
        letters.sort_unstable();
        let set = *by_letters.entry(letters).or_insert(sets.len());
        sets.resize_with(sets.len().max(set + 1), Vec::new);
        sets[set].push(guess);
    }
    sets
}

/// The pairs that up to `LANES` sets of anagrams make with a range of such sets.
pub struct Block {
    pub sets: Range<usize>,
    pub partners: Range<usize>,
}

impl Block {
    /// Two sets that are both the block's own make their pair once.
    pub fn has_pair(&self, set: usize, partner: usize) -> bool {
        self.sets.contains(&set) && !(set + 1..self.sets.end).contains(&partner)
    }

    /// Each set's partners, with none ruled out.
    pub fn all_partners(&self) -> Vec<Vec<usize>> {
        let partners_of =
            |set| self.partners.clone().filter(|&it| self.has_pair(set, it)).collect();
        self.sets.clone().map(partners_of).collect()
    }

    /// Blocks that hold every pair of `count` sets once, in the order in which to take them.
    ///
    /// The leading sets pair with each other first, which raises the bar early. The other blocks
    /// differ widely in their work, so they are taken by their numbers' reversed bits: those done
    /// are then a fair sample of those left, and progress tells the time.
    pub fn covering(count: usize, base: BaseWord) -> Vec<Block> {
        let blocks = count.div_ceil(LANES);
        let leading = blocks.div_ceil(LEADING_SHARE);
        let sets = |block: usize| block * LANES..count.min((block + 1) * LANES);
        let with_better = |block| Block { sets: sets(block), partners: 0..sets(block).end };
        let with_worse =
            |block: usize| Block { sets: sets(block), partners: block.max(leading) * LANES..count };
        let mut scattered: Vec<usize> = (0..blocks).collect();
        scattered.order_by(|block| block.reverse_bits());
        let others = scattered.into_iter().filter_map(|block| match base {
            BaseWord::Better => Some(with_worse(block)),
            BaseWord::Worse => (block >= leading).then(|| with_better(block)),
        });
        (0..leading).map(with_better).chain(others).collect()
    }
}

/// Which word of a pair splits the answers, for the other to be tried on.
#[derive(Clone, Copy)]
pub enum BaseWord {
    /// The few pairs that pass the sieve share their better words, and so need few bases.
    Better,
    /// Without the sieve, the worse word's larger groups rule out a partner sooner.
    Worse,
}
