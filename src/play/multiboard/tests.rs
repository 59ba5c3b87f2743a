//! The kernels and the deal against their definitions. tests/integration has the games.

use std::collections::HashSet;

use super::board::Board;
use super::*;
use crate::feedback::Pattern;
use crate::kernel::play::{FINALISTS, PROBES, TermTable, misses, pinned};
use crate::play::search::{Id, Lexicon};
use crate::testing::{Random, puzzle_of, recorded_shares};
use crate::words::{Puzzle, WordList};
use crate::{Control, Simd};

#[test]
fn the_kernels_give_the_plain_sums_at_every_level() {
    for seed in 0..6 {
        let mut random = Random::new(seed);
        let puzzle = random.puzzle(60, 4 + seed as usize % 2, 6);
        let lexicon = Lexicon::new(&puzzle);
        let last = lexicon.word_count() - 1;
        let columns =
            Vec::from_iter((0..FINALISTS + 3 * PROBES).map(|_| random.within(0..=last) as Id));
        let board = Board { words: (0..12).map(|word| (word, 3 - word / 4)).collect() };
        let terms = |&guess: &Id| lexicon.terms(guess).map(|(feature, term)| (feature + 1, term));
        let table = TermTable::new(columns.iter().map(terms), lexicon.feature_count() + 1, 243);
        let alike = |guess: Id, a: Id, b: Id| {
            let [a, b] = [a, b].map(|it| Pattern::of(lexicon.word(guess), lexicon.word(it)));
            f32::from(a == b)
        };
        // The board itself is the second of the three that are probed.
        let confusion = |a, b| {
            let probes = columns[FINALISTS..].chunks(PROBES).step_by(2);
            probes
                .map(|it| it.iter().map(|&probe| alike(probe, a, b)).sum::<f32>() / 32.0)
                .product()
        };
        let mean = |guess, of: fn(f32) -> f32, kept: &dyn Fn(Id, Id) -> f32| -> f32 {
            let group =
                |a| board.chances().map(move |(b, it)| it * alike(guess, a, b) * kept(a, b));
            board.chances().map(|(a, chance)| chance * of(group(a).sum::<f32>() / chance)).sum()
        };
        let sampled = board.sampled(12, &lexicon);
        let outlooks = Vec::from_iter(Simd::available().into_iter().map(|simd| {
            let scanned = table.survey(sampled.answers(), simd);
            let examined = table.examine(sampled.answers(), 1, simd);
            [scanned.pinned, scanned.alone, examined.pinned, examined.alone, examined.helped]
        }));
        assert!(outlooks.iter().all(|it| *it == outlooks[0]));
        for (lane, &guess) in columns[..FINALISTS].iter().enumerate() {
            let [pins, alone] = [pinned, misses].map(|of| mean(guess, of, &|_, _| 1.0));
            let expected = [pins, alone, pins, alone, mean(guess, misses, &confusion)];
            for (found, expected) in outlooks[0].iter().zip(expected) {
                assert!((found[lane] - expected).abs() < 1e-3, "seed {seed}, lane {lane}");
            }
        }
    }
}

#[test]
fn a_sample_keeps_the_heavy_words_and_the_whole_mass() {
    let puzzle = Random::new(1).puzzle(300, 5, 20);
    let words = (0..200).map(|word| (word, if word < 3 { 500 } else { 1 })).collect();
    let sampled = Board { words }.sampled(10, &Lexicon::new(&puzzle));
    let answers = sampled.answers();
    assert_eq!(answers.masses.len(), 10);
    assert_eq!(answers.masses[..3], answers.chances[..3]);
    assert!((answers.masses.iter().sum::<f32>() - 1.0).abs() < 1e-5);
}

#[test]
fn answers_differ_and_are_drawn_by_weight() {
    let mut weights = [1, 2, 5].into_iter();
    let puzzle = puzzle_of(["aaaa", "bbbb", "cccc"]);
    let puzzle = puzzle.with_weights(|_| weights.next().unwrap()).unwrap();
    let (deal, mut counts) = (Deal::new(&puzzle, 2, 7).unwrap(), [[0.0; 3]; 3]);
    for places in (0..4000).map(|game| deal.places(game)) {
        counts[places[0]][places[1]] += 1.0 / 4000.0;
    }
    for (first, own) in [1.0, 2.0, 5.0].into_iter().enumerate() {
        for (second, other) in [1.0, 2.0, 5.0].into_iter().enumerate() {
            let chance: f64 = if first == second { 0.0 } else { own / 8.0 * other / (8.0 - own) };
            assert!((counts[first][second] - chance).abs() <= 0.05 * chance.sqrt());
        }
    }
    let all = Deal::new(&puzzle, 3, 7).unwrap().answers(0);
    assert_eq!(HashSet::<_>::from_iter(all).len(), 3);
    assert!(Deal::new(&puzzle, 4, 7).is_err() && Deal::new(&puzzle, 0, 7).is_err());
}

#[test]
fn the_noise_of_a_difference_comes_from_paired_games() {
    let [a, b, c] =
        [[4, 6, 8, 10], [3, 5, 7, 9], [6, 4, 10, 7]].map(|it| Sample { guesses: it.to_vec() });
    assert_eq!((a.mean(), a.won_share(6), a.count(8)), (7.0, 0.5, 1));
    assert!((a.standard_error() - f64::sqrt(20.0 / 3.0 / 4.0)).abs() < 1e-12);
    assert_eq!(a.behind(&b), Difference { mean: 1.0, standard_error: 0.0 });
    assert!(!a.behind(&b).is_within_noise() && a.behind(&c).is_within_noise());
}

#[test]
fn a_race_plays_the_close_openings_longer() {
    let words = ["kotek", "lotek", "potek", "motek", "klomp", "pmolk", "zzzzz"];
    let [guesses, answers] = [&words[..], &words[..4]].map(|it| WordList::from_words(it).unwrap());
    let puzzle = Puzzle::with_answers(&guesses, &answers).unwrap();
    let openings = ["zzzzz", "pmolk", "klomp"].map(|word| vec![puzzle.find_word(word).unwrap()]);
    let (player, deal) = (Player::new(&puzzle, 7), Deal::new(&puzzle, 2, 1).unwrap());
    let run = |control: &Control| race(&player, openings.to_vec(), &deal, (40, 3), control);
    let ranked = run(&Control::default());
    let rows = ranked.iter().map(|it| (puzzle.spell(it.words[0]), it.sample.guesses.len()));
    assert_eq!(
        Vec::from_iter(rows),
        [("klomp".into(), 160), ("pmolk".into(), 160), ("zzzzz".into(), 40)]
    );
    assert!(recorded_shares(run).is_sorted());
    let stopped = run(&Control::stopping_after(0));
    assert_eq!((stopped.len(), stopped[0].sample.guesses.len()), (1, 1));
}
