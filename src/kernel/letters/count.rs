//! How many pairs of words score above a threshold, and how many exactly that.
//!
//! Billions of pairs have to be looked at, so a word costs only two vector additions: words with
//! the same prefix share its sum, and the four tiles after it are looked up in twos. The sums are
//! scaled to 16 bits and rounded up. A negative one is surely below the threshold, and one above the
//! rounding error surely beyond it. The few words with a sum in between are added up in full.

use std::ops::AddAssign;

use super::{BLOCK, CacheLine, Lanes, Simd, TileRows, TileWeights, compiled_for};

/// The tiles after the prefix.
const SUFFIX: usize = 4;
/// The lowest scaled sum. What it leaves of `i16` keeps a capped gain beyond the rounding error.
const SCALED_RANGE: i64 = 32_000;
/// The lanes of a block are folded into so many, which fill one vector.
const VECTOR: usize = 16;
/// A 16-bit counter takes the words of a selection's chunk without overflow.
const CHUNK: usize = i16::MAX as usize / (BLOCK / VECTOR);

/// Pairs, by how they compare with the threshold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PairCounts {
    pub above: u64,
    pub equal: u64,
}

impl PairCounts {
    pub fn of(scores: impl Iterator<Item = u32>, threshold: u32) -> Self {
        scores.fold(PairCounts::default(), |PairCounts { above, equal }, score| PairCounts {
            above: above + u64::from(score > threshold),
            equal: equal + u64::from(score == threshold),
        })
    }

    pub fn times(self, factor: u64) -> Self {
        PairCounts { above: self.above * factor, equal: self.equal * factor }
    }
}

impl AddAssign for PairCounts {
    fn add_assign(&mut self, other: PairCounts) {
        self.above += other.above;
        self.equal += other.equal;
    }
}

/// Words, each as a prefix and a suffix. Alphabetical words share the most prefixes.
pub struct WordsByPrefix<'a> {
    words: &'a TileRows,
    letter_count: usize,
    /// The tiles of a prefix.
    length: usize,
    /// The tiles of one prefix after another.
    tiles: Vec<u16>,
    /// For each word, where its prefix begins among those.
    prefixes: Vec<u32>,
    /// For each word, two numbers of `digraphs`.
    suffixes: Vec<[u16; 2]>,
    digraphs: Vec<[u16; 2]>,
}

impl<'a> WordsByPrefix<'a> {
    pub fn new(worth: TileWeights, words: &'a TileRows) -> Self {
        let (length, tile_count) = (words.width.saturating_sub(SUFFIX), worth.tile_count());
        let (mut prefixes, mut suffixes, mut digraphs) = (Vec::new(), Vec::new(), vec![[0, 0]]);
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
            let (prefix, suffix) = words.tiles(word).split_at(length);
            if word == 0 || prefix.iter().ne(&tiles[tiles.len() - length..]) {
                tiles.extend(prefix);
            }
            prefixes.push((tiles.len() - length) as u32);
            let tile = |place: usize| suffix.get(place).copied().unwrap_or(0);
            suffixes.push([number([tile(0), tile(1)]), number([tile(2), tile(3)])]);
        }
        let letter_count = words.letter_count();
        WordsByPrefix { words, letter_count, length, tiles, prefixes, suffixes, digraphs }
    }
}

/// Some of the words of a [`WordsByPrefix`], each counted some number of times.
#[derive(Default)]
pub struct SelectedWords {
    chunks: Vec<WordChunk>,
}

struct WordChunk {
    times: u64,
    /// For each run of words with one prefix: the tiles of the prefix, then the number of words.
    runs: Vec<u16>,
    suffixes: Vec<[u16; 2]>,
}

