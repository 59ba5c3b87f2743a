//! Every search against a plain colouring loop, on seeded random lists.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use super::base::Base;
use super::lists::Lists;
use super::*;
use crate::feedback::{Logs, Measures, Pattern, Summary};
use crate::opener::query::put_answers_first;
use crate::search::{Entry, Members};
use crate::testing::Random;
use crate::words::{Puzzle, WordList};
use crate::{Control, Simd};

const METRICS: [ColourMetric; 4] =
    [ColourMetric::Entropy, ColourMetric::Remaining, ColourMetric::Worst, ColourMetric::Groups];

/// Scores openings by the definition.
struct Plain {
    /// For each guess, its colours on each answer, as a number of 20 bits.
    rows: Vec<Vec<u128>>,
    given: Vec<Vec<u128>>,
    logs: Logs,
}

impl Plain {
    fn new(task: &Task) -> Self {
        let code =
            |pattern: Pattern| pattern.colours().fold(0, |code, colour| 3 * code + colour as u128);
        let row = |&word: &Word| task.answers.iter().map(|&a| code(Pattern::of(word, a))).collect();
        Plain {
            rows: task.guesses.iter().map(row).collect(),
            given: task.given.iter().map(row).collect(),
            logs: Logs::new(task.answers.len(), task.answers.len()),
        }
    }

    fn summary(&self, members: Members) -> Summary {
        let mut keys = vec![0u128; self.rows[0].len()];
        for row in self.given.iter().chain(members.iter().map(|&i| &self.rows[i as usize])) {
            for (key, code) in keys.iter_mut().zip(row) {
                *key = *key << 20 | code;
            }
        }
        keys.sort_unstable();
        Summary::of(keys.chunk_by(|a, b| a == b).map(|group| group.len() as u32), &self.logs)
    }

    fn entry(&self, metric: ColourMetric, members: Members) -> Entry {
        Entry { merit: metric.merit(self.summary(members)), members }
    }

    fn singles(&self, metric: ColourMetric) -> Vec<Entry> {
        let guesses = 0..self.rows.len() as u32;
        sorted(guesses.map(|guess| self.entry(metric, Members::default().and(guess))))
    }

    /// The ranking of all pairs under each metric.
    fn pairs(&self) -> [(ColourMetric, Vec<Entry>); 4] {
        let pairs = (0..self.rows.len() as u32).flat_map(|b| (0..b).map(move |a| [a, b]));
        let pairs: Vec<_> = pairs.map(Members::from_iter).map(|m| (m, self.summary(m))).collect();
        METRICS.map(|metric| {
            let entry = |&(members, summary)| Entry { merit: metric.merit(summary), members };
            (metric, sorted(pairs.iter().map(entry)))
        })
    }
}

fn sorted(entries: impl Iterator<Item = Entry>) -> Vec<Entry> {
    BTreeSet::from_iter(entries).into_iter().collect()
}

fn first(entries: &[Entry], count: usize) -> &[Entry] {
    &entries[..count.min(entries.len())]
}

fn task(puzzle: &Puzzle, words: usize) -> Task<'_> {
    let (guesses, answers) = (puzzle.guesses(), puzzle.answers());
    Task { guesses, answers, given: &[], words, metric: ColourMetric::Entropy, top: 5, beam: 3 }
}

/// Calls the check with tasks of many shapes: some with a given word, some with answers enough for
/// heavy cells, some whose letters repeat up to the whole word.
fn for_random_tasks(seed: u64, count: usize, mut check: impl FnMut(Task, &Control)) {
    let mut random = Random::new(seed);
    for _ in 0..count {
        let length = random.pick(&[2, 3, 4, 5, 5, 5, 6, 8, 12]);
        let (size, letters) = (random.pick(&[12, 60, 300, 1500]), random.pick(&[2, 3, 8, 26, 64]));
        let puzzle = random.puzzle(size, length, letters);
        let guesses = BTreeSet::from_iter((0..30).map(|_| random.pick(puzzle.guesses())));
        let guesses = Vec::from_iter(guesses);
        let given = [random.pick(puzzle.guesses())];
        let task = Task {
            guesses: &guesses,
            given: &given[..random.pick(&[0, 0, 1])],
            words: random.within(2..=5).min(guesses.len()),
            metric: random.pick(&METRICS),
            top: random.pick(&[1, 2, 7, 1000]),
            ..task(&puzzle, 2)
        };
        if guesses.len() >= 2 {
            check(task, &Control::default().with_simd(random.pick(&Simd::available())));
        }
    }
}

#[test]
fn singles_are_the_true_ranking() {
    for_random_tasks(1, 150, |task, control| {
        let task = Task { words: 1, ..task };
        let mut plain = Plain::new(&task).singles(task.metric);
        let found = singles(&task, control).0;
        assert!(found.proved);
        assert_eq!(found.entries, first(&plain, task.top));
        let is_answer =
            |entry: &Entry| task.answers.contains(&task.guesses[entry.members[0] as usize]);
        plain.sort_by_key(|entry| (-entry.merit, !is_answer(entry)));
        let mut guesses = task.guesses.to_vec();
        put_answers_first(&mut guesses, task.answers);
        let found = singles(&Task { guesses: &guesses, ..task }, control).0;
        let rows = |entries: &[Entry], guesses: &[Word]| {
            Vec::from_iter(entries.iter().map(|it| (it.merit, guesses[it.members[0] as usize])))
        };
        assert_eq!(rows(&found.entries, &guesses), rows(first(&plain, task.top), task.guesses));
    });
}

