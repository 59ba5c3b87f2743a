//! Counts the repeats of 64 words at once, on any groups of answers.
//!
//! Each word keeps the labels that it has met in a group as a set of 128 bits. The answers that
//! added no bit are its repeats:
//!
//! ```text
//! for each group:
//!     met[all lanes] = 0
//!     for each answer: met[all lanes] |= 1 << label[answer][all lanes]
//!     repeats[all lanes] += answers - popcount(met[all lanes])
//! ```
//!
//! With weights, the answers come heaviest first, and the count is also taken wherever the weight
//! falls, times that fall. A rough count keeps only 64 bits, and allows for all the answers that
//! have other labels. [`Refiner::repeats`](super::Refiner::repeats) is the plain twin.

use std::array;
use std::hint::black_box;

use super::groups::RARE;
use super::{Simd, compiled_for};

const LANES: usize = 64;

/// The labels of one answer under the words of a block. Word 8 b + p is byte b of part p.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct LabelRow(pub [u64; 8]);

/// The label of every answer under every word. A word is known by its column.
pub struct LabelTable {
    by_word: Vec<Vec<u8>>,
    /// Block after block, a row for each answer. The last block repeats the last word.
    by_block: Vec<LabelRow>,
    /// For each block, the most parts into which one of its words cuts all the answers.
    most_parts: Vec<u32>,
    /// For each block, the most answers that one of its words labels beyond a rough count's bits.
    most_uncommon: Vec<u32>,
    pub(super) answers: usize,
}

/// Groups, cut into runs of answers that weigh the same.
#[derive(Default)]
pub struct Runs {
    places: Vec<u16>,
    runs: Vec<Run>,
    heaviest: u32,
}

struct Run {
    length: u16,
    /// How much lighter the next run is. After the last of a group, that is all its weight.
    fall: u32,
    ends_group: bool,
}

impl Runs {
    pub fn new<'a>(groups: impl Iterator<Item = &'a [u16]>, weights: &[u32]) -> Self {
        let (mut all, weight) = (Runs::default(), |place: &u16| weights[usize::from(*place)]);
        for group in groups {
            all.places.extend_from_slice(group);
            all.heaviest = all.heaviest.max(group.first().map_or(0, weight));
            let mut runs = group.chunk_by(|a, b| weight(a) == weight(b)).peekable();
            while let Some(run) = runs.next() {
                let next = runs.peek().map(|next| weight(&next[0]));
                let (length, fall) = (run.len() as u16, weight(&run[0]) - next.unwrap_or(0));
                all.runs.push(Run { length, fall, ends_group: next.is_none() });
            }
        }
        all
    }

    /// The repeats that are left by a word that cuts each group into at most so many parts.
    fn least_repeats(&self, parts: u32) -> u32 {
        let (mut answers, mut repeats) = (0, 0);
        for run in &self.runs {
            answers += u32::from(run.length);
            repeats += answers.saturating_sub(parts) * run.fall;
            answers *= u32::from(!run.ends_group);
        }
        repeats
    }
}

impl LabelTable {
    /// The words of a block.
    pub const BLOCK: usize = LANES;

    /// Takes the labels of at least one word.
    pub fn new(by_word: Vec<Vec<u8>>) -> Self {
        let answers = by_word[0].len();
        let mut by_block = Vec::with_capacity(by_word.len().div_ceil(LANES) * answers);
        for words in by_word.chunks(LANES) {
            let words: [&[u8]; LANES] =
                array::from_fn(|lane| &words[lane.min(words.len() - 1)][..answers]);
            let start = by_block.len();
            by_block.resize(start + answers, LabelRow([0; 8]));
            for part in 0..8 {
                let words: [&[u8]; 8] = array::from_fn(|byte| words[8 * byte + part]);
                for (place, row) in by_block[start..].iter_mut().enumerate() {
                    row.0[part] = u64::from_le_bytes(array::from_fn(|byte| words[byte][place]));
                }
            }
        }
        let most = |count: fn(&[u8]) -> u32| {
            let of_block = |words: &[Vec<u8>]| words.iter().map(|it| count(it)).fold(0, u32::max);
            by_word.chunks(LANES).map(of_block).collect()
        };
        let (most_parts, most_uncommon) = (most(parts_at_most), most(|it| labelled_from(it, 64)));
        LabelTable { by_word, by_block, most_parts, most_uncommon, answers }
    }

    pub fn labels(&self, column: usize) -> &[u8] {
        &self.by_word[column]
    }

    pub fn blocks(&self) -> usize {
        self.by_word.len().div_ceil(LANES)
    }

    pub(super) fn block(&self, block: usize) -> &[LabelRow] {
        &self.by_block[block * self.answers..][..self.answers]
    }

