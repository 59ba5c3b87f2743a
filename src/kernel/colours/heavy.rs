//! Counts, from bitsets, the answers of a group on which a guess lights one tile or none.
//!
//! These few cells are nearly always the largest, and they cost a small part of labelling.

use std::array;

use super::{Features, MAX_LENGTH, Simd, compiled_for};

const LANES: usize = 8;

/// One bit for each of 512 answers.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bits([u64; LANES]);

impl Bits {
    const ANSWERS: usize = 64 * LANES;

    #[inline(always)]
    fn with(self, other: Bits, operation: impl Fn(u64, u64) -> u64) -> Bits {
        Bits(array::from_fn(|lane| operation(self.0[lane], other.0[lane])))
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0.iter().map(|lane| u64::from(lane.count_ones())).sum::<u64>() as u32
    }
}

/// One group of answers, in stretches that have a bitset per feature.
pub struct HeavyCells {
    sets: Vec<Bits>,
    /// The length of a stretch. It is odd, so that a feature's sets spread over the cache.
    stride: usize,
    answers: usize,
}

impl HeavyCells {
    pub fn new<'a>(answers: impl ExactSizeIterator<Item = &'a Features>, length: usize) -> Self {
        let (count, stride) = (answers.len(), Features::range(length) | 1);
        let mut sets = Vec::with_capacity(count.div_ceil(Bits::ANSWERS) * stride);
        for (index, answer) in answers.enumerate() {
            let start = index / Bits::ANSWERS * stride;
            if start == sets.len() {
                sets.resize(start + stride, Bits::default());
            }
            let (stretch, lane, bit) = (&mut sets[start..], index / 64 % LANES, 1 << (index % 64));
            answer.iter().for_each(|feature| stretch[feature].0[lane] |= bit);
        }
        HeavyCells { sets, stride, answers: count }
    }

    /// The number of answers on which the guess is all grey. Counting ends early once there are
    /// `too_many`.
    pub fn grey(&self, simd: Simd, guess: &Features, too_many: impl Fn(u32) -> bool) -> u32 {
        compiled_for(
            simd,
            #[inline(always)]
            || {
                let (mut grey, mut left) = (0, self.answers);
                for stretch in self.sets.chunks(self.stride) {
                    let mut lit = Bits::default();
                    for &[copy, _] in guess.tiles() {
                        lit = lit.with(stretch[usize::from(copy)], |a, b| a | b);
                    }
                    let answers = left.min(Bits::ANSWERS);
                    (grey, left) = (grey + answers as u32 - lit.count(), left - answers);
                    if too_many(grey) {
                        break;
                    }
                }
                grey
            },
        )
    }

    /// Gives the size of each cell in which one tile is lit: yellow, then green, for each tile.
    pub fn lone_tiles(&self, simd: Simd, guess: &Features, mut cell: impl FnMut(u32)) {
        let mut counts = [[0u32; 2]; MAX_LENGTH];
        compiled_for(
            simd,
            #[inline(always)]
            || {
                for stretch in self.sets.chunks(self.stride) {
                    let [mut once, mut twice, mut greens] = [Bits::default(); 3];
                    for &[copy, place] in guess.tiles() {
                        let lit = stretch[usize::from(copy)];
                        twice = twice.with(once.with(lit, |a, b| a & b), |a, b| a | b);
                        once = once.with(lit, |a, b| a | b);
                        greens = greens.with(stretch[usize::from(place)], |a, b| a | b);
                    }
                    let lone = once.with(twice, |a, b| a & !b);
                    let yellow = lone.with(greens, |a, b| a & !b);
                    for (&[copy, place], counts) in guess.tiles().iter().zip(&mut counts) {
                        counts[0] += yellow.with(stretch[usize::from(copy)], |a, b| a & b).count();
                        counts[1] += lone.with(stretch[usize::from(place)], |a, b| a & b).count();
                    }
                }
            },
        );
        counts[..guess.tiles().len()].as_flattened().iter().for_each(|&size| cell(size));
    }
}
