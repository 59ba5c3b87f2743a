//! The two-ply bound: raises the floors of many candidates at once, by looking at the best next
//! guess in each group that they leave.
//!
//! A group of n answers costs at least 3n guesses, less the best *saving* of any next guess. A
//! guess saves one for each group that it makes, since one answer of each can be won a guess
//! sooner, and one more if it may itself be the answer.
//!
//! Finding the best saving takes a scan of the whole pool for each group. But all these groups are
//! subsets of one set of answers, so a [`SubsetBatch`] scans 512 of them at once.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::atomic::{AtomicU8, AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::candidates::{Candidate, Decision};
use super::cost::{Branching, Cost};
use super::key::KeyMap;
use super::pool::Pool;
use super::saving_cache::SubsetKey;
use super::shared::Search;
use super::subsets::SubsetQueue;
use super::thresholds::Thresholds;
use crate::kernel::play::{FeatureLists, GuessGroups, GuessPack, Partitions, SubsetBatch};
use crate::search::{OrderBy, in_order};

/// The batches that one job scans together, so that each guess is read from memory once for all.
const BATCHES_PER_JOB: usize = 4;
/// Labelling an answer for a guess takes as long as so many colourings of a scan.
const LABEL_WORK: usize = 4;
/// The parts of each candidate that are fetched from memory before any is needed.
const PREFETCHED: usize = 2;

/// A *part* of a candidate: one layer of one of its groups. Without weights, it is the group.
#[derive(Clone, Copy, Default)]
struct GroupLayer {
    subset: SubsetKey,
    label: u8,
    layer: u8,
}

/// A candidate that may still cost less than the limit.
struct OpenCandidate {
    index: usize,
    column: u32,
    /// Its parts that are yet to be scanned, the largest first.
    parts: Range<usize>,
}

/// Where the parts of the candidates come from.
struct Source<'a> {
    pool: &'a Pool<'a>,
    partitions: &'a Partitions,
    /// Parts of other sizes are left out.
    sizes: Range<usize>,
}

pub struct TwoPlyBound<'a> {
    search: &'a Search<'a>,
    decision: Decision<'a>,
    partitions: Partitions,
    /// For each answer, the subset of it alone.
    singles: Vec<SubsetKey>,
    /// For each layer, how many of the answers it has.
    layer_sizes: Vec<usize>,
    work: AtomicU64,
}

impl<'a> TwoPlyBound<'a> {
    /// None if the words are too many or too long for it, or after a stop. The pool has to hold
    /// the answers, and for each legal guess one that is at least as good.
    pub fn new(search: &'a Search<'a>, decision: Decision<'a>) -> Option<Self> {
        let (Search { lexicon, control, .. }, Decision { answers, pool, .. }) = (search, decision);
        let (features, stride) = pool.telling_rows(answers);
        let lists = FeatureLists { features: &features, stride, weights: None };
        let (members, is_stopped) = (pool.members(answers), || control.is_stopped());
        let partitions =
            Partitions::new(pool.table(), control.simd(), lists, &members, &is_stopped)?;
        let singles = answers.iter().map(|&answer| SubsetKey::single(answer)).collect();
        let layer_sizes = search.layers.iter().map(|layer| layer.size(lexicon, answers)).collect();
        let work = LABEL_WORK * answers.len() * pool.guesses().len();
        control.count_work(work);
        let work = AtomicU64::new(work as u64);
        Some(TwoPlyBound { search, decision, partitions, singles, layer_sizes, work })
    }

    /// Raises the floors where that saves time, and returns the work that it took.
    pub(super) fn raise_if_worth_it(
        search: &Search,
        decision: Decision,
        candidates: &mut [Candidate],
        limit: Cost,
    ) -> u64 {
        let open = candidates.iter().filter(|it| can_reach(it.floor, limit, decision.left));
        let Thresholds { two_ply_from, two_ply_candidates, .. } = *search.thresholds;
        if decision.answers.len() < two_ply_from || open.count() < two_ply_candidates {
            return 0;
        }
        TwoPlyBound::new(search, decision).map_or(0, |bound| {
            bound.raise(candidates, limit, &|_, _| ());
            bound.work()
        })
    }

