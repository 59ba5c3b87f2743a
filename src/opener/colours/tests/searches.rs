//! Searches that run to their end.

use std::collections::HashMap;

use super::super::base::Base;
use super::super::blocks::{BaseWord, Block, anagram_sets};
use super::super::sifting::Sifter;
use super::*;
use crate::feedback::{Candidates, Clue, Measures, Mode};
use crate::kernel::colours::sieve::SubsetCounts;
use crate::opener::field::put_answers_first;
use crate::opener::{Metric, Query, Search, rank};
use crate::testing::openings_of;

#[test]
fn singles_are_the_true_ranking() {
    for_random_tasks(1, 150, |task, control| {
        let task = Task { words: 1, ..task };
        let mut plain = Plain::new(&task).singles(task.metric);
        let found = run(singles, &task, control).0;
        assert!(found.proved);
        assert_eq!(found.entries, first(&plain, task.top));
        let is_answer =
            |entry: &Scored| task.answers.contains(&task.guesses[entry.members[0] as usize]);
        plain.sort_by_key(|entry| (-entry.merit, !is_answer(entry)));
        let mut guesses = task.guesses.to_vec();
        put_answers_first(&mut guesses, task.answers);
        let found = run(singles, &Task { guesses: &guesses, ..task }, control).0;
        let rows = |entries: &[Scored], guesses: &[Word]| {
            Vec::from_iter(entries.iter().map(|it| (it.merit, guesses[it.members[0] as usize])))
        };
        assert_eq!(rows(&found.entries, &guesses), rows(first(&plain, task.top), task.guesses));
    });
}

#[test]
fn singles_by_census_are_the_true_ranking() {
    let mut random = Random::new(2);
    let puzzle = random.all_answers(900, 3, 20);
    let puzzle = puzzle.with_weights(|_| random.within(1..=900) as u32).unwrap();
    let (control, plain) = (Control::default(), Plain::new(&task(&puzzle, 1)));
    assert!(
        Lists::new(&task(&puzzle, 1), &control).partitioner.census_pays(puzzle.guesses().len())
    );
    for metric in METRICS {
        let task = Task { metric, top: usize::MAX, ..task(&puzzle, 1) };
        let (found, measures) = run(singles, &task, &control);
        assert_eq!(found.entries, plain.singles(metric));
        let words = found.entries.iter().map(|entry| [task.guesses[entry.members[0] as usize]]);
        for (word, measures) in words.zip(measures.unwrap()).step_by(40) {
            assert_eq!(measures, Measures::weighted(&word, task.answers, task.weights));
        }
    }
}