impl SelectedWords {
    pub fn add(&mut self, prefixes: &WordsByPrefix, words: &[u32], times: u64) {
        self.chunks.extend(words.chunks(CHUNK).map(|words| {
            let mut runs = Vec::new();
            for run in words
                .chunk_by(|&a, &b| prefixes.prefixes[a as usize] == prefixes.prefixes[b as usize])
            {
                let prefix = &prefixes.tiles[prefixes.prefixes[run[0] as usize] as usize..]
                    [..prefixes.length];
                runs.extend(prefix.iter().copied().chain([run.len() as u16]));
            }
            let suffixes = words.iter().map(|&word| prefixes.suffixes[word as usize]).collect();
            WordChunk { times, runs, suffixes }
        }));
    }

    pub fn word_count(&self) -> usize {
        self.chunks.iter().map(|chunk| chunk.suffixes.len()).sum()
    }
}

impl WordChunk {
    /// Each prefix, with the suffixes of its words.
    #[inline(always)]
    fn runs(&self, prefix_length: usize) -> impl Iterator<Item = (&[u16], &[[u16; 2]])> {
        let mut suffixes = &self.suffixes[..];
        self.runs.chunks_exact(prefix_length + 1).map(move |run| {
            let (own, later) = suffixes.split_at(run[prefix_length].into());
            suffixes = later;
            (&run[..prefix_length], own)
        })
    }
}

/// Compares with the threshold every selected word together with each of the partners.
pub fn count(
    simd: Simd,
    worth: TileWeights,
    prefixes: &WordsByPrefix,
    selection: &SelectedWords,
    partners: &[u32],
    threshold: u32,
) -> PairCounts {
    compiled_for(
        simd,
        #[inline(always)]
        || {
            let (mut table, mut tally) =
                (PartnerGains::new(worth, prefixes), PairCounts::default());
            let mut doubtful = vec![(&[][..], [0; 2]); CHUNK];
            for block in partners.chunks(BLOCK) {
                table.fill(worth, block, threshold);
                for chunk in &selection.chunks {
                    let counted = match simd {
                        Simd::SCALAR => table.count_in_full(chunk),
                        _ => table.count(chunk, &mut doubtful),
                    };
                    tally += counted.times(chunk.times);
                }
            }
            tally
        },
    )
}

type Full = Lanes<i32, BLOCK, CacheLine>;
type Scaled = Lanes<i16, BLOCK, CacheLine>;

/// For a block of partners: their scores less the threshold, and what each tile adds to them. Lanes
/// past the last stay at -1.
struct PartnerGains<'a> {
    prefixes: &'a WordsByPrefix<'a>,
    start: Full,
    gains: Vec<Full>,
    scaled_start: Scaled,
    scaled_gains: Vec<Scaled>,
    digraph_gains: Vec<Scaled>,
    /// A scaled sum from 0 to below this decides nothing.
    doubt: u16,
}

impl<'a> PartnerGains<'a> {
    #[inline(always)]
    fn new(worth: TileWeights, prefixes: &'a WordsByPrefix) -> Self {
        let (full, scaled) = (Lanes([0; BLOCK], []), Lanes([0; BLOCK], []));
        PartnerGains {
            prefixes,
            start: full,
            gains: vec![full; worth.tile_count()],
            scaled_start: scaled,
            scaled_gains: vec![scaled; worth.tile_count()],
            digraph_gains: vec![scaled; prefixes.digraphs.len()],
            doubt: 0,
        }
    }

    #[inline(always)]
    fn fill(&mut self, worth: TileWeights, partners: &[u32], threshold: u32) {
        let words = self.prefixes.words;
        let lead = |partner: u32| words.scores[partner as usize] as i32 - threshold as i32;
        let lag = partners.iter().fold(SCALED_RANGE, |lag, &it| lag.max((-lead(it)).into()));
        // The factor has 32 bits after the point, and each product is rounded up.
        let factor = (SCALED_RANGE << 32) / lag;
        let scale =
            |value: i32| (-((-i64::from(value) * factor) >> 32)).min(i16::MAX.into()) as i16;
        self.doubt = if lag == SCALED_RANGE { 1 } else { words.width as u16 + 1 };
        worth.for_each_tile(
            self.prefixes.letter_count,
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
            worth.for_each_overlap(
                words.letters(partner as usize),
                #[inline(always)]
                |tile, _, gain| {
                    self.gains[tile].0[lane] = gain as i32;
                    self.scaled_gains[tile].0[lane] = scale(gain as i32);
                },
            );
        }
        for (gains, digraph) in self.digraph_gains.iter_mut().zip(&self.prefixes.digraphs) {
            let [first, second] = digraph.map(|tile| &self.scaled_gains[usize::from(tile)].0);
            for lane in 0..BLOCK {
                gains.0[lane] = first[lane].saturating_add(second[lane]);
            }
        }
    }