    /// The guesses of the pool that may cost less than `limit`, ascending. For unweighted answers.
    pub(super) fn survivors(&self, limit: Cost) -> Vec<Candidate> {
        let Decision { pool, weight, .. } = self.decision;
        let candidate = |guess: &GuessGroups| Candidate {
            guess: pool.guesses()[guess.column as usize],
            floor: self.decision.floor(weight - u32::from(guess.groups), guess.may_win().into()),
        };
        let guesses = self.partitions.packs().flat_map(|pack| pack.guesses);
        let mut candidates: Vec<_> = guesses.map(candidate).filter(|it| it.floor < limit).collect();
        self.raise(&mut candidates, limit, &|_, _| ());
        candidates.retain(|candidate| candidate.floor < limit);
        candidates.order_by(|candidate| candidate.guess);
        candidates
    }

    pub(super) fn best_saving(&self) -> u8 {
        self.partitions.best_saving()
    }

    pub(super) fn branching(&self) -> Branching {
        Branching { groups: self.partitions.best_saving().into(), ..Branching::ANY }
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
        let sizes = self.search.thresholds.two_ply_smallest_group..usize::MAX;
        let own = Source { pool: self.decision.pool, partitions: &self.partitions, sizes };
        self.raise_by(&own, candidates, limit, report);
    }

    /// The same for guesses that the pool may lack, and by their parts of these sizes alone. The
    /// floors may also hold the costs of other answers.
    pub fn raise_others(&self, candidates: &mut [Candidate], limit: Cost, sizes: Range<usize>) {
        let (Search { lexicon, control, .. }, answers) = (self.search, self.decision.answers);
        let pool = &Pool::of(lexicon, candidates.iter().map(|it| it.guess).collect(), answers);
        let (features, stride) = pool.telling_rows(answers);
        let lists = FeatureLists { features: &features, stride, weights: None };
        let is_stopped = || control.is_stopped();
        if let Some(it) = &Partitions::new(pool.table(), control.simd(), lists, &[], &is_stopped) {
            self.raise_by(&Source { pool, partitions: it, sizes }, candidates, limit, &|_, _| ());
        }
    }

    fn raise_by(
        &self,
        source: &Source,
        candidates: &mut [Candidate],
        limit: Cost,
        report: &(dyn Fn(usize, usize) + Sync),
    ) {
        let (pool, left) = (source.pool, self.decision.left);
        let mut by_column = vec![None; pool.guesses().len()];
        for (index, candidate) in candidates.iter().enumerate() {
            if (limit == Cost::UNLIMITED || can_reach(candidate.floor, limit, left))
                && let Some(column) = pool.column(candidate.guess)
            {
                by_column[column as usize] = Some(index);
            }
        }
        let (mut parts, mut open) = (Vec::new(), Vec::new());
        let mut sides: [Vec<GroupLayer>; GuessPack::SIZE] = Default::default();
        let mut sums = vec![[SubsetKey::default(); GuessPack::SIZE]; 0x100];
        for pack in source.partitions.packs() {
            if pack.guesses.iter().all(|guess| by_column[guess.column as usize].is_none()) {
                continue;
            } else if self.search.control.is_stopped() {
                return;
            }
            self.find_parts(pack, &source.sizes, &mut sums, &mut sides);
            for (guess, own) in pack.guesses.iter().zip(&mut sides) {
                match by_column[guess.column as usize] {
                    Some(index) => self.raise_by_size(&mut candidates[index], limit, own),
                    None => own.clear(),
                }
            }
            let first = sides.iter().flat_map(|own| own.iter().take(PREFETCHED));
            self.search.savings().prefetch(first.map(|part| part.subset));
            for (guess, own) in pack.guesses.iter().zip(&sides) {
                if let Some(index) = by_column[guess.column as usize] {
                    let start = parts.len();
                    self.raise_by_known(&mut candidates[index], limit, own, &mut parts);
                    open.push(OpenCandidate {
                        index,
                        column: guess.column,
                        parts: start..parts.len(),
                    });
                }
            }
        }
        loop {
            open.retain(|it| !it.parts.is_empty() && candidates[it.index].floor < limit);
            if open.is_empty() || self.search.control.is_stopped() {
                return;
            }
            self.round(source, candidates, limit, &mut open, &parts, report);
        }
    }