    /// The repeats of each word of the block. A count may end once it has reached `enough`.
    pub fn repeats(&self, simd: Simd, block: usize, runs: &Runs, enough: u32) -> [u32; LANES] {
        compiled_for(
            simd,
            #[inline(always)]
            || count_repeats(self.block(block), runs, enough),
        )
    }

    /// Whether a rough count shows that every word of the block has `enough` repeats.
    pub fn rules_out(&self, simd: Simd, block: usize, runs: &Runs, enough: u32) -> bool {
        let allowance = self.most_uncommon[block].saturating_mul(runs.heaviest);
        let (rows, enough) = (self.block(block), enough.saturating_add(allowance));
        compiled_for(
            simd,
            #[inline(always)]
            || {
                for byte in [0, 4] {
                    let repeats = count_in_bytes::<4, true>(rows, runs, enough, byte);
                    if repeats.as_flattened().iter().any(|&it| it < enough.into()) {
                        return false;
                    }
                }
                true
            },
        )
    }

    /// For each of the runs, the fewest repeats of any word. They share one pass over the table.
    pub fn fewest_repeats(&self, simd: Simd, all: &[Runs]) -> Vec<u32> {
        let mut fewest = vec![u32::MAX; all.len()];
        let mut open = Vec::from_iter(0..all.len());
        for block in 0..self.blocks() {
            compiled_for(
                simd,
                #[inline(always)]
                || {
                    for &index in &open {
                        if all[index].least_repeats(self.most_parts[block]) >= fewest[index] {
                            continue;
                        }
                        // Asking for all rows at once lets the waits for memory overlap.
                        let row = |&place: &u16| self.block(block)[usize::from(place)].0[0];
                        black_box(all[index].places.iter().map(row).fold(0, |any, it| any | it));
                        let repeats = count_repeats(self.block(block), &all[index], u32::MAX);
                        fewest[index] = repeats.into_iter().fold(fewest[index], u32::min);
                    }
                },
            );
            open.retain(|&index| fewest[index] > 0);
        }
        fewest
    }
}

/// Each answer with the rare label counts as a part of its own.
fn parts_at_most(labels: &[u8]) -> u32 {
    u32::from(labels.iter().copied().max().unwrap_or(0)) + 1 + labelled_from(labels, RARE)
}

fn labelled_from(labels: &[u8], least: u8) -> u32 {
    labels.iter().map(|&label| u32::from(label >= least)).sum()
}

/// Takes a quarter of the lanes at a time, so that their sets stay in the registers.
#[inline(always)]
fn count_repeats(rows: &[LabelRow], runs: &Runs, enough: u32) -> [u32; LANES] {
    let mut repeats = [0; LANES];
    for byte in (0..8).step_by(2) {
        let own = count_in_bytes::<2, false>(rows, runs, enough, byte);
        for part in 0..8 {
            repeats[8 * byte + part] = own[0][part] as u32;
            repeats[8 * byte + 8 + part] = own[1][part] as u32;
        }
    }
    repeats
}

/// The repeats of the words in so many bytes of each part of a row, from this one on.
/// A rough count takes every answer with a label of 64 or more for a repeat.
#[inline(always)]
fn count_in_bytes<const BYTES: usize, const IS_ROUGH: bool>(
    rows: &[LabelRow],
    runs: &Runs,
    enough: u32,
    byte: usize,
) -> [[u64; 8]; BYTES] {
    let bit = |label: u64| if label < 64 { 1 << label } else { 0 };
    let (zero, mut places, mut answers) = ([[0u64; 8]; BYTES], &runs.places[..], 0);
    let [mut repeats, mut low, mut high, mut rare] = [zero; 4];
    for run in &runs.runs {
        let own;
        (own, places) = places.split_at(run.length.into());
        for &place in own {
            let LabelRow(parts) = rows[usize::from(place)];
            for side in 0..BYTES {
                for part in 0..8 {
                    let label = parts[part] >> (8 * (byte + side)) & 0xff;
                    low[side][part] |= bit(label);
                    if !IS_ROUGH {
                        high[side][part] |= bit(label ^ 64);
                        rare[side][part] += label / u64::from(RARE);
                    }
                }
            }
        }
        answers += u64::from(run.length);
        for side in 0..BYTES {
            for part in 0..8 {
                let met = low[side][part].count_ones() + high[side][part].count_ones();
                let again = answers - u64::from(met) - rare[side][part];
                repeats[side][part] += u64::from(again as u32) * u64::from(run.fall);
            }
        }
        if run.ends_group {
            // A count below `enough` leaves the sign bit in its difference.
            let short = repeats.as_flattened().iter().map(|it| it.wrapping_sub(enough.into()));
            if short.fold(0, |any, it| any | it) >> 63 == 0 {
                break;
            }
            (low, high, rare, answers) = (zero, zero, zero, 0);
        }
    }
    repeats
}
