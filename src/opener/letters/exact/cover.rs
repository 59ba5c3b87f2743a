//! The task as plain set cover: numbered features, and one item for all words with the same ones.

use super::super::Task;
use crate::coverage::members;
use crate::search::{MAX_WORDS, OrderBy};
use crate::words::{MAX_LENGTH, MAX_LETTERS};

/// Above the number of every feature. It is a power of two, so that a mask replaces bounds checks.
pub const FEATURE_SLOTS: usize = ((MAX_LENGTH + 1) * MAX_LETTERS + 1).next_power_of_two();
/// A word has a letter and a green for each position.
pub const MOST_FEATURES: usize = 2 * MAX_LENGTH;
/// The features that a mask holds: the heaviest.
pub const MASKED: usize = u64::BITS as usize;

/// The words that cover exactly these features.
#[derive(Clone, Copy)]
pub struct Item<const WIDTH: usize> {
    /// Those of the features that a mask holds.
    pub mask: u64,
    pub class: u32,
    /// The sum of the features' multipliers, when last priced.
    pub price: i32,
    /// Padded with a feature that weighs nothing.
    pub features: [u16; WIDTH],
    /// How many more of its words an opening may take after one.
    pub spare: u8,
}

impl<const WIDTH: usize> Item<WIDTH> {
    #[inline(always)]
    pub fn features(&self) -> impl Iterator<Item = usize> {
        self.features.iter().map(|&feature| usize::from(feature) % FEATURE_SLOTS)
    }

    #[inline(always)]
    pub fn sum(&self, values: &[i32; FEATURE_SLOTS]) -> i32 {
        // Whether an iterator's own sum is unrolled depends on how the compiler cuts up the crate.
        let mut sum = 0;
        for feature in self.features() {
            sum += values[feature];
        }
        sum
    }
}

pub struct Cover {
    /// Scaled weights, falling. The last is the padding's.
    pub weights: Vec<i32>,
    /// The most features that a word has.
    pub word_features: usize,
    /// The places that a word has for features.
    pub width: usize,
    /// Weights are multiplied by this, to give multipliers a finer grain than one answer.
    scale: i32,
    /// `width` of them for each class, padding among them.
    features: Vec<u16>,
    /// The guesses, class after class.
    members: Vec<u32>,
    class_starts: Vec<usize>,
}

impl Cover {
    pub fn new(task: &Task) -> Self {
        let (numbers, weights) = number_features(task);
        let padding = weights.len() as u16 - 1;
        let length = task.weights.greens.len();
        let width = length * (usize::from(task.parts.letters) + usize::from(task.parts.greens));
        let mut members: Vec<u32> = (0..task.guesses.len() as u32).collect();
        // Only letters without their positions make many words alike.
        if !task.parts.greens {
            let set =
                |guess: u32| set_of(task.guesses[guess as usize].letters(), &numbers, padding);
            // Of two sets, the one with the heaviest feature that they differ in comes first.
            members.order_by(|&guess| !set(guess).reverse_bits());
        }
        let (mut features, mut class_starts, mut word_features) = (Vec::new(), Vec::new(), 0);
        for (place, &guess) in members.iter().enumerate() {
            let own = features_of(task, task.guesses[guess as usize].letters(), &numbers, padding);
            let own = &own[..width];
            if place == 0 || own.iter().ne(&features[features.len() - width..]) {
                word_features = word_features.max(own.iter().filter(|&&it| it != padding).count());
                features.extend(own);
                class_starts.push(place);
            }
        }
        class_starts.push(members.len());
        // A bound is at most six times the total weight, which leaves it inside 31 bits.
        let scale = (1 << 28) / weights.iter().sum::<u32>().max(1) as i32;
        let weights = weights.iter().map(|&weight| weight as i32 * scale).collect();
        Cover { weights, word_features, width, scale, features, members, class_starts }
    }

    /// One for each class. `WIDTH` is at least the cover's.
    pub fn items<const WIDTH: usize>(&self) -> Vec<Item<WIDTH>> {
        let padding = self.weights.len() as u16 - 1;
        let real = !mask_of([padding.into()].into_iter());
        let item = |(own, class): (&[u16], u32)| {
            let features = std::array::from_fn(|place| own.get(place).copied().unwrap_or(padding));
            let mask = mask_of(features.into_iter().map(usize::from)) & real;
            let spare = self.members(class).len().min(MAX_WORDS) as u8 - 1;
            Item { mask, class, price: 0, features, spare }
        };
        self.features.chunks_exact(self.width).zip(0..).map(item).collect()
    }

    /// The guesses of a class, alphabetically.
    pub fn members(&self, class: u32) -> &[u32] {
        &self.members[self.class_starts[class as usize]..self.class_starts[class as usize + 1]]
    }

    /// Whether an item's mask holds all its features.
    pub fn fits_a_mask(&self) -> bool {
        self.weights.len() - 1 <= MASKED
    }

    pub fn scaled(&self, score: i32) -> i32 {
        score * self.scale
    }

    pub fn unscaled(&self, score: i32) -> i32 {
        score / self.scale
    }
}

/// The features that a word adds to the given ones. Two words that add the same have them in the
/// same places.
fn features_of(task: &Task, word: &[u8], numbers: &[u16], padding: u16) -> [u16; MOST_FEATURES] {
    let mut features = [padding; MOST_FEATURES];
    if !task.parts.greens {
        let set = set_of(word, numbers, padding);
        features.iter_mut().zip(members(set)).for_each(|(place, feature)| *place = feature as u16);
        return features;
    }
    let mut seen = 0u64;
    for (at, letter) in word.iter().map(|&letter| usize::from(letter)).enumerate() {
        features[at] = numbers[(at + 1) * MAX_LETTERS + letter];
        features[word.len() + at] = if seen >> letter & 1 == 0 { numbers[letter] } else { padding };
        seen |= 1 << letter;
    }
    features
}

/// The features of the letters that a word adds, without their positions.
fn set_of(word: &[u8], numbers: &[u16], padding: u16) -> u64 {
    let own = word.iter().map(|&letter| numbers[usize::from(letter)]);
    mask_of(own.filter(|&it| it != padding).map(usize::from))
}

/// Numbers the features that some word has by falling weight. Gives the number of each slot, the
/// letters first and then a row for each position, and the weights with a last one for padding.
fn number_features(task: &Task) -> (Vec<u16>, Vec<u32>) {
    let offered = task.guesses.iter().fold(task.given, |all, &word| all.and(task.parts, word));
    let letters = (&task.weights.letters, offered.letters ^ task.given.letters);
    let greens = |(at, row): (usize, _)| (row, offered.greens[at] ^ task.given.greens[at]);
    let rows = std::iter::once(letters).chain(task.weights.greens.iter().enumerate().map(greens));
    let mut features: Vec<(u32, usize)> = Vec::new();
    for ((weights, set), start) in rows.zip((0..).step_by(MAX_LETTERS)) {
        features.extend(members(set).map(|at| (weights[at], start + at)));
    }
    features.order_by(|&(weight, _)| std::cmp::Reverse(weight));
    let mut numbers = vec![features.len() as u16; FEATURE_SLOTS];
    features.iter().zip(0..).for_each(|(&(_, slot), number)| numbers[slot] = number);
    (numbers, features.iter().map(|&(weight, _)| weight).chain([0]).collect())
}

/// Those of the features that a mask holds.
pub fn mask_of(features: impl Iterator<Item = usize>) -> u64 {
    features.fold(0, |mask, feature| mask | 1u64.unbounded_shl(feature as u32))
}
