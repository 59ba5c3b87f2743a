//! Searches for the openings whose colours reveal most.

use rayon::prelude::*;

use crate::Control;
use crate::feedback::{ColourMetric, group_sizes};
use crate::search::{Entry, Found, Members, Top};
use crate::words::Word;

/// What to search for.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    /// Alphabetical, at least `words` of them. Results index this list.
    pub guesses: &'a [Word],
    /// Alphabetical, and not empty.
    pub answers: &'a [Word],
    /// Words that every opening starts with.
    pub given: &'a [Word],
    /// How many more words to choose.
    pub words: usize,
    pub metric: ColourMetric,
    pub top: usize,
    pub beam: usize,
}

/// The order of single words of equal merit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ties {
    Alphabetical,
    AnswersFirst,
}

fn entry(task: &Task, members: Members) -> Entry {
    let chosen = members.iter().map(|&index| task.guesses[index as usize]);
    let words: Vec<Word> = task.given.iter().copied().chain(chosen).collect();
    Entry { merit: task.metric.merit(group_sizes(&words, task.answers)), members }
}

fn extensions(task: &Task, base: Members) -> Vec<Entry> {
    let others = (0..task.guesses.len() as u32).into_par_iter().filter(|i| !base.contains(i));
    others.map(|index| entry(task, base.and(index))).collect()
}

/// The true ranking of one more word.
pub(super) fn singles(task: &Task, ties: Ties, _control: &Control) -> Found {
    let mut entries = extensions(task, Members::default());
    entries.sort_by_cached_key(|entry| {
        let is_answer =
            task.answers.binary_search(&task.guesses[entry.members[0] as usize]).is_ok();
        (-entry.merit, ties == Ties::AnswersFirst && !is_answer)
    });
    entries.truncate(task.top);
    Found { entries, proved: true, bound: None }
}

/// The true ranking of two more words.
pub(super) fn exact_pairs(task: &Task, control: &Control) -> Found {
    exhaustive_pairs(task, control)
}

/// The same, by scoring every pair.
pub(super) fn exhaustive_pairs(task: &Task, _control: &Control) -> Found {
    let mut top = Top::new(task.top);
    for second in 0..task.guesses.len() as u32 {
        (0..second).for_each(|first| top.offer(entry(task, Members::from_iter([first, second]))));
    }
    Found { entries: top.into_vec(), proved: true, bound: None }
}

/// Extends the best openings word by word. Members stand in the order added.
pub(super) fn greedy(task: &Task, _control: &Control) -> Found {
    let mut entries = vec![entry(task, Members::default())];
    for _ in 0..task.words {
        entries = entries.iter().flat_map(|base| extensions(task, base.members)).collect();
        entries.sort();
        let mut seen = std::collections::HashSet::new();
        entries.retain(|entry| seen.insert(entry.members.sorted()));
        entries.truncate(task.beam.max(task.top));
    }
    entries.truncate(task.top);
    Found { entries, proved: false, bound: None }
}

/// The best of the seeds and the greedy openings. Members are alphabetical.
pub(super) fn quick(task: &Task, seeds: &[Members], control: &Control) -> Found {
    let mut top = Top::new(task.top);
    let greedy = greedy(task, control).entries.into_iter().map(|entry| entry.members);
    greedy.chain(seeds.iter().copied()).for_each(|start| top.offer(entry(task, start.sorted())));
    Found { entries: top.into_vec(), proved: false, bound: None }
}