    /// Gains are never negative, so a sum that is capped stays beyond the threshold. `doubtful` is room
    /// for the words of a chunk.
    #[inline(always)]
    fn count<'b>(
        &self,
        chunk: &'b WordChunk,
        doubtful: &mut [(&'b [u16], [u16; 2])],
    ) -> PairCounts {
        let (mut below, mut doubts) = ([0i16; VECTOR], 0);
        let (gains, digraph_gains, doubt) =
            (&self.scaled_gains[..], &self.digraph_gains[..], self.doubt);
        for (prefix, suffixes) in chunk.runs(self.prefixes.length) {
            let mut prefix_sums = self.scaled_start.0;
            for &tile in prefix {
                for (sum, &gain) in prefix_sums.iter_mut().zip(&gains[usize::from(tile)].0) {
                    *sum = sum.saturating_add(gain);
                }
            }
            for &suffix in suffixes {
                let first = &digraph_gains[usize::from(suffix[0])].0;
                let second = &digraph_gains[usize::from(suffix[1])].0;
                let (mut least, mut with_these) = ([u16::MAX; VECTOR], below);
                for start in (0..BLOCK / VECTOR).map(|vector| vector * VECTOR) {
                    for place in 0..VECTOR {
                        let lane = start + place;
                        let sum = prefix_sums[lane]
                            .saturating_add(first[lane])
                            .saturating_add(second[lane]);
                        // Read without a sign, the negative sums are the largest.
                        least[place] = least[place].min(sum as u16);
                        with_these[place] = with_these[place].wrapping_add(i16::from(sum < 0));
                    }
                }
                if least.iter().fold(false, |any, &least| any | (least < doubt)) {
                    doubtful[doubts] = (prefix, suffix);
                    doubts += 1;
                } else {
                    below = with_these;
                }
            }
        }
        let below: usize = below.iter().map(|&count| count as usize).sum();
        let above = (chunk.suffixes.len() - doubts) * BLOCK - below;
        let mut tally = PairCounts { above: above as u64, equal: 0 };
        for &(prefix, suffix) in &doubtful[..doubts] {
            tally += self.in_full(prefix, suffix);
        }
        tally
    }

    /// The plain twin.
    #[inline(always)]
    fn count_in_full(&self, chunk: &WordChunk) -> PairCounts {
        let mut tally = PairCounts::default();
        for (prefix, suffixes) in chunk.runs(self.prefixes.length) {
            for &suffix in suffixes {
                tally += self.in_full(prefix, suffix);
            }
        }
        tally
    }

    #[inline(always)]
    fn in_full(&self, prefix: &[u16], suffix: [u16; 2]) -> PairCounts {
        let suffix = suffix.map(|digraph| self.prefixes.digraphs[usize::from(digraph)]);
        let mut sums = self.start.0;
        for tiles in [prefix, suffix.as_flattened()] {
            for &tile in tiles {
                sums.iter_mut()
                    .zip(&self.gains[usize::from(tile)].0)
                    .for_each(|(sum, gain)| *sum += gain);
            }
        }
        let above: u32 = sums.iter().map(|&sum| u32::from(sum > 0)).sum();
        let equal: u32 = sums.iter().map(|&sum| u32::from(sum == 0)).sum();
        PairCounts { above: above.into(), equal: equal.into() }
    }
}
