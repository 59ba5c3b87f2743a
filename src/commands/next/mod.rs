//! `next`: the best word to play after some words or clues.

mod advised;
mod letters;
mod wording;
mod words_left;

pub use advised::Advised;
pub use letters::KnownLetters;
pub use words_left::WordsLeft;

use std::num::NonZeroU32;

use crate::Control;
use crate::commands::lists::Lists;
use crate::commands::rank::{Listing, Ranked};
use crate::commands::spelled::SpelledClue;
use crate::commands::squares::{SquareReader, Squares};
use crate::commands::words::{given_clue, given_words, is_clue};
use crate::commands::{Context, Notices, Result, ensure};
use crate::feedback::{Candidates, Clue, Mode, NothingFits, Pattern};
use crate::opener::{Metric, Query};
use crate::play::Options;
use crate::report::Document;
use crate::search::MAX_WORDS;
use crate::text::metrics;
use crate::words::{Puzzle, Tier, Word};

/// What makes a word good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RankBy {
    Metric(Metric),
    Guesses,
}

#[derive(Clone, Debug, Default)]
pub struct NextRequest {
    /// Words, clues such as `soria:..y.g`, or both.
    pub played: Vec<String>,
    pub letters: KnownLetters,
    pub squares: Option<Squares>,
    /// None is `combined` after words, `guesses` after clues, and `entropy` after both.
    pub metric: Option<RankBy>,
    pub options: Options,
    pub listing: Listing,
}

/// The best next words.
pub struct Next<'a> {
    lists: &'a Lists,
    pub clues: Vec<SpelledClue<'a>>,
    /// None where nothing is known of the answer.
    pub left: Option<WordsLeft<'a>>,
    pub best: Best<'a>,
}

pub enum Best<'a> {
    Ranked(Ranked<'a>),
    Advised(Advised<'a>),
}

impl NextRequest {
    /// Whether it follows a game, which decides the default lists before any word can be read.
    pub fn follows_game(&self) -> bool {
        !self.letters.is_empty() || self.played.iter().any(|text| text.contains(':'))
    }

    pub fn run<'a>(
        &self,
        lists: &'a mut Lists,
        control: &Control,
        notices: &dyn Notices,
    ) -> Result<Next<'a>> {
        let mut query = self.query(lists, self.options.mode != Mode::Normal, notices)?;
        let lists = &*lists;
        let puzzle = if query.candidates.is_some() { lists.live() } else { &lists.puzzle };
        let usual = match &query.candidates {
            None => RankBy::Metric(Metric::Combined),
            Some(_) if query.with.is_empty() => RankBy::Guesses,
            Some(_) => RankBy::Metric(Metric::Entropy),
        };
        let best = match self.metric.unwrap_or(usual) {
            RankBy::Metric(metric) => {
                query.metric = metric;
                Best::Ranked(Ranked::find(puzzle, &query, control)?)
            }
            RankBy::Guesses => {
                let candidates = query.candidates.as_ref().filter(|_| query.with.is_empty());
                let candidates = candidates.ok_or_else(wording::guesses_need_colours)?;
                // Letters without clues took at least one guess.
                let spent = u32::from(query.clues.is_empty());
                let limit = NonZeroU32::new(self.options.max_guesses.get() - spent);
                let options = self.options.with_max_guesses(limit.unwrap_or(NonZeroU32::MIN));
                Best::Advised(Advised::new(puzzle, candidates, &query, &options, control)?)
            }
        };
        Ok(Next {
            lists,
            clues: query.clues.iter().map(|&clue| SpelledClue::new(puzzle, clue)).collect(),
            left: query.candidates.map(|candidates| WordsLeft::new(lists, &candidates)),
            best,
        })
    }

    /// Only the words that fit, with no search.
    pub fn words_left<'a>(
        &self,
        lists: &'a mut Lists,
        notices: &dyn Notices,
    ) -> Result<WordsLeft<'a>> {
        let candidates = self.query(lists, true, notices)?.candidates;
        Ok(WordsLeft::new(lists, &candidates.ok_or_else(wording::no_clue)?))
    }

    /// It has candidates if anything is known of the answer. Its words are then the live puzzle's.
    fn query(&self, lists: &mut Lists, needs_clue: bool, notices: &dyn Notices) -> Result<Query> {
        let played = SquareReader::new(self.squares, lists).rows(&self.played)?;
        let (clues, words): (Vec<String>, _) =
            played.into_iter().partition(|text| is_clue(text, &lists.puzzle));
        if let Some(text) = words.iter().find(|text| is_colours(text, &lists.puzzle)) {
            return Err(wording::colours_as_word(text).into());
        }
        let is_game = !clues.is_empty() || !self.letters.is_empty();
        ensure(words.len() < MAX_WORDS, wording::too_many_words())?;
        ensure(!needs_clue || is_game, wording::no_clue())?;

        let puzzle = if is_game { lists.live_mut() } else { &mut lists.puzzle };
        let listed = self.listing.query(puzzle, notices)?;
        let clues = clues
            .iter()
            .map(|text| given_clue(text, puzzle, notices).during(|| wording::cannot_use(text)));
        let clues = clues.collect::<Result<Vec<Clue>>>()?;
        let (with, mode) = (given_words(&words, puzzle, notices)?, self.options.mode);
        let mut query = Query { words: with.len() + 1, with, clues, mode, ..listed };
        let letters = self.letters.filter(puzzle)?;
        let is_forbidden = |word: &&Word| match mode {
            Mode::Normal => false,
            Mode::Hard => !letters.is_reused_by(**word),
            Mode::Strict => !letters.fits(**word),
        };
        query.exclude.extend(puzzle.guesses().iter().filter(is_forbidden));
        if is_game {
            let is_possible = |word| letters.fits(word);
            query.candidates = Some(fitting(&is_possible, &query.clues, lists, notices)?);
        }
        Ok(query)
    }
}

