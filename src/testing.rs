//! What the unit tests share: seeded random lists, thread pools, and a recorder of progress.

use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex};

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng as _, SeedableRng};

use crate::parallel::lock;
use crate::words::{Puzzle, Word, WordList};
use crate::{Control, Progress};

const LETTERS: &str = "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźżабвгдежзийклмнопрстуфхцчшщъыь";

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Random(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.0.next_u32() as usize % (range.end() - range.start() + 1)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.within(0..=items.len() - 1)]
    }

    /// Up to `count` words over up to 64 letters, of which the early ones are the commoner.
    pub fn words(&mut self, count: usize, length: usize, letters: usize) -> Vec<String> {
        let alphabet: Vec<char> = LETTERS.chars().take(letters).collect();
        let mut letter =
            || alphabet[self.within(0..=letters - 1).min(self.within(0..=2 * letters))];
        (0..count).map(|_| (0..length).map(|_| letter()).collect()).collect()
    }

    /// A puzzle of such words, all of which are answers.
    pub fn all_answers(&mut self, count: usize, length: usize, letters: usize) -> Puzzle {
        puzzle_of(self.words(count, length, letters))
    }

    /// A puzzle of such words. Half the time, only some of them are answers.
    pub fn puzzle(&mut self, count: usize, length: usize, letters: usize) -> Puzzle {
        let words = self.words(count, length, letters);
        let answer_count = if self.pick(&[true, false]) { count } else { self.within(1..=count) };
        let guesses = WordList::from_words(&words).unwrap();
        let answers = WordList::from_words(&words[..answer_count]).unwrap();
        Puzzle::with_answers(&guesses, &answers).unwrap()
    }
}

/// A puzzle in which every word is an answer.
pub fn puzzle_of(words: impl IntoIterator<Item: AsRef<str>>) -> Puzzle {
    Puzzle::new(WordList::from_words(words).unwrap())
}

/// Every set of so many of the words, each in the order of those.
pub fn openings_of(words: &[Word], size: usize) -> Vec<Vec<Word>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let from = |first: usize| {
        let rests = openings_of(&words[first + 1..], size - 1).into_iter();
        rests.map(move |rest| [&words[first..=first], &rest].concat())
    };
    (0..words.len()).flat_map(from).collect()
}

pub fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

/// Every report that the work makes. It runs on one thread, as two could report in either order.
pub fn recorded_progress<T: Send>(work: impl FnOnce(&Control) -> T + Send) -> Vec<Progress> {
    let reports = Arc::new(Mutex::new(Vec::new()));
    let seen = Arc::clone(&reports);
    let control = Control::default().with_progress(move |report| lock(&seen).push(report));
    on_threads(1, || work(&control));
    lock(&reports).clone()
}

/// The shares of those reports.
pub fn recorded_shares<T: Send>(work: impl FnOnce(&Control) -> T + Send) -> Vec<f64> {
    recorded_progress(work).iter().map(|report| report.share).collect()
}
