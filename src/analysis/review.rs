//! Each guess of a game beside the best one: what the choice cost, and what chance gave.
//!
//! A guess is judged by what could be known when it was played. The secret has no part in that.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, OnceLock};

use crate::feedback::{Candidates, Clue};
use crate::parallel::lock;
use crate::play::{
    self, Adviser, Analyst, Appraisal, Effort, Knowledge, OpeningQuery, Options, PlayError,
};
use crate::search::in_order;
use crate::words::{Puzzle, Word};
use crate::{Control, Stage};

/// The short search for a first word plays about this many games at its full width.
const SHORT_SEARCH_GAMES: usize = 12_000;
const LONGEST_SHORTLIST: usize = 5;
/// So few answers are solved from the start, with no shortlist.
const SMALL_LIST: usize = 100;

/// A game as it was played.
#[derive(Clone, Debug)]
pub struct Played {
    /// At least one. Only the last may be a win.
    pub clues: Vec<Clue>,
    pub secret: Option<Word>,
    /// The words that the game did not take, in the order in which they were tried.
    pub refused: Vec<Word>,
}

/// A guess, judged.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub clue: Clue,
    /// With none, there is nothing to judge the guess by.
    pub answers_before: usize,
    pub answers_after: usize,
    /// The guess itself where no word is better.
    pub best_word: Word,
    /// The guesses that best play needs on average, this one included.
    pub best_mean: f64,
    /// Negative only for a word that is cheaper because it risks more.
    pub inaccuracy: f64,
    pub luck: f64,
    /// The chance of losing after this word, less that after the best.
    pub added_risk: f64,
    /// Whether the adviser suggested it.
    pub is_advised: bool,
    pub proved: bool,
}

#[derive(Clone, Debug)]
pub struct Review {
    pub turns: Vec<Turn>,
    /// Unless the game is won: what the adviser suggests now.
    pub next_word: Option<Word>,
    /// The adviser's game, if the secret is known and the search was not stopped. It ends short of
    /// a secret that the lists lack.
    pub model_game: Vec<Word>,
}

/// A point in a game, and what has been worked out about it.
struct Position {
    clues: Vec<Clue>,
    refused: Vec<Word>,
    /// Empty once no word of the lists fits.
    candidates: Vec<Word>,
    advice: OnceLock<Option<Word>>,
    best: OnceLock<Option<Appraisal>>,
    guesses: Mutex<HashMap<Word, Arc<OnceLock<Option<Appraisal>>>>>,
}

impl Position {
    fn knowledge(&self) -> Knowledge<'_> {
        Knowledge { skipped: &self.refused, ..Knowledge::new(&self.clues, &self.candidates) }
    }
}

/// The clues of a position, and the refused words.
type PositionKey = (Vec<Clue>, Vec<Word>);

/// Reviews games of one puzzle. A position that several of them reach is worked out once.
pub struct Reviewer<'a> {
    puzzle: &'a Puzzle,
    adviser: &'a Adviser<'a>,
    analyst: Analyst<'a>,
    silent: &'a Control,
    /// Whether the first word is the proved best.
    is_proved: bool,
    first_word: Option<Word>,
    positions: Mutex<HashMap<PositionKey, Arc<Position>>>,
}

