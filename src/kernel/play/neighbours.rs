//! Rules out 512 third words at once, by the answers that they leave with a near neighbour.
//!
//! Three words tell most answers apart, and what they leave together is nearly always alike, such
//! as `kotek` and `motek`. So each answer is compared only with its 16 nearest among the earlier
//! ones. If an opening leaves it with any of them, it is a repeat.
//!
//! ```text
//! for each answer, the heaviest first:
//!     near = the neighbours that the first two words leave with it
//!     is_repeat[all lanes] = stays[answer][the nearest of those][all lanes]
//!     repeats[all lanes] += is_repeat * weight
//!     stop once all lanes have enough
//! ```
//!
//! That finds most repeats, and never too many. The sums are [bit-sliced](super::sliced).

use std::array;
use std::ops::Range;

use super::groups::RARE;
use super::label_table::LabelTable;
use super::sliced::{Bits, add_eight, add_one, add_two};
use super::{Simd, compiled_for};
use crate::parallel;

/// A bit for each neighbour of an answer, the nearest lowest.
type NeighbourSet = u16;

const NEIGHBOURS: usize = NeighbourSet::BITS as usize;
/// Nearness is measured under the words of so many blocks of the label table.
const SAMPLED_BLOCKS: usize = 8;
/// The answers that are added in one step.
const STEP: usize = 16;
/// Answers are counted in up to so many steps before their weight is applied. The count has 8 bits.
const LONGEST_BATCH: usize = 8;

/// For each neighbour of an answer, the words that leave the two together. An empty row follows,
/// which the empty set of neighbours picks.
type Stays = [Bits; NEIGHBOURS + 1];

/// The labels of an answer under the sampled words.
type Sample = [[u8; 8]; 8 * SAMPLED_BLOCKS];

/// Steps whose answers weigh about the same, and at least so much.
struct Batch {
    steps: Range<usize>,
    weight: u32,
}

pub struct Neighbours {
    /// By column and place: the neighbours that the word leaves with the answer.
    kept: Vec<Vec<NeighbourSet>>,
    /// By block of words and place.
    stays: Vec<Vec<Stays>>,
    batches: Vec<Batch>,
}

impl Neighbours {
    /// The words of a block.
    pub const BLOCK: usize = Bits::LANES;
    /// About the bytes for each pair of a word and an answer.
    pub const BYTES: usize = 5;

    /// For the first `words` columns of the table. None after a stop.
    pub fn new(
        table: &LabelTable,
        words: usize,
        weights: &[u32],
        simd: Simd,
        is_stopped: &(dyn Fn() -> bool + Sync),
    ) -> Option<Self> {
        let samples = samples(table, words);
        let nearest = each(samples.len(), is_stopped, |place| nearest(&samples[..=place], simd))?;
        let kept = each(words, is_stopped, |column| kept(table.labels(column), &nearest))?;
        let blocks = Vec::from_iter(kept.chunks(Neighbours::BLOCK));
        let stays = each(blocks.len(), is_stopped, |block| transposed(blocks[block]))?;
        let mut batches: Vec<Batch> = Vec::new();
        for (step, own) in weights.chunks(STEP).enumerate() {
            let weight = own[own.len() - 1];
            let fits = |batch: &&mut Batch| {
                let first = weights[batch.steps.start * STEP];
                batch.steps.len() < LONGEST_BATCH && weight >= first - first / 8
            };
            match batches.last_mut().filter(fits) {
                Some(batch) => (batch.steps.end, batch.weight) = (step + 1, weight),
                None => batches.push(Batch { steps: step..step + 1, weight }),
            }
        }
        Some(Neighbours { kept, stays, batches })
    }

    /// Those `thirds` that may have fewer than `enough` repeats after the pair. They are columns of
    /// one block.
    pub fn survivors(
        &self,
        simd: Simd,
        pair: [usize; 2],
        thirds: Range<usize>,
        enough: u32,
    ) -> Vec<usize> {
        if enough == 0 {
            return Vec::new();
        }
        let (block, first) = (thirds.start / Self::BLOCK, thirds.start % Self::BLOCK);
        let below = |end: usize| {
            let ones = |part: usize| end.saturating_sub(64 * part) as u32;
            Bits(array::from_fn(|part| !u64::MAX.unbounded_shl(ones(part))))
        };
        let open = below(first + thirds.len()) & !below(first);
        let open = compiled_for(
            simd,
            #[inline(always)]
            || self.sieve(&self.stays[block], pair.map(|it| &self.kept[it][..]), open, enough),
        );
        let survives = |third: &usize| open.has(third % Self::BLOCK);
        if open.any() { thirds.filter(survives).collect() } else { Vec::new() }
    }

