use std::collections::{BTreeMap, HashMap};
use std::num::{NonZeroU32, NonZeroUsize};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use super::*;
use crate::feedback::{Clue, Pattern};
use crate::testing::Random;
use crate::words::Word;
use crate::{Control, Simd};

/// Lost games and total guesses.
type Score = (usize, u64);

/// Tries every allowed guess at every position, with no bounds.
struct BruteForce {
    options: Options,
    known: HashMap<(Vec<Word>, Vec<Word>, u32), Score>,
}

impl BruteForce {
    fn best(&mut self, opening: &[Word], answers: &[Word], allowed: &[Word], played: u32) -> Score {
        if let Some((&word, rest)) =
            opening.split_first().filter(|(word, _)| allowed.contains(word))
        {
            return self.with(word, rest, answers, allowed, played);
        }
        let key = (answers.to_vec(), allowed.to_vec(), played);
        if let Some(&score) = self.known.get(&key) {
            return score;
        }
        let colours = |guess, answer| Pattern::of(guess, answer);
        let is_useful = |&&guess: &&Word| {
            guess == answers[0]
                || answers.iter().any(|&a| colours(guess, a) != colours(guess, answers[0]))
        };
        let scores = allowed.iter().filter(is_useful);
        let score =
            scores.map(|&guess| self.with(guess, &[], answers, allowed, played)).min().unwrap();
        self.known.insert(key, score);
        score
    }

    fn with(
        &mut self,
        guess: Word,
        rest: &[Word],
        answers: &[Word],
        allowed: &[Word],
        played: u32,
    ) -> Score {
        let mut groups: BTreeMap<Pattern, Vec<Word>> = BTreeMap::new();
        for &answer in answers {
            groups.entry(Pattern::of(guess, answer)).or_default().push(answer);
        }
        groups.values().fold((0, 0), |(failures, total), group| {
            let own = if group[0] == guess {
                (usize::from(played >= self.options.max_guesses.get()), u64::from(played + 1))
            } else {
                let allowed = self.options.mode.allowed(&[Clue::of(guess, group[0])], allowed);
                self.best(rest, group, &allowed, played + 1)
            };
            (failures + own.0, total + own.1)
        })
    }
}

fn brute_force(puzzle: &Puzzle, opening: &[Word], options: Options) -> Score {
    BruteForce { options, known: HashMap::new() }.best(
        opening,
        puzzle.answers(),
        puzzle.guesses(),
        0,
    )
}

fn width(width: usize) -> Effort {
    Effort::Width(NonZeroUsize::new(width).unwrap())
}

fn rules(mode: Mode, max_guesses: usize) -> Options {
    Options::default()
        .with_mode(mode)
        .with_max_guesses(NonZeroU32::new(max_guesses as u32).unwrap())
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
    assert_eq!(
        &replay(&tree_of(strategy, puzzle), puzzle, options.mode).unwrap().strategy,
        strategy
    );
    let score = (strategy.failures(options.max_guesses.get()).count(), strategy.total_guesses());
    assert!(evaluation.lower_bound <= score.1);
    (evaluation, score)
}

/// A tiny list whose words are so alike that the games take some thought.
fn tiny_puzzle(random: &mut Random) -> Puzzle {
    let (length, letters) = random.pick(&[(2, 9), (2, 14), (3, 4), (3, 7), (4, 3), (5, 2)]);
    let count = random.within(1..=34);
    let mut words = random.words(count, length, letters);
    let ending = "ko".repeat(random.pick(&[0, 0, 1, 2, 3]));
    words.iter_mut().for_each(|word| word.push_str(&ending));
    let answers = &words[..random.within(count.div_ceil(2)..=count)];
    let [guesses, answers] =
        [&words, answers].map(|list| crate::words::WordList::from_words(list).unwrap());
    Puzzle::with_answers(&guesses, &answers).unwrap()
}

