//! A game under way, and the quick searches that look ahead from it.

use std::num::NonZeroUsize;

use super::Options;
use super::search::{Breadth, Cost, Decision, Id, Lexicon, Pool, Position, Width};
use crate::feedback::{Clue, Mode};
use crate::words::Word;

/// For up to so many answers, the width that mostly takes a tenth of a second.
const WIDTHS: [(usize, usize); 4] = [(60, 20), (250, 10), (800, 5), (2000, 3)];
/// The work after which such a search gives up: about a quarter of a second.
pub(super) const QUICK_WORK: u64 = 800_000_000;

/// Under an estimate, with up to so many words left, a search leaves out the lightest ones that
/// together have this chance. Insuring against them would cost more guesses than it saves games.
const NEGLECTED: [(usize, f64); 3] = [(60, 0.04), (5000, 0.02), (usize::MAX, 0.15)];
/// The width of a search under an estimate, whose many light words leave no time for more.
const ESTIMATE_WIDTH: NonZeroUsize = NonZeroUsize::new(8).unwrap();

/// With so many guesses left in normal mode, there is time to play safe later. A search under an
/// estimate that heeded the limit would give up guesses to save the most obscure word.
const FAR_FROM_LIMIT: usize = 4;

/// What a player knows before a guess.
#[derive(Clone, Copy)]
pub(crate) struct Knowledge<'a> {
    pub clues: &'a [Clue],
    /// What may be the answer. Words that do not fit the clues are ignored.
    pub candidates: &'a [Word],
    /// Words that the game has refused: neither played nor the answer.
    pub skipped: &'a [Word],
    /// Words that are not to be played next, though they may be the answer. Alphabetical.
    pub barred: &'a [Word],
}

impl<'a> Knowledge<'a> {
    pub fn new(clues: &'a [Clue], candidates: &'a [Word]) -> Self {
        Knowledge { clues, candidates, skipped: &[], barred: &[] }
    }
}

/// The answers that fit some clues, and what may be played.
pub(super) struct Situation<'a> {
    lexicon: &'a Lexicon<'a>,
    /// Never empty.
    pub fitting: Vec<Id>,
    /// Those of them that a search plans for. Never empty.
    pub answers: Vec<Id>,
    pub pool: Pool<'a>,
    /// What the next word is chosen from, where not every word of the pool will do.
    pub choices: Option<Pool<'a>>,
    /// The guesses within the limit, or 0 where a search is to count guesses alone.
    pub left: usize,
    pub heeds_limit: bool,
    /// Whether the next word opens the game.
    pub is_start: bool,
}

impl<'a> Situation<'a> {
    /// None if no candidate is a guess, fits the clues and is not skipped.
    pub fn new(lexicon: &'a Lexicon<'a>, options: &Options, known: Knowledge) -> Option<Self> {
        let Knowledge { clues, candidates, skipped, barred } = known;
        let (puzzle, left) = (lexicon.puzzle, options.left_after(clues.len()));
        let fits =
            |word: &Word| clues.iter().all(|clue| clue.fits(*word)) && !skipped.contains(word);
        let mut words = Vec::from_iter(candidates.iter().copied().filter(fits));
        let fitting = lexicon.answers(&words);
        fitting.first()?;
        let answers = plausible(lexicon, &fitting).to_vec();
        let played: Vec<Word> = clues.iter().map(|clue| clue.guess()).collect();
        let pool = Pool::full(lexicon, &answers).without(&lexicon.ids(skipped), &answers);
        let pool = pool.allowed(options.mode, &played, &answers);

        let is_start = clues.is_empty() && words.len() + skipped.len() >= puzzle.answers().len();
        let welcome = match (is_start, puzzle.is_estimate()) {
            (true, _) => Some(puzzle.choices().to_vec()),
            // The last guess goes to the likeliest word, however rare.
            (false, true) if left == 1 => {
                words.sort();
                Some(words.into_iter().filter(|&word| !puzzle.is_last_resort(word)).collect())
            }
            (false, is_estimate) => is_estimate.then(|| puzzle.may_suggest(&words)),
        };
        let choices = (welcome.is_some() || !barred.is_empty()).then(|| {
            let mut welcome = welcome.iter().flatten().peekable();
            let is_open = welcome.peek().is_none();
            let is_choice = |&id: &Id| {
                let word = lexicon.word(id);
                while welcome.next_if(|&&it| it < word).is_some() {}
                (is_open || welcome.peek() == Some(&&word)) && barred.binary_search(&word).is_err()
            };
            Vec::from_iter(pool.guesses().iter().copied().filter(is_choice))
        });
        let choices = choices.filter(|it| (1..pool.guesses().len()).contains(&it.len()));
        let choices = choices.map(|choices| Pool::of(lexicon, choices, &answers));
        let is_far = left >= FAR_FROM_LIMIT;
        let heeds_limit = !(is_far && puzzle.is_estimate() && options.mode == Mode::Normal);
        let left = if heeds_limit { left } else { 0 };
        Some(Situation { lexicon, fitting, answers, pool, choices, left, heeds_limit, is_start })
    }

    /// From the cost of the answers that were planned for to that of all the fitting words. The
    /// others take about one guess more.
    pub fn cost_of_all(&self, cost: Cost) -> Cost {
        let [all, planned] =
            [&self.fitting, &self.answers].map(|it| u64::from(self.lexicon.total_weight(it)));
        Cost::new(cost.lost() * all / planned, cost.guesses() * all / planned + all - planned)
    }

    pub fn position(&self) -> Position<'_> {
        Position { answers: &self.answers, left: self.left, pool: &self.pool, last: None }
    }

    /// The decision of the next word, and of none after it.
    pub fn next_decision(&self) -> Decision<'_> {
        let pool = self.choices.as_ref().unwrap_or(&self.pool);
        Decision::new(self.lexicon, &self.answers, pool, self.left)
    }
}

/// The answers that are worth planning for. Words of one weight stay or go together.
fn plausible<'a>(lexicon: &Lexicon, fitting: &'a [Id]) -> &'a [Id] {
    if !lexicon.puzzle.is_estimate() {
        return fitting;
    }
    let neglected = NEGLECTED.iter().find(|it| fitting.len() <= it.0).map_or(0.0, |it| it.1);
    let mut spare = (neglected * f64::from(lexicon.total_weight(fitting))) as u32;
    let mut kept = fitting.len();
    for equals in fitting.chunk_by(|&a, &b| lexicon.weight(a) == lexicon.weight(b)).rev() {
        let Some(rest) = spare.checked_sub(lexicon.total_weight(equals)) else { break };
        (spare, kept) = (rest, kept - equals.len());
    }
    &fitting[..kept]
}

pub(super) fn estimate_breadth() -> Breadth {
    Breadth::Limited(Width::tapered(ESTIMATE_WIDTH))
}

/// The breadths to try in turn for so many answers, until one stays within its budget. With very
/// many there is no time to look ahead.
pub(super) fn quick_breadths(answers: usize) -> impl Iterator<Item = Breadth> {
    let width = WIDTHS.iter().find(|&&(most, _)| answers <= most);
    let widths = width.into_iter().flat_map(|&(_, width)| [width, 1]);
    widths.filter_map(NonZeroUsize::new).map(|width| Breadth::Limited(Width::tapered(width)))
}
