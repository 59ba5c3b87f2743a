//! How many pairs of words score above a mark, and how many exactly that.
//!
//! Billions of pairs have to be looked at, so a word costs only two vector additions: words with
//! the same stem share its sum, and the four tiles after it are looked up in twos. The sums are
//! scaled to 16 bits and rounded up. A negative one is surely below the mark, and one above the
//! rounding error surely beyond it. The few words with a sum in between are added up in full.

use std::ops::{AddAssign, Range};

use super::super::dispatch::compiled_for;
use super::super::simd::Simd;
use super::{BLOCK, CacheLine, Lanes, Rows, Worth};

/// The tiles after the stem.
const ENDING: usize = 4;
/// The lowest scaled sum. What it leaves of `i16` keeps a capped gain beyond the rounding error.
const SCALED_RANGE: i64 = 32_000;
/// A 16-bit counter takes the words of a selection's batch without overflow.
const BATCH: usize = i16::MAX as usize;

/// Pairs, by how they compare with the mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub above: u64,
    pub equal: u64,
}

impl Tally {
    pub fn times(self, factor: u64) -> Self {
        Tally { above: self.above * factor, equal: self.equal * factor }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Tally) {
        self.above += other.above;
        self.equal += other.equal;
    }
}

/// Words, each as a stem and an ending. Alphabetical words share the most stems.
pub struct Stems<'a> {
    words: &'a Rows,
    length: usize,
    /// For each word, the first of its neighbours that have the same stem.
    stems: Vec<u32>,
    /// For each word, two numbers of `digraphs`.
    endings: Vec<[u16; 2]>,
    digraphs: Vec<[u16; 2]>,
}

impl<'a> Stems<'a> {
    pub fn new(worth: Worth, words: &'a Rows) -> Self {
        let (length, tile_count) = (words.width.saturating_sub(ENDING), worth.tile_count());
        let (mut stems, mut endings, mut digraphs) = (Vec::new(), Vec::new(), vec![[0, 0]]);
        let mut numbers = vec![0u16; tile_count * tile_count];
        let mut number = |digraph: [u16; 2]| {
            let number =
                &mut numbers[usize::from(digraph[0]) * tile_count + usize::from(digraph[1])];
            if *number == 0 {
                *number = digraphs.len() as u16;
                digraphs.push(digraph);
            }
            *number
        };
        let mut first = 0;
        for word in 0..words.scores.len() {
            let (stem, ending) = words.tiles(word).split_at(length);
            if stem.iter().ne(&words.tiles(first)[..length]) {
                first = word;
            }
            stems.push(first as u32);
            let tile = |place: usize| ending.get(place).copied().unwrap_or(0);
            endings.push([number([tile(0), tile(1)]), number([tile(2), tile(3)])]);
        }
        Stems { words, length, stems, endings, digraphs }
    }

    fn stem(&self, stem: u32) -> &[u16] {
        &self.words.tiles(stem as usize)[..self.length]
    }
}

/// Some of the words of a [`Stems`], each counted some number of times.
#[derive(Default)]
pub struct Selection {
    batches: Vec<Batch>,
}

struct Batch {
    times: u64,
    /// Each stem, and where its words begin among the endings.
    runs: Vec<(u32, usize)>,
    endings: Vec<[u16; 2]>,
}

impl Selection {
    pub fn add(&mut self, stems: &Stems, words: &[u32], times: u64) {
        self.batches.extend(words.chunks(BATCH).map(|words| {
            let (mut runs, mut count) = (vec![(0, 0); words.len() + 1], 0);
            let mut last = u32::MAX;
            for (place, &word) in words.iter().enumerate() {
                let stem = stems.stems[word as usize];
                runs[count] = (stem, place);
                count += usize::from(stem != std::mem::replace(&mut last, stem));
            }
            runs[count] = (0, words.len());
            runs.truncate(count + 1);
            let endings = words.iter().map(|&word| stems.endings[word as usize]).collect();
            Batch { times, runs, endings }
        }));
    }

    pub fn word_count(&self) -> usize {
        self.batches.iter().map(|batch| batch.endings.len()).sum()
    }
}

impl Batch {
    fn runs(&self) -> impl Iterator<Item = (u32, Range<usize>)> {
        self.runs.windows(2).map(|runs| (runs[0].0, runs[0].1..runs[1].1))
    }
}

/// Compares with the mark every selected word together with each of the partners.
pub fn count(
    simd: Simd,
    worth: Worth,
    stems: &Stems,
    selection: &Selection,
    partners: &[u32],
    mark: u32,
) -> Tally {
    compiled_for(
        simd,
        #[inline(always)]
        || {
            let (mut table, mut tally) = (Table::new(worth, stems), Tally::default());
            for block in partners.chunks(BLOCK) {
                table.fill(worth, block, mark);
                for batch in &selection.batches {
                    let counted = match simd {
                        Simd::SCALAR => table.count_in_full(batch),
                        _ => table.count(batch),
                    };
                    tally += counted.times(batch.times);
                }
            }
            tally
        },
    )
}

type Full = Lanes<i32, BLOCK, CacheLine>;
type Scaled = Lanes<i16, BLOCK, CacheLine>;

/// For a block of partners: their scores less the mark, and what each tile adds to them. Lanes
/// past the last stay at -1.
struct Table<'a> {
    stems: &'a Stems<'a>,
    start: Full,
    gains: Vec<Full>,
    scaled_start: Scaled,
    scaled_gains: Vec<Scaled>,
    digraph_gains: Vec<Scaled>,
    /// A scaled sum from 0 to below this decides nothing.
    doubt: u16,
}

