//! The result of a search for openings.

use crate::feedback::Measures;
use crate::search::Found;
use crate::words::Word;

/// One row of a [`Ranking`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Opening {
    /// From 1. Equal scores share a rank.
    pub rank: usize,
    /// The given words first, words added greedily last, and the others alphabetically.
    pub words: Vec<Word>,
    /// The score of all the words together, in the unit of the metric.
    pub score: f64,
    /// Under a colour metric, all four of them.
    pub measures: Option<Measures>,
}

/// The best openings that a search found.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Ranking {
    /// Best first. Equal scores stand alphabetically.
    pub openings: Vec<Opening>,
    /// Whether the search showed that no unlisted opening scores better than a listed one.
    pub proved: bool,
    /// For an exact search that was stopped early: a score that no opening beats.
    pub bound: Option<f64>,
}

impl Ranking {
    /// Takes what a search found among the guesses, and the way from a merit to a score.
    pub(super) fn new(
        found: Found,
        given: &[Word],
        guesses: &[Word],
        score_of: impl Fn(i64) -> f64,
    ) -> Self {
        let mut openings = Vec::with_capacity(found.entries.len());
        for tied in found.entries.chunk_by(|a, b| a.merit == b.merit) {
            let rank = openings.len() + 1;
            openings.extend(tied.iter().map(|entry| {
                let chosen = entry.members.iter().map(|&member| guesses[member as usize]);
                let words = given.iter().copied().chain(chosen).collect();
                Opening { rank, words, score: score_of(entry.merit), measures: None }
            }));
        }
        Ranking { openings, proved: found.proved, bound: found.bound.map(score_of) }
    }
}