    #[inline(always)]
    fn sieve(
        &self,
        stays: &[Stays],
        kept: [&[NeighbourSet]; 2],
        mut open: Bits,
        enough: u32,
    ) -> Bits {
        // The sums start so that they overflow at `enough`.
        let width = (enough.ilog2() + 1) as usize;
        let mut sums = [Bits::default(); u32::BITS as usize];
        for (digit, sum) in sums[..width].iter_mut().enumerate() {
            *sum = Bits([u64::from(enough.wrapping_neg() >> digit & 1).wrapping_neg(); _]);
        }
        let (stays, [first, second]) =
            (stays.as_chunks::<STEP>().0, kept.map(|sets| sets.as_chunks::<STEP>().0));
        for Batch { steps, weight } in &self.batches {
            let (mut low, mut eights, mut high) =
                ([Bits::default(); 3], Bits::default(), [Bits::default(); 4]);
            for step in steps.clone() {
                let (stays, first, second) = (&stays[step], &first[step], &second[step]);
                let a = add_eight(&mut low, eight_repeats(stays, first, second, 0));
                let b = add_eight(&mut low, eight_repeats(stays, first, second, 8));
                add_one(&mut high, add_two(&mut eights, a, b));
            }
            let count = [low[0], low[1], low[2], eights, high[0], high[1], high[2], high[3]];
            let mut digits = *weight;
            while digits != 0 {
                let shift = (digits.trailing_zeros() as usize).min(width);
                open = open & !add_count(&mut sums[shift..width], &count);
                digits &= digits - 1;
            }
            if !open.any() {
                break;
            }
        }
        open
    }
}

/// For eight answers of a step, the words that leave each with its nearest neighbour of both sets.
#[inline(always)]
fn eight_repeats(
    stays: &[Stays; STEP],
    first: &[NeighbourSet; STEP],
    second: &[NeighbourSet; STEP],
    from: usize,
) -> [Bits; 8] {
    let mut repeats = [Bits::default(); 8];
    for (repeat, at) in repeats.iter_mut().zip(from..) {
        *repeat = stays[at][(first[at] & second[at]).trailing_zeros() as usize];
    }
    repeats
}

/// Adds the count to the sums, and returns the lanes that overflow.
#[inline(always)]
fn add_count(sums: &mut [Bits], count: &[Bits; 8]) -> Bits {
    let (mut carry, mut overflow) = (Bits::default(), Bits::default());
    for (digit, &bits) in count.iter().enumerate() {
        match sums.get_mut(digit) {
            Some(sum) => carry = add_two(sum, bits, carry),
            None => overflow = overflow | bits,
        }
    }
    overflow | add_one(sums.get_mut(count.len()..).unwrap_or_default(), carry)
}

/// Runs numbered jobs on all threads. None after a stop.
fn each<T: Send>(
    jobs: usize,
    is_stopped: &(dyn Fn() -> bool + Sync),
    run: impl Fn(usize) -> T + Sync,
) -> Option<Vec<T>> {
    parallel::map(jobs, |job| (!is_stopped()).then(|| run(job))).into_iter().collect()
}

/// For each answer, its labels under evenly spread blocks of the words.
fn samples(table: &LabelTable, words: usize) -> Vec<Sample> {
    let blocks = words.div_ceil(LabelTable::BLOCK);
    let row = |at, place: usize| table.block(at * blocks / SAMPLED_BLOCKS)[place].0;
    let sample = |place| array::from_fn(|at| row(at / 8, place)[at % 8].to_le_bytes());
    (0..table.answers).map(sample).collect()
}

/// The answers whose samples differ least from the last one, the nearest first.
fn nearest(samples: &[Sample], simd: Simd) -> Vec<u16> {
    let (own, mut keys) = (&samples[samples.len() - 1], vec![0u64; samples.len() - 1]);
    compiled_for(
        simd,
        #[inline(always)]
        || {
            for ((key, sample), place) in keys.iter_mut().zip(samples).zip(0..) {
                let labels = own.as_flattened().iter().zip(sample.as_flattened());
                let differences: u16 = labels.map(|(own, theirs)| u16::from(own != theirs)).sum();
                *key = u64::from(differences) << 16 | place;
            }
        },
    );
    if keys.len() > NEIGHBOURS {
        keys.select_nth_unstable(NEIGHBOURS);
        keys.truncate(NEIGHBOURS);
    }
    keys.sort_unstable();
    keys.iter().map(|&key| key as u16).collect()
}

/// For each answer, the neighbours that have its label. Empty sets fill the last step.
fn kept(labels: &[u8], nearest: &[Vec<u16>]) -> Vec<NeighbourSet> {
    let mut sets = vec![0; labels.len().next_multiple_of(STEP)];
    for ((set, &label), nearest) in sets.iter_mut().zip(labels).zip(nearest) {
        let bit = |&other: &u16| NeighbourSet::from(labels[usize::from(other)] == label);
        if label != RARE {
            *set = nearest.iter().rev().fold(0, |set, other| set << 1 | bit(other));
        }
    }
    sets
}

/// Turns the sets of a block's words into its rows.
fn transposed(kept: &[Vec<NeighbourSet>]) -> Vec<Stays> {
    let mut stays = vec![Stays::default(); kept[0].len()];
    for (part, words) in kept.chunks(64).enumerate() {
        for (place, stays) in stays.iter_mut().enumerate() {
            let mut rows = [0u64; NEIGHBOURS];
            for (lane, sets) in words.iter().enumerate() {
                for (neighbour, row) in rows.iter_mut().enumerate() {
                    *row |= u64::from(sets[place] >> neighbour & 1) << lane;
                }
            }
            stays.iter_mut().zip(rows).for_each(|(stays, row)| stays.0[part] = row);
        }
    }
    stays
}
