//! The proofs of pairs and triples.

use super::*;
use crate::Simd;
use crate::play::proof::Finding;
use crate::play::search::Cost;
use crate::testing::openings_of;

fn query(words: usize, top: usize) -> ProofQuery {
    ProofQuery::new(count(top)).of_words(count(words))
}

fn bounds(file: &str) -> usize {
    file.matches(" >= ").count()
}

/// Every list of so many different words.
fn sequences(words: &[Word], length: usize) -> Vec<Vec<Word>> {
    (0..length).fold(vec![Vec::new()], |shorter, _| {
        let longer = |start: &Vec<Word>| {
            let new = words.iter().filter(|word| !start.contains(word));
            Vec::from_iter(new.map(|&word| [&start[..], &[word]].concat()))
        };
        shorter.iter().flat_map(longer).collect()
    })
}

/// Each set of chosen words in the cheapest of all its orders, the best first.
fn by_brute_force(
    (puzzle, options): (&Puzzle, &Options),
    given: &[Word],
    choices: &[Word],
    chosen: usize,
) -> Vec<(Score, Vec<Word>)> {
    let mut oracle = BruteForce::new(puzzle, *options);
    let cheapest = |set: Vec<Word>| {
        let orders = sequences(&set, chosen).into_iter().map(|words| [given, &words].concat());
        orders.map(|words| (oracle.score(&words), words)).min().unwrap()
    };
    let mut all = Vec::from_iter(openings_of(choices, chosen).into_iter().map(cheapest));
    all.sort();
    all
}

fn rows(openings: &[RankedOpening]) -> Vec<(Score, Vec<Word>)> {
    openings.iter().map(|it| ((it.lost_weight, it.total_guesses), it.words.clone())).collect()
}

#[test]
fn the_whole_top_equals_brute_force() {
    let mut random = Random::new(31);
    let (mut compared, mut losing) = (0, 0);
    for round in 0..100 {
        let puzzle = tiny_puzzle(&mut random);
        let options = rules(Mode::Normal, random.pick(&[1, 2, 3, 4, 4, 5, 5, 6]));
        let (words, given) = random.pick(&[(2, 0), (2, 0), (3, 0), (3, 0), (3, 1), (2, 1), (3, 2)]);
        let given = Vec::from_iter(puzzle.guesses().iter().rev().step_by(3).take(given).copied());
        let chosen = words - given.len();
        let kept = puzzle.choices().len().min(if chosen == 3 { 9 } else { 16 });
        let (choices, excluded) = puzzle.choices().split_at(kept);
        let choices = Vec::from_iter(choices.iter().copied().filter(|it| !given.contains(it)));
        let expected = by_brute_force((&puzzle, &options), &given, &choices, chosen);
        let top = random.pick(&[1, 1, 3, 10, 1000]);
        let query = query(words, top).with(&given).excluding(excluded);
        let found = try_prove((&puzzle, &options), &query, "", &Control::default());
        if expected.is_empty() {
            assert_eq!(found.unwrap_err(), PlayError::NothingToRank);
            continue;
        }
        let (proof, file) = found.unwrap();
        assert!(proof.proved && !proof.stopped && proof.open_words + proof.journal_lines == 0);
        assert_eq!(rows(&proof.openings), expected[..top.min(expected.len())], "round {round}");
        assert_eq!(bounds(&file), choices.len() + 1 - chosen);
        let (best, exact) = (&proof.openings[0], options.with_effort(Effort::Exact));
        let played = evaluate(&puzzle, &best.words, &exact, &Control::default()).unwrap().strategy;
        let failures = played.failures(options.max_guesses.get()).count();
        assert_eq!((best.failures, best.longest_game), (failures, played.distribution().len()));
        compared += proof.openings.len();
        losing += usize::from(best.failures > 0);
    }
    assert!(compared > 500 && losing > 20, "{compared} {losing}");
}

/// A list on which openings differ much, and leave groups of all sizes.
fn small_puzzle(random: &mut Random, words: usize, choices: usize) -> Puzzle {
    let (length, letters) = random.pick(&[(3, 9), (4, 7), (4, 12)]);
    let puzzle = with_random_weights(random.all_answers(words, length, letters), random);
    let choices = Vec::from_iter((0..choices).map(|_| random.pick(puzzle.guesses())));
    puzzle.with_choices(&choices).unwrap()
}

