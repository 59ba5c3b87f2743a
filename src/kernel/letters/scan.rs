//! The one algorithm, compiled for each SIMD level. With one lane it is the scalar twin.

use std::ops::Range;

use super::super::dispatch::compiled_for;
use super::super::simd::Simd;
use super::{BLOCK, Grid};

pub trait Lane: Copy + Default + Ord + Into<u32> + TryFrom<u32> + From<bool> {
    fn truncated(value: u32) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
}

macro_rules! lane {
    ($($integer:ty),*) => {$(
        impl Lane for $integer {
            #[inline(always)]
            fn truncated(value: u32) -> Self {
                value as Self
            }
            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }
            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }
        }
    )*};
}
lane!(u16, u32);

/// Takes what a block of words adds to one row. Lanes past the last word hold 0.
pub trait Sink {
    fn take<T: Lane, const N: usize>(&mut self, place: Place, gains: [T; N]);
}

pub struct Place {
    pub row: usize,
    pub row_score: u32,
    pub words: Range<usize>,
}

pub fn dispatch(simd: Simd, grid: &Grid, sink: &mut impl Sink) {
    if simd == Simd::SCALAR {
        return scan::<u32, 1, u32>(grid, sink);
    }
    compiled_for(
        simd,
        #[inline(always)]
        || scan_vectors(grid, sink),
    );
}

/// Keeps a vector load within one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct CacheLine;

#[derive(Clone, Copy)]
struct Lanes<T, const N: usize, Alignment>([T; N], [Alignment; 0]);

#[inline(always)]
fn scan_vectors(grid: &Grid, sink: &mut impl Sink) {
    // A word gains at most its own score, so that decides whether 16 bits will do.
    let scores = &grid.words.scores[grid.word_range.clone()];
    if scores.iter().all(|&score| u16::try_from(score).is_ok()) {
        scan::<u16, BLOCK, CacheLine>(grid, sink);
    } else {
        scan::<u32, BLOCK, CacheLine>(grid, sink);
    }
}

#[inline(always)]
fn scan<T: Lane, const N: usize, Alignment: Copy>(grid: &Grid, sink: &mut impl Sink) {
    let blank = Lanes::<T, N, Alignment>([T::default(); N], []);
    let mut shared = vec![blank; grid.worth.tile_count()];
    for start in grid.word_range.clone().step_by(N) {
        let words = start..grid.word_range.end.min(start + N);
        let mut own = blank.0;
        for (lane, word) in words.clone().enumerate() {
            own[lane] = T::truncated(grid.words.scores[word]);
            for_each_share(grid, word, |tile, share| shared[tile].0[lane] = T::truncated(share));
        }
        // A constant width unrolls the loop over the tiles, for the usual length of a word.
        match grid.rows.width {
            5 => scan_rows(grid, 5, &words, own, &shared, sink),
            width => scan_rows(grid, width, &words, own, &shared, sink),
        }
        shared.fill(blank);
    }
}

#[inline(always)]
fn scan_rows<T: Lane, const N: usize, Alignment>(
    grid: &Grid,
    width: usize,
    words: &Range<usize>,
    own: [T; N],
    shared: &[Lanes<T, N, Alignment>],
    sink: &mut impl Sink,
) {
    let Range { start, end } = grid.row_range;
    let rows = grid.rows.tiles[start * width..end * width].chunks_exact(width);
    for ((tiles, &row_score), row) in rows.zip(&grid.rows.scores[start..end]).zip(start..) {
        let mut gains = own;
        for &tile in tiles {
            for (gain, &share) in gains.iter_mut().zip(&shared[usize::from(tile)].0) {
                *gain = gain.minus(share);
            }
        }
        sink.take(Place { row, row_score, words: words.clone() }, gains);
    }
}

/// Calls `visit(tile, share)` for the tiles that have a letter of the word.
#[inline(always)]
fn for_each_share(grid: &Grid, word: usize, mut visit: impl FnMut(usize, u32)) {
    let (worth, length) = (grid.worth, grid.words.width);
    let letters = &grid.words.letters[word * length..][..length];
    let letters = || letters.iter().map(|&letter| usize::from(letter));
    for letter in letters() {
        for position in 0..length {
            visit(worth.tile(position, letter, false), worth.letters[letter]);
        }
    }
    for (position, letter) in letters().enumerate() {
        let green = worth.greens[position][letter];
        visit(worth.tile(position, letter, false), worth.letters[letter] + green);
        visit(worth.tile(position, letter, true), green);
    }
}
