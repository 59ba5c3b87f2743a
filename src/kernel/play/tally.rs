//! From colour codes to how well each guess of a block splits the answers.

use super::table::{Code, LANES, Row};

/// Up to this many answers, comparing all pairs beats counting in a histogram.
pub(super) const FEW: usize = 96;
/// The histograms that are filled side by side.
const SIDE_BY_SIDE: usize = 8;

/// How each guess of a block splits the answers.
pub(super) struct Tallies {
    /// The answers less the groups: 0 when every answer shows other colours.
    pub repeats: [u32; LANES],
    /// The sum of [`crowding`] over the groups.
    pub crowding: [u32; LANES],
}

/// About `size * log2(size)`, and exactly that at powers of two. In integers, so that no result
/// depends on a maths library.
#[inline(always)]
pub fn spread(size: u32) -> u32 {
    let depth = size.max(1).ilog2();
    size * depth + 2 * size.saturating_sub(1 << depth)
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
        let mut groups = [0; SIDE_BY_SIDE];
        let mut crowded = [0; SIDE_BY_SIDE];
        let mut collect = |counter: &mut u32, side: usize| {
            let size = std::mem::take(counter);
            groups[side] += u32::from(size > 0);
            crowded[side] += crowding(size, codes.len());
        };
        if counters.len() <= 3 * codes.len() {
            for counter in counters.iter_mut() {
                (0..SIDE_BY_SIDE).for_each(|side| collect(&mut counter[side], side));
            }
        } else {
            for row in codes {
                (0..SIDE_BY_SIDE)
                    .for_each(|side| collect(&mut counters[place(row, side)][side], side));
            }
        }
        for side in 0..SIDE_BY_SIDE {
            tallies.repeats[first + side] = codes.len() as u32 - groups[side];
            tallies.crowding[first + side] = crowded[side];
        }
    }
}
