use std::collections::BTreeMap;
use std::num::NonZeroU32;

use super::*;
use crate::Control;
use crate::feedback::{Clue, Measures, Mode};
use crate::play::{self, Effort, Options};
use crate::testing::Random;
use crate::words::{Puzzle, Word};

fn small_puzzle(random: &mut Random) -> Puzzle {
    let (count, length, letters) =
        (random.within(3..=12), random.within(2..=4), random.within(3..=6));
    let heaviest = random.pick(&[1, 9]);
    random
        .puzzle(count, length, letters)
        .with_weights(|_| random.within(1..=heaviest) as u32)
        .unwrap()
}

fn review(puzzle: &Puzzle, clues: &[Clue], options: &Options, control: &Control) -> review::Review {
    let secret = clues.last().map(|clue| clue.guess());
    let game = Played { clues: clues.to_vec(), secret, refused: Vec::new() };
    Reviewer::with(puzzle, options, control, |it, control| it.review(&game, control)).unwrap()
}

/// The lost weight and the guesses of a guess with best play after it, by trying everything.
fn plain_cost(puzzle: &Puzzle, options: &Options, clues: &[Clue], guess: Word) -> (u64, u64) {
    let mut groups: BTreeMap<_, u64> = BTreeMap::new();
    for &answer in puzzle.answers().iter().filter(|&&it| clues.iter().all(|clue| clue.fits(it))) {
        *groups.entry(Clue::of(guess, answer).pattern()).or_default() +=
            u64::from(puzzle.weight(answer));
    }
    let is_last = clues.len() + 1 == options.max_guesses.get() as usize;
    groups.into_iter().fold((0, 0), |(lost, total), (pattern, weight)| {
        if pattern.is_win() {
            return (lost, total + weight);
        }
        let later =
            plain_best(puzzle, options, &[clues, &[Clue::new(guess, pattern).unwrap()]].concat());
        (lost + if is_last { weight } else { later.0 }, total + weight + later.1)
    })
}

fn plain_best(puzzle: &Puzzle, options: &Options, clues: &[Clue]) -> (u64, u64) {
    let left = Mode::Strict.allowed(clues, puzzle.answers());
    let splits = |guess| left.iter().any(|&answer| !Clue::of(guess, left[0]).fits(answer));
    let helps = |guess: &Word| left.contains(guess) || splits(*guess);
    let guesses = options.mode.allowed(clues, puzzle.guesses()).into_iter().filter(helps);
    guesses.map(|guess| plain_cost(puzzle, options, clues, guess)).min().unwrap()
}

#[test]
fn a_review_equals_brute_force_and_adds_up() {
    let (mut random, mut risky, mut inaccurate) = (Random::new(1), 0, 0);
    for _ in 0..150 {
        let puzzle = small_puzzle(&mut random);
        let limit = NonZeroU32::new(random.pick(&[2, 3, 6])).unwrap();
        let options = Options::default().with_mode(random.pick(&Mode::ALL)).with_max_guesses(limit);
        let (secret, mut clues) = (random.pick(puzzle.answers()), Vec::<Clue>::new());
        while clues.last().is_none_or(|clue| clue.guess() != secret) {
            let guess = random.pick(&options.mode.allowed(&clues, puzzle.guesses()));
            let goes_on = clues.len() + 1 < limit.get().min(4) as usize;
            clues.push(Clue::of(if goes_on { guess } else { secret }, secret));
        }
        let found = review(&puzzle, &clues, &options, &Control::default());
        for (place, turn) in found.turns.iter().enumerate() {
            let before = &clues[..place];
            let left = Mode::Strict.allowed(before, puzzle.answers());
            let weight: f64 = left.iter().map(|&word| f64::from(puzzle.weight(word))).sum();
            let best = plain_best(&puzzle, &options, before);
            let played = plain_cost(&puzzle, &options, before, turn.clue.guess());
            assert_eq!(plain_cost(&puzzle, &options, before, turn.best_word), best);
            assert!((turn.inaccuracy - (played.1 as f64 - best.1 as f64) / weight).abs() < 1e-9);
            assert!((turn.added_risk - (played.0 - best.0) as f64 / weight).abs() < 1e-9);
            assert!(turn.proved && turn.answers_before == left.len());
            risky += usize::from(turn.added_risk > 0.0);
            inaccurate += usize::from(turn.inaccuracy > 0.0);
        }
        let balance: f64 = found.turns.iter().map(|turn| turn.inaccuracy - turn.luck).sum();
        assert!((found.turns[0].best_mean + balance - clues.len() as f64).abs() < 1e-9);

        let model = Vec::from_iter(found.model_game.iter().map(|&word| Clue::of(word, secret)));
        let again = review(&puzzle, &model, &options, &Control::default());
        assert!(again.turns.iter().all(|turn| turn.inaccuracy == 0.0));
    }
    assert!(risky > 5 && inaccurate > 50, "{risky} {inaccurate}");
}

