//! Raising the floors of many guesses at once, by a bound on each group that they leave.
//!
//! A group costs at least three guesses a game, less the best yield of any next guess: the groups
//! that it makes, and one more if it may win. Finding that takes a scan of the whole pool for each
//! group. But all these groups are subsets of one set of answers, so a [`Batch`] scans 256 at once.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::atomic::{AtomicU8, AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::candidates::{Candidate, Choice};
use super::cost::Cost;
use super::key::KeyMap;
use super::lexicon::Id;
use super::shared::{SMALLEST_SIEVED, Search};
use super::tuned;
use super::yields::Subset;
use crate::kernel::play::{Batch, Lists, Partitions};
use crate::search::in_order;

// The unit tests lower these, so that lists small enough for brute force take every path.
/// With fewer answers, the groups are too small to need a sieve.
const FEWEST_ANSWERS: usize = if cfg!(test) { 6 } else { 24 };
/// With fewer candidates, scanning their groups one by one is quicker.
const FEWEST_CANDIDATES: usize = if cfg!(test) { 2 } else { 32 };
/// The batches that one job scans together, so that each guess is read from memory once for all.
const BATCHES_PER_JOB: usize = 8;

/// One layer of one group of a candidate.
#[derive(Clone, Copy)]
struct Part {
    subset: Subset,
    label: u8,
    layer: u8,
}

/// A candidate that may still cost less than the limit.
struct Open {
    index: usize,
    column: u32,
    /// Its parts that are yet to be scanned, the largest first.
    parts: Range<usize>,
}

pub struct Sieve<'a> {
    search: &'a Search<'a>,
    choice: Choice<'a>,
    partitions: Partitions,
    /// For each answer, the subset of it alone.
    singles: Vec<Subset>,
    /// For each layer, how many of the answers it has.
    layer_sizes: Vec<usize>,
    /// The marks of answers for guesses that the batches have made.
    work: AtomicU64,
}

impl<'a> Sieve<'a> {
    /// None if the words are too many or too long for it, or after a stop. The pool has to hold
    /// the answers, and for each legal guess one that is at least as good.
    pub fn new(search: &'a Search<'a>, choice: Choice<'a>) -> Option<Self> {
        let (Search { lexicon, control, .. }, Choice { answers, pool, .. }) = (search, choice);
        let (features, stride) = pool.telling_rows(answers);
        let lists = Lists { features: &features, stride, weights: None };
        let (members, is_stopped) = (pool.members(answers), || control.is_stopped());
        let partitions =
            Partitions::new(pool.table(), control.simd(), lists, &members, &is_stopped)?;
        let singles = answers.iter().map(|&answer| Subset::single(answer)).collect();
        let layer_sizes = search.layers.iter().map(|layer| layer.size(lexicon, answers)).collect();
        let work = AtomicU64::new(4 * answers.len() as u64 * pool.guesses().len() as u64);
        Some(Sieve { search, choice, partitions, singles, layer_sizes, work })
    }

    /// Raises the floors where that saves time, and returns the work that it took.
    pub(super) fn raise_if_worth_it(
        search: &Search,
        choice: Choice,
        candidates: &mut [Candidate],
        limit: Cost,
    ) -> u64 {
        let open = candidates.iter().filter(|it| can_reach(it.floor, limit, choice.left));
        if choice.answers.len() < tuned!("FA", FEWEST_ANSWERS) as usize
            || open.count() < tuned!("FC", FEWEST_CANDIDATES) as usize
        {
            return 0;
        }
        Sieve::new(search, choice).map_or(0, |sieve| {
            sieve.raise(candidates, limit, &|_, _| ());
            sieve.work.into_inner()
        })
    }

    /// Raises each floor to `limit`, or else as far as its groups allow. The floors must not yet
    /// count on more than the repeats of their guesses. After a stop they are still floors.
    pub fn raise(
        &self,
        candidates: &mut [Candidate],
        limit: Cost,
        report: &(dyn Fn(usize, usize) + Sync),
    ) {
        let (mut parts, mut open) = (Vec::new(), Vec::new());
        for (index, candidate) in candidates.iter_mut().enumerate() {
            if index % 256 == 0 && self.search.control.is_stopped() {
                return;
            }
            if (limit == Cost::UNLIMITED || can_reach(candidate.floor, limit, self.choice.left))
                && let Some(column) = self.choice.pool.column(candidate.guess)
            {
                let start = parts.len();
                self.add_parts(column, &mut parts);
                self.raise_by_known(candidate, limit, &mut parts, start);
                open.push(Open { index, column, parts: start..parts.len() });
            }
        }
        loop {
            open.retain(|it| !it.parts.is_empty() && candidates[it.index].floor < limit);
            if open.is_empty() || self.search.control.is_stopped() {
                return;
            }
            self.round(candidates, limit, &mut open, &parts, report);
        }
    }

