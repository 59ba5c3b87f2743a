//! The next word in a game under way.

use std::num::NonZeroUsize;

use super::Options;
use super::search::{Choice, Cost, Lexicon, Pool, Position, Reach, Search, Solver, Width};
use crate::Control;
use crate::feedback::Clue;
use crate::words::{Puzzle, Word};

/// For up to so many answers, the width that still gives a suggestion in about a tenth of a second.
/// With more, there is no time to look ahead.
const WIDTHS: [(usize, usize); 4] = [(60, 20), (250, 10), (800, 5), (2000, 3)];

/// Suggests words in live games, quickly enough that nobody waits.
pub struct Adviser<'a> {
    lexicon: Lexicon<'a>,
    options: Options,
}

impl<'a> Adviser<'a> {
    /// An adviser for the mode and the limit of the options. It chooses its own effort.
    pub fn new(puzzle: &'a Puzzle, options: &Options) -> Self {
        Adviser { lexicon: Lexicon::new(puzzle), options: *options }
    }

    /// The word to play after the clues, when the answer is one of `candidates`.
    ///
    /// Candidates that are not guesses or do not fit the clues are ignored; `None` means that none
    /// is left. The fewer there are, the wider the search.
    pub fn suggest(&self, clues: &[Clue], candidates: &[Word], control: &Control) -> Option<Word> {
        let Adviser { lexicon, options } = self;
        let mut answers = lexicon.ids(candidates);
        answers.retain(|&id| clues.iter().all(|clue| clue.fits(lexicon.word(id))));
        answers.sort_unstable();
        answers.dedup();
        let first = *answers.first()?;
        let played: Vec<Word> = clues.iter().map(|clue| clue.guess()).collect();
        let pool = Pool::full(lexicon, &answers).allowed(options.mode, &played, &answers);
        let left = options.left_after(clues.len());
        let position = Position { answers: &answers, left, pool: &pool, last: None };
        let width = WIDTHS.iter().find(|&&(most, _)| answers.len() <= most);
        let width = width.and_then(|&(_, width)| NonZeroUsize::new(width));
        let reach = Reach::Limited(Width::tapered(width.unwrap_or(NonZeroUsize::MIN)));
        let search = Search::new(lexicon, options.mode, reach, control);
        let mut solver = Solver::new(&search);
        let guess = if width.is_some() {
            let plan = solver.solve(position, Cost::UNLIMITED).plan.unwrap_or_default();
            solver.first_guess(&plan, &answers)
        } else if left == 1 {
            first
        } else {
            let choice = Choice { answers: &answers, left, pool: &pool };
            solver.shortlist(choice, 1).first().copied().unwrap_or(first)
        };
        Some(lexicon.word(guess))
    }
}
