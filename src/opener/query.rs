//! What to rank, and how.

use std::borrow::Cow;
use std::fmt;

use super::{Counting, RankError};
use crate::coverage::Parts;
use crate::feedback::{Candidates, Clue, ColourMetric, Mode};
use crate::search::MAX_WORDS;
use crate::words::{MAX_LIST_WORDS, Puzzle, Word, first_repeat};

/// The most openings of several words that a search keeps.
pub(super) const MAX_TOP: usize = 1_000_000;

/// A way to score an opening.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Metric {
    /// Distinct letters of the opening that occur in the answer, summed over the answers.
    Basic,
    /// Positions of the answer that some word turns green, summed over the answers.
    Positional,
    /// The sum of `Basic` and `Positional`.
    #[default]
    Combined,
    /// Bits of information in the colours.
    Entropy,
    /// The expected number of answers left. Lower is better.
    Remaining,
    /// The most answers that can be left. Lower is better.
    Worst,
    /// The number of different colourings.
    Groups,
}

pub(super) enum Family {
    Letters(Parts),
    Colours(ColourMetric),
}

impl Metric {
    /// The metrics that count letters. The others group the answers by their colours.
    pub const BY_LETTERS: [Metric; 3] = [Metric::Basic, Metric::Positional, Metric::Combined];

    pub(super) fn family(self) -> Family {
        match self {
            Metric::Basic => Family::Letters(Parts::LETTERS),
            Metric::Positional => Family::Letters(Parts::GREENS),
            Metric::Combined => Family::Letters(Parts::BOTH),
            Metric::Entropy => Family::Colours(ColourMetric::Entropy),
            Metric::Remaining => Family::Colours(ColourMetric::Remaining),
            Metric::Worst => Family::Colours(ColourMetric::Worst),
            Metric::Groups => Family::Colours(ColourMetric::Groups),
        }
    }

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Metric::Basic => "basic",
            Metric::Positional => "positional",
            Metric::Combined => "combined",
            Metric::Entropy => "entropy",
            Metric::Remaining => "remaining",
            Metric::Worst => "worst",
            Metric::Groups => "groups",
        }
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// How to look for openings. With one word to choose, every search gives the true ranking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Search {
    /// `Exact` for a letter metric, `Quick` for a colour metric.
    #[default]
    Auto,
    /// The true best, proved. A colour metric allows two words to choose.
    Exact,
    /// Keeps the best openings, extends each by every word, and repeats.
    Greedy,
    /// Scores every pair, without pruning.
    Exhaustive,
    /// For a colour metric: takes good openings and swaps words while that helps.
    Quick,
}

/// What to rank. The default asks for the 20 best single words under [`Metric::Combined`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Query {
    /// How openings are scored.
    pub metric: Metric,
    /// How a letter metric counts positions.
    pub counting: Counting,
    /// Words in an opening, the given ones included: 1 to 5.
    pub words: usize,
    /// How many openings to list: up to 1,000,000, or any number with one word to choose.
    pub top: usize,
    /// How to look for them.
    pub search: Search,
    /// How many openings a greedy search keeps at each size, if that is more than `top`.
    pub beam: usize,
    /// For a letter metric: list one opening for each set of covered letters and greens.
    pub distinct: bool,
    /// Words that every opening starts with. They need not be in the dictionary.
    pub with: Vec<Word>,
    /// Words that are not chosen. They can still be the answer.
    pub exclude: Vec<Word>,
    /// Only answers that fit these count, and among equal single words those come first.
    pub clues: Vec<Clue>,
    /// Which words the clues allow.
    pub mode: Mode,
}

impl Query {
    /// Asks for the 20 best openings of this many words.
    pub fn new(metric: Metric, words: usize) -> Self {
        Query {
            metric,
            counting: Counting::default(),
            words,
            top: 20,
            search: Search::default(),
            beam: 20,
            distinct: false,
            with: Vec::new(),
            exclude: Vec::new(),
            clues: Vec::new(),
            mode: Mode::default(),
        }
    }

    /// Refuses what [`rank`](super::rank()) would refuse, without searching.
    pub fn check(&self, puzzle: &Puzzle) -> Result<(), RankError> {
        self.field(puzzle).map(drop)
    }

    pub(super) fn field<'a>(&self, puzzle: &'a Puzzle) -> Result<Field<'a>, RankError> {
        let free = self.free_words()?;
        refuse_repeats(puzzle, &self.with)?;
        let (mut guesses, mut answers) = (Cow::from(puzzle.guesses()), Cow::from(puzzle.answers()));
        if !self.clues.is_empty() {
            answers = Candidates::after(&self.clues, puzzle)?.words.into();
            guesses = self.mode.allowed(&self.clues, &guesses).into();
            if free == 1 {
                put_answers_first(guesses.to_mut(), &answers);
            }
        }
        let mut barred = [&self.with[..], &self.exclude].concat();
        if !barred.is_empty() {
            barred.sort_unstable();
            guesses.to_mut().retain(|word| barred.binary_search(word).is_err());
        }
        if guesses.len() < free {
            return Err(RankError::TooFewWords { needed: free, available: guesses.len() });
        }
        Ok(Field { free, guesses, answers })
    }

    /// The number of words to choose, if the query makes sense.
    fn free_words(&self) -> Result<usize, RankError> {
        let (words, given) = (self.words, self.with.len());
        let free = words.saturating_sub(given);
        let by_letters = Metric::BY_LETTERS.contains(&self.metric);
        match self.search {
            _ if !(1..=MAX_WORDS).contains(&words) => Err(RankError::Size(words)),
            _ if free == 0 => Err(RankError::NothingToChoose { words, given }),
            _ if self.top == 0 || (free > 1 && self.top > MAX_TOP) => Err(RankError::Top),
            _ if self.beam > MAX_TOP => Err(RankError::Beam),
            _ if self.distinct && !by_letters => Err(RankError::DistinctColours),
            Search::Exhaustive if free > 2 => Err(RankError::ExhaustiveBeyondPairs),
            Search::Exact if free > 2 && !by_letters => Err(RankError::ExactColoursBeyondPairs),
            Search::Quick if by_letters => Err(RankError::QuickLetters),
            _ => Ok(free),
        }
    }

    /// `top`, cut down to where sums with it cannot overflow.
    pub(super) fn rows(&self) -> usize {
        self.top.min(MAX_LIST_WORDS)
    }
}

impl Default for Query {
    fn default() -> Self {
        Query::new(Metric::default(), 1)
    }
}

/// What a query leaves to search.
pub(super) struct Field<'a> {
    /// How many words to choose.
    pub free: usize,
    pub guesses: Cow<'a, [Word]>,
    pub answers: Cow<'a, [Word]>,
}

/// Every search breaks ties by the order of the guesses, so this decides them.
pub(super) fn put_answers_first(guesses: &mut [Word], answers: &[Word]) {
    guesses.sort_by_cached_key(|word| answers.binary_search(word).is_err());
}

pub(super) fn refuse_repeats(puzzle: &Puzzle, words: &[Word]) -> Result<(), RankError> {
    first_repeat(words).map_or(Ok(()), |word| Err(RankError::RepeatedWord(puzzle.spell(word))))
}
