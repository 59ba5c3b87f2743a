//! The plain twin of the search, and lists that are small enough for it.

use std::collections::HashMap;
use std::num::NonZeroU32;

use crate::feedback::{Clue, Mode};
use crate::play::Options;
use crate::play::search::Thresholds;
use crate::testing::Random;
use crate::words::{Puzzle, Word, WordList};

/// The lost weight and the total guesses.
pub type Score = (u64, u64);

/// Some of the puzzle's guesses, with a bit for each.
type Set = u64;

/// Tries every allowed guess at every position, with no bounds. It takes up to 64 guesses.
pub struct BruteForce<'a> {
    puzzle: &'a Puzzle,
    options: Options,
    playable: Set,
    /// By guess and answer: the words that fit their clue, and those that the mode allows after it.
    after_clue: Vec<Vec<(Set, Set)>>,
    known: HashMap<(Set, Set, u32), Score>,
}

impl<'a> BruteForce<'a> {
    pub fn new(puzzle: &'a Puzzle, options: Options) -> Self {
        assert!(puzzle.guesses().len() <= Set::BITS as usize);
        let sets = |clue: Clue| {
            (set(puzzle, |it| clue.fits(it)), set(puzzle, |it| options.mode.allows(clue, it)))
        };
        let row = |&guess| puzzle.guesses().iter().map(|&it| sets(Clue::of(guess, it))).collect();
        let after_clue = puzzle.guesses().iter().map(row).collect();
        let is_playable = |it| puzzle.choices().contains(&it) || puzzle.answers().contains(&it);
        let playable = set(puzzle, is_playable);
        BruteForce { puzzle, options, playable, after_clue, known: HashMap::new() }
    }

    /// The least that the opening and best play after it cost.
    pub fn score(&mut self, opening: &[Word]) -> Score {
        self.after(&[], opening)
    }

    /// The same for the answers that fit the clues, with the guesses of those counted too.
    pub fn after(&mut self, clues: &[Clue], opening: &[Word]) -> Score {
        let (puzzle, mode) = (self.puzzle, self.options.mode);
        let fits = |word| puzzle.answers().contains(&word) && clues.iter().all(|it| it.fits(word));
        let allowed = set(puzzle, |word| clues.iter().all(|&clue| mode.allows(clue, word)));
        let place = |word| puzzle.guesses().binary_search(word).unwrap();
        let opening = Vec::from_iter(opening.iter().map(place));
        self.best(&opening, set(puzzle, fits), allowed, clues.len() as u32)
    }

    fn best(&mut self, opening: &[usize], answers: Set, allowed: Set, played: u32) -> Score {
        if let Some((&word, rest)) = opening.split_first().filter(|it| allowed >> it.0 & 1 == 1) {
            return self.with(word, rest, answers, allowed, played);
        }
        if let Some(&score) = self.known.get(&(answers, allowed, played)) {
            return score;
        }
        let (first, mut least) = (answers.trailing_zeros() as usize, (u64::MAX, u64::MAX));
        for guess in 0..self.after_clue.len() {
            let is_useful = guess == first || answers & !self.after_clue[guess][first].0 != 0;
            if is_useful && (allowed & self.playable) >> guess & 1 == 1 {
                least = least.min(self.with(guess, &[], answers, allowed, played));
            }
        }
        self.known.insert((answers, allowed, played), least);
        least
    }

    fn with(
        &mut self,
        guess: usize,
        rest: &[usize],
        mut open: Set,
        allowed: Set,
        played: u32,
    ) -> Score {
        let (mut failures, mut total) = (0, 0);
        while open != 0 {
            let answer = open.trailing_zeros() as usize;
            let (fitting, still_allowed) = self.after_clue[guess][answer];
            let own = if answer == guess {
                let weight = u64::from(self.puzzle.weight(self.puzzle.guesses()[guess]));
                let is_lost = played >= self.options.max_guesses.get();
                (weight * u64::from(is_lost), weight * u64::from(played + 1))
            } else {
                self.best(rest, open & fitting, allowed & still_allowed, played + 1)
            };
            (failures, total, open) = (failures + own.0, total + own.1, open & !fitting);
        }
        (failures, total)
    }
}

fn set(puzzle: &Puzzle, has: impl Fn(Word) -> bool) -> Set {
    puzzle.guesses().iter().rev().fold(0, |set, &word| set << 1 | Set::from(has(word)))
}

/// With low thresholds, so that small lists take every path.
pub fn rules(mode: Mode, max_guesses: usize) -> Options {
    let max_guesses = NonZeroU32::new(max_guesses as u32).unwrap();
    Options { mode, max_guesses, thresholds: Thresholds::LOW, ..Options::default() }
}

/// The same rules with the thresholds that users get.
pub fn as_shipped(options: Options) -> Options {
    Options { thresholds: Thresholds::SHIPPED, ..options }
}

/// A tiny list whose words are so alike that the games take some thought. It has no weights, a few
/// levels of them or many, and sometimes only some words are choices.
pub fn tiny_puzzle(random: &mut Random) -> Puzzle {
    let (length, letters) = random.pick(&[(2, 9), (2, 14), (3, 4), (3, 7), (4, 3), (5, 2)]);
    let count = random.within(1..=34);
    let mut words = random.words(count, length, letters);
    let ending = "ko".repeat(random.pick(&[0, 0, 0, 1, 1, 3]));
    words.iter_mut().for_each(|word| word.push_str(&ending));
    let answers = &words[..random.within(count.div_ceil(2)..=count)];
    let [guesses, answers] = [&words, answers].map(|list| WordList::from_words(list).unwrap());
    let puzzle = with_random_weights(Puzzle::with_answers(&guesses, &answers).unwrap(), random);
    let mut choices = puzzle.guesses().to_vec();
    if random.within(0..=3) == 0 {
        choices = (0..count.div_ceil(2)).map(|_| random.pick(&choices)).collect();
    }
    puzzle.with_choices(&choices).unwrap()
}

pub fn with_random_weights(puzzle: Puzzle, random: &mut Random) -> Puzzle {
    let levels: &[u32] = random.pick(&[&[1][..], &[1], &[1, 3, 6], &[2, 3, 4, 5, 9, 20, 70, 500]]);
    puzzle.with_weights(|_| random.pick(levels)).unwrap()
}
