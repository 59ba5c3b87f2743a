use super::*;
use crate::Simd;
use crate::feedback::Clue;

fn width(width: usize) -> Effort {
    Effort::Width(count(width))
}

/// Evaluates, and checks that the tree replays to the same strategy.
fn checked(
    puzzle: &Puzzle,
    opening: &[Word],
    options: Options,
    control: &Control,
) -> (Evaluation, Score) {
    let evaluation = evaluate(puzzle, opening, &options, control).unwrap();
    let strategy = &evaluation.strategy;
    let replayed = replay(&tree_of(strategy, puzzle), puzzle, options.mode).unwrap();
    assert_eq!(&replayed.strategy, strategy);
    let score = (strategy.lost_weight(options.max_guesses.get()), strategy.total_guesses());
    assert!(evaluation.lower_bound <= score.1);
    (evaluation, score)
}

#[test]
fn exact_search_equals_brute_force() {
    let mut random = Random::new(1);
    let (mut with_failures, mut beyond_greedy) = (0, 0);
    for round in 0..400 {
        let puzzle = tiny_puzzle(&mut random);
        let mut opening: Vec<Word> =
            (0..1 + round % 5 / 4).map(|_| random.pick(puzzle.guesses())).collect();
        opening.dedup();
        let options = rules(MODES[round % 3], random.within(1..=7));
        let expected = BruteForce::new(&puzzle, options).score(&opening);
        let run =
            |effort| checked(&puzzle, &opening, options.with_effort(effort), &Control::default());
        let (exact, score) = run(Effort::Exact);
        assert_eq!((score, exact.proved), (expected, true), "round {round}");
        let shipped = as_shipped(options).with_effort(Effort::Exact);
        assert_eq!(checked(&puzzle, &opening, shipped, &Control::default()).1, expected);
        let (wide, score) = run(width(1000));
        assert_eq!((score, wide.proved), (expected, false), "round {round}");
        let greedy = run(width(1)).1;
        assert!(greedy >= expected);
        with_failures += usize::from(expected.0 > 0);
        beyond_greedy += usize::from(greedy > expected);
    }
    assert!(with_failures > 20 && beyond_greedy > 3, "{with_failures}, {beyond_greedy}");
}

/// An evaluation proves after a quick pass, which on tiny lists leaves the proof little to find.
#[test]
fn the_proof_alone_finds_the_optimum() {
    use crate::play::search::{Breadth, Cost, Lexicon, Pool, Position, Search, Solver};
    let mut random = Random::new(2);
    for round in 0..300 {
        let puzzle = tiny_puzzle(&mut random);
        let options = rules(MODES[round % 3], random.within(1..=6));
        let (lexicon, control) = (Lexicon::new(&puzzle), Control::default());
        let answers = lexicon.answers(puzzle.answers());
        let pool = Pool::full(&lexicon, &answers);
        let search = Search::new(&lexicon, options, Breadth::All, &control);
        let position =
            Position { answers: &answers, left: options.left_after(0), pool: &pool, last: None };
        let cost = Solver::new(&search).solve(position, Cost::UNLIMITED).cost;
        let expected = BruteForce::new(&puzzle, options).score(&[]);
        assert_eq!((cost.lost(), cost.guesses()), expected, "round {round}");
    }
}

/// Lists that reach the shipped thresholds are too long for brute force.
#[test]
fn exact_search_finds_the_same_cost_under_the_shipped_thresholds() {
    let mut random = Random::new(8);
    for mode in [Mode::Normal, Mode::Hard] {
        let puzzle = random.all_answers(500, 3, 11);
        // The last word has the rarest letters, so it leaves over 200 answers together.
        let opening = &puzzle.guesses()[puzzle.guesses().len() - 1..];
        assert!(crate::feedback::Measures::of(opening, puzzle.answers()).worst >= 200);
        let low = rules(mode, 9).with_effort(Effort::Exact);
        let score = |options| checked(&puzzle, opening, options, &Control::default()).1;
        assert_eq!(score(as_shipped(low)), score(low), "{mode}");
    }
}

