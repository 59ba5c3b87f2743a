//! Searches that are stopped, and their progress.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use super::*;
use crate::feedback::Measures;
use crate::opener::{Metric, Query, Search, rank};
use crate::testing::recorded_shares;

/// A control that stops at the given report of progress.
fn stopping_at(report: usize) -> Control {
    let (flag, reports) = (Arc::new(AtomicBool::new(report == 0)), AtomicUsize::new(1));
    Control::default().with_cancel_flag(flag.clone()).with_progress(move |progress| {
        assert!(progress.done <= progress.total);
        flag.fetch_or(reports.fetch_add(1, Ordering::Relaxed) >= report, Ordering::Relaxed);
    })
}

#[test]
fn a_stopped_pair_search_gives_real_pairs_and_a_true_bound() {
    let mut unproved = 0;
    for_random_tasks(5, 25, |task, _| {
        for (metric, plain) in Plain::new(&task).pairs() {
            let task = Task { metric, words: 2, top: 3, ..task };
            for (search, report) in [exact_pairs, exhaustive_pairs].into_iter().cycle().zip(0..8) {
                let found = run(search, &task, &stopping_at(report / 2 * 3));
                assert!(!found.entries.is_empty());
                assert!(found.entries.iter().all(|entry| plain.contains(entry)));
                if found.proved {
                    assert_eq!(found.entries, first(&plain, task.top));
                } else {
                    assert!(found.bound.unwrap() >= plain[0].merit, "{metric:?}");
                    unproved += 1;
                }
            }
        }
    });
    assert!(unproved > 100);
}

#[test]
fn stopped_searches_still_give_a_whole_opening() {
    let puzzle = Random::new(8).puzzle(2000, 8, 20);
    for report in [0, 2, 12, 30] {
        for search in [greedy, unseeded] {
            let found = run(search, &task(&puzzle, 4), &stopping_at(report));
            assert_eq!(found.entries[0].members.len(), 4);
        }
    }
    let found = run(singles, &task(&puzzle, 1), &stopping_at(0)).0;
    assert!(!found.proved && found.bound.unwrap() >= found.entries[0].merit);
}

fn long_list(count: usize, length: usize) -> Puzzle {
    Random::new(13).all_answers(count, length, 30)
}

fn query(metric: Metric, words: usize, search: Search, top: usize) -> Query {
    Query { search, top, beam: top.min(1_000_000), ..Query::new(metric, words) }
}

/// Colouring an answer is the unit of work, and takes a few nanoseconds.
#[test]
fn little_work_is_done_after_a_stop() {
    const MOST_AFTER_STOP: usize = 90_000_000;
    let (short, long) = (long_list(20_000, 5), long_list(20_000, 9));
    let cases = [
        (&long, query(Metric::Entropy, 1, Search::Auto, usize::MAX), 120_000_000),
        (&short, query(Metric::Groups, 2, Search::Exact, 1_000_000), 60_000_000),
        (&short, query(Metric::Remaining, 2, Search::Exact, 20), 30_000_000),
        (&short, query(Metric::Entropy, 2, Search::Exhaustive, 1_000_000), 30_000_000),
        (&short, query(Metric::Entropy, 5, Search::Greedy, 1_000_000), 30_000_000),
        (&long, query(Metric::Worst, 3, Search::Quick, 1_000_000), 0),
    ];
    for (puzzle, query, allowed) in cases {
        let control = Control::stopping_after(allowed);
        let ranking = on_threads(2, || rank(puzzle, &query, &control)).unwrap();
        let after = control.work_after_stop();
        assert!((1..MOST_AFTER_STOP).contains(&after), "{after} for {query:?}");
        assert!(!ranking.proved && ranking.openings.iter().all(|it| it.measures.is_some()));
        let best = &ranking.openings[0];
        assert_eq!(best.words.len(), query.words);
        assert_eq!(best.measures, Some(Measures::of(&best.words, puzzle.answers())));
    }
}

#[test]
fn a_long_census_gives_way_to_the_likeliest_words() {
    let (puzzle, control) = (long_list(50_000, 5), Control::stopping_after(1));
    let query = query(Metric::Worst, 1, Search::Auto, 3);
    let ranking = rank(&puzzle, &query, &control).unwrap();
    assert!(!ranking.proved && ranking.bound.unwrap() <= ranking.openings[0].score);
    assert_eq!(ranking.openings.len(), 3);
}

#[test]
fn a_list_that_a_stop_cuts_short_is_not_proved() {
    let (puzzle, control) = (long_list(20_000, 5), Control::stopping_after(0));
    let lists = Lists::new(&task(&puzzle, 2), &control);
    let entries = vec![lists.entry(Members::from_iter([0, 1])); 5000];
    let mut found = Found { entries, proved: true, bound: None };
    let measures = measure(&lists, &mut found, &control);
    assert!(measures.len() == found.entries.len() && (1..1000).contains(&measures.len()));
    assert_eq!((found.proved, found.bound), (false, Some(found.entries[0].merit)));
}

#[test]
fn progress_rises_through_the_whole_search() {
    let puzzle = long_list(500, 5);
    let searches =
        [(2, Search::Exact), (2, Search::Exhaustive), (3, Search::Greedy), (3, Search::Quick)];
    for (metric, (words, search)) in [Metric::Worst, Metric::Entropy].iter().cycle().zip(searches) {
        let query = query(*metric, words, search, 5);
        let shares = recorded_shares(|control| rank(&puzzle, &query, control).unwrap());
        assert!(shares.is_sorted() && shares[0] < 0.2 && shares[shares.len() - 1] > 0.9);
        assert!(shares.windows(2).all(|pair| pair[1] - pair[0] < 0.4), "{search:?}");
    }
}
