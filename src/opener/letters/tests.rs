//! Every search against the definition, on random small lists.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::definition::{Case, every_opening, every_opening_by};
use super::exact::TIES_COMPARED;
use super::*;
use crate::search::Members;
use crate::testing::Random;
use crate::{Control, Simd};

fn cases(count: u64, words: std::ops::RangeInclusive<usize>) -> impl Iterator<Item = (u64, Case)> {
    (0..count).map(move |seed| (seed, Case::random(&mut Random::new(seed), words.clone())))
}

fn controls() -> impl Iterator<Item = Control> {
    Simd::available().into_iter().map(|simd| Control::default().with_simd(simd))
}

/// A control that stops the search at its so-manyth report of progress.
fn stopping_at(report: usize) -> Control {
    let (flag, reports) = (Arc::new(AtomicBool::new(report == 0)), AtomicUsize::new(1));
    Control::default().with_cancel_flag(flag.clone()).with_progress(move |_| {
        flag.fetch_or(reports.fetch_add(1, Relaxed) >= report, Relaxed);
    })
}

#[test]
fn singles_are_the_true_top() {
    for (seed, case) in cases(100, 1..=1) {
        let all = every_opening(&case);
        assert_eq!(singles(&case.task()).entries, case.best(all.clone(), case.top), "seed {seed}");
        let floor = all[all.len() / 2].merit;
        let reaching = all.iter().filter(|entry| entry.merit >= floor).count();
        assert_eq!(count_singles(&case.task(), floor as u32), reaching as u64, "seed {seed}");
    }
}

#[test]
fn pairs_are_the_true_top_and_are_counted_exactly() {
    for (seed, case) in cases(80, 2..=2) {
        let (task, all) = (case.task(), every_opening(&case));
        let expected = case.best(all.clone(), case.top);
        let floors = [0, all[all.len() / 3].merit, all[0].merit, all[0].merit + 1];
        let counts = floors.map(|floor| all.iter().filter(|it| it.merit >= floor).count() as u64);
        for control in controls() {
            for pruning in [Pruning::On, Pruning::Off] {
                let found = pairs(&task, pruning, &control);
                assert_eq!((&found.entries, found.proved), (&expected, true), "seed {seed}");
            }
            assert_eq!(count_pairs(&task, floors.map(|it| it as u32), &control), counts);
        }
    }
}

#[test]
fn greedy_extends_the_best_openings_by_every_word() {
    for (seed, mut case) in cases(150, 3..=5) {
        let (beam, words) = (1 + seed as usize % 30, case.words);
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
            let found = greedy(&case.task(), beam, &control);
            assert_eq!((&found.entries, found.proved), (&kept, false), "seed {seed}");
        }
    }
}

#[test]
fn the_exact_search_gives_the_true_top() {
    for (seed, case) in cases(600, 3..=5) {
        let all = every_opening(&case);
        let expected = case.best(all.clone(), case.top);
        let found = exact(&case.task(), &Control::default());
        assert!(found.proved && found.bound.is_none() && found.entries.is_sorted());
        let merits = |entries: &[Entry]| entries.iter().map(|it| it.merit).collect::<Vec<i64>>();
        assert_eq!(merits(&found.entries), merits(&expected), "seed {seed}");
        assert!(found.entries.iter().all(|entry| all.binary_search(entry).is_ok()), "seed {seed}");
        assert_eq!(case.best(found.entries.clone(), case.top), found.entries, "seed {seed}");
        // Seeds are offered twice, so they count twice among the ties.
        let last_merit = expected[expected.len() - 1].merit;
        let ties = all.iter().filter(|entry| entry.merit == last_merit).count();
        if !case.distinct && 2 * ties < TIES_COMPARED {
            assert_eq!(found.entries, expected, "seed {seed}");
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
        let mut all = every_opening_by(&case, |members| Entry { merit: merit(&members), members });
        let mut seen = HashSet::new();
        all.retain(|entry| !case.distinct || seen.insert(task.covered(&entry.members)));
        let found = exact(&task, &Control::default()).entries;
        let expected = all.iter().take(case.top).map(|entry| entry.merit);
        assert!(found.iter().map(|entry| merit(&entry.members)).eq(expected), "seed {seed}");
    }
}

#[test]
fn a_stopped_search_is_not_proved_and_its_bound_holds() {
    let mut stopped = 0;
    for (seed, case) in cases(200, 2..=5) {
        let (task, control) = (case.task(), stopping_at(seed as usize % 9));
        let found = match case.words {
            2 => pairs(&task, Pruning::On, &control),
            _ => exact(&task, &control),
        };
        let best = every_opening(&case)[0].merit;
        assert_eq!(found.entries[0], case.entry(found.entries[0].members), "seed {seed}");
        assert_eq!(found.proved, found.bound.is_none());
        assert!(found.bound.unwrap_or(found.entries[0].merit) >= best, "seed {seed}");
        stopped += usize::from(!found.proved);
    }
    assert!(stopped > 50, "only {stopped} searches were stopped");
}