#[test]
fn strategies_depend_on_neither_threads_nor_simd() {
    let mut random = Random::new(3);
    let shapes = [(3, 12, 300), (5, 4, 400), (4, 30, 500), (7, 3, 300), (11, 2, 250), (3, 64, 120)];
    for (round, (length, letters, count)) in shapes.into_iter().enumerate() {
        let puzzle = with_random_weights(random.puzzle(count, length, letters), &mut random);
        let opening = [random.pick(puzzle.guesses())];
        let effort = if letters < 5 { Effort::Exact } else { [width(3), Effort::Quick][round / 5] };
        let options = rules(MODES[round % 3], 5).with_effort(effort);
        let run = |threads, simd| {
            let control = Control::default().with_simd(simd);
            on_threads(threads, || checked(&puzzle, &opening, options, &control).0.strategy)
        };
        let expected = run(1, Simd::SCALAR);
        for (threads, simd) in (3..).zip(Simd::available()) {
            assert!(run(threads, simd) == expected, "round {round}, {threads} threads, {simd}");
        }
    }
}

#[test]
fn the_default_search_never_loses_to_a_lower_limit_that_wins_every_game() {
    let (mut random, mut compared) = (Random::new(7), 0);
    for round in 0..9 {
        let puzzle = with_random_weights(random.puzzle(260, 4, 9 + round), &mut random);
        let opening = [random.pick(puzzle.guesses())];
        let score = |limit| {
            checked(&puzzle, &opening, rules(MODES[round % 3], limit), &Control::default()).1
        };
        let widest = score(8);
        for narrower in (4..8).map(score).filter(|&(lost, _)| lost == 0) {
            assert!(widest <= narrower, "round {round}");
            compared += 1;
        }
    }
    assert!(compared > 15, "{compared}");
}

#[test]
fn a_stopped_search_gives_a_whole_strategy_that_is_not_proved() {
    let mut random = Random::new(4);
    let puzzle = random.all_answers(200, 4, 6);
    for (round, tenths) in [0, 1, 3, 5, 8].into_iter().enumerate() {
        let options = rules(MODES[round % 3], 6).with_effort(Effort::Exact);
        let run = |control: &Control| {
            on_threads(1, || checked(&puzzle, &puzzle.guesses()[..1], options, control).0)
        };
        let counter = Control::stopping_after(usize::MAX);
        assert!(run(&counter).proved);
        let evaluation = run(&Control::stopping_after(counter.work_done() / 10 * tenths));
        assert!(evaluation.stopped && !evaluation.proved, "after {tenths} tenths");
    }
}

#[test]
fn a_whole_shortlist_ranks_as_brute_force_does() {
    let mut random = Random::new(5);
    for round in 0..18 {
        let puzzle = tiny_puzzle(&mut random);
        let options = rules(MODES[round % 3], 4).with_effort(Effort::Exact);
        let (excluded, others) = puzzle.choices().split_at(1);
        let query = OpeningQuery::new(NonZeroUsize::MIN, NonZeroUsize::MAX).excluding(excluded);
        let ranking = rank_openings(&puzzle, &query, &options, &Control::default());
        if others.is_empty() {
            assert_eq!(ranking.unwrap_err(), PlayError::NothingToRank);
            continue;
        }
        let mut oracle = BruteForce::new(&puzzle, options);
        let score = |&word: &Word| (oracle.score(&[word]), word);
        let mut expected: Vec<(Score, Word)> = others.iter().map(score).collect();
        expected.sort();
        let words = ranking.unwrap().openings;
        assert_eq!(words.len(), expected.len());
        for (ranked, &(score, word)) in words.iter().zip(&expected) {
            let rank = 1 + expected.iter().filter(|other| other.0 < score).count();
            assert_eq!((ranked.rank, ranked.words[0]), (rank, word));
            assert_eq!((ranked.lost_weight, ranked.total_guesses), score);
        }
    }
}

#[test]
fn following_the_adviser_is_legal_and_finds_every_answer() {
    let mut random = Random::new(6);
    for (mode, count) in MODES.into_iter().zip([2500, 300, 40]) {
        let puzzle = random.all_answers(count, 5, 12);
        let adviser = Adviser::new(&puzzle, &rules(mode, 6));
        for _ in 0..3 {
            let answer = random.pick(puzzle.answers());
            let mut clues: Vec<Clue> = Vec::new();
            while clues.last().is_none_or(|clue| clue.guess() != answer) {
                let guess = adviser.suggest(&clues, puzzle.answers(), &Control::default()).unwrap();
                assert!(clues.len() < 8 && clues.iter().all(|&clue| mode.allows(clue, guess)));
                clues.push(Clue::of(guess, answer));
            }
        }
        assert_eq!(adviser.suggest(&[], &[], &Control::default()), None);
    }
}
