//! Searches without a proof: greedy extension, and swapping words while that helps.

use std::collections::{BTreeSet, HashMap};

use super::Task;
use super::base::Base;
use super::lists::Lists;
use super::singles::best_words;
use super::sweep::{Leaders, most_promising};
use crate::Control;
use crate::kernel::colours::LabelCounter;
use crate::search::{Found, Members, Scored, Stage, in_order};

/// The quick search tries this many words on each base.
const SHORTLIST: usize = 32;
/// It keeps this many times the beam of openings, since many are anagrams of each other.
const WIDER: usize = 2;
/// And this many times more first words: the best openings seldom hold the best single words.
const MORE_FIRST_WORDS: usize = 5;
/// Finding the best single words takes about as long as extending this many bases.
const FIRST_STEP: usize = 5;

/// Extends each of the best openings by every word, again and again. Members stand in the order
/// added.
pub fn greedy(lists: &Lists, control: &Control) -> Found {
    let task = lists.task;
    let width = task.beam.max(task.top);
    let mut entries = grow(lists, |_| width, usize::MAX, control);
    entries.truncate(task.top);
    Found { entries, proved: false, bound: None }
}

/// Starts from the seeds and from greedy openings, and swaps words while that helps. Members are
/// alphabetical.
pub fn quick(lists: &Lists, seeds: &[Members], control: &Control) -> Found {
    let (task, [growing, climbing]) = (lists.task, control.split([1.0, 2.0]));
    let width = task.beam.saturating_mul(WIDER).max(bases_for(task.top, lists));
    let kept = |size: usize| match size {
        _ if size == task.words => width.max(task.top),
        1 => width.saturating_mul(MORE_FIRST_WORDS),
        _ => width,
    };
    let grown = grow(lists, kept, SHORTLIST, &growing);
    drop(growing);
    let grown = grown.iter().map(|entry| Scored { members: entry.members.sorted(), ..*entry });
    let seeds =
        seeds.iter().take(if control.is_stopped() { lists.rows_after_stop() } else { usize::MAX });
    let seeds: Vec<Scored> = seeds.map(|seed| lists.entry(seed.sorted())).collect();
    let leaders = Leaders::new(task.top);
    grown.clone().chain(seeds.iter().copied()).for_each(|entry| leaders.lock().offer(entry));
    climb(lists, grown.take(width).chain(seeds).collect(), &leaders, &climbing);
    Found { entries: leaders.into_vec(), proved: false, bound: None }
}

/// So many bases give `count` different openings, where the guesses allow it.
fn bases_for(count: usize, lists: &Lists) -> usize {
    let Task { guesses, words, .. } = lists.task;
    count.saturating_mul(words).div_ceil(guesses.len() - words + 1)
}

/// Keeps the `kept` best openings of each size in turn. Each is extended by its
/// `shortlist` most promising words, or by more if that would give too few openings.
fn grow(
    lists: &Lists,
    kept: impl Fn(usize) -> usize,
    shortlist: usize,
    control: &Control,
) -> Vec<Scored> {
    let (words, guesses) = (lists.task.words, lists.task.guesses.len());
    // A step's work goes by its bases. The first has one, but tries every word on it in earnest.
    let bases_of = |size: usize| match size {
        1 => FIRST_STEP,
        2 => kept(1).min(guesses),
        _ => kept(size - 1),
    };
    let mut steps = control.split_into(&Vec::from_iter((1..=words).map(|it| bases_of(it) as f64)));
    let first = best_words(lists, kept(1), &steps.remove(0)).0.entries;
    (2..=words).zip(steps).fold(first, |bases, (size, control)| {
        let shortlist = shortlist.max(kept(size).saturating_mul(size).div_ceil(bases.len()));
        let leaders = Leaders::new(kept(size));
        let work = |counter: &mut LabelCounter, job: usize| {
            control.report(Stage::AddingWords, job, bases.len());
            let base = Base::new(lists, bases[job].members);
            let count =
                if control.is_stopped() { shortlist.min(lists.stride()) } else { shortlist };
            most_promising(&base, count).chunks(lists.stride()).all(|guesses| {
                leaders.try_words(&base, guesses, counter);
                !control.is_stopped()
            })
        };
        in_order(bases.len()).until_stopped(&control).run(|| lists.counter(), work);
        let mut entries = leaders.into_vec();
        if control.is_stopped() {
            entries.truncate(lists.rows_after_stop());
        }
        in_order_added(entries, &bases)
    })
}

/// Writes each opening as the best base that it holds, then its other word.
fn in_order_added(mut entries: Vec<Scored>, bases: &[Scored]) -> Vec<Scored> {
    let by_words: HashMap<Members, usize> =
        bases.iter().map(|base| base.members.sorted()).zip(0..).collect();
    for entry in &mut entries {
        let held = all_but_one(entry.members)
            .filter_map(|(rest, word)| Some((bases[*by_words.get(&rest)?], word)));
        entry.members = held.min().map_or(entry.members, |(base, word)| base.members.and(word));
    }
    entries.sort();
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
fn climb(lists: &Lists, mut climbers: BTreeSet<Scored>, leaders: &Leaders, control: &Control) {
    let mut best_with: HashMap<Members, Option<Scored>> = HashMap::new();
    let mut later_rounds = control.clone();
    while !climbers.is_empty() && !control.is_stopped() {
        // Each round has about half the climbers of the one before.
        let [round, rest] = later_rounds.split([1.0, 1.0]);
        later_rounds = rest;
        let rests = climbers.iter().flat_map(|entry| all_but_one(entry.members));
        let new = rests.map(|(rest, _)| rest).filter(|rest| !best_with.contains_key(rest));
        let new = Vec::from_iter(BTreeSet::from_iter(new));
        let best = complete(lists, &new, leaders, &round);
        if control.is_stopped() {
            return;
        }
        best_with.extend(new.into_iter().zip(best));
        let step = |climber: &Scored| {
            let swaps = all_but_one(climber.members).filter_map(|(rest, _)| best_with[&rest]);
            swaps.min().filter(|swap| swap.merit > climber.merit)
        };
        climbers = climbers.iter().filter_map(step).collect();
        let best = Vec::from_iter(leaders.lock().iter().copied().take(lists.task.beam));
        let is_new = |(rest, _)| !best_with.contains_key(&rest);
        climbers.extend(best.into_iter().filter(|entry| all_but_one(entry.members).any(is_new)));
    }
}

/// The best opening found for each base, up to a stop. The leaders get to see the others too.
fn complete(
    lists: &Lists,
    bases: &[Members],
    leaders: &Leaders,
    control: &Control,
) -> Vec<Option<Scored>> {
    let work = |counter: &mut LabelCounter, job: usize| {
        control.report(Stage::SwappingWords, job, bases.len());
        let (base, found) = (Base::new(lists, bases[job]), Leaders::new(lists.task.top));
        found.try_words(&base, &most_promising(&base, SHORTLIST), counter);
        let entries = found.into_vec();
        entries.iter().for_each(|&entry| leaders.lock().offer(entry));
        Some(entries.first().copied())
    };
    in_order(bases.len()).until_stopped(control).map(|| lists.counter(), work)
}
