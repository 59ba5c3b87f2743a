//! Raising the floors of many guesses at once, by a bound on each group that they leave.
//!
//! A group costs at least three guesses a game, less the best yield of any next guess: the groups
//! that it makes, and one more if it may win. Finding that takes a scan of the whole pool for each
//! group. But all these groups are subsets of one set of answers, so a [`Batch`] scans 256 at once.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::atomic::{AtomicU8, AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::candidates::{Candidate, Choice};
use super::cost::{Branching, Cost};
use super::key::KeyMap;
use super::shared::{SMALLEST_SIEVED, Search};
use super::subsets::Subsets;
use super::yields::Subset;
use crate::kernel::play::{Batch, Guess, Lists, Octet, Partitions};
use crate::search::in_order;

// The unit tests lower these, so that lists small enough for brute force take every path.
/// With fewer answers, the groups are too small to need a sieve.
const FEWEST_ANSWERS: usize = if cfg!(test) { 6 } else { 24 };
/// With fewer candidates, scanning their groups one by one is quicker.
const FEWEST_CANDIDATES: usize = if cfg!(test) { 2 } else { 32 };
/// The batches that one job scans together, so that each guess is read from memory once for all.
const BATCHES_PER_JOB: usize = 8;
/// Labelling an answer for a guess takes as long as so many colourings of a scan.
const LABEL_WORK: usize = 4;
/// The parts of each candidate that are fetched from memory before any is needed.
const PREFETCHED: usize = 2;

