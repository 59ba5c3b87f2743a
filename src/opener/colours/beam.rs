//! Searches without a proof: greedy extension, and swapping words while that helps.

use std::collections::{BTreeSet, HashMap};
use std::sync::OnceLock;

use super::Task;
use super::base::Base;
use super::lists::Lists;
use super::singles::best_words;
use super::sweep::{Leaders, most_promising, run_in_order};
use crate::Control;
use crate::search::{Entry, Found, Members};

/// The quick search tries this many words on each base.
const SHORTLIST: usize = 32;
/// It keeps this many times the beam of openings, since many are anagrams of each other.
const WIDER: usize = 2;
/// And this many times more first words: the best openings seldom hold the best single words.
const MORE_FIRST_WORDS: usize = 5;

/// Extends each of the best openings by every word, again and again. Members stand in the order
/// added.
pub fn greedy(task: &Task, control: &Control) -> Found {
    let lists = Lists::new(task, control);
    let width = task.beam.max(task.top);
    let mut entries = grow(&lists, |_| width, usize::MAX);
    entries.truncate(task.top);
    Found { entries, proved: false, bound: None }
}

/// Starts from the seeds and from greedy openings, and swaps words while that helps. Members are
/// alphabetical.
pub fn quick(task: &Task, seeds: &[Members], control: &Control) -> Found {
    let lists = Lists::new(task, control);
    let width = task.beam.saturating_mul(WIDER).max(bases_for(task.top, &lists));
    let kept = |size: usize| match size {
        _ if size == task.words => width.max(task.top),
        1 => width.saturating_mul(MORE_FIRST_WORDS),
        _ => width,
    };
    let grown = grow(&lists, kept, SHORTLIST);
    let grown = grown.iter().map(|entry| Entry { members: entry.members.sorted(), ..*entry });
    let seeds: Vec<Entry> = seeds.iter().map(|seed| lists.entry(seed.sorted())).collect();
    let leaders = Leaders::new(task.top);
    grown.clone().chain(seeds.iter().copied()).for_each(|entry| leaders.lock().offer(entry));
    climb(&lists, grown.take(width).chain(seeds).collect(), &leaders);
    Found { entries: leaders.into_vec(), proved: false, bound: None }
}

/// So many bases give `count` different openings, where the guesses allow it.
fn bases_for(count: usize, lists: &Lists) -> usize {
    let Task { guesses, words, .. } = lists.task;
    count.saturating_mul(words).div_ceil(guesses.len() - words + 1)
}

/// Keeps the `kept` best openings of each size in turn. Each is extended by its
/// `shortlist` most promising words, or by more if that would give too few openings.
fn grow(lists: &Lists, kept: impl Fn(usize) -> usize, shortlist: usize) -> Vec<Entry> {
    let words = lists.task.words;
    (2..=words).fold(best_words(lists, kept(1)).entries, |bases, size| {
        let shortlist = shortlist.max(kept(size).saturating_mul(size).div_ceil(bases.len()));
        let leaders = Leaders::new(kept(size));
        run_in_order(lists, bases.len(), |job, tally| {
            let total = (words - 1) * bases.len();
            lists.control.report("adding words", (size - 2) * bases.len() + job, total);
            let base = Base::new(lists, bases[job].members);
            most_promising(&base, shortlist).chunks(lists.stride()).all(|guesses| {
                leaders.try_words(&base, guesses, tally);
                !lists.control.is_stopped()
            })
        });
        in_order_added(leaders.into_vec(), &bases)
    })
}

/// Writes each opening as the best base that it holds, then its other word.
fn in_order_added(mut entries: Vec<Entry>, bases: &[Entry]) -> Vec<Entry> {
    let by_words: HashMap<Members, Entry> =
        bases.iter().map(|base| (base.members.sorted(), *base)).collect();
    for entry in &mut entries {
        let held = all_but_one(entry.members)
            .filter_map(|(rest, word)| Some((*by_words.get(&rest)?, word)));
        entry.members = held.min().map_or(entry.members, |(base, word)| base.members.and(word));
    }
    entries.sort_unstable();
    entries
}

/// Each way to take one word out: the rest, and that word.
fn all_but_one(members: Members) -> impl Iterator<Item = (Members, u32)> {
    (0..members.len()).map(move |place| {
        let word = members[place];
        (members.iter().copied().filter(|&other| other != word).collect(), word)
    })
}

/// Moves every climber to the best opening that is one swap away, until none is better. New leaders
/// climb too. Each round is complete before the next starts, so threads do not change the result.
fn climb(lists: &Lists, mut climbers: BTreeSet<Entry>, leaders: &Leaders) {
    let mut best_with: HashMap<Members, Option<Entry>> = HashMap::new();
    while !climbers.is_empty() && !lists.control.is_stopped() {
        let rests = climbers.iter().flat_map(|entry| all_but_one(entry.members));
        let new = rests.map(|(rest, _)| rest).filter(|rest| !best_with.contains_key(rest));
        let new = Vec::from_iter(BTreeSet::from_iter(new));
        let best = complete(lists, &new, leaders);
        best_with.extend(new.into_iter().zip(best));
        let step = |climber: &Entry| {
            let swaps = all_but_one(climber.members).filter_map(|(rest, _)| best_with[&rest]);
            swaps.min().filter(|swap| swap.merit > climber.merit)
        };
        climbers = climbers.iter().filter_map(step).collect();
        let best = leaders.lock().clone().into_vec().into_iter().take(lists.task.beam);
        let is_new = |(rest, _)| !best_with.contains_key(&rest);
        climbers.extend(best.filter(|entry| all_but_one(entry.members).any(is_new)));
    }
}

/// The best opening found for each base. The leaders get to see the others too.
fn complete(lists: &Lists, bases: &[Members], leaders: &Leaders) -> Vec<Option<Entry>> {
    let best = vec![OnceLock::new(); bases.len()];
    run_in_order(lists, bases.len(), |job, tally| {
        lists.control.report("swapping words", job, bases.len());
        let (base, found) = (Base::new(lists, bases[job]), Leaders::new(lists.task.top));
        found.try_words(&base, &most_promising(&base, SHORTLIST), tally);
        for entry in found.into_vec() {
            best[job].get_or_init(|| entry);
            leaders.lock().offer(entry);
        }
        true
    });
    best.into_iter().map(OnceLock::into_inner).collect()
}
