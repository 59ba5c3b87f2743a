//! The combinations of rows and words that reach a score.
//!
//! Lanes have 16 bits. Larger scores lose their low bits, rounded so that a gain is never too low,
//! and the few combinations that then seem to reach the floor are scored in full.

use std::ops::Range;

use super::{BLOCK, CacheLine, Lanes, Simd, TileRows, TileWeights, compiled_for};

/// Some single words, and some rows to try each of them with.
pub struct Grid<'a> {
    pub worth: TileWeights<'a>,
    pub words: &'a TileRows,
    pub word_range: Range<usize>,
    /// They go into the lanes.
    pub rows: &'a TileRows,
    pub row_range: Range<usize>,
}

/// Takes a word, a row and their score. Gives the floor from then on, which must not fall.
type Hit<'a> = &'a mut dyn FnMut(usize, usize, u32) -> u32;

/// Calls `hit(word, row, score)` for each combination that scores at least `floor`.
pub fn find(simd: Simd, grid: &Grid, floor: u32, hit: Hit) {
    if simd == Simd::SCALAR {
        return scan::<1, u16>(grid, floor, hit);
    }
    compiled_for(
        simd,
        #[inline(always)]
        || scan::<BLOCK, CacheLine>(grid, floor, hit),
    );
}

/// With one lane it is the scalar twin.
#[inline(always)]
fn scan<const N: usize, Alignment: Copy>(grid: &Grid, mut floor: u32, hit: Hit) {
    for start in grid.row_range.clone().step_by(N) {
        let table = RowBlock::<N, Alignment>::new(grid, start..grid.row_range.end.min(start + N));
        // A constant width unrolls the loop over the tiles, for the usual length of a word.
        floor = match grid.words.width {
            5 => table.scan(grid, 5, floor, hit),
            width => table.scan(grid, width, floor, hit),
        };
    }
}

/// A block of rows. Lanes past the last hold 0.
struct RowBlock<const N: usize, Alignment> {
    rows: Range<usize>,
    /// The low bits that the scores have lost.
    shift: u32,
    scores: [u16; N],
    /// By tile.
    shared: Vec<Lanes<u16, N, Alignment>>,
}

impl<const N: usize, Alignment: Copy> RowBlock<N, Alignment> {
    #[inline(always)]
    fn new(grid: &Grid, rows: Range<usize>) -> Self {
        let best = grid.rows.scores[rows.clone()].iter().fold(0, |best, &score| score.max(best));
        let shift = best.div_ceil(u16::MAX.into()).next_power_of_two().ilog2();
        let (mut scores, mut shared) = ([0; N], vec![Lanes([0; N], []); grid.worth.tile_count()]);
        for (lane, row) in rows.clone().enumerate() {
            scores[lane] = grid.rows.scores[row].div_ceil(1 << shift) as u16;
            grid.worth.for_each_overlap(grid.rows.letters(row), |tile, share, _| {
                shared[tile].0[lane] = (share >> shift) as u16;
            });
        }
        RowBlock { rows, shift, scores, shared }
    }

    /// Gives the floor as it has risen.
    #[inline(always)]
    fn scan(&self, grid: &Grid, width: usize, mut floor: u32, hit: Hit) -> u32 {
        let Range { start, end } = grid.word_range;
        let words = grid.words.tiles[start * width..end * width].chunks_exact(width);
        for ((tiles, &score), word) in words.zip(&grid.words.scores[start..end]).zip(start..) {
            let mut gains = self.scores;
            for &tile in tiles {
                for (gain, &share) in gains.iter_mut().zip(&self.shared[usize::from(tile)].0) {
                    *gain = gain.wrapping_sub(share);
                }
            }
            let best = gains.iter().fold(0, |best, &gain| gain.max(best));
            if score + (u32::from(best) << self.shift) >= floor {
                floor = self.report(grid, word, gains, floor, hit);
            }
        }
        floor
    }

    #[inline(never)]
    fn report(&self, grid: &Grid, word: usize, gains: [u16; N], mut floor: u32, hit: Hit) -> u32 {
        for (row, gain) in self.rows.clone().zip(gains) {
            let mut score = grid.words.scores[word] + (u32::from(gain) << self.shift);
            if score >= floor && self.shift > 0 {
                score = grid.worth.of_both(grid.words.letters(word), grid.rows.letters(row));
            }
            if score >= floor {
                floor = hit(word, row, score);
            }
        }
        floor
    }
}