/// One layer of one group of a candidate.
#[derive(Clone, Copy, Default)]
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
        let work = LABEL_WORK * answers.len() * pool.guesses().len();
        control.count_work(work);
        let work = AtomicU64::new(work as u64);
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
        if choice.answers.len() < FEWEST_ANSWERS || open.count() < FEWEST_CANDIDATES {
            return 0;
        }
        Sieve::new(search, choice).map_or(0, |sieve| {
            sieve.raise(candidates, limit, &|_, _| ());
            sieve.work()
        })
    }

    /// The guesses of the pool that may cost less than `limit`, ascending. For unweighted answers.
    pub(super) fn survivors(&self, limit: Cost) -> Vec<Candidate> {
        let Choice { pool, weight, .. } = self.choice;
        let candidate = |guess: &Guess| Candidate {
            guess: pool.guesses()[guess.column as usize],
            floor: self.choice.floor(weight - u32::from(guess.groups), guess.may_win().into()),
        };
        let guesses = self.partitions.octets().flat_map(|octet| octet.guesses);
        let mut candidates: Vec<_> = guesses.map(candidate).filter(|it| it.floor < limit).collect();
        self.raise(&mut candidates, limit, &|_, _| ());
        candidates.retain(|candidate| candidate.floor < limit);
        candidates.sort_unstable_by_key(|candidate| candidate.guess);
        candidates
    }

    pub(super) fn branching(&self) -> Branching {
        Branching { groups: self.partitions.best_yield().into(), ..Branching::ANY }
    }

    /// In the time of one colouring of a scan.
    pub(super) fn work(&self) -> u64 {
        self.work.load(Relaxed)
    }

    /// Raises each floor to `limit`, or else as far as its groups allow. The floors must not yet
    /// count on more than the repeats of their guesses. After a stop they are still floors.
    pub fn raise(
        &self,
        candidates: &mut [Candidate],
        limit: Cost,
        report: &(dyn Fn(usize, usize) + Sync),
    ) {
        let Choice { pool, left, .. } = self.choice;
        let mut by_column = vec![None; pool.guesses().len()];
        for (index, candidate) in candidates.iter().enumerate() {
            if (limit == Cost::UNLIMITED || can_reach(candidate.floor, limit, left))
                && let Some(column) = pool.column(candidate.guess)
            {
                by_column[column as usize] = Some(index);
            }
        }
        let (mut parts, mut open) = (Vec::new(), Vec::new());
        let mut sides: [Vec<Part>; Octet::SIDES] = Default::default();
        let mut sums = vec![[Subset::default(); Octet::SIDES]; 0x100];
        for octet in self.partitions.octets() {
            if octet.guesses.iter().all(|guess| by_column[guess.column as usize].is_none()) {
                continue;
            } else if self.search.control.is_stopped() {
                return;
            }
            self.find_parts(octet, &mut sums, &mut sides);
            for (guess, own) in octet.guesses.iter().zip(&mut sides) {
                match by_column[guess.column as usize] {
                    Some(index) => self.raise_by_size(&mut candidates[index], limit, own),
                    None => own.clear(),
                }
            }
            let first = sides.iter().flat_map(|own| own.iter().take(PREFETCHED));
            self.search.yields().prefetch(first.map(|part| part.subset));
            for (guess, own) in octet.guesses.iter().zip(&sides) {
                if let Some(index) = by_column[guess.column as usize] {
                    let start = parts.len();
                    self.raise_by_known(&mut candidates[index], limit, own, &mut parts);
                    open.push(Open { index, column: guess.column, parts: start..parts.len() });
                }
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

    /// For each guess, its parts that are large enough. The sums are zero before and after.
    fn find_parts(
        &self,
        octet: Octet,
        sums: &mut [[Subset; Octet::SIDES]],
        sides: &mut [Vec<Part>; Octet::SIDES],
    ) {
        let (sums, empty) = (&mut sums[..0x100], Subset::empty(self.choice.pool.legal));
        sides.iter_mut().for_each(Vec::clear);
        let mut done = 0;
        for (layer, &size) in (0..).zip(&self.layer_sizes) {
            octet.for_each((done..size).zip(&self.singles[done..size]), |labels, &single| {
                for side in 0..Octet::SIDES {
                    sums[labels[side]][side] = sums[labels[side]][side] + single;
                }
            });
            done = size;
            for (side, (guess, parts)) in octet.guesses.iter().zip(&mut *sides).enumerate() {
                // No branch: which groups are large cannot be predicted.
                let mut end = parts.len();
                parts.resize(end + usize::from(guess.groups), Part::default());
                for (sums, label) in sums.iter().zip(0..guess.groups) {
                    parts[end] = Part { subset: empty + sums[side], label, layer };
                    end += usize::from(sums[side].size() >= SMALLEST_SIEVED);
                }
                parts.truncate(end);
            }
        }
        sums[..octet.guesses[0].groups as usize + 1].fill(Default::default());
    }

    /// No part yields more than all the answers. Leaves the parts if they matter, the largest few first.
    fn raise_by_size(&self, candidate: &mut Candidate, limit: Cost, parts: &mut Vec<Part>) {
        let at_most = self.partitions.best_yield();
        candidate.floor = candidate.floor + parts.iter().map(|it| self.excess(it, at_most)).sum();
        if candidate.floor >= limit {
            parts.clear();
        }
        // The largest mostly settle the matter, so the others are sorted only when they are needed.
        for place in 0..parts.len().min(PREFETCHED) {
            let largest = (place..parts.len()).max_by_key(|&at| parts[at].subset.size());
            parts.swap(place, largest.unwrap_or(place));
        }
    }

    /// Counts the parts that were scanned before, and appends the others if they still matter.
    fn raise_by_known(
        &self,
        candidate: &mut Candidate,
        limit: Cost,
        parts: &[Part],
        unknown: &mut Vec<Part>,
    ) {
        let start = unknown.len();
        for (place, part) in parts.iter().enumerate() {
            if place == PREFETCHED {
                self.search.yields().prefetch(parts[place..].iter().map(|part| part.subset));
            }
            match self.search.yields().get(part.subset) {
                Some(best_yield) => candidate.floor = candidate.floor + self.gain(part, best_yield),
                None => unknown.push(*part),
            }
            if candidate.floor >= limit {
                return unknown.truncate(start);
            }
        }
        unknown[start..].sort_unstable_by_key(|part| Reverse(part.subset.size()));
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
        let (mut lanes, mut subsets) =
            (KeyMap::default(), Subsets::new(self.search.lexicon, self.choice.answers));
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
                    subsets.add(part.subset, part.label, &self.partitions.labels(*column)[..size])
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
                    self.search.yields().put(subsets.get(lane), batch.best_yield(place));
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
        by_root.min(0.85 * size) as u8
    }
}

/// Whether a sieve may raise the floor to the limit. It sees lost games only two guesses ahead.
fn can_reach(floor: Cost, limit: Cost, left: usize) -> bool {
    floor < limit && left != 1 && (floor.lost() == limit.lost() || left == 3)
}
