//! The subsets that the two-ply bound has to scan, and the order in which they fill its batches.

use super::lexicon::{Id, Lexicon};
use super::saving_cache::SubsetKey;
use crate::feedback::heaviest_first;

pub struct SubsetQueue {
    /// For each answer, which of the 32 most telling features it has. Each gets two bits, 10 for
    /// yes and 01 for no, so the OR over a subset shows where its answers agree.
    traits: Vec<u64>,
    places: Vec<u16>,
    list: Vec<Listed>,
}

struct Listed {
    subset: SubsetKey,
    start: usize,
    /// The traits that any of its answers has.
    traits: u64,
}

impl SubsetQueue {
    pub fn new(lexicon: &Lexicon, answers: &[Id]) -> Self {
        let counts = lexicon.count_features(answers);
        let all = answers.len() as u32;
        // A feature tells the more, the nearer it comes to halving the answers.
        let features = heaviest_first(counts.iter().map(|&count| count.min(all - count)));
        let mut flips = vec![0; counts.len()];
        for (&feature, place) in features.iter().zip((0..32).rev()) {
            flips[feature as usize] = 0b11u64 << (2 * place);
        }
        // A third of all ones is 0101...: every feature lacking. A flip turns 01 into 10.
        let lacks_all = u64::MAX / 3;
        let traits = |&answer: &Id| {
            let own = lexicon.features(answer).iter();
            own.fold(lacks_all, |traits, &feature| traits ^ flips[usize::from(feature)])
        };
        let traits = answers.iter().map(traits).collect();
        SubsetQueue { traits, places: Vec::new(), list: Vec::new() }
    }

    /// Adds the answers that have this label, and returns the number of the subset.
    pub fn add(&mut self, subset: SubsetKey, label: u8, labels: &[u8]) -> u32 {
        let start = self.places.len();
        self.places.extend(memchr::memchr_iter(label, labels).map(|place| place as u16));
        let places = self.places[start..].iter();
        let traits = places.fold(0, |traits, &place| traits | self.traits[usize::from(place)]);
        self.list.push(Listed { subset, start, traits });
        self.list.len() as u32 - 1
    }

    pub fn get(&self, lane: usize) -> SubsetKey {
        self.list[lane].subset
    }

    /// Where its answers stand among all.
    pub fn places(&self, lane: usize) -> &[u16] {
        &self.places[self.list[lane].start..][..self.list[lane].subset.size()]
    }

    /// An order that puts subsets of like size and like answers in one batch. The batch then has
    /// few answers in all, and no small subset keeps it trying guesses that are too poor for the
    /// large ones.
    pub fn alike_together(&self) -> Vec<usize> {
        let likeness = |listed: &Listed| (listed.subset.size().ilog2(), listed.traits);
        let mut order = Vec::from_iter(self.list.iter().map(likeness).zip(0..));
        order.sort_unstable();
        order.into_iter().map(|(_, lane)| lane).collect()
    }
}
