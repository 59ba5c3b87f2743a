//! Every search against the definition, on random small lists.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::definition::{Case, cases, every_opening, every_opening_by, merits};
use super::exact::{Cover, TIES_COMPARED, exact};
use super::*;
use crate::search::{Found, Members, Scored};
use crate::testing::Random;
use crate::{Control, Simd};

fn controls() -> impl Iterator<Item = Control> {
    Simd::available().into_iter().map(|simd| Control::default().with_simd(simd))
}

/// The exact search with no seeds, looking ahead from the start.
fn looking_ahead(task: &Task, control: &Control) -> Found {
    exact(task, Some(&Cover::new(task)), Vec::new(), 0, control)
}

fn comparison(all: &[Scored], mark: i64) -> Comparison {
    let count = |order| all.iter().filter(|entry| entry.merit.cmp(&mark) == order).count() as u64;
    let (above, equal) = (count(Ordering::Greater), count(Ordering::Equal));
    Comparison { above, equal, uncounted: 0, all: all.len() as u64 }
}

#[test]
fn singles_are_the_true_top() {
    for (seed, case) in cases(100, 1..=1) {
        let all = every_opening(&case);
        let found = search(&case.task(), Method::Exact, &Control::default());
        assert_eq!(found.entries, case.best(all.clone(), case.top), "seed {seed}");
        let mark = all[all.len() / 2].merit;
        let compared = compare_singles(&case.task(), mark as u32);
        assert_eq!(compared, comparison(&all, mark), "seed {seed}");
    }
}

#[test]
fn pairs_are_the_true_top_and_are_counted_exactly() {
    for (seed, case) in cases(80, 2..=2) {
        let (task, all) = (case.task(), every_opening(&case));
        let expected = case.best(all.clone(), case.top);
        for control in controls() {
            for method in [Method::Exact, Method::Exhaustive] {
                let found = search(&task, method, &control);
                assert_eq!((&found.entries, found.proved), (&expected, true), "seed {seed}");
            }
            for mark in [0, all[all.len() / 3].merit, all[0].merit, all[0].merit + 1] {
                let compared = compare_pairs(&task, mark as u32, &control);
                assert_eq!(compared, comparison(&all, mark), "seed {seed}");
            }
        }
    }
}

#[test]
fn greedy_extends_the_best_openings_by_every_word() {
    for (seed, mut case) in cases(150, 3..=5) {
        let (beam, words) = (1 + seed as usize % 30 * (1 + seed as usize % 7), case.words);
        case.words = if case.given.is_empty() { 2 } else { 1 };
        let mut kept = case.best(every_opening(&case), beam.max(case.top));
        for _ in case.words..words {
            let mut seen = HashSet::new();
            let all_words = 0..case.guesses.len() as u32;
            let longer = kept.iter().flat_map(|start| {
                let new_words = all_words.clone().filter(|word| !start.members.contains(word));
                new_words.map(|word| start.members.and(word))
            });
            let longer = longer.filter(|members: &Members| seen.insert(members.sorted()));
            kept = case.best(longer.map(|it| case.entry(it)).collect(), beam.max(case.top));
        }
        kept.truncate(case.top);
        case.words = words;
        for control in controls() {
            let found = search(&case.task(), Method::Greedy { beam }, &control);
            assert_eq!((&found.entries, found.proved), (&kept, false), "seed {seed}");
        }
    }
}

#[test]
fn the_exact_search_gives_the_true_top() {
    for (seed, case) in cases(600, 3..=5) {
        let all = every_opening(&case);
        let expected = case.best(all.clone(), case.top);
        let (task, control) = (case.task(), Control::default());
        for found in [search(&task, Method::Exact, &control), looking_ahead(&task, &control)] {
            assert!(found.proved && found.bound.is_none() && found.entries.is_sorted());
            assert_eq!(merits(&found.entries), merits(&expected), "seed {seed}");
            let is_real = |entry| all.binary_search(entry).is_ok();
            assert!(found.entries.iter().all(is_real), "seed {seed}");
            assert_eq!(case.best(found.entries.clone(), case.top), found.entries, "seed {seed}");
            // Seeds are offered twice, so they count twice among the ties.
            let last_merit = expected[expected.len() - 1].merit;
            let ties = all.iter().filter(|entry| entry.merit == last_merit).count();
            if !case.distinct && 2 * ties < TIES_COMPARED {
                assert_eq!(found.entries, expected, "seed {seed}");
            }
        }
    }
}

/// Only on lists this long does the search move its multipliers below the root.
#[test]
fn the_exact_search_gives_the_true_scores_on_longer_lists() {
    for seed in 0..30 {
        let counts = |words: usize| 33..=[80, 42, 33][words - 3];
        let case = Case::sized(&mut Random::new(seed), 3..=5, counts);
        let task = case.task();
        let merit = |members: &[u32]| i64::from(task.weights.of(&task.covered(members)));
        let (all, mut seen) = (every_opening_by(&case, merit), HashSet::new());
        let is_new = |entry: &&Scored| !case.distinct || seen.insert(task.covered(&entry.members));
        let expected = Vec::from_iter(all.iter().filter(is_new).take(case.top).map(|it| it.merit));
        let control = Control::default();
        for found in [search(&task, Method::Exact, &control), looking_ahead(&task, &control)] {
            let found = Vec::from_iter(found.entries.iter().map(|entry| merit(&entry.members)));
            assert_eq!(found, expected, "seed {seed}");
        }
    }
}
