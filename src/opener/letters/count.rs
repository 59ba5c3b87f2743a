//! How many words or pairs score above a mark, and how many exactly that.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::Task;
use crate::coverage::members;
use crate::kernel::letters::{self, Rows, Selection, Stems, Tally};
use crate::search::{Control, Stage, in_order};

/// The classes that one job pairs with one another and with all before them.
pub const CLASSES_PER_JOB: usize = if cfg!(test) { 24 } else { 1024 };
/// The steps in which progress is told. The pairs themselves can outnumber a `usize`.
const PROGRESS_STEPS: u64 = 10_000;

/// How the openings of one size compare with a mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Comparison {
    pub above: u64,
    pub equal: u64,
    /// Those that a stop has left out.
    pub uncounted: u64,
    pub all: u64,
}

pub fn compare_singles(task: &Task, mark: u32) -> Comparison {
    let Tally { above, equal } =
        tally_of(task.guesses.iter().map(|&word| task.weights.of_word(word)), mark);
    Comparison { above, equal, uncounted: 0, all: task.guesses.len() as u64 }
}

pub fn compare_pairs(task: &Task, mark: u32, control: &Control) -> Comparison {
    let all = pairs_among(task.guesses.len() as u64);
    if control.is_stopped() {
        return Comparison { uncounted: all, all, ..Comparison::default() };
    }
    let classes = Classes::new(task);
    let (stems, jobs) = (Stems::new(task.weights.worth(), &classes.rows), classes.jobs());
    let counted = AtomicU64::new(0);
    let run_job = |tally: &mut Tally, job: usize| {
        let done = counted.load(Relaxed) * PROGRESS_STEPS / all.max(1);
        control.report(Stage::ScoringPairs, done as usize, PROGRESS_STEPS as usize);
        *tally += classes.compare(task, &stems, &jobs[job], mark, control);
        counted.fetch_add(jobs[job].pairs, Relaxed);
        true
    };
    let mut tally = Tally::default();
    for part in in_order(jobs.len()).until_stopped(control).run(Tally::default, run_job).states {
        tally += part;
    }
    Comparison {
        above: tally.above,
        equal: tally.equal,
        uncounted: all - counted.into_inner(),
        all,
    }
}

fn pairs_among(words: u64) -> u64 {
    words * words.saturating_sub(1) / 2
}

fn tally_of(scores: impl Iterator<Item = u32>, mark: u32) -> Tally {
    scores.fold(Tally::default(), |Tally { above, equal }, score| Tally {
        above: above + u64::from(score > mark),
        equal: equal + u64::from(score == mark),
    })
}

/// The guesses, with those that always score alike taken as one: under `basic`, the words that
/// have the same letters.
struct Classes {
    /// A word for each class: by the size of the class, then alphabetically.
    rows: Rows,
    /// The classes of each size, and that size.
    groups: Vec<(Range<usize>, u64)>,
    /// Each group's classes by falling score.
    ranked: Vec<u32>,
    /// Where each class stands in `ranked`.
    ranks: Vec<u32>,
}

/// The pairs whose later class is one of these, all of one size.
struct Job {
    ranks: Range<usize>,
    size: u64,
    pairs: u64,
}

impl Classes {
    fn new(task: &Task) -> Self {
        let (rows, sizes) = if task.parts.greens {
            let all: Vec<u32> = (0..task.guesses.len() as u32).collect();
            (task.rows(1, &all), vec![1; all.len()])
        } else {
            sets_of_letters(task)
        };
        let (mut groups, mut start) = (Vec::new(), 0);
        let mut ranked: Vec<u32> = (0..sizes.len() as u32).collect();
        for group in sizes.chunk_by(|a, b| a == b) {
            let classes = start..start + group.len();
            ranked[classes.clone()].par_sort_by_cached_key(|&it| Reverse(rows.scores[it as usize]));
            start = classes.end;
            groups.push((classes, group[0]));
        }
        let mut ranks = vec![0; ranked.len()];
        ranked.iter().zip(0..).for_each(|(&class, rank)| ranks[class as usize] = rank);
        Classes { rows, groups, ranked, ranks }
    }

    fn jobs(&self) -> Vec<Job> {
        let (mut jobs, mut words) = (Vec::new(), 0);
        for &(ref group, size) in &self.groups {
            for start in group.clone().step_by(CLASSES_PER_JOB) {
                let (ranks, before) = (start..group.end.min(start + CLASSES_PER_JOB), words);
                words += size * ranks.len() as u64;
                jobs.push(Job { ranks, size, pairs: pairs_among(words) - pairs_among(before) });
            }
        }
        jobs
    }

    /// It counts ordered pairs, in which a word also meets itself, and then corrects for both.
    fn compare(
        &self,
        task: &Task,
        stems: &Stems,
        job: &Job,
        mark: u32,
        control: &Control,
    ) -> Tally {
        let partners = &self.ranked[job.ranks.clone()];
        let scores = || partners.iter().map(|&class| self.rows.scores[class as usize]);
        // A word adds at most its own score.
        let least = mark.saturating_sub(scores().max().unwrap_or(0));
        let mut selection = Selection::default();
        for &(ref group, size) in &self.groups {
            let ranked = &self.ranked[group.clone()];
            let reaching = ranked.partition_point(|&it| self.rows.scores[it as usize] >= least);
            let end = job.ranks.start.min(group.start + reaching);
            selection.add(stems, &self.ranked_before(end, group), 2 * size);
        }
        let mut own: Vec<u32> =
            partners.iter().copied().filter(|&it| self.rows.scores[it as usize] >= least).collect();
        own.sort_unstable();
        selection.add(stems, &own, job.size);
        if selection.word_count() == 0 {
            return Tally::default();
        }
        control.count_work(selection.word_count());
        let ordered =
            letters::count(control.simd(), task.weights.worth(), stems, &selection, partners, mark);
        let alone = tally_of(scores(), mark);
        let unordered = |ordered: u64, alone: u64| (ordered - alone) * job.size / 2;
        Tally {
            above: unordered(ordered.above, alone.above),
            equal: unordered(ordered.equal, alone.equal),
        }
    }

    /// The classes of the group whose rank is below `end`, alphabetically.
    fn ranked_before(&self, end: usize, group: &Range<usize>) -> Vec<u32> {
        if end <= group.start {
            return Vec::new();
        }
        let (mut classes, mut count) = (vec![0; end - group.start + 1], 0);
        for (class, &rank) in group.clone().zip(&self.ranks[group.clone()]) {
            classes[count] = class as u32;
            count += usize::from((rank as usize) < end);
        }
        classes.truncate(count);
        classes
    }
}

/// Each set of letters, spelled in their order, and how many guesses have it.
fn sets_of_letters(task: &Task) -> (Rows, Vec<u64>) {
    // With the first letter as the highest bit, sets that begin alike sort together.
    let mut keys: Vec<u64> =
        task.guesses.iter().map(|word| word.letter_set().reverse_bits()).collect();
    keys.par_sort_unstable();
    let mut sets: Vec<&[u64]> = keys.chunk_by(|a, b| a == b).collect();
    sets.sort_by_key(|alike| alike.len());
    let length = task.weights.greens.len();
    let mut letters = Vec::with_capacity(length * sets.len());
    for (alike, count) in sets.iter().zip(1..) {
        letters.extend(members(alike[0].reverse_bits()).map(|letter| letter as u8));
        letters.resize(length * count, letters[letters.len() - 1]);
    }
    let sizes = sets.iter().map(|alike| alike.len() as u64).collect();
    (Rows::new(task.weights.worth(), length, letters), sizes)
}
