//! How many pairs of words score above a mark, and how many exactly that.
//!
//! Billions of pairs have to be looked at, so a word costs only two vector additions: words with
//! the same stem share its sum, and the four tiles after it are looked up in twos. The sums are
//! scaled to 16 bits and rounded up. A negative one is surely below the mark, and one above the
//! rounding error surely beyond it. The few words with a sum in between are added up in full.

use std::ops::AddAssign;

use super::super::dispatch::compiled_for;
use super::super::simd::Simd;
use super::{BLOCK, CacheLine, Lanes, Rows, Worth};

/// The tiles after the stem.
const ENDING: usize = 4;
/// The lowest scaled sum. What it leaves of `i16` keeps a capped gain beyond the rounding error.
const SCALED_RANGE: i64 = 32_000;
/// The lanes of a block are folded into so many, which fill one vector.
const VECTOR: usize = 16;
/// A 16-bit counter takes the words of a selection's batch without overflow.
const BATCH: usize = i16::MAX as usize / (BLOCK / VECTOR);

/// Pairs, by how they compare with the mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub above: u64,
    pub equal: u64,
}

impl Tally {
    pub fn of(scores: impl Iterator<Item = u32>, mark: u32) -> Self {
        scores.fold(Tally::default(), |Tally { above, equal }, score| Tally {
            above: above + u64::from(score > mark),
            equal: equal + u64::from(score == mark),
        })
    }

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
    letter_count: usize,
    /// The tiles of a stem.
    length: usize,
    /// The tiles of one stem after another.
    tiles: Vec<u16>,
    /// For each word, where its stem begins among those.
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
        let mut tiles: Vec<u16> = Vec::new();
        for word in 0..words.scores.len() {
            let (stem, ending) = words.tiles(word).split_at(length);
            if word == 0 || stem.iter().ne(&tiles[tiles.len() - length..]) {
                tiles.extend(stem);
            }
            stems.push((tiles.len() - length) as u32);
            let tile = |place: usize| ending.get(place).copied().unwrap_or(0);
            endings.push([number([tile(0), tile(1)]), number([tile(2), tile(3)])]);
        }
        Stems { words, letter_count: words.letter_count(), length, tiles, stems, endings, digraphs }
    }
}

/// Some of the words of a [`Stems`], each counted some number of times.
#[derive(Default)]
pub struct Selection {
    batches: Vec<Batch>,
}

struct Batch {
    times: u64,
    /// For each run of words with one stem: the tiles of the stem, then the number of words.
    runs: Vec<u16>,
    endings: Vec<[u16; 2]>,
}

impl Selection {
    pub fn add(&mut self, stems: &Stems, words: &[u32], times: u64) {
        self.batches.extend(words.chunks(BATCH).map(|words| {
            let mut runs = Vec::new();
            for run in words.chunk_by(|&a, &b| stems.stems[a as usize] == stems.stems[b as usize]) {
                let stem = &stems.tiles[stems.stems[run[0] as usize] as usize..][..stems.length];
                runs.extend(stem.iter().copied().chain([run.len() as u16]));
            }
            let endings = words.iter().map(|&word| stems.endings[word as usize]).collect();
            Batch { times, runs, endings }
        }));
    }

    pub fn word_count(&self) -> usize {
        self.batches.iter().map(|batch| batch.endings.len()).sum()
    }
}

