//! A strategy, as the game that it plays for every answer.

use std::collections::BTreeMap;

use crate::feedback::Pattern;
use crate::search::OrderBy;
use crate::words::{Puzzle, Word};

/// The game that a player plays for each answer. The same colours always lead to the same guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strategy {
    games: Vec<Vec<Word>>,
    /// The weight of the answer of each game.
    weights: Vec<u32>,
}

/// One way in which the opening may be coloured.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Branch {
    /// The colours of each word of the opening that was played.
    pub colours: Vec<Pattern>,
    /// How many answers show them.
    pub answers: usize,
    /// The weight of those answers.
    pub weight: u64,
    /// The word to play next, unless the opening has won.
    pub next: Option<Word>,
}

impl Strategy {
    /// Takes at least one game, in any order.
    pub(super) fn of(puzzle: &Puzzle, mut games: Vec<Vec<Word>>) -> Self {
        games.order_by(|game| game.last().copied());
        let weights = games.iter().map(|game| puzzle.weight(game[game.len() - 1])).collect();
        Strategy { games, weights }
    }

    fn weighted_games(&self) -> impl Iterator<Item = (&[Word], u64)> {
        self.games().zip(self.weights.iter().map(|&weight| weight.into()))
    }

    /// The guesses of each game, the answer last. The answers are in alphabetical order.
    pub fn games(&self) -> impl ExactSizeIterator<Item = &[Word]> {
        self.games.iter().map(Vec::as_slice)
    }

    /// The guesses of all games together, each game counting as many times as its answer weighs.
    pub fn total_guesses(&self) -> u64 {
        self.weighted_games().map(|(game, weight)| game.len() as u64 * weight).sum()
    }

    /// The weight of all answers.
    pub fn total_weight(&self) -> u64 {
        self.weighted_games().map(|(_, weight)| weight).sum()
    }

    /// The guesses of the average game.
    pub fn mean_guesses(&self) -> f64 {
        self.total_guesses() as f64 / self.total_weight() as f64
    }

    /// How many games take one guess, two guesses, and so on up to the longest game.
    pub fn distribution(&self) -> Vec<usize> {
        let mut counts = vec![0; self.games().map(<[Word]>::len).max().unwrap_or(0)];
        self.games().for_each(|game| counts[game.len() - 1] += 1);
        counts
    }

    /// The [`distribution`](Self::distribution) by the weight of the answers.
    pub fn weight_by_guesses(&self) -> Vec<u64> {
        let mut weights = vec![0; self.games().map(<[Word]>::len).max().unwrap_or(0)];
        self.weighted_games().for_each(|(game, weight)| weights[game.len() - 1] += weight);
        weights
    }

    /// The weight of the [`failures`](Self::failures).
    pub fn lost_weight(&self, max_guesses: u32) -> u64 {
        self.weight_by_guesses().iter().skip(max_guesses as usize).sum()
    }

    /// The games that take more guesses than the limit.
    pub fn failures(&self, max_guesses: u32) -> impl Iterator<Item = &[Word]> {
        self.games().filter(move |game| game.len() > max_guesses as usize)
    }

    /// The words that every game starts with, as far as it goes.
    pub fn opening(&self) -> &[Word] {
        let longest = self.games().max_by_key(|game| game.len()).unwrap_or_default();
        let parting = |game: &[Word]| game.iter().zip(longest).position(|(a, b)| a != b);
        &longest[..self.games().filter_map(parting).min().unwrap_or(longest.len())]
    }

    /// What to play after each colouring of the opening, the likeliest colouring first.
    ///
    /// Where a game leaves the opening early, as hard mode may force it to, fewer rows count.
    pub fn cheat_sheet(&self, opening: &[Word]) -> Vec<Branch> {
        let mut branches: BTreeMap<Vec<Pattern>, Branch> = BTreeMap::new();
        for (game, weight) in self.weighted_games() {
            let played = game.iter().zip(opening).take_while(|(a, b)| a == b).count();
            let answer = game[game.len() - 1];
            let colours = game[..played].iter().map(|&guess| Pattern::of(guess, answer));
            let branch = branches.entry(colours.collect()).or_insert_with_key(|colours| {
                let (colours, next) = (colours.clone(), game.get(played).copied());
                Branch { colours, answers: 0, weight: 0, next }
            });
            (branch.answers, branch.weight) = (branch.answers + 1, branch.weight + weight);
        }
        let mut branches: Vec<Branch> = branches.into_values().collect();
        branches.order_by(|branch| std::cmp::Reverse(branch.weight));
        branches
    }
}