impl<'a> Table<'a> {
    #[inline(always)]
    fn new(worth: Worth, stems: &'a Stems) -> Self {
        let (full, scaled) = (Lanes([0; BLOCK], []), Lanes([0; BLOCK], []));
        Table {
            stems,
            start: full,
            gains: vec![full; worth.tile_count()],
            scaled_start: scaled,
            scaled_gains: vec![scaled; worth.tile_count()],
            digraph_gains: vec![scaled; stems.digraphs.len()],
            doubt: 0,
        }
    }

    #[inline(always)]
    fn fill(&mut self, worth: Worth, partners: &[u32], mark: u32) {
        let words = self.stems.words;
        let lead = |partner: u32| words.scores[partner as usize] as i32 - mark as i32;
        let lag = partners.iter().fold(SCALED_RANGE, |lag, &it| lag.max((-lead(it)).into()));
        // The factor has 32 bits after the point, and each product is rounded up.
        let factor = (SCALED_RANGE << 32) / lag;
        let scale =
            |value: i32| (-((-i64::from(value) * factor) >> 32)).min(i16::MAX.into()) as i16;
        self.doubt = if lag == SCALED_RANGE { 1 } else { words.width as u16 + 1 };
        let is_used: [bool; BLOCK] = std::array::from_fn(|lane| lane < partners.len());
        worth.for_each_tile(|tile, weight| {
            let scaled = scale(weight as i32);
            for (lane, &is_used) in is_used.iter().enumerate() {
                self.gains[tile].0[lane] = i32::from(is_used) * weight as i32;
                self.scaled_gains[tile].0[lane] = i16::from(is_used) * scaled;
            }
        });
        (self.start.0, self.scaled_start.0) = ([-1; BLOCK], [-1; BLOCK]);
        for (lane, &partner) in partners.iter().enumerate() {
            (self.start.0[lane], self.scaled_start.0[lane]) = (lead(partner), scale(lead(partner)));
            worth.for_each_share(words.letters(partner as usize), |tile, _, gain| {
                self.gains[tile].0[lane] = gain as i32;
                self.scaled_gains[tile].0[lane] = scale(gain as i32);
            });
        }
        for (gains, &[first, second]) in self.digraph_gains.iter_mut().zip(&self.stems.digraphs) {
            gains.0 = plus(
                self.scaled_gains[usize::from(first)].0,
                &self.scaled_gains[usize::from(second)],
            );
        }
    }

    #[inline(always)]
    fn count(&self, batch: &Batch) -> Tally {
        let (mut below, mut doubtful) = ([0i16; BLOCK], Vec::new());
        let digraph_gains = &self.digraph_gains[..];
        for (stem, run) in batch.runs() {
            let mut stem_sums = self.scaled_start.0;
            for &tile in self.stems.stem(stem) {
                stem_sums = plus(stem_sums, &self.scaled_gains[usize::from(tile)]);
            }
            for &[first, second] in &batch.endings[run] {
                let sums = plus(stem_sums, &digraph_gains[usize::from(first)]);
                let sums = plus(sums, &digraph_gains[usize::from(second)]);
                // Read without a sign, the negative sums are the largest.
                if sums.iter().fold(u16::MAX, |least, &sum| least.min(sum as u16)) < self.doubt {
                    doubtful.push((stem, [first, second]));
                } else {
                    below
                        .iter_mut()
                        .zip(sums)
                        .for_each(|(below, sum)| *below += i16::from(sum < 0));
                }
            }
        }
        let below: usize = below.iter().map(|&count| count as usize).sum();
        let above = (batch.endings.len() - doubtful.len()) * BLOCK - below;
        let mut tally = Tally { above: above as u64, equal: 0 };
        for (stem, ending) in doubtful {
            tally += self.in_full(stem, ending);
        }
        tally
    }

    /// The plain twin.
    #[inline(always)]
    fn count_in_full(&self, batch: &Batch) -> Tally {
        let mut tally = Tally::default();
        for (stem, run) in batch.runs() {
            for &ending in &batch.endings[run] {
                tally += self.in_full(stem, ending);
            }
        }
        tally
    }

    #[inline(always)]
    fn in_full(&self, stem: u32, ending: [u16; 2]) -> Tally {
        let ending = ending.map(|digraph| self.stems.digraphs[usize::from(digraph)]);
        let mut sums = self.start.0;
        for tiles in [self.stems.stem(stem), ending.as_flattened()] {
            for &tile in tiles {
                sums.iter_mut()
                    .zip(&self.gains[usize::from(tile)].0)
                    .for_each(|(sum, gain)| *sum += gain);
            }
        }
        let above: u32 = sums.iter().map(|&sum| u32::from(sum > 0)).sum();
        let equal: u32 = sums.iter().map(|&sum| u32::from(sum == 0)).sum();
        Tally { above: above.into(), equal: equal.into() }
    }
}

/// Gains are never negative, so a sum that is capped stays beyond the mark.
#[inline(always)]
fn plus(mut sums: [i16; BLOCK], gains: &Scaled) -> [i16; BLOCK] {
    for (sum, &gain) in sums.iter_mut().zip(&gains.0) {
        *sum = sum.saturating_add(gain);
    }
    sums
}