#[test]
fn singles_by_census_are_the_true_ranking() {
    let puzzle = Puzzle::new(WordList::from_words(Random::new(2).words(900, 3, 20)).unwrap());
    let (control, plain) = (Control::default(), Plain::new(&task(&puzzle, 1)));
    assert!(Lists::new(&task(&puzzle, 1), &control).splitter.census(puzzle.guesses()).is_some());
    for metric in METRICS {
        let task = Task { metric, top: usize::MAX, ..task(&puzzle, 1) };
        let (found, measures) = singles(&task, &control);
        assert_eq!(found.entries, plain.singles(metric));
        let words = found.entries.iter().map(|entry| [task.guesses[entry.members[0] as usize]]);
        assert_eq!(
            measures,
            Some(Measures::of_each(&Vec::from_iter(words), task.answers, &control))
        );
    }
}

#[test]
fn pairs_are_the_true_ranking() {
    for_random_tasks(3, 70, |task, control| {
        for (metric, plain) in Plain::new(&task).pairs() {
            let task = Task { metric, words: 2, ..task };
            for found in [exact_pairs(&task, control), exhaustive_pairs(&task, control)] {
                assert!(found.proved && found.bound.is_none());
                assert_eq!(found.entries, first(&plain, task.top), "{metric:?}");
            }
        }
    });
}

#[test]
fn no_bound_rules_out_a_merit_that_is_reached() {
    for_random_tasks(4, 150, |task, control| {
        let (lists, plain) = (Lists::new(&task, control), Plain::new(&task));
        let (base, mut tally) = (Base::new(&lists, Members::default().and(0)), lists.tally());
        for guess in lists.guesses() {
            let merit = plain.entry(task.metric, base.members.and(guess)).merit;
            assert!(base.may_reach(guess, merit) && merit <= base.ceiling());
            assert_eq!(base.merit(guess, merit, &mut tally), Some(merit));
            assert_eq!(base.merit(guess, merit + 1, &mut tally), None);
        }
    });
}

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
                let found = search(&task, &stopping_at(report / 2 * 3));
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
fn greedy_keeps_the_best_extensions_in_the_order_added() {
    for_random_tasks(6, 60, |task, control| {
        let (task, plain) = (Task { top: task.top.min(7), ..task }, Plain::new(&task));
        let mut beam = vec![Entry { merit: 0, members: Members::default() }];
        for _ in 0..task.words {
            let mut added = HashMap::new();
            for base in beam.iter().map(|entry| entry.members) {
                for guess in (0..task.guesses.len() as u32).filter(|guess| !base.contains(guess)) {
                    added.entry(base.and(guess).sorted()).or_insert(base.and(guess));
                }
            }
            let best = sorted(added.keys().map(|&members| plain.entry(task.metric, members)));
            let kept = first(&best, task.beam.max(task.top)).iter();
            beam = sorted(kept.map(|entry| Entry { members: added[&entry.members], ..*entry }));
        }
        assert_eq!(greedy(&task, control).entries, first(&beam, task.top));
    });
}

#[test]
fn the_quick_search_fills_its_list_and_ends_where_no_swap_helps() {
    for_random_tasks(7, 50, |task, control| {
        let (plain, count) = (Plain::new(&task), task.guesses.len());
        let seed: Members = (0..task.words as u32).collect();
        let found = quick(&task, &[seed], control);
        let openings = (0..task.words).fold(1, |ways, taken| ways * (count - taken) / (taken + 1));
        assert_eq!((found.entries.len(), found.proved), (task.top.min(openings), false));
        for entry in first(&found.entries, 10) {
            assert_eq!(*entry, plain.entry(task.metric, entry.members.sorted()));
        }
        let best = found.entries[0];
        assert!(best.merit >= plain.entry(task.metric, seed).merit);
        for (&out, new) in best.members.iter().flat_map(|m| (0..count as u32).map(move |g| (m, g)))
        {
            let swapped = best.members.iter().map(|&word| if word == out { new } else { word });
            assert!(plain.entry(task.metric, swapped.collect()).merit <= best.merit);
        }
    });
}

#[test]
fn stopped_searches_still_give_a_whole_opening() {
    let puzzle = Random::new(8).puzzle(2000, 8, 20);
    for report in [0, 2, 12, 30] {
        let task = task(&puzzle, 4);
        for found in [greedy(&task, &stopping_at(report)), quick(&task, &[], &stopping_at(report))]
        {
            assert_eq!(found.entries[0].members.len(), 4);
        }
    }
    let found = singles(&task(&puzzle, 1), &stopping_at(0)).0;
    assert!(!found.proved && found.bound.unwrap() >= found.entries[0].merit);
}

#[test]
fn threads_do_not_change_the_results() {
    let puzzle = Random::new(9).puzzle(400, 5, 16);
    let control = Control::default();
    for metric in METRICS {
        let [one, many] = [1, 5].map(|threads| {
            let task = |words| Task { metric, ..task(&puzzle, words) };
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| {
                let pairs = exact_pairs(&task(2), &control);
                [pairs, greedy(&task(3), &control), quick(&task(3), &[], &control)]
                    .map(|f| f.entries)
            })
        });
        assert_eq!(one, many);
    }
}