impl Next<'_> {
    pub fn document(&self) -> Document {
        let mut document = Document::new(wording::title(match &self.best {
            Best::Ranked(ranked) => RankBy::Metric(ranked.metric),
            Best::Advised(_) => RankBy::Guesses,
        }));
        for clue in &self.clues {
            document.tiles(clue.tiles());
        }
        if let Some(left) = &self.left {
            left.add_summary(&mut document);
        }
        match &self.best {
            Best::Ranked(ranked) => {
                document.paragraph(metrics::definition(ranked.metric));
                ranked.add_to(&mut document, self.lists);
            }
            Best::Advised(advised) => {
                advised.add_to(&mut document);
                self.lists.add_live_assumption(&mut document);
            }
        }
        document
    }
}

/// Colours in tiles alone could be a word, so only their other signs give them away.
fn is_colours(text: &str, puzzle: &Puzzle) -> bool {
    let colours = text.rsplit('=').next().unwrap_or_default();
    colours.parse::<Pattern>().is_ok() && !puzzle.is_tiles(text)
}

fn fitting(
    is_possible: &dyn Fn(Word) -> bool,
    clues: &[Clue],
    lists: &Lists,
    notices: &dyn Notices,
) -> Result<Candidates> {
    let puzzle = lists.live();
    let typed =
        |index: usize| format!("{}:{}", puzzle.spell(clues[index].guess()), clues[index].pattern());
    let refusal = |cause: NothingFits| match cause.words_before {
        0 => wording::no_word_has_letters().into(),
        _ => wording::nothing_left(&typed(cause.index), &cause),
    };
    let candidates = Candidates::among(is_possible, clues, puzzle).map_err(refusal)?;
    if candidates.tier != Tier::Answers {
        let choices = lists.only.as_ref().map_or("", |list| &list.name);
        let clue = candidates.answers_emptied_by.map(typed);
        notices.tell(&wording::answers_emptied(clue, candidates.tier, choices));
    }
    Ok(candidates)
}
