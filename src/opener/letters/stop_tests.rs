//! Searches that are stopped: what they return, and how much work they still do.

use super::definition::{Case, cases, every_opening, merits};
use super::exact::{Cover, exact};
use super::extend::OFFERS_PER_CHECK;
use super::*;
use crate::Control;
use crate::coverage::Parts;
use crate::kernel::letters::BLOCK;
use crate::search::Found;
use crate::testing::{Random, on_threads};

const THREADS: usize = 2;
const WORDS: usize = 1500;

/// Five of its words can cover nearly all letters, which makes every search long.
fn long_case(words: usize, top: usize) -> Case {
    let mut random = Random::new(1);
    let guesses = random.puzzle(WORDS, 6, 30).guesses().to_vec();
    Case {
        answers: guesses.clone(),
        guesses,
        given: Vec::new(),
        parts: Parts::LETTERS,
        words,
        top,
        distinct: false,
        weights: None,
        ..Case::random(&mut random, 1..=1)
    }
}

fn assert_valid(case: &Case, found: &Found) {
    assert!(!found.proved && !found.entries.is_empty() && found.entries.is_sorted());
    for entry in found.entries.iter().take(20) {
        assert_eq!(*entry, case.entry(entry.members));
        let members = entry.members.sorted();
        assert!(members.len() == case.words && members.is_sorted_by(|a, b| a < b));
    }
}

#[test]
fn a_stopped_search_is_not_proved_and_its_bound_holds() {
    let mut stopped = 0;
    for (seed, case) in cases(300, 2..=5) {
        let (task, all) = (case.task(), every_opening(&case));
        let control = Control::stopping_after((seed as usize % 25).pow(2) * 8);
        let found = search(&task, Method::Exact, &control);
        assert_eq!(found.entries[0], case.entry(found.entries[0].members), "seed {seed}");
        assert_eq!(found.proved, found.bound.is_none());
        assert!(found.bound.unwrap_or(found.entries[0].merit) >= all[0].merit, "seed {seed}");
        let is_true_top = merits(&found.entries) == merits(&case.best(all, case.top));
        assert!(is_true_top || !found.proved, "seed {seed}");
        stopped += usize::from(!found.proved);
    }
    assert!((50..280).contains(&stopped), "{stopped} searches were stopped");
}

#[test]
fn a_wide_beam_does_little_after_a_stop() {
    let case = long_case(5, 20);
    // The stops fall before the search, among the pairs, and in the first extension.
    for allowed in [0, 100_000, 800_000] {
        let control = Control::stopping_after(allowed);
        let greedy = Method::Greedy { beam: 100_000 };
        assert_valid(&case, &on_threads(THREADS, || search(&case.task(), greedy, &control)));
        // Each thread, and then each later size, goes on to its next look at the clock.
        let most = (THREADS + case.words) * (WORDS + OFFERS_PER_CHECK + BLOCK);
        assert!((1..=most).contains(&control.work_after_stop()), "{}", control.work_after_stop());
    }
}

#[test]
fn an_exact_search_does_little_after_a_stop() {
    for (top, distinct, patience) in
        [(20, false, u64::MAX), (20, false, 0), (500, true, 0), (1_000_000, false, 0)]
    {
        let case = Case { distinct, ..long_case(5, top) };
        let (task, cover) = (case.task(), Cover::new(&case.task()));
        for allowed in [1, 20_000, 60_000, 150_000] {
            let control = Control::stopping_after(allowed);
            let found = exact(&task, Some(&cover), Vec::new(), patience, &control);
            assert!(!found.proved && found.bound.is_some(), "top {top}, after {allowed}");
            assert!(control.work_after_stop() < 10 * WORDS, "{}", control.work_after_stop());
        }
    }
}

#[test]
fn a_stopped_count_of_pairs_brackets_the_true_one() {
    let case = long_case(2, 1);
    let task = case.task();
    let mark = task.weights.of(&task.covered(&[0, 1000]));
    let whole = compare_pairs(&task, mark, &Control::default());
    for allowed in [0, 1, 30_000] {
        let control = Control::stopping_after(allowed);
        let part = on_threads(THREADS, || compare_pairs(&task, mark, &control));
        assert!(whole.uncounted == 0 && part.uncounted > 0 && part.all == whole.all);
        assert!(part.above <= whole.above && part.equal <= whole.equal);
        assert!(whole.above + whole.equal <= part.above + part.equal + part.uncounted);
        assert!(control.work_after_stop() <= THREADS * (WORDS + task.grain.classes_per_job));
    }
}