    /// Lists the parts of each guess of the pack that have these sizes. `sums` is room for the
    /// groups' keys, and is all zero before and after.
    fn find_parts(
        &self,
        pack: GuessPack,
        sizes: &Range<usize>,
        sums: &mut [[SubsetKey; GuessPack::SIZE]],
        sides: &mut [Vec<GroupLayer>; GuessPack::SIZE],
    ) {
        let (sums, empty) = (&mut sums[..0x100], SubsetKey::empty(self.decision.pool.legal));
        sides.iter_mut().for_each(Vec::clear);
        let mut done = 0;
        for (layer, &size) in (0..).zip(&self.layer_sizes) {
            pack.for_each((done..size).zip(&self.singles[done..size]), |labels, &single| {
                for side in 0..GuessPack::SIZE {
                    sums[labels[side]][side] = sums[labels[side]][side] + single;
                }
            });
            done = size;
            for (side, (guess, parts)) in pack.guesses.iter().zip(&mut *sides).enumerate() {
                // No branch: which groups are large cannot be predicted.
                let mut end = parts.len();
                parts.resize(end + usize::from(guess.groups), GroupLayer::default());
                for (sums, label) in sums.iter().zip(0..guess.groups) {
                    parts[end] = GroupLayer { subset: empty + sums[side], label, layer };
                    end += usize::from(sums[side].size().wrapping_sub(sizes.start) < sizes.len());
                }
                parts.truncate(end);
            }
        }
        sums[..pack.guesses[0].groups as usize + 1].fill(Default::default());
    }