#[test]
fn pairs_are_the_true_ranking() {
    for_random_tasks(3, 70, |task, control| {
        for (metric, plain) in Plain::new(&task).pairs() {
            let task = Task { metric, words: 2, ..task };
            for found in [run(exact_pairs, &task, control), run(exhaustive_pairs, &task, control)] {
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
        let (base, mut counter) = (Base::new(&lists, Members::default().and(0)), lists.counter());
        for guess in lists.guesses() {
            let merit = plain.entry(task.metric, base.members.and(guess)).merit;
            assert!(base.may_reach(guess, merit) && merit <= base.ceiling());
            assert_eq!(base.merit(guess, merit, &mut counter), Some(merit));
            assert_eq!(base.merit(guess, merit + 1, &mut counter), None);
        }
    });
}

#[test]
fn pairs_are_the_true_ranking_where_a_few_answers_hold_most_of_the_weight() {
    let mut random = Random::new(14);
    for (length, letters, steepness) in [(3, 12, 1.0), (5, 9, 1.5), (5, 26, 1.0), (4, 20, 2.0)] {
        let puzzle = random.puzzle(3000, length, letters);
        let count = puzzle.answers().len();
        let mut ranks = (0..count).map(|place| (1 + place * 7919 % count) as f64);
        let weigh = |_| 1 + (100_000.0 / ranks.next().unwrap().powf(steepness)) as u32;
        let puzzle = puzzle.with_weights(weigh).unwrap();
        let guesses = Vec::from_iter(puzzle.guesses().iter().copied().step_by(count / 30));
        let given = &[random.pick(puzzle.guesses())][..usize::from(letters == 9)];
        let task = Task { guesses: &guesses, given, top: 3, ..task(&puzzle, 2) };
        let [(_, plain), ..] = Plain::new(&task).pairs();
        let (control, lists) = (Control::default(), Lists::new(&task, &Control::default()));
        assert_eq!(run(exact_pairs, &task, &control).entries, first(&plain, 3));
        for pair in plain.iter().step_by(5) {
            let (base, guess) = (Members::default().and(pair.members[0]), pair.members[1]);
            let base = Base::new(&lists, base);
            assert!(base.may_reach(guess, pair.merit));
            assert_eq!(base.merit(guess, pair.merit, &mut lists.counter()), Some(pair.merit));
        }
    }
}

#[test]
fn greedy_keeps_the_best_extensions_in_the_order_added() {
    for_random_tasks(6, 60, |task, control| {
        let (task, plain) = (Task { top: task.top.min(7), ..task }, Plain::new(&task));
        let mut beam = vec![Scored { merit: 0, members: Members::default() }];
        for _ in 0..task.words {
            let mut added = HashMap::new();
            for base in beam.iter().map(|entry| entry.members) {
                for guess in (0..task.guesses.len() as u32).filter(|guess| !base.contains(guess)) {
                    added.entry(base.and(guess).sorted()).or_insert(base.and(guess));
                }
            }
            let best = sorted(added.keys().map(|&members| plain.entry(task.metric, members)));
            let kept = first(&best, task.beam.max(task.top)).iter();
            beam = sorted(kept.map(|entry| Scored { members: added[&entry.members], ..*entry }));
        }
        assert_eq!(run(greedy, &task, control).entries, first(&beam, task.top));
    });
}

#[test]
fn the_quick_search_fills_its_list_and_ends_where_no_swap_helps() {
    for_random_tasks(7, 50, |task, control| {
        let (plain, count) = (Plain::new(&task), task.guesses.len());
        let seed: Members = (0..task.words as u32).collect();
        let found = run(|lists, control| quick(lists, &[seed], control), &task, control);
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
fn threads_do_not_change_the_results() {
    let puzzle = Random::new(9).puzzle(400, 5, 16);
    let control = Control::default();
    for metric in METRICS {
        let [one, many] = [1, 5].map(|threads| {
            let task = |words| Task { metric, ..task(&puzzle, words) };
            on_threads(threads, || {
                let pairs = run(exact_pairs, &task(2), &control);
                [pairs, run(greedy, &task(3), &control), run(unseeded, &task(3), &control)]
                    .map(|f| f.entries)
            })
        });
        assert_eq!(one, many);
    }
}

/// Each with its later set first, in order.
fn pairs_of_sets(
    blocks: &[Block],
    partners: impl Fn(&Block) -> Vec<Vec<usize>>,
) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for (set, partners) in blocks.iter().flat_map(|block| block.sets.clone().zip(partners(block))) {
        pairs.extend(partners.into_iter().map(|other| (set.max(other), set.min(other))));
    }
    pairs.sort_unstable();
    pairs
}

#[test]
fn the_blocks_hold_every_pair_once() {
    for count in [1, 15, 16, 17, 100, 300] {
        let all = Vec::from_iter((0..count).flat_map(|a| (0..=a).map(move |b| (a, b))));
        for base in [BaseWord::Better, BaseWord::Worse] {
            assert_eq!(pairs_of_sets(&Block::covering(count, base), Block::all_partners), all);
        }
    }
}

#[test]
fn the_sieve_rules_out_many_pairs_and_none_that_reach_the_merit() {
    let mut random = Random::new(10);
    let mut ruled_out = [0; METRICS.len()];
    for (length, letters) in [(3, 20), (4, 12), (4, 26), (5, 26), (2, 30), (3, 9), (7, 40)] {
        let puzzle = random_puzzle(&mut random, 600, length, letters);
        let guesses = BTreeSet::from_iter((0..70).map(|_| random.pick(puzzle.guesses())));
        let (guesses, given) = (Vec::from_iter(guesses), [random.pick(puzzle.guesses())]);
        let given = &given[..usize::from(letters == 12)];
        let task = Task { guesses: &guesses, given, top: 3, ..task(&puzzle, 2) };
        for ((metric, plain), ruled_out) in Plain::new(&task).pairs().iter().zip(&mut ruled_out) {
            let (task, control) = (Task { metric: *metric, ..task }, Control::default());
            assert_eq!(run(exact_pairs, &task, &control).entries, first(plain, 3));
            let lists = Lists::new(&task, &control);
            let sets = anagram_sets(&lists, &Vec::from_iter(lists.guesses()));
            let Some(sifter) = Sifter::new(&lists, &sets) else { continue };
            let set_of = |word: &u32| sets.iter().position(|set| set.contains(word)).unwrap();
            for merit in [0, 40, 900].map(|place| plain[place].merit) {
                let sift =
                    |block: &Block| sifter.partners(block, merit, &mut SubsetCounts::default());
                let kept = pairs_of_sets(&Block::covering(sets.len(), BaseWord::Better), sift);
                for pair in plain {
                    let [a, b] = [0, 1].map(|place| set_of(&pair.members[place]));
                    let is_kept = kept.binary_search(&(a.max(b), a.min(b))).is_ok();
                    assert!(is_kept || pair.merit < merit, "{metric:?}");
                    *ruled_out += usize::from(!is_kept);
                }
            }
        }
    }
    assert!(ruled_out[1..].iter().all(|&pairs| pairs > 2000), "{ruled_out:?}");
}

#[test]
fn rankings_after_a_clue_follow_the_weighted_measures_in_every_mode() {
    let mut random = Random::new(11);
    for (mode, words) in Mode::ALL.into_iter().flat_map(|it| [(it, 1), (it, 2)]).cycle().take(24) {
        let puzzle = random_puzzle(&mut random, 40, 3, 12);
        let clue = Clue::of(random.pick(puzzle.guesses()), random.pick(puzzle.answers()));
        let left = Candidates::after(&[clue], &puzzle).unwrap();
        let allowed = mode.allowed(&[clue], puzzle.guesses());
        let measured = |words: &[Word]| Measures::weighted(words, &left.words, left.weights());
        let all = Vec::from_iter(openings_of(&allowed, words).iter().map(|it| measured(it)));
        type Loss = fn(&Measures) -> f64;
        let losses: [(Metric, Loss); 4] = [
            (Metric::Entropy, |it| -it.entropy),
            (Metric::Remaining, |it| it.remaining),
            (Metric::Worst, |it| it.worst as f64),
            (Metric::Groups, |it| -(it.groups as f64)),
        ];
        for (metric, loss) in losses.into_iter().filter(|_| !all.is_empty()) {
            let (clues, search) = (vec![clue], Search::Exact);
            let query = Query { clues, mode, search, top: 4, ..Query::new(metric, words) };
            let ranking = rank(&puzzle, &query, &Control::default()).unwrap();
            let mut expected: Vec<f64> = all.iter().map(loss).collect();
            expected.sort_by(f64::total_cmp);
            assert!(ranking.proved && ranking.openings.len() == all.len().min(4));
            for (opening, expected) in ranking.openings.iter().zip(expected) {
                let measures = measured(&opening.words);
                assert_eq!((opening.measures, loss(&measures)), (Some(measures), expected));
                assert_eq!(opening.score, expected.abs());
            }
        }
    }
}

#[test]
fn equal_weights_change_no_ranking() {
    for_random_tasks(12, 30, |task, control| {
        let pairs_with = |weight: Option<u32>| {
            let weights = weight.map(|weight| vec![weight; task.answers.len()]);
            run(exact_pairs, &Task { weights: weights.as_deref(), words: 2, ..task }, control)
                .entries
        };
        let (plain, found) = (pairs_with(None), pairs_with(Some(7)));
        assert_eq!(pairs_with(Some(1)), plain);
        assert!(found.iter().map(|it| it.members).eq(plain.iter().map(|it| it.members)));
    });
}
