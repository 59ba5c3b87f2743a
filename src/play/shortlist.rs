//! Playing out a list of openings: all of it greedily, and the best part with the full effort.

use std::sync::Mutex;

use super::evaluator::{Evaluation, Evaluator};
use super::search::{Breadth, Cost, Decision, Id, Lexicon, Outcome, Pool, Scanner, Search};
use super::{Options, PlayError};
use crate::Control;
use crate::parallel::lock;
use crate::search::{OrderBy, Stage, in_order};
use crate::words::Word;

/// So many openings are played out greedily for each place on the shortlist.
pub(super) const LONGLIST_FACTOR: usize = 6;
/// A wider search saves most games that greedy play loses, so those count as only this many guesses.
const LOSS_GUESSES: u64 = 4;

/// A fixed opening, and how its games go.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RankedOpening {
    /// From 1. Openings with the same lost weight and total share a rank.
    pub rank: usize,
    /// In the order of playing.
    pub words: Vec<Word>,
    /// The guesses of all games together, each counting as many times as its answer weighs.
    pub total_guesses: u64,
    /// The weight of the answers whose games take more guesses than the limit.
    pub lost_weight: u64,
    /// How many games those are.
    pub failures: usize,
    /// The guesses of the longest game.
    pub longest_game: usize,
}

impl RankedOpening {
    /// With the first rank, until it is put among others.
    pub(super) fn of(words: Vec<Word>, outcome: &Outcome) -> Self {
        let &Outcome { cost, failures, longest_game } = outcome;
        let (total_guesses, lost_weight) = (cost.guesses(), cost.lost());
        RankedOpening { rank: 1, words, total_guesses, lost_weight, failures, longest_game }
    }

    pub(super) fn cost(&self) -> Cost {
        Cost::new(self.lost_weight, self.total_guesses)
    }
}

/// The openings of a shortlist. Nothing is proved about those that it lacks.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OpeningRanking {
    /// By lost weight, then by total, then alphabetically. Never empty.
    pub openings: Vec<RankedOpening>,
    /// The search was stopped, so openings of the shortlist are missing or unfinished.
    pub stopped: bool,
}

/// The choices that split the answers best, as openings: enough for the shortlist, and at least one.
pub(super) fn promising_first_words(
    lexicon: &Lexicon,
    choices: Vec<Id>,
    shortlist: usize,
    options: &Options,
    control: &Control,
) -> Result<Vec<Vec<Word>>, PlayError> {
    let first = *choices.first().ok_or(PlayError::NothingToRank)?;
    let answers = lexicon.answers(lexicon.puzzle.answers());
    let pool = Pool::of(lexicon, choices, &answers);
    let decision = Decision::new(lexicon, &answers, &pool, options.left_after(0));
    let search = Search::new(lexicon, *options, Breadth::All, control);
    let best = Scanner::new(&search).shortlist(decision, shortlist.saturating_mul(LONGLIST_FACTOR));
    // A stop may come before any is looked at.
    let words = best.iter().map(|it| it.guess).chain(best.is_empty().then_some(first));
    Ok(words.map(|id| vec![lexicon.word(id)]).collect())
}

/// Ranks the best `shortlist` of the openings, which are at least one and the most promising first.
pub(super) fn play_shortlist(
    lexicon: &Lexicon,
    mut openings: Vec<Vec<Word>>,
    shortlist: usize,
    options: &Options,
    control: &Control,
) -> Result<OpeningRanking, PlayError> {
    let evaluator = Evaluator::new(lexicon, *options, control)?;
    let is_long = openings.len() > shortlist;
    let [choosing, playing] = control.split([if is_long { 1.0 } else { 0.0 }, 2.0]);
    let mut rough = Vec::new();
    if is_long {
        let greedy = Evaluator::greedy(lexicon, *options, control);
        rough = play_each(&greedy, &openings, Stage::ChoosingShortlist, &choosing);
        let promise = |it: &RankedOpening| it.total_guesses + LOSS_GUESSES * it.lost_weight;
        rough.order_by(|it| (promise(it), it.words.clone()));
        rough.truncate(shortlist);
        openings =
            rough.iter().map(|it| it.words.clone()).chain(openings).take(shortlist).collect();
    }
    let mut ranked = play_each(&evaluator, &openings, Stage::PlayingShortlist, &playing);
    let stopped = ranked.len() < openings.len();
    // A stop that leaves no finished opening falls back on rougher results.
    if ranked.is_empty() {
        let unsearched = || vec![play(&evaluator, &openings[0], control).0];
        ranked = if rough.is_empty() { unsearched() } else { rough };
    }
    Ok(OpeningRanking { openings: in_rank_order(ranked), stopped })
}

/// The openings that were played out before any stop. An unfinished one would look worse than it is.
fn play_each(
    evaluator: &Evaluator,
    openings: &[Vec<Word>],
    stage: Stage,
    control: &Control,
) -> Vec<RankedOpening> {
    let finished = Mutex::new(Vec::new());
    let play_one = |_: &mut (), index: usize| {
        if !control.is_stopped()
            && let (opening, false) = play(evaluator, &openings[index], control)
        {
            let mut finished = lock(&finished);
            finished.push(opening);
            control.report(stage, finished.len(), openings.len());
        }
        true
    };
    in_order(openings.len()).until_stopped(control).run(|| (), play_one);
    std::mem::take(&mut lock(&finished))
}

/// How the games of the opening go, and whether the search was stopped.
fn play(evaluator: &Evaluator, words: &[Word], control: &Control) -> (RankedOpening, bool) {
    let Evaluation { strategy, stopped, .. } = evaluator.evaluate(words, &control.silent());
    let max_guesses = evaluator.options.max_guesses.get();
    let cost = Cost::new(strategy.lost_weight(max_guesses), strategy.total_guesses());
    let failures = strategy.failures(max_guesses).count();
    let outcome = Outcome { cost, failures, longest_game: strategy.distribution().len() };
    (RankedOpening::of(words.to_vec(), &outcome), stopped)
}

pub(super) fn in_rank_order(mut openings: Vec<RankedOpening>) -> Vec<RankedOpening> {
    openings.order_by(|it| (it.cost(), it.words.clone()));
    for place in 0..openings.len() {
        let ties = place > 0 && openings[place].cost() == openings[place - 1].cost();
        openings[place].rank = if ties { openings[place - 1].rank } else { place + 1 };
    }
    openings
}
