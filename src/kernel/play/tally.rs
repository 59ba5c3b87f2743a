//! From colour codes to how well each guess of a block splits the answers.

use std::array;
use std::mem::take;

use super::table::{Code, LANES, Row};

/// Up to this many answers, comparing all pairs beats counting in a histogram.
pub(super) const FEW: usize = 160;
/// The histograms that are filled side by side.
const SIDE_BY_SIDE: usize = 8;

/// How each guess of a block splits the answers.
pub(super) struct Tallies {
    /// The answers less the groups: 0 when every answer shows other colours.
    pub repeats: [u32; LANES],
    /// The sum of [`crowding`] over the groups.
    pub crowding: [u32; LANES],
}

/// About `size * log2(size)`, and exactly that at powers of two. The bits of a float are a
/// piecewise linear logarithm, which vectorises and is the same on every machine.
#[inline(always)]
pub fn spread(size: u32) -> u32 {
    let sixteenths = ((size.max(1) as i32 as f32).to_bits() - 1f32.to_bits()) >> 19;
    size * sixteenths / 16
}

/// What a group adds to the crowding of a guess: its pairs, or among many answers its spread.
#[inline(always)]
pub(super) fn crowding(size: u32, answers: usize) -> u32 {
    if answers <= FEW { size * size.saturating_sub(1) / 2 } else { 2 * spread(size) }
}

/// Compares every answer with those before it, for all guesses at once. Takes [`FEW`] at most.
#[inline(always)]
pub(super) fn by_pairs<C: Code>(codes: &[Row<C>], tallies: &mut Tallies) {
    let mut repeats = Row::<C>::zero();
    let mut pairs = Row([0u16; LANES]);
    for (index, &own) in codes.iter().enumerate().skip(1) {
        let mut equals = Row::<C>::zero();
        for earlier in &codes[..index] {
            for lane in 0..LANES {
                equals.0[lane] += C::from(own.0[lane] == earlier.0[lane]);
            }
        }
        for lane in 0..LANES {
            repeats.0[lane] += equals.0[lane].min(C::from(true));
            pairs.0[lane] += Into::<u32>::into(equals.0[lane]) as u16;
        }
    }
    for lane in 0..LANES {
        tallies.repeats[lane] = repeats.0[lane].into();
        tallies.crowding[lane] = pairs.0[lane].into();
    }
}

/// Counters that are all zero between uses, kept so that they need not be cleared.
#[derive(Default)]
pub struct Scratch(Vec<[u32; SIDE_BY_SIDE]>);

impl Scratch {
    pub(super) fn counters(&mut self, codes: usize) -> &mut [[u32; SIDE_BY_SIDE]] {
        if self.0.len() != codes {
            self.0 = vec![[0; SIDE_BY_SIDE]; codes];
        }
        &mut self.0
    }
}

/// Counts the answers of each colouring. It is the plain twin of [`by_pairs`], too.
#[inline(always)]
pub(super) fn by_histogram<C: Code>(
    codes: &[Row<C>],
    counters: &mut [[u32; SIDE_BY_SIDE]],
    tallies: &mut Tallies,
) {
    for first in (0..LANES).step_by(SIDE_BY_SIDE) {
        let place = |row: &Row<C>, side: usize| Into::<u32>::into(row.0[first + side]) as usize;
        for row in codes {
            for side in 0..SIDE_BY_SIDE {
                counters[place(row, side)][side] += 1;
            }
        }
        let mut sums = Sums::default();
        if counters.len() <= 8 * codes.len() {
            for sizes in counters.iter_mut() {
                sums.add(take(sizes), codes.len());
            }
        } else {
            for row in codes {
                let sizes = array::from_fn(|side| take(&mut counters[place(row, side)][side]));
                sums.add(sizes, codes.len());
            }
        }
        for side in 0..SIDE_BY_SIDE {
            tallies.repeats[first + side] = codes.len() as u32 - sums.groups[side];
            tallies.crowding[first + side] = sums.crowding[side];
        }
    }
}

#[derive(Default)]
struct Sums {
    groups: [u32; SIDE_BY_SIDE],
    crowding: [u32; SIDE_BY_SIDE],
}

impl Sums {
    #[inline(always)]
    fn add(&mut self, sizes: [u32; SIDE_BY_SIDE], answers: usize) {
        for (side, size) in sizes.into_iter().enumerate() {
            self.groups[side] += u32::from(size > 0);
            self.crowding[side] += crowding(size, answers);
        }
    }
}
