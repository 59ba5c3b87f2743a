//! How many words or pairs score above a threshold, and how many exactly that.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Task;
use super::classes::{Classes, pairs_among};
use crate::kernel::letters::{PairCounts, WordsByPrefix};
use crate::search::{Control, Stage, in_order};

/// The steps in which progress is told. The pairs themselves can outnumber a `usize`.
const PROGRESS_STEPS: u64 = 10_000;

/// How the openings of one size compare with a threshold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Comparison {
    pub above: u64,
    pub equal: u64,
    /// Those that a stop has left out.
    pub uncounted: u64,
    pub all: u64,
}

pub fn compare_singles(task: &Task, threshold: u32) -> Comparison {
    let PairCounts { above, equal } =
        PairCounts::of(task.guesses.iter().map(|&word| task.weights.of_word(word)), threshold);
    Comparison { above, equal, uncounted: 0, all: task.guesses.len() as u64 }
}

pub fn compare_pairs(task: &Task, threshold: u32, control: &Control) -> Comparison {
    let all = pairs_among(task.guesses.len() as u64);
    if control.is_stopped() {
        return Comparison { uncounted: all, all, ..Comparison::default() };
    }
    let classes = Classes::new(task);
    let prefixes = WordsByPrefix::new(task.weights.worth(), &classes.rows);
    let jobs = classes.jobs(task.grain.classes_per_job);
    let counted = AtomicU64::new(0);
    let run_job = |tally: &mut PairCounts, job: usize| {
        let done = counted.load(Relaxed) * PROGRESS_STEPS / all.max(1);
        control.report(Stage::ScoringPairs, done as usize, PROGRESS_STEPS as usize);
        *tally += classes.compare(task, &prefixes, &jobs[job], threshold, control);
        counted.fetch_add(jobs[job].pairs, Relaxed);
        true
    };
    let worked = in_order(jobs.len()).until_stopped(control).run(PairCounts::default, run_job);
    let above = worked.states.iter().map(|tally| tally.above).sum();
    let equal = worked.states.iter().map(|tally| tally.equal).sum();
    Comparison { above, equal, uncounted: all - counted.into_inner(), all }
}