    /// Raises the floor without a scan: no guess saves more on a part than the best does on all the
    /// answers. Drops the parts if that rules the candidate out, and else puts the largest first.
    fn raise_by_size(&self, candidate: &mut Candidate, limit: Cost, parts: &mut Vec<GroupLayer>) {
        let at_most = self.partitions.best_saving();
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
        parts: &[GroupLayer],
        unknown: &mut Vec<GroupLayer>,
    ) {
        let start = unknown.len();
        for (place, part) in parts.iter().enumerate() {
            if place == PREFETCHED {
                self.search.savings().prefetch(parts[place..].iter().map(|part| part.subset));
            }
            match self.search.savings().get(part.subset) {
                Some(best_saving) => {
                    candidate.floor = candidate.floor + self.gain(part, best_saving)
                }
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
        source: &Source,
        candidates: &mut [Candidate],
        limit: Cost,
        open: &mut [OpenCandidate],
        parts: &[GroupLayer],
        report: &(dyn Fn(usize, usize) + Sync),
    ) {
        let all_fit = open.iter().map(|it| it.parts.len()).sum::<usize>() <= SubsetBatch::SIZE;
        let (mut lanes, mut subsets) =
            (KeyMap::default(), SubsetQueue::new(self.search.lexicon, self.decision.answers));
        let mut waiting: Vec<(u32, u32, u32)> = Vec::new();
        for OpenCandidate { index, column, parts: places } in open {
            let (floor, mut hoped) = (&mut candidates[*index].floor, Cost::default());
            while (*floor + hoped < limit || all_fit)
                && let Some(place) = places.next()
            {
                let part = &parts[place];
                if let Some(best_saving) = self.search.savings().get(part.subset) {
                    *floor = *floor + self.gain(part, best_saving);
                    continue;
                }
                hoped = hoped + self.gain(part, self.likely_saving(part));
                let lane = lanes.entry(part.subset.0).or_insert_with(|| {
                    let size = self.layer_sizes[usize::from(part.layer)];
                    subsets.add(part.subset, part.label, &source.partitions.labels(*column)[..size])
                });
                waiting.push((*index as u32, place as u32, *lane));
            }
            if *index % 256 == 0 && self.search.control.is_stopped() {
                return;
            }
        }
        let best_savings = self.scan(&subsets, report);
        for (index, place, lane) in waiting {
            let best_saving = best_savings[lane as usize].load(Relaxed);
            let floor = &mut candidates[index as usize].floor;
            *floor = *floor + self.gain(&parts[place as usize], best_saving);
        }
    }

    /// The best saving on each subset. Where a stop leaves one unscanned, that on all the answers.
    fn scan(&self, subsets: &SubsetQueue, report: &(dyn Fn(usize, usize) + Sync)) -> Vec<AtomicU8> {
        let (control, done) = (self.search.control, AtomicUsize::new(0));
        let order = subsets.alike_together();
        let at_most = self.partitions.best_saving();
        let best_savings: Vec<AtomicU8> = order.iter().map(|_| AtomicU8::new(at_most)).collect();
        let jobs: Vec<&[usize]> = order.chunks(BATCHES_PER_JOB * SubsetBatch::SIZE).collect();
        let scan = |_: &mut (), job: usize| {
            let batch = |lanes: &[usize]| {
                SubsetBatch::new(self.singles.len(), lanes.iter().map(|&lane| subsets.places(lane)))
            };
            let mut batches: Vec<SubsetBatch> =
                jobs[job].chunks(SubsetBatch::SIZE).map(batch).collect();
            SubsetBatch::scan(&mut batches, &self.partitions, control.simd(), &|| {
                control.is_stopped()
            });
            control.count_work(batches.iter().map(|batch| batch.work() as usize).sum());
            if control.is_stopped() {
                return false;
            }
            for (batch, lanes) in batches.iter().zip(jobs[job].chunks(SubsetBatch::SIZE)) {
                for (place, &lane) in lanes.iter().enumerate() {
                    best_savings[lane].store(batch.best_saving(place), Relaxed);
                    self.search.savings().put(subsets.get(lane), batch.best_saving(place));
                }
                self.work.fetch_add(batch.work(), Relaxed);
            }
            report(done.fetch_add(1, Relaxed) + 1, jobs.len());
            true
        };
        in_order(jobs.len()).until_stopped(control).run(|| (), scan);
        best_savings
    }

    fn excess(&self, part: &GroupLayer, best_saving: u8) -> Cost {
        let layer = self.search.layers[usize::from(part.layer)];
        layer.excess(part.subset.size(), best_saving, self.decision.left.saturating_sub(1))
    }

    /// How much a part's own best saving raises the floor, beyond what `raise_by_size` has counted.
    fn gain(&self, part: &GroupLayer, best_saving: u8) -> Cost {
        let at_most = self.partitions.best_saving();
        self.excess(part, best_saving.min(at_most)) - self.excess(part, at_most)
    }

    /// An estimate: the groups of a part grow about as the root of its size.
    fn likely_saving(&self, part: &GroupLayer) -> u8 {
        let (size, all) = (part.subset.size() as f32, self.singles.len() as f32);
        let by_root = f32::from(self.partitions.best_saving()) * (size / all).sqrt();
        by_root.min(0.85 * size) as u8
    }
}

/// Whether this bound may raise the floor to the limit. It sees lost games only two guesses ahead.
fn can_reach(floor: Cost, limit: Cost, left: usize) -> bool {
    floor < limit && left != 1 && (floor.lost() == limit.lost() || left == 3)
}
