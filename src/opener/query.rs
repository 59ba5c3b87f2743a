//! What to rank, and how.

use super::field::Field;
use super::{Counting, MAX_TOP, Metric, RankError};
use crate::coverage::print_and_parse_by_name;
use crate::feedback::{Candidates, Clue, Mode};
use crate::search::MAX_WORDS;
use crate::words::{MAX_LIST_WORDS, Puzzle, Word, first_repeat};

/// How to look for openings. With one word to choose, every search gives the true ranking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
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

impl Search {
    /// Every value, the default first.
    pub const ALL: &'static [Search] =
        &[Search::Auto, Search::Exact, Search::Greedy, Search::Exhaustive, Search::Quick];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Search::Auto => "auto",
            Search::Exact => "exact",
            Search::Greedy => "greedy",
            Search::Exhaustive => "exhaustive",
            Search::Quick => "quick",
        }
    }
}

print_and_parse_by_name!(Search);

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
    /// Only answers that fit these count, and among equal single words those come first, the
    /// likeliest leading. With clues, the answers may be chosen as well as the puzzle's choices.
    pub clues: Vec<Clue>,
    /// Which words the clues allow.
    pub mode: Mode,
    /// The words that fit, where more is known than the clues say.
    pub(crate) candidates: Option<Candidates>,
}

impl Query {
    /// How many words a search chooses from.
    #[cfg(feature = "commands")]
    pub(crate) fn words_tried(&self, puzzle: &Puzzle) -> usize {
        self.field(puzzle).map_or(0, |field| field.guesses.len())
    }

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
            candidates: None,
        }
    }

    /// Refuses what [`rank`](super::rank()) would refuse, without searching.
    pub fn check(&self, puzzle: &Puzzle) -> Result<(), RankError> {
        self.field(puzzle).map(drop)
    }

    pub(super) fn field<'a>(&self, puzzle: &'a Puzzle) -> Result<Field<'a>, RankError> {
        let free = self.free_words()?;
        refuse_repeats(puzzle, &self.with)?;
        let mut field = Field::new(puzzle, free, self)?;
        field.bar([&self.with[..], &self.exclude].concat());
        let (needed, available) = (free, field.guesses.len());
        if available < needed {
            Err(RankError::TooFewWords { needed, available })
        } else {
            Ok(field)
        }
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

pub(super) fn refuse_repeats(puzzle: &Puzzle, words: &[Word]) -> Result<(), RankError> {
    first_repeat(words).map_or(Ok(()), |word| Err(RankError::RepeatedWord(puzzle.spell(word))))
}
