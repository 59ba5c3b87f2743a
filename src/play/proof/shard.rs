//! One of several equal parts of the first words.

use std::fmt;
use std::str::FromStr;

use crate::play::PlayError;

/// Every n-th first word, for one of n runs. It parses from `I/N`, such as `2/8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: u32,
    count: u32,
}

impl Shard {
    /// None unless `index` is from 1 to `count`.
    pub fn new(index: u32, count: u32) -> Option<Self> {
        (1..=count).contains(&index).then_some(Shard { index, count })
    }

    /// Which part this is, from 1.
    pub fn index(self) -> u32 {
        self.index
    }

    /// How many parts there are.
    pub fn count(self) -> u32 {
        self.count
    }

    /// Takes the place of a word among the choices, so that exclusions move no word to another shard.
    pub(super) fn has(self, place: usize) -> bool {
        place % self.count as usize == self.index as usize - 1
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

impl FromStr for Shard {
    type Err = PlayError;

    fn from_str(text: &str) -> Result<Self, PlayError> {
        let shard = text.split_once('/').and_then(|(index, count)| {
            Shard::new(index.trim().parse().ok()?, count.trim().parse().ok()?)
        });
        shard.ok_or_else(|| PlayError::BadShard(text.to_owned()))
    }
}