    /// Appends the parts of a guess that are large enough.
    fn add_parts(&self, column: u32, parts: &mut Vec<Part>) {
        let (labels, groups) = (self.partitions.labels(column), self.partitions.groups(column));
        let mut subsets = [Subset::default(); 0x100];
        let (empty, mut done) = (Subset::empty(self.choice.pool.legal), 0);
        for (layer, &size) in (0..).zip(&self.layer_sizes) {
            for (&label, &single) in labels[done..size].iter().zip(&self.singles[done..size]) {
                subsets[usize::from(label)] = subsets[usize::from(label)] + single;
            }
            done = size;
            for (&subset, label) in subsets[..groups].iter().zip(0..) {
                if subset.size() >= SMALLEST_SIEVED {
                    parts.push(Part { subset: empty + subset, label, layer });
                }
            }
        }
    }

    /// Counts what is known of the parts from `start` on, and leaves only those worth a scan.
    fn raise_by_known(
        &self,
        candidate: &mut Candidate,
        limit: Cost,
        parts: &mut Vec<Part>,
        start: usize,
    ) {
        let own = &mut parts[start..];
        let at_most = self.partitions.best_yield();
        candidate.floor = candidate.floor + own.iter().map(|it| self.excess(it, at_most)).sum();
        let mut unknown = 0;
        if candidate.floor < limit {
            own.sort_unstable_by_key(|part| Reverse(part.subset.size()));
            for place in 0..own.len() {
                let part = own[place];
                match self.search.yields().get(part.subset) {
                    Some(best_yield) => {
                        candidate.floor = candidate.floor + self.gain(&part, best_yield)
                    }
                    None => (own[unknown], unknown) = (part, unknown + 1),
                }
                if candidate.floor >= limit {
                    unknown = 0;
                    break;
                }
            }
        }
        parts.truncate(start + unknown);
    }

    /// Scans for each open candidate as many parts as are likely to rule it out.
    fn round(
        &self,
        candidates: &mut [Candidate],
        limit: Cost,
        open: &mut [Open],
        parts: &[Part],
        report: &(dyn Fn(usize, usize) + Sync),
    ) {
        let all_fit = open.iter().map(|it| it.parts.len()).sum::<usize>() <= Batch::SUBSETS;
        let (mut lanes, mut subsets) = (KeyMap::default(), Subsets::new(self));
        let mut waiting: Vec<(u32, u32, u32)> = Vec::new();
        for Open { index, column, parts: places } in open {
            let (floor, mut hoped) = (&mut candidates[*index].floor, Cost::default());
            while (*floor + hoped < limit || all_fit)
                && let Some(place) = places.next()
            {
                let part = &parts[place];
                if let Some(best_yield) = self.search.yields().get(part.subset) {
                    *floor = *floor + self.gain(part, best_yield);
                    continue;
                }
                hoped = hoped + self.gain(part, self.likely_yield(part));
                let lane = lanes.entry(part.subset.0).or_insert_with(|| {
                    let size = self.layer_sizes[usize::from(part.layer)];
                    subsets.add(part, &self.partitions.labels(*column)[..size])
                });
                waiting.push((*index as u32, place as u32, *lane));
            }
            if *index % 256 == 0 && self.search.control.is_stopped() {
                return;
            }
        }
        let best_yields = self.scan(&subsets, report);
        for (index, place, lane) in waiting {
            let best_yield = best_yields[lane as usize].load(Relaxed);
            let floor = &mut candidates[index as usize].floor;
            *floor = *floor + self.gain(&parts[place as usize], best_yield);
        }
    }