#[test]
fn a_stopped_review_still_adds_up_and_proves_nothing_large() {
    let puzzle = Random::new(2).puzzle(600, 5, 12);
    let secret = puzzle.answers()[0];
    let clues = [puzzle.guesses()[300], secret].map(|word| Clue::of(word, secret));
    let stopped = Control::stopping_after(0);
    let found = review(&puzzle, &clues, &Options::default(), &stopped);
    let balance: f64 = found.turns.iter().map(|turn| turn.inaccuracy - turn.luck).sum();
    assert!((found.turns[0].best_mean + balance - 2.0).abs() < 1e-9);
    assert!(!found.turns[0].proved && found.model_game.is_empty());
}

#[test]
fn a_guess_slips_exactly_when_it_does_not_fit() {
    let mut random = Random::new(3);
    for _ in 0..3000 {
        let puzzle = small_puzzle(&mut random);
        let [shown, secret, guess] = [(); 3].map(|()| random.pick(puzzle.guesses()));
        let clue = Clue::of(shown, secret);
        let slip = Slip::of(guess, &[clue]);
        assert_eq!(slip.is_none(), clue.fits(guess));
        let breaks_hard_mode = slip.is_some_and(|it| it.kind <= SlipKind::YellowDropped);
        assert_eq!(breaks_hard_mode, !Mode::Hard.allows(clue, guess));
    }
}

#[test]
fn families_and_their_splitters_equal_a_plain_search() {
    let mut random = Random::new(4);
    for _ in 0..60 {
        let (length, letters) = (random.within(2..=4), random.within(3..=9));
        let puzzle = random.puzzle(80, length, letters);
        let (all, splitters) = (families(puzzle.answers()), Splitters::new(&puzzle));
        assert!(all.is_sorted_by(|a, b| a.words.len() >= b.words.len()));
        for (index, a) in puzzle.answers().iter().enumerate() {
            for b in &puzzle.answers()[..index] {
                let differences =
                    a.letters().iter().zip(b.letters()).filter(|(a, b)| a != b).count();
                let together = all.iter().filter(|it| it.words.contains(a) && it.words.contains(b));
                assert_eq!(together.count(), usize::from(differences == 1));
            }
        }
        for family in &all {
            let groups = |&guess: &Word| Measures::of(&[guess], &family.words).groups;
            let (guess, claimed) = splitters.best(family);
            assert_eq!(groups(&guess), claimed);
            assert_eq!(puzzle.guesses().iter().map(groups).max(), Some(claimed));
        }
    }
}

#[test]
fn hardness_sums_the_games_of_each_opener() {
    let puzzle = Random::new(5).puzzle(60, 3, 8);
    let options =
        Options::default().with_max_guesses(NonZeroU32::new(3).unwrap()).with_effort(Effort::Exact);
    let (openers, control) = (&puzzle.guesses()[..3], Control::default());
    let none = Outsiders { live: &puzzle, words: &[] };
    let answers = hardness(&puzzle, &none, openers, &options, &control).unwrap();
    let strategy = |&word| play::evaluate(&puzzle, &[word], &options, &control).unwrap().strategy;
    let strategies = Vec::from_iter(openers.iter().map(strategy));
    for (index, answer) in answers.iter().enumerate() {
        let lengths = || strategies.iter().map(|it| it.games().nth(index).unwrap().len());
        let expected = (lengths().sum(), lengths().max(), lengths().filter(|&it| it > 3).count());
        assert_eq!((answer.total_guesses, Some(answer.most_guesses), answer.lost_games), expected);
    }
    let stopped = hardness(&puzzle, &none, openers, &options, &Control::stopping_after(0)).unwrap();
    assert_eq!((answers[0].games, stopped[0].games), (3, 1));
}

/// The chance to win at each guess from now on, by trying every word that the player may pick.
fn plain_wins(left: &[Word], secret: Word, guesses: usize) -> Vec<f64> {
    let mut wins = vec![0.0; guesses];
    for &guess in left.iter().filter(|_| guesses > 0) {
        let rest = Mode::Strict.allowed(&[Clue::of(guess, secret)], left);
        let later = match guess == secret {
            true => vec![1.0],
            false => [vec![0.0], plain_wins(&rest, secret, guesses - 1)].concat(),
        };
        wins.iter_mut().zip(later).for_each(|(all, one)| *all += one / left.len() as f64);
    }
    wins
}

#[test]
fn the_plain_player_comes_near_the_exact_odds_whatever_else_is_rated() {
    let (puzzle, control) = (Random::new(6).puzzle(40, 3, 7), Control::default());
    let options = Options::default().with_max_guesses(NonZeroU32::new(3).unwrap());
    let (words, familiar) = (puzzle.guesses(), &puzzle.guesses()[1..]);
    let all = plain_games(familiar, words, &options, &control);
    assert_eq!((all[0].lost_share(), all[0].mean_guesses()), (1.0, 4.0));
    for (&secret, games) in words.iter().zip(&all) {
        let wins = plain_wins(familiar, secret, 3);
        let lost = 1.0 - wins.iter().sum::<f64>();
        let mean = wins[0] + 2.0 * wins[1] + 3.0 * wins[2] + 4.0 * lost;
        assert!((games.lost_share() - lost).abs() < 0.11, "{games:?} {lost}");
        assert!((games.mean_guesses() - mean).abs() < 0.2, "{games:?} {mean}");
    }
    assert_eq!(plain_games(familiar, &words[7..8], &options, &control), all[7..8]);
}