impl Batch {
    /// Each stem, with the endings of its words.
    #[inline(always)]
    fn runs(&self, stem_length: usize) -> impl Iterator<Item = (&[u16], &[[u16; 2]])> {
        let mut endings = &self.endings[..];
        self.runs.chunks_exact(stem_length + 1).map(move |run| {
            let (own, later) = endings.split_at(run[stem_length].into());
            endings = later;
            (&run[..stem_length], own)
        })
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
            let mut doubtful = vec![(&[][..], [0; 2]); BATCH];
            for block in partners.chunks(BLOCK) {
                table.fill(worth, block, mark);
                for batch in &selection.batches {
                    let counted = match simd {
                        Simd::SCALAR => table.count_in_full(batch),
                        _ => table.count(batch, &mut doubtful),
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
        worth.for_each_tile(
            self.stems.letter_count,
            #[inline(always)]
            |tile, weight| {
                let scaled = scale(weight as i32);
                (self.gains[tile].0, self.scaled_gains[tile].0) =
                    ([weight as i32; BLOCK], [scaled; BLOCK]);
                if partners.len() < BLOCK {
                    self.gains[tile].0[partners.len()..].fill(0);
                    self.scaled_gains[tile].0[partners.len()..].fill(0);
                }
            },
        );
        (self.start.0, self.scaled_start.0) = ([-1; BLOCK], [-1; BLOCK]);
        for (lane, &partner) in partners.iter().enumerate() {
            (self.start.0[lane], self.scaled_start.0[lane]) = (lead(partner), scale(lead(partner)));
            worth.for_each_share(
                words.letters(partner as usize),
                #[inline(always)]
                |tile, _, gain| {
                    self.gains[tile].0[lane] = gain as i32;
                    self.scaled_gains[tile].0[lane] = scale(gain as i32);
                },
            );
        }
        for (gains, digraph) in self.digraph_gains.iter_mut().zip(&self.stems.digraphs) {
            let [first, second] = digraph.map(|tile| &self.scaled_gains[usize::from(tile)].0);
            for lane in 0..BLOCK {
                gains.0[lane] = first[lane].saturating_add(second[lane]);
            }
        }
    }

    /// Gains are never negative, so a sum that is capped stays beyond the mark. `doubtful` is room
    /// for the words of a batch.
    #[inline(always)]
    fn count<'b>(&self, batch: &'b Batch, doubtful: &mut [(&'b [u16], [u16; 2])]) -> Tally {
        let (mut below, mut doubts) = ([0i16; VECTOR], 0);
        let (gains, digraph_gains, doubt) =
            (&self.scaled_gains[..], &self.digraph_gains[..], self.doubt);
        for (stem, endings) in batch.runs(self.stems.length) {
            let mut stem_sums = self.scaled_start.0;
            for &tile in stem {
                for (sum, &gain) in stem_sums.iter_mut().zip(&gains[usize::from(tile)].0) {
                    *sum = sum.saturating_add(gain);
                }
            }
            for &ending in endings {
                let first = &digraph_gains[usize::from(ending[0])].0;
                let second = &digraph_gains[usize::from(ending[1])].0;
                let (mut least, mut with_these) = ([u16::MAX; VECTOR], below);
                for start in (0..BLOCK / VECTOR).map(|vector| vector * VECTOR) {
                    for place in 0..VECTOR {
                        let lane = start + place;
                        let sum = stem_sums[lane]
                            .saturating_add(first[lane])
                            .saturating_add(second[lane]);
                        // Read without a sign, the negative sums are the largest.
                        least[place] = least[place].min(sum as u16);
                        with_these[place] = with_these[place].wrapping_add(i16::from(sum < 0));
                    }
                }
                if least.iter().fold(false, |any, &least| any | (least < doubt)) {
                    doubtful[doubts] = (stem, ending);
                    doubts += 1;
                } else {
                    below = with_these;
                }
            }
        }
        let below: usize = below.iter().map(|&count| count as usize).sum();
        let above = (batch.endings.len() - doubts) * BLOCK - below;
        let mut tally = Tally { above: above as u64, equal: 0 };
        for &(stem, ending) in &doubtful[..doubts] {
            tally += self.in_full(stem, ending);
        }
        tally
    }

    /// The plain twin.
    #[inline(always)]
    fn count_in_full(&self, batch: &Batch) -> Tally {
        let mut tally = Tally::default();
        for (stem, endings) in batch.runs(self.stems.length) {
            for &ending in endings {
                tally += self.in_full(stem, ending);
            }
        }
        tally
    }

    #[inline(always)]
    fn in_full(&self, stem: &[u16], ending: [u16; 2]) -> Tally {
        let ending = ending.map(|digraph| self.stems.digraphs[usize::from(digraph)]);
        let mut sums = self.start.0;
        for tiles in [stem, ending.as_flattened()] {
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