    /// The best yield on each subset. Where a stop leaves one unscanned, that on all the answers.
    fn scan(&self, subsets: &Subsets, report: &(dyn Fn(usize, usize) + Sync)) -> Vec<AtomicU8> {
        let (control, done) = (self.search.control, AtomicUsize::new(0));
        let order = subsets.alike_together();
        let at_most = self.partitions.best_yield();
        let best_yields: Vec<AtomicU8> = order.iter().map(|_| AtomicU8::new(at_most)).collect();
        let jobs: Vec<&[usize]> = order.chunks(BATCHES_PER_JOB * Batch::SUBSETS).collect();
        let scan = |_: &mut (), job: usize| {
            let batch = |lanes: &[usize]| {
                Batch::new(self.singles.len(), lanes.iter().map(|&lane| subsets.places(lane)))
            };
            let mut batches: Vec<Batch> = jobs[job].chunks(Batch::SUBSETS).map(batch).collect();
            Batch::scan(&mut batches, &self.partitions, control.simd(), &|| control.is_stopped());
            control.count_work(batches.iter().map(|batch| batch.work() as usize).sum());
            if control.is_stopped() {
                return false;
            }
            for (batch, lanes) in batches.iter().zip(jobs[job].chunks(Batch::SUBSETS)) {
                for (place, &lane) in lanes.iter().enumerate() {
                    best_yields[lane].store(batch.best_yield(place), Relaxed);
                    self.search.yields().put(subsets.list[lane].subset, batch.best_yield(place));
                }
                self.work.fetch_add(batch.work(), Relaxed);
            }
            report(done.fetch_add(1, Relaxed) + 1, jobs.len());
            true
        };
        in_order(jobs.len()).until_stopped(control).run(|| (), scan);
        best_yields
    }

    fn excess(&self, part: &Part, best_yield: u8) -> Cost {
        let layer = self.search.layers[usize::from(part.layer)];
        layer.excess(part.subset.size(), best_yield, self.choice.left.saturating_sub(1))
    }

    /// What a yield adds to the excess that the best yield on all the answers has shown.
    fn gain(&self, part: &Part, best_yield: u8) -> Cost {
        let at_most = self.partitions.best_yield();
        self.excess(part, best_yield.min(at_most)) - self.excess(part, at_most)
    }

    /// The groups of a part grow about as the root of its size.
    fn likely_yield(&self, part: &Part) -> u8 {
        let (size, all) = (part.subset.size() as f32, self.singles.len() as f32);
        let by_root = f32::from(self.partitions.best_yield()) * (size / all).sqrt();
        (by_root.min(0.85 * size) * tuned!("LY", 1) as f32) as u8
    }
}

/// Whether a sieve may raise the floor to the limit. It sees lost games only two guesses ahead.
fn can_reach(floor: Cost, limit: Cost, left: usize) -> bool {
    floor < limit && left != 1 && (floor.lost() == limit.lost() || left == 3)
}

/// The subsets that a round scans.
struct Subsets {
    /// For each answer, two bits for each of the most telling features: has it, and lacks it.
    traits: Vec<u64>,
    places: Vec<u16>,
    list: Vec<Listed>,
}

struct Listed {
    subset: Subset,
    start: usize,
    /// The traits that any of its answers has.
    traits: u64,
}

impl Subsets {
    fn new(sieve: &Sieve) -> Self {
        let (lexicon, answers) = (sieve.search.lexicon, sieve.choice.answers);
        let counts = lexicon.count_features(answers);
        let mut features: Vec<usize> = (0..counts.len()).collect();
        features.sort_by_key(|&feature| (2 * counts[feature] as usize).abs_diff(answers.len()));
        let mut flips = vec![0; counts.len()];
        for (&feature, place) in features.iter().zip((0..32).rev()) {
            flips[feature] = 0b11u64 << (2 * place);
        }
        let lacks_all = u64::MAX / 3;
        let traits = |&answer: &Id| {
            let own = lexicon.features(answer).iter();
            own.fold(lacks_all, |traits, &feature| traits ^ flips[usize::from(feature)])
        };
        Subsets {
            traits: answers.iter().map(traits).collect(),
            places: Vec::new(),
            list: Vec::new(),
        }
    }

    /// Adds the answers that have the label of the part, and returns the number of the subset.
    fn add(&mut self, part: &Part, labels: &[u8]) -> u32 {
        let start = self.places.len();
        self.places.extend(memchr::memchr_iter(part.label, labels).map(|place| place as u16));
        let places = self.places[start..].iter();
        let traits = places.fold(0, |traits, &place| traits | self.traits[usize::from(place)]);
        self.list.push(Listed { subset: part.subset, start, traits });
        self.list.len() as u32 - 1
    }

    fn places(&self, lane: usize) -> &[u16] {
        &self.places[self.list[lane].start..][..self.list[lane].subset.size()]
    }

    /// An order in which neighbours have many answers in common, which makes their batch quick.
    fn alike_together(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.list.len()).collect();
        let class = |size: usize| ((size as f32).log2() * tuned!("CLASS", 0) as f32) as u32;
        order.sort_by_cached_key(|&lane| {
            (class(self.list[lane].subset.size()), self.list[lane].traits)
        });
        order
    }
}
