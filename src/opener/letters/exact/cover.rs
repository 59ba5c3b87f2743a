//! The task as plain set cover: numbered features, and one item for all words with the same ones.

use super::super::Task;
use crate::coverage::members;
use crate::words::{MAX_LETTERS, Word};

/// Above the number of every feature. It is a power of two, so that a mask replaces bounds checks.
pub const FEATURE_SLOTS: usize = 1024;

/// The words that cover exactly these features.
#[derive(Clone, Copy)]
pub struct Item<const WIDTH: usize> {
    /// Those of the features that are numbered below 64.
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
    pub fn features(&self) -> impl Iterator<Item = usize> + use<WIDTH> {
        self.features.into_iter().map(|feature| usize::from(feature) % FEATURE_SLOTS)
    }

    pub fn sum(&self, values: &[i32; FEATURE_SLOTS]) -> i32 {
        self.features().map(|feature| values[feature]).sum()
    }
}

pub struct Cover {
    /// Scaled weights, falling. The last is the padding's.
    pub weights: Vec<i32>,
    /// The most features that a word has.
    pub word_features: usize,
    /// Weights are multiplied by this, to give multipliers a finer grain than one answer.
    scale: i32,
    /// The guesses, class after class.
    members: Vec<u32>,
    class_starts: Vec<usize>,
}

impl Cover {
    pub fn new<const WIDTH: usize>(task: &Task) -> (Self, Vec<Item<WIDTH>>) {
        let (numbers, weights) = number_features(task);
        let padding = weights.len() as u16 - 1;
        let describe = |word: &Word| {
            let mut features = [padding; WIDTH];
            let numbered = slots(task, *word).map(|slot| numbers[slot]);
            features.iter_mut().zip(numbered).for_each(|(place, number)| *place = number);
            features.sort_unstable();
            features
        };
        let mut words: Vec<([u16; WIDTH], u32)> =
            task.guesses.iter().map(describe).zip(0..).collect();
        // Only letters without their positions make many words alike.
        if !task.parts.greens {
            words.sort_unstable();
        }
        let (mut items, mut class_starts, mut word_features) = (Vec::new(), vec![0], 0);
        for (class, alike) in (0..).zip(words.chunk_by(|a, b| a.0 == b.0)) {
            let features = alike[0].0;
            let real = features.iter().filter(|&&feature| feature != padding);
            word_features = word_features.max(real.clone().count());
            let mask = mask_of(real.map(|&feature| feature.into()));
            let spare = alike.len().min(task.words) as u8 - 1;
            items.push(Item { mask, class, price: 0, features, spare });
            class_starts.push(class_starts[class as usize] + alike.len());
        }
        // A bound is at most six times the total weight, which leaves it inside 31 bits.
        let scale = (1 << 28) / weights.iter().sum::<u32>().max(1) as i32;
        let weights = weights.iter().map(|&weight| weight as i32 * scale).collect();
        let members = words.into_iter().map(|(_, index)| index).collect();
        (Cover { weights, word_features, scale, members, class_starts }, items)
    }

    /// The guesses of a class, alphabetically.
    pub fn members(&self, class: u32) -> &[u32] {
        &self.members[self.class_starts[class as usize]..self.class_starts[class as usize + 1]]
    }

    /// Whether an item's mask holds all its features.
    pub fn fits_a_mask(&self) -> bool {
        self.weights.len() <= 65
    }

    pub fn scaled(&self, score: i32) -> i32 {
        score * self.scale
    }

    pub fn unscaled(&self, score: i32) -> i32 {
        score / self.scale
    }
}

/// The features that a word adds to the given ones: letters first, then a row for each position.
fn slots<'a>(task: &'a Task, word: Word) -> impl Iterator<Item = usize> + 'a {
    let added = task.given.and(task.parts, word);
    let sets = std::iter::once(added.letters ^ task.given.letters)
        .chain((0..word.letters().len()).map(move |at| added.greens[at] ^ task.given.greens[at]));
    let starts = (0..).step_by(MAX_LETTERS);
    sets.zip(starts).flat_map(|(set, start)| members(set).map(move |at| start + at))
}

/// Numbers the features that some word has by falling weight. Gives the number of each slot, and
/// the weights with a last one for padding.
fn number_features(task: &Task) -> (Vec<u16>, Vec<u32>) {
    let offered = task.guesses.iter().fold(task.given, |all, &word| all.and(task.parts, word));
    let rows = std::iter::once((&task.weights.letters, offered.letters ^ task.given.letters))
        .chain(
            (task.weights.greens.iter().enumerate())
                .map(|(at, row)| (row, offered.greens[at] ^ task.given.greens[at])),
        );
    let mut features: Vec<(u32, usize)> = Vec::new();
    for ((weights, set), start) in rows.zip((0..).step_by(MAX_LETTERS)) {
        features.extend(members(set).map(|at| (weights[at], start + at)));
    }
    features.sort_by_key(|&(weight, _)| std::cmp::Reverse(weight));
    let mut numbers = vec![0; FEATURE_SLOTS];
    features.iter().zip(0..).for_each(|(&(_, slot), number)| numbers[slot] = number);
    (numbers, features.iter().map(|&(weight, _)| weight).chain([0]).collect())
}

/// Those of the features that are numbered below 64.
pub fn mask_of(features: impl Iterator<Item = usize>) -> u64 {
    features.fold(0, |mask, feature| mask | 1u64.unbounded_shl(feature as u32))
}