#[test]
fn exact_search_equals_brute_force() {
    let mut random = Random::new(1);
    let (mut with_failures, mut beyond_greedy) = (0, 0);
    for round in 0..240 {
        let puzzle = tiny_puzzle(&mut random);
        let mut opening: Vec<Word> =
            (0..1 + round % 5 / 4).map(|_| random.pick(puzzle.guesses())).collect();
        opening.dedup();
        let options = rules(MODES[round % 3], random.within(1..=7));
        let expected = brute_force(&puzzle, &opening, options);
        let run =
            |effort| checked(&puzzle, &opening, options.with_effort(effort), &Control::default());
        let (exact, score) = run(Effort::Exact);
        assert_eq!((score, exact.proved), (expected, true), "round {round}");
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
    use crate::play::search::{Cost, Lexicon, Pool, Position, Reach, Search, Solver};
    let mut random = Random::new(2);
    for round in 0..120 {
        let puzzle = tiny_puzzle(&mut random);
        let options = rules(MODES[round % 3], random.within(1..=6));
        let (lexicon, control) = (Lexicon::new(&puzzle), Control::default());
        let answers = lexicon.ids(puzzle.answers());
        let pool = Pool::full(&lexicon, &answers);
        let search = Search::new(&lexicon, options.mode, Reach::All, &control);
        let position =
            Position { answers: &answers, left: options.left_after(0), pool: &pool, last: None };
        let cost = Solver::new(&search).solve(position, Cost::UNLIMITED).cost;
        let expected = brute_force(&puzzle, &[], options);
        assert_eq!((cost.failures() as usize, cost.guesses()), expected, "round {round}");
    }
}

#[test]
fn strategies_depend_on_neither_threads_nor_simd() {
    let mut random = Random::new(3);
    let shapes = [(3, 12, 300), (5, 4, 400), (4, 30, 500), (7, 3, 300), (11, 2, 250), (3, 64, 120)];
    for (round, (length, letters, count)) in shapes.into_iter().enumerate() {
        let puzzle = random.puzzle(count, length, letters);
        let opening = [random.pick(puzzle.guesses())];
        let effort = if letters < 5 { Effort::Exact } else { [width(3), Effort::Quick][round / 5] };
        let options = rules(MODES[round % 3], 5).with_effort(effort);
        let run = |threads, simd| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let control = Control::default().with_simd(simd);
            pool.install(|| checked(&puzzle, &opening, options, &control).0.strategy)
        };
        let expected = run(1, Simd::SCALAR);
        for (threads, simd) in (3..).zip(Simd::available()) {
            assert!(run(threads, simd) == expected, "round {round}, {threads} threads, {simd}");
        }
    }
}

#[test]
fn a_stopped_search_gives_a_whole_strategy_that_is_not_proved() {
    let mut random = Random::new(4);
    let puzzle = Puzzle::new(crate::words::WordList::from_words(random.words(200, 4, 6)).unwrap());
    for (round, reports) in [0, 1, 5, 20, 40].into_iter().enumerate() {
        let (flag, seen) = (Arc::new(AtomicBool::new(reports == 0)), AtomicUsize::new(1));
        let control = Control::default().with_cancel_flag(flag.clone()).with_progress(move |_| {
            flag.fetch_or(seen.fetch_add(1, Ordering::Relaxed) >= reports, Ordering::Relaxed);
        });
        let options = rules(MODES[round % 3], 6).with_effort(Effort::Exact);
        let (evaluation, _) = checked(&puzzle, &puzzle.guesses()[..1], options, &control);
        assert!(evaluation.stopped && !evaluation.proved, "after {reports} reports");
    }
}

#[test]
fn a_whole_shortlist_ranks_as_brute_force_does() {
    let mut random = Random::new(5);
    for round in 0..18 {
        let puzzle = tiny_puzzle(&mut random);
        let options = rules(MODES[round % 3], 4).with_effort(Effort::Exact);
        let (excluded, others) = puzzle.guesses().split_at(1);
        let ranking =
            rank_first_words(&puzzle, excluded, NonZeroUsize::MAX, &options, &Control::default());
        if others.is_empty() {
            assert_eq!(ranking.unwrap_err(), PlayError::NothingToRank);
            continue;
        }
        let score = |&word: &Word| (brute_force(&puzzle, &[word], options), word);
        let mut expected: Vec<(Score, Word)> = others.iter().map(score).collect();
        expected.sort();
        let words = ranking.unwrap().words;
        assert_eq!(words.len(), expected.len());
        for (ranked, &(score, word)) in words.iter().zip(&expected) {
            let rank = 1 + expected.iter().filter(|other| other.0 < score).count();
            assert_eq!((ranked.rank, ranked.word), (rank, word));
            assert_eq!((ranked.failures, ranked.total_guesses), score);
        }
    }
}

#[test]
fn following_the_adviser_is_legal_and_finds_every_answer() {
    let mut random = Random::new(6);
    for (mode, count) in MODES.into_iter().zip([2500, 300, 40]) {
        let puzzle =
            Puzzle::new(crate::words::WordList::from_words(random.words(count, 5, 12)).unwrap());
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