/// Without a limit nothing is bounded, and brute force has confirmed that path.
#[test]
fn no_bound_drops_an_opening_of_the_top() {
    let mut random = Random::new(32);
    for round in 0..8 {
        let words = 2 + usize::from(round % 3 == 0);
        let puzzle = small_puzzle(&mut random, 100, if words == 2 { 14 } else { 8 });
        let game = (&puzzle, &rules(Mode::Normal, random.pick(&[4, 5, 6, 20])));
        let all = prove(game, &query(words, usize::MAX), "").0.openings;
        for top in [1, all.len() / 2] {
            assert_eq!(prove(game, &query(words, top), "").0.openings, all[..top], "round {round}");
        }
    }
}

#[test]
fn rows_depend_on_neither_threads_nor_shards_nor_stops_nor_simd() {
    let mut random = Random::new(33);
    for words in [2, 3] {
        let puzzle = small_puzzle(&mut random, 50, 16);
        let (game, top) = ((&puzzle, &rules(Mode::Normal, 20)), query(words, 4));
        let leads = puzzle.choices().len() + 1 - words;
        let run_on = |threads, control: &Control| {
            on_threads(threads, || try_prove(game, &top, "", control).unwrap())
        };
        let counter = Control::stopping_after(usize::MAX);
        let (expected, whole) = run_on(1, &counter);
        for (simd, threads) in Simd::available().into_iter().zip(2..) {
            let found = run_on(threads, &Control::default().with_simd(simd)).0;
            assert_eq!(found.openings, expected.openings, "{simd}");
        }

        let shards = [1, 2, 3].map(|index| {
            let (proof, file) = prove(game, &top.clone().in_shard(Shard::new(index, 3)), "");
            assert!(!proof.proved && !proof.stopped && proof.open_words > 0);
            file
        });
        let (joined, added) = prove(game, &top, &shards.concat());
        assert_eq!((joined.proved, bounds(&added)), (true, 0));
        assert_eq!(joined.openings, expected.openings);
        // The leads of the top, and of what ties with it, are searched again.
        let all = prove(game, &query(words, usize::MAX), "").0.openings;
        let tied = all.iter().filter(|it| it.rank <= 4).count();
        assert!((leads.saturating_sub(tied)..leads).contains(&joined.journal_lines));

        for hundredths in [0, 30, 97] {
            let stop = Control::stopping_after(counter.work_done() / 100 * hundredths);
            let (first, file) = run_on(1, &stop);
            assert!(first.stopped && !first.proved && !first.openings.is_empty());
            assert_eq!(first.open_words + bounds(&file), leads);
            assert_eq!(prove(game, &top, &file[..file.len() - 2]).0.openings, expected.openings);
        }

        let longer = query(words, 9);
        assert_eq!(prove(game, &longer, &whole).0.openings, prove(game, &longer, "").0.openings);
        // A line of a lead holds on its own, so any other may be deleted.
        let unsolved = whole.split_inclusive('\n').filter(|line| !line.contains(" = "));
        assert_eq!(prove(game, &top, &String::from_iter(unsolved)).0.openings, expected.openings);
    }
}

#[test]
fn a_journal_is_refused_if_it_is_false_or_for_other_openings() {
    let puzzle = small_puzzle(&mut Random::new(34), 40, 12);
    let (game @ (_, options), top) = ((&puzzle, &rules(Mode::Normal, 20)), query(2, 1));
    let (proof, file) = prove(game, &top, "");
    let (best, journal) = (&proof.openings[0], top.journal(&puzzle, options).unwrap());
    let too_high = Finding::AtLeast(Cost::new(0, best.total_guesses + 1));
    let lines = String::from_iter(best.words.iter().map(|&word| journal.line(&[word], too_high)));
    let found = try_prove(game, &top, &(journal.header() + &lines), &Control::default());
    assert!(matches!(found, Err(PlayError::FalseJournalLine { .. })));

    let word = &puzzle.choices()[..1];
    for other in [query(3, 1), query(3, 1).with(word), query(2, 1).excluding(word), query(1, 1)] {
        let read = other.journal(&puzzle, options).unwrap().read("j", file.as_bytes());
        assert!(matches!(read, Err(JournalError::Differs { .. })), "{other:?}");
    }
    let hard = top.journal(&puzzle, &options.with_mode(Mode::Hard));
    assert_eq!(hard.unwrap_err(), PlayError::ProofNeedsNormalMode);
}

#[test]
fn the_shortlist_finds_the_best_triple_of_small_lists() {
    let mut random = Random::new(35);
    for round in 0..4 {
        let puzzle = small_puzzle(&mut random, 24, 60);
        let options = as_shipped(rules(Mode::Normal, 20));
        let shortlist = OpeningQuery::new(count(3), count(3));
        let found = rank_openings(&puzzle, &shortlist, &options, &Control::default()).unwrap();
        let proved = prove((&puzzle, &options), &query(3, 1), "").0;
        assert_eq!(found.openings[0].total_guesses, proved.openings[0].total_guesses, "{round}");
    }
}