impl Reviewer<'_> {
    /// Hands the work a reviewer, and the control for its own progress.
    pub fn with<T>(
        puzzle: &Puzzle,
        options: &Options,
        control: &Control,
        work: impl FnOnce(&Reviewer, &Control) -> T,
    ) -> Result<T, PlayError> {
        let [opening, judging] = control.for_search().split([1.0, 1.0]);
        let leader = play::proved_opening(puzzle, options, 1);
        let is_proved = leader.is_some();
        let first_word = match leader {
            Some(leader) => Some(leader.words[0]),
            None => short_search(puzzle, options, &opening)?,
        };
        drop(opening);
        let (adviser, silent) = (&Adviser::new(puzzle, options), &control.silent());
        let (analyst, positions) = (Analyst::new(adviser, silent), Mutex::default());
        let reviewer =
            Reviewer { puzzle, adviser, analyst, silent, is_proved, first_word, positions };
        Ok(work(&reviewer, &judging))
    }

    /// One game in full, on all threads.
    pub fn review(&self, game: &Played, control: &Control) -> Review {
        // Job 0 is the model game. Each later pair is a guess and the best word in its place.
        let is_won = game.clues[game.clues.len() - 1].pattern().is_win();
        let (model_game, jobs) = (OnceLock::new(), 1 + 2 * game.clues.len() + usize::from(!is_won));
        let work = |(): &mut (), job: usize| {
            control.report(Stage::ReviewingGuesses, job, jobs);
            let Some(slot) = job.checked_sub(1) else {
                return model_game.set(self.model_game(game)).is_ok();
            };
            let position = self.position(&game.clues[..slot / 2], &game.refused);
            match game.clues.get(slot / 2) {
                Some(clue) if slot % 2 == 0 => self.after(&position, clue.guess()),
                _ => self.best(&position),
            };
            true
        };
        in_order(jobs).run(|| (), work);
        let now = (!is_won).then(|| self.position(&game.clues, &game.refused));
        Review {
            turns: self.turns(game),
            next_word: now.and_then(|position| self.advice(&position)),
            model_game: model_game.into_inner().flatten().unwrap_or_default(),
        }
    }

    /// Works backwards, since a guess's luck is measured against the best play after it.
    pub fn turns(&self, game: &Played) -> Vec<Turn> {
        let Played { clues, refused, .. } = game;
        let (mut answers_after, mut mean_after, mut is_exact_after) = (1, 0.0, true);
        if !clues[clues.len() - 1].pattern().is_win() {
            let end = self.position(clues, refused);
            answers_after = end.candidates.len();
            (mean_after, is_exact_after) =
                self.best(&end).map_or((1.0, false), |it| (it.mean_guesses(), it.exact));
        }
        let mut turns = Vec::new();
        for (place, &clue) in clues.iter().enumerate().rev() {
            let position = self.position(&clues[..place], refused);
            let mut turn = Turn {
                clue,
                answers_before: position.candidates.len(),
                answers_after,
                best_word: clue.guess(),
                best_mean: 1.0 + mean_after,
                inaccuracy: 0.0,
                luck: 0.0,
                added_risk: 0.0,
                is_advised: self.was_advised(clue.guess(), &clues[..place], refused),
                proved: false,
            };
            let appraisals = self.after(&position, clue.guess()).zip(self.best(&position));
            let mut is_exact = false;
            if let Some((played, found)) = appraisals {
                // A word that haselo may not choose, or that a quick search missed, can beat its best.
                let is_best = played.is_as_good_as(&found);
                let best = if is_best || turn.is_advised { played } else { found };
                is_exact = played.exact && found.exact && (is_best || !turn.is_advised);
                (turn.best_word, turn.best_mean) = (best.word, best.mean_guesses());
                turn.inaccuracy = played.mean_guesses() - best.mean_guesses();
                turn.luck = played.mean_guesses() - 1.0 - mean_after;
                turn.added_risk = played.lost_weight.saturating_sub(best.lost_weight) as f64
                    / played.weight as f64;
                turn.proved = is_exact && is_exact_after;
            }
            (answers_after, mean_after, is_exact_after) =
                (turn.answers_before, turn.best_mean, is_exact);
            turns.push(turn);
        }
        turns.reverse();
        turns
    }

    /// The later refusals may not have been known yet.
    fn was_advised(&self, word: Word, clues: &[Clue], refused: &[Word]) -> bool {
        let advice = |known: usize| self.advice(&self.position(clues, &refused[..known]));
        (0..=refused.len()).rev().any(|known| advice(known) == Some(word))
    }

    fn position(&self, clues: &[Clue], refused: &[Word]) -> Arc<Position> {
        let key = (clues.to_vec(), refused.to_vec());
        if let Some(position) = lock(&self.positions).get(&key) {
            return Arc::clone(position);
        }
        let candidates = Candidates::among(&|word| !refused.contains(&word), clues, self.puzzle);
        let position = Position {
            clues: clues.to_vec(),
            refused: refused.to_vec(),
            candidates: candidates.map(|it| it.words).unwrap_or_default(),
            advice: OnceLock::new(),
            best: OnceLock::new(),
            guesses: Mutex::default(),
        };
        Arc::clone(lock(&self.positions).entry(key).or_insert(Arc::new(position)))
    }

    fn advice(&self, position: &Position) -> Option<Word> {
        let advise = || self.adviser.advise(position.knowledge(), 1, self.silent);
        *position.advice.get_or_init(|| advise().first().map(|best| best.word))
    }

    /// The adviser's word, unless the answers are certain and a longer search beats it.
    fn best(&self, position: &Position) -> Option<Appraisal> {
        *position.best.get_or_init(|| {
            let advised = self.after(position, self.advice(position)?)?;
            if self.puzzle.is_estimate() || self.silent.is_stopped() {
                return Some(advised.unproved());
            }
            let is_open =
                |word: &Word| position.clues.is_empty() && !position.refused.contains(word);
            let found = match self.first_word.filter(is_open) {
                Some(word) => {
                    let mut first = self.after(position, word)?;
                    first.exact = self.is_proved && position.refused.is_empty();
                    first
                }
                None => self.analyst.best(position.knowledge())?,
            };
            let mut best = if advised.is_as_good_as(&found) { advised } else { found };
            best.exact = found.exact;
            Some(best)
        })
    }

    fn after(&self, position: &Position, word: Word) -> Option<Appraisal> {
        let appraisal = Arc::clone(lock(&position.guesses).entry(word).or_default());
        *appraisal.get_or_init(|| self.analyst.after(position.knowledge(), word))
    }

    fn model_game(&self, game: &Played) -> Option<Vec<Word>> {
        let (secret, mut clues) = (game.secret?, Vec::<Clue>::new());
        while clues.last().is_none_or(|clue| clue.guess() != secret)
            && let Some(word) = self.advice(&self.position(&clues, &game.refused))
        {
            clues.push(Clue::of(word, secret));
            if self.silent.is_stopped() {
                return None;
            }
        }
        Some(clues.iter().map(|clue| clue.guess()).collect())
    }
}

/// The best of a few first words. None for a small list, a very long one, and an estimate.
fn short_search(
    puzzle: &Puzzle,
    options: &Options,
    control: &Control,
) -> Result<Option<Word>, PlayError> {
    let shortlist = (SHORT_SEARCH_GAMES / puzzle.answers().len()).min(LONGEST_SHORTLIST);
    let is_worth_it = puzzle.answers().len() > SMALL_LIST && !puzzle.is_estimate();
    let Some(shortlist) = NonZeroUsize::new(shortlist).filter(|_| is_worth_it) else {
        return Ok(None);
    };
    let query = OpeningQuery::new(NonZeroUsize::MIN, shortlist);
    let ranking =
        play::rank_openings(puzzle, &query, &options.with_effort(Effort::Quick), control)?;
    Ok(Some(ranking.openings[0].words[0]))
}
