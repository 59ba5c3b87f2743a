//! From a query to the search that answers it, and from its result to a ranking.

use std::borrow::Cow;

use super::colours;
use super::letters::{self, Pruning};
use super::query::{Family, Field};
use super::{Counting, LetterCounts, Query, RankError, Search};
use crate::Control;
use crate::coverage::Parts;
use crate::feedback::{ColourMetric, Measures};
use crate::search::{Found, Members};
use crate::words::{Puzzle, Word};

/// How many of the best openings by letters start a quick search.
const QUICK_SEEDS: usize = 20;

/// One row of a [`Ranking`].
#[derive(Clone, Debug, PartialEq)]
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
#[non_exhaustive]
pub struct Ranking {
    /// Best first. Equal scores stand alphabetically.
    pub openings: Vec<Opening>,
    /// Whether the search showed that no unlisted opening scores better than a listed one.
    pub proved: bool,
    /// For an exact search that was stopped early: a score that no opening beats.
    pub bound: Option<f64>,
}

/// Finds the best openings. The result does not depend on the threads or the SIMD level.
///
/// The words and clues of the query have to come from this puzzle.
pub fn rank(puzzle: &Puzzle, query: &Query, control: &Control) -> Result<Ranking, RankError> {
    let Field { free, guesses, answers } = query.field(puzzle)?;
    let job = Job { query, free, guesses, answers, control };
    Ok(match query.metric.family() {
        Family::Letters(parts) => job.by_letters(parts),
        Family::Colours(metric) => job.by_colours(metric),
    })
}

struct Job<'a> {
    query: &'a Query,
    /// How many words to choose.
    free: usize,
    guesses: Cow<'a, [Word]>,
    answers: Cow<'a, [Word]>,
    control: &'a Control,
}

impl Job<'_> {
    fn by_letters(self, parts: Parts) -> Ranking {
        let (query, control) = (self.query, self.control);
        let counts = LetterCounts::new(&self.answers, query.counting);
        let task = self.letter_task(&counts, parts, query.rows());
        let found = match (self.free, query.search) {
            (1, _) => letters::singles(&task),
            (2, Search::Exhaustive) => letters::pairs(&task, Pruning::Off, control),
            (_, Search::Greedy) if query.words > 2 => letters::greedy(&task, query.beam, control),
            (2, _) => letters::pairs(&task, Pruning::On, control),
            _ => letters::exact(&task, control),
        };
        let given_score = counts.weights().of(&task.given);
        self.ranking(found, |merit| (merit + i64::from(given_score)) as f64)
    }

    fn letter_task(&self, counts: &LetterCounts, parts: Parts, top: usize) -> letters::Task<'_> {
        let task = letters::Task::new(&self.guesses, counts, parts, &self.query.with);
        letters::Task { words: self.free, top, distinct: self.query.distinct, ..task }
    }

    fn by_colours(self, metric: ColourMetric) -> Ranking {
        let (query, control) = (self.query, self.control);
        let task = colours::Task {
            guesses: &self.guesses,
            answers: &self.answers,
            given: &query.with,
            words: self.free,
            metric,
            top: query.rows(),
            beam: query.beam,
        };
        let (found, measures) = match query.search {
            _ if self.free == 1 => colours::singles(&task, control),
            Search::Exact => (colours::exact_pairs(&task, control), None),
            Search::Exhaustive => (colours::exhaustive_pairs(&task, control), None),
            Search::Greedy => (colours::greedy(&task, control), None),
            Search::Auto | Search::Quick => {
                (colours::quick(&task, &self.best_by_letters(), control), None)
            }
        };
        let mut ranking = self.ranking(found, metric.scale(self.answers.len()));
        let measures = measures.unwrap_or_else(|| {
            let words: Vec<&[Word]> = ranking.openings.iter().map(|it| &it.words[..]).collect();
            Measures::of_each(&words, &self.answers, control)
        });
        for (opening, measures) in ranking.openings.iter_mut().zip(measures) {
            opening.measures = Some(measures);
        }
        ranking
    }

    fn best_by_letters(&self) -> Vec<Members> {
        let counts = LetterCounts::new(&self.answers, Counting::Positions);
        let task = self.letter_task(&counts, Parts::BOTH, QUICK_SEEDS);
        let found = match self.free {
            2 => letters::pairs(&task, Pruning::On, self.control),
            _ => letters::exact(&task, self.control),
        };
        found.entries.into_iter().map(|entry| entry.members).collect()
    }

    fn ranking(&self, found: Found, score_of: impl Fn(i64) -> f64) -> Ranking {
        let mut openings = Vec::with_capacity(found.entries.len());
        for tied in found.entries.chunk_by(|a, b| a.merit == b.merit) {
            let rank = openings.len() + 1;
            openings.extend(tied.iter().map(|entry| {
                let chosen = entry.members.iter().map(|&member| self.guesses[member as usize]);
                let words = self.query.with.iter().copied().chain(chosen).collect();
                Opening { rank, words, score: score_of(entry.merit), measures: None }
            }));
        }
        Ranking { openings, proved: found.proved, bound: found.bound.map(score_of) }
    }
}
