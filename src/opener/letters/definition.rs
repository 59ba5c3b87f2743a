//! For the tests: the letter metrics as defined, by a loop over the answers, and random cases.

use std::collections::{BTreeSet, HashSet};
use std::ops::RangeInclusive;

use super::Task;
use super::task::Grain;
use crate::coverage::{Counting, LetterCounts, Parts};
use crate::search::{Members, Scored};
use crate::testing::Random;
use crate::words::{MAX_TOTAL_WEIGHT, Word};

pub struct Case {
    pub guesses: Vec<Word>,
    pub answers: Vec<Word>,
    /// One for each answer, half the time.
    pub weights: Option<Vec<u32>>,
    pub given: Vec<Word>,
    pub parts: Parts,
    pub counting: Counting,
    pub words: usize,
    pub top: usize,
    pub distinct: bool,
}

impl Case {
    /// Tiny alphabets bring heavy ties, repeated letters, and lists with no two words disjoint.
    pub fn random(random: &mut Random, words: RangeInclusive<usize>) -> Self {
        Case::sized(random, words, |words| words..=[200, 90, 24, 16, 14][words - 1])
    }

    /// The length of the list depends on the number of words to choose.
    pub fn sized(
        random: &mut Random,
        words: RangeInclusive<usize>,
        counts: impl Fn(usize) -> RangeInclusive<usize>,
    ) -> Self {
        loop {
            let words = random.within(words.clone());
            let count = random.within(counts(words));
            let length = random.pick(&[2, 3, 4, 5, 5, 5, 6, 7, 11, 12]);
            let letters = random.pick(&[2, 3, 5, 8, 12, 26, 35, 64]);
            let puzzle = random.puzzle(count, length, letters);
            let mut guesses = puzzle.guesses().to_vec();
            let given_count = random.pick(&[0, 0, 1, 2]).min(5 - words);
            if guesses.len() < words + given_count {
                continue;
            }
            let mut take = |_| guesses.remove(random.within(0..=guesses.len() - 1));
            return Case {
                given: (0..given_count).map(&mut take).collect(),
                guesses,
                answers: puzzle.answers().to_vec(),
                parts: random.pick(&[Parts::LETTERS, Parts::GREENS, Parts::BOTH]),
                counting: random.pick(&[Counting::Positions, Counting::Article]),
                words,
                top: random.pick(&[1, 2, 5, 20, 20, 150, 100_000]),
                distinct: random.pick(&[false, false, true]),
                weights: random_weights(random, puzzle.answers().len()),
            };
        }
    }

    pub fn task(&self) -> Task<'_> {
        let counts = LetterCounts::weighted(&self.answers, self.weights.as_deref(), self.counting);
        let task = Task::new(&self.guesses, &counts, self.parts, &self.given);
        let (words, top, distinct) = (self.words, self.top, self.distinct);
        Task { words, top, distinct, grain: Grain::FINE, ..task }
    }

    fn opening(&self, members: &[u32]) -> Vec<Word> {
        let chosen = members.iter().map(|&member| self.guesses[member as usize]);
        self.given.iter().copied().chain(chosen).collect()
    }

    pub fn score(&self, opening: &[Word]) -> i64 {
        let words = Vec::from_iter(opening.iter().map(Word::letters));
        let (tried, mut distinct) = (words.concat(), Vec::new());
        let mut against = |answer: &Word| {
            let all = answer.letters();
            distinct.clear();
            for &letter in all {
                if !distinct.contains(&letter) {
                    distinct.push(letter);
                }
            }
            let placed = if self.counting == Counting::Article { &distinct } else { all };
            let is_found = |letter: &&u8| self.parts.letters && tried.contains(letter);
            let is_green =
                |&at: &usize| self.parts.greens && words.iter().any(|it| it[at] == placed[at]);
            distinct.iter().filter(is_found).count() + (0..placed.len()).filter(is_green).count()
        };
        let weight = |index: usize| self.weights.as_ref().map_or(1, |weights| weights[index]);
        let weighed = |(index, answer)| against(answer) as i64 * i64::from(weight(index));
        self.answers.iter().enumerate().map(weighed).sum()
    }

    pub fn entry(&self, members: Members) -> Scored {
        Scored { merit: self.score(&self.opening(&members)) - self.score(&self.given), members }
    }

    /// The letters that the metric sees, each with its position if that counts.
    pub fn features(&self, members: &[u32]) -> BTreeSet<(usize, u8)> {
        let opening = self.opening(members);
        let tiles = opening.iter().flat_map(|word| word.letters().iter().enumerate());
        tiles.map(|(at, &letter)| (at * usize::from(self.parts.greens), letter)).collect()
    }

    /// Sorts, keeps one entry for each set of features if the case says so, and cuts.
    pub fn best(&self, mut entries: Vec<Scored>, top: usize) -> Vec<Scored> {
        entries.sort();
        let mut seen = HashSet::new();
        let is_new = |entry: &Scored| !self.distinct || seen.insert(self.features(&entry.members));
        entries.into_iter().filter(is_new).take(top).collect()
    }
}

/// Small weights, which tie, or such as come close to the most that answers may weigh together.
pub fn random_weights(random: &mut Random, count: usize) -> Option<Vec<u32>> {
    let most = MAX_TOTAL_WEIGHT as usize / count;
    let range =
        random.pick(&[None, None, None, Some((1, 3)), Some((1, most)), Some((most - 1, most))])?;
    Some((0..count).map(|_| random.within(range.0..=range.1) as u32).collect())
}

pub fn merits(entries: &[Scored]) -> Vec<i64> {
    entries.iter().map(|entry| entry.merit).collect()
}

/// Each case with its seed.
pub fn cases(count: u64, words: RangeInclusive<usize>) -> impl Iterator<Item = (u64, Case)> {
    (0..count).map(move |seed| (seed, Case::random(&mut Random::new(seed), words.clone())))
}

/// Best first.
pub fn every_opening(case: &Case) -> Vec<Scored> {
    let given = case.score(&case.given);
    every_opening_by(case, |members| case.score(&case.opening(members)) - given)
}

pub fn every_opening_by(case: &Case, merit: impl Fn(&[u32]) -> i64) -> Vec<Scored> {
    let mut openings = vec![Members::default()];
    for _ in 0..case.words {
        let longer = |start: &Members| {
            let (start, first) = (*start, start.last().map_or(0, |last| last + 1));
            (first..case.guesses.len() as u32).map(move |added| start.and(added))
        };
        openings = openings.iter().flat_map(longer).collect();
    }
    let entry = |members: Members| Scored { merit: merit(&members), members };
    let mut entries: Vec<Scored> = openings.into_iter().map(entry).collect();
    entries.sort();
    entries
}
