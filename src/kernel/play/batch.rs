//! The best yield of any guess on each of many subsets of the answers, by bit slicing.
//!
//! Each subset is one bit of a wide word. An answer is the word of the subsets that hold it. The OR
//! of those over a group of a guess marks the subsets in which that group occurs, and adding up the
//! marks of all groups, bit by bit, counts the groups in every subset at once.

use std::array;
use std::mem::take;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::partitions::{Octet, Partitions};
use super::{Simd, compiled_for};

/// A stop is looked for after so many octets.
const BETWEEN_CHECKS: usize = 32;

/// A bit for each subset.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bits([u64; Batch::SUBSETS / 64]);

/// A byte for each subset, as its eight bits, the lowest first.
type Counts = [Bits; 8];
/// By label and by guess, the subsets in which that group occurs.
type Marks = [[Bits; Octet::SIDES]; 0x100];

/// Subsets of the answers. It is quickest when they overlap much.
pub struct Batch {
    /// The places of the answers that any subset holds, ascending.
    places: Vec<u16>,
    /// For each of those, the subsets that hold it.
    holders: Vec<Bits>,
    used: Bits,
    best: Counts,
    /// The least of `best`. A guess that yields no more on all the answers improves nothing.
    least: u8,
    tried: u64,
}

impl Batch {
    /// The most subsets of a batch.
    pub const SUBSETS: usize = 256;

    /// Takes subsets as places among so many answers.
    pub fn new<'a>(answers: usize, subsets: impl Iterator<Item = &'a [u16]>) -> Self {
        let (mut holders, mut used) = (vec![Bits::default(); answers], Bits::default());
        for (lane, subset) in subsets.enumerate() {
            used.set(lane);
            subset.iter().for_each(|&place| holders[usize::from(place)].set(lane));
        }
        let held = (0..=u16::MAX).zip(holders).filter(|(_, holders)| holders.any());
        let (places, holders) = held.unzip();
        Batch { places, holders, used, best: Counts::default(), least: 0, tried: 0 }
    }

    /// Tries every guess on all the batches, unless it is stopped.
    pub fn scan(
        batches: &mut [Batch],
        partitions: &Partitions,
        simd: Simd,
        is_stopped: &dyn Fn() -> bool,
    ) {
        let mut marks: Marks = [Default::default(); _];
        for (index, octet) in partitions.octets().enumerate() {
            let may_improve = |batch: &Batch| octet.guesses[0].yields() > batch.least;
            if !batches.iter().any(may_improve) || index % BETWEEN_CHECKS == 0 && is_stopped() {
                return;
            }
            for batch in batches.iter_mut().filter(|batch| may_improve(batch)) {
                compiled_for(
                    simd,
                    #[inline(always)]
                    || batch.try_guesses(octet, &mut marks),
                );
            }
        }
    }

    /// The most that a guess yields on this subset: its groups, and one more if it may win.
    pub fn best_yield(&self, lane: usize) -> u8 {
        self.best.iter().rev().fold(0, |count, bits| count << 1 | u8::from(bits.has(lane)))
    }

    /// The marks of an answer for a guess that the scan has made.
    pub fn work(&self) -> u64 {
        self.tried * self.places.len() as u64
    }

    /// The marks are all zero before and after.
    #[inline(always)]
    fn try_guesses(&mut self, octet: Octet, marks: &mut Marks) {
        self.tried += Octet::SIDES as u64;
        let answers =
            self.places.iter().map(|&place| usize::from(place)).zip(self.holders.iter().copied());
        octet.for_each(
            answers,
            #[inline(always)]
            |labels, holders| {
                for side in 0..Octet::SIDES {
                    marks[labels[side]][side] = marks[labels[side]][side] | holders;
                }
            },
        );
        for side in 0..Octet::SIDES {
            // A short octet repeats its last guess.
            let guess = octet.guesses[side.min(octet.guesses.len() - 1)];
            let mut counts = Counts::default();
            if let Some(Ok(index)) = guess.answer.map(|place| self.places.binary_search(&place)) {
                counts[0] = self.holders[index];
            }
            for eight in &mut marks.as_chunks_mut::<8>().0[..usize::from(guess.groups).div_ceil(8)]
            {
                add_eight(&mut counts, array::from_fn(|label| take(&mut eight[label][side])));
            }
            self.keep_greater(counts);
        }
    }

    #[inline(always)]
    fn keep_greater(&mut self, counts: Counts) {
        // From the lowest bit up, each bit that differs overrules those below it.
        let mut is_greater = Bits::default();
        for (&new, &old) in counts.iter().zip(&self.best) {
            is_greater = (new & !old) | (is_greater & (new | !old));
        }
        if !is_greater.any() {
            return;
        }
        // From the highest bit down, the least count has a 0 wherever one of its rivals has.
        let mut rivals = self.used;
        self.least = 0;
        for (&new, best) in counts.iter().zip(&mut self.best).rev() {
            *best = (new & is_greater) | (*best & !is_greater);
            let has_zero = (rivals & !*best).any();
            self.least = self.least << 1 | u8::from(!has_zero);
            if has_zero {
                rivals = rivals & !*best;
            }
        }
    }
}

/// Adds eight bits to each count, by the carry-save adders of Harley and Seal.
#[inline(always)]
fn add_eight(counts: &mut Counts, bits: [Bits; 8]) {
    let [ones, twos, fours, higher @ ..] = counts;
    let (a, b) = (add_two(ones, bits[0], bits[1]), add_two(ones, bits[2], bits[3]));
    let first = add_two(twos, a, b);
    let (a, b) = (add_two(ones, bits[4], bits[5]), add_two(ones, bits[6], bits[7]));
    let second = add_two(twos, a, b);
    let mut carry = add_two(fours, first, second);
    for digit in higher {
        (*digit, carry) = (*digit ^ carry, *digit & carry);
    }
}

/// A full adder: adds two bits to the digit, and returns the carry.
#[inline(always)]
fn add_two(digit: &mut Bits, a: Bits, b: Bits) -> Bits {
    let odd = a ^ b;
    let carry = (a & b) | (odd & *digit);
    *digit = *digit ^ odd;
    carry
}

impl Bits {
    fn set(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    fn has(self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0.iter().fold(0, |any, bits| any | bits) != 0
    }
}

macro_rules! bitwise {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Bits {
            type Output = Bits;

            #[inline(always)]
            fn $method(mut self, other: Bits) -> Bits {
                for part in 0..self.0.len() {
                    self.0[part] = self.0[part].$method(other.0[part]);
                }
                self
            }
        }
    )*};
}
bitwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Bits {
    type Output = Bits;

    #[inline(always)]
    fn not(self) -> Bits {
        self ^ Bits([u64::MAX; _])
    }
}
