//! A quick search for the openings with the lowest floors.

use std::collections::BTreeSet;

use super::anagrams::{Letters, anagrams};
use super::{Column, Field};
use crate::parallel;
use crate::play::search::Cost;
use crate::search::Top;

/// The openings of each length that are extended.
const WIDTH: usize = 64;
/// So many openings with the lowest floors, at least, are estimated.
const ESTIMATED: usize = 2000;
/// The prefixes that share a pass over the table.
const PREFIXES_PER_JOB: usize = 8;
/// The anagrams of so many different collections of letters are tried.
const RESPELLED: usize = 12;

/// Openings by their floors. The columns of each ascend.
type Ranked = Top<(Cost, Vec<Column>)>;

/// Up to `count` sets of so many choices, the most promising first. A stop may leave none.
///
/// A beam search grows them word by word. Then each word of the best is swapped for every other,
/// until that finds nothing new. The best openings share their letters more than their words, so
/// the anagrams of the best come next. The sizes of their groups decide the order.
pub fn promising(field: &Field, words: usize, count: usize) -> Vec<Vec<Column>> {
    let (mut tried, kept) = (BTreeSet::new(), count.max(ESTIMATED));
    let mut best = Ranked::new(kept);
    best.offer((Cost::default(), Vec::new()));
    for _ in 0..words {
        let prefixes = Vec::from_iter(best.iter().take(WIDTH).map(|(_, columns)| columns.clone()));
        best = Ranked::new(kept);
        extend(field, &prefixes, &mut best);
        tried.extend(prefixes);
    }
    loop {
        let mut prefixes = Vec::new();
        for (_, columns) in best.iter().take(WIDTH) {
            let without = |place| [&columns[..place], &columns[place + 1..]].concat();
            prefixes.extend((0..words).map(without).filter(|it| tried.insert(it.clone())));
        }
        if prefixes.is_empty() {
            break;
        }
        extend(field, &prefixes, &mut best);
    }
    add_anagrams(field, words, &mut best);
    let (floors, openings): (Vec<Cost>, Vec<_>) = best.into_vec().into_iter().unzip();
    let excesses = costs_of(&openings, &|columns| Cost::new(0, field.likely_excess(columns)));
    let estimates = floors.into_iter().zip(excesses).map(|(floor, excess)| floor + excess);
    let mut best = Vec::from_iter(estimates.zip(openings));
    best.sort_unstable();
    best.into_iter().take(count).map(|(_, columns)| columns).collect()
}

/// On all threads.
fn costs_of(openings: &[Vec<Column>], cost: &(dyn Fn(&[Column]) -> Cost + Sync)) -> Vec<Cost> {
    parallel::map(openings.len(), |it| cost(&openings[it]))
}

fn add_anagrams(field: &Field, words: usize, best: &mut Ranked) {
    let letters = |columns: &[Column]| Letters::of(columns.iter().map(|&it| field.word(it)));
    let choices = Vec::from_iter((0..field.choices).map(|column| (column, letters(&[column]))));
    let mut collections = Vec::new();
    for own in best.iter().map(|(_, columns)| letters(columns)) {
        if words > 1 && collections.len() < RESPELLED && !collections.contains(&own) {
            collections.push(own);
        }
    }
    let floor = |columns: &[Column]| {
        field.last_word(&field.prefix(&columns[..words - 1]), columns[words - 1]).floor
    };
    for letters in collections.into_iter().take_while(|_| !field.control.is_stopped()) {
        let found = anagrams(letters, words, &choices);
        costs_of(&found, &floor).into_iter().zip(found).for_each(|opening| best.offer(opening));
    }
}

/// Adds every word to every prefix, and keeps the best openings.
fn extend(field: &Field, prefixes: &[Vec<Column>], best: &mut Ranked) {
    // The first prefix sets a limit for the others.
    let (first, others) = prefixes.split_at(prefixes.len().min(1));
    for prefixes in [first, others] {
        let limit = best.last().map_or(Cost::UNLIMITED, |(floor, _)| floor.next());
        let jobs = Vec::from_iter(prefixes.chunks(PREFIXES_PER_JOB));
        let found = parallel::map(jobs.len(), |job| {
            let prefixes = Vec::from_iter(jobs[job].iter().map(|it| (field.prefix(it), 0)));
            field.last_words(&prefixes, limit)
        });
        for (prefix, words) in prefixes.iter().zip(found.into_iter().flatten()) {
            for word in words {
                let mut columns = prefix.clone();
                columns.insert(prefix.partition_point(|&it| it < word.column), word.column);
                best.offer((word.floor, columns));
            }
        }
    }
}
