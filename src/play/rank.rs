//! Ranking first words by the guesses that their games take.

use std::num::NonZeroUsize;
use std::sync::Mutex;

use super::evaluate::Evaluator;
use super::search::{Choice, Id, Lexicon, Pool, in_order};
use super::{Evaluation, Options, PlayError};
use crate::Control;
use crate::search::lock;
use crate::words::{Puzzle, Word};

/// So many words are played out greedily for each place on the shortlist.
const LONGLIST_FACTOR: usize = 6;
/// A wider search saves most games that greedy play loses, so those count as only this many guesses.
const LOSS_GUESSES: u64 = 4;

/// A first word, and how its games go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RankedWord {
    /// From 1. Words with the same failures and total share a rank.
    pub rank: usize,
    /// The first word.
    pub word: Word,
    /// The guesses of all games together.
    pub total_guesses: u64,
    /// The games that take more guesses than the limit.
    pub failures: usize,
    /// The guesses of the longest game.
    pub longest_game: usize,
}

/// The first words of a shortlist. Nothing is proved about the words that it lacks.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ranking {
    /// By failures, then by total, then alphabetically. Never empty.
    pub words: Vec<RankedWord>,
    /// The search was stopped, so words of the shortlist are missing or unfinished.
    pub stopped: bool,
}

/// Evaluates a shortlist of first words, and ranks them.
///
/// The words that split the answers best are played out greedily, and the best of those make the
/// shortlist. Excluded words are not tried as first words, but may be played later.
pub fn rank_first_words(
    puzzle: &Puzzle,
    excluded: &[Word],
    shortlist: NonZeroUsize,
    options: &Options,
    control: &Control,
) -> Result<Ranking, PlayError> {
    let lexicon = Lexicon::new(puzzle);
    let evaluator = Evaluator::new(&lexicon, puzzle, *options, control)?;
    let count = shortlist.get().saturating_mul(LONGLIST_FACTOR);
    let mut words = best_splitters(&evaluator, excluded, count)?;
    let mut rough = Vec::new();
    if words.len() > shortlist.get() {
        let greedy = Evaluator::greedy(&lexicon, puzzle, *options, control);
        rough = play_each(&greedy, &words, "choosing the shortlist");
        rough.sort_by_key(|word| {
            (word.total_guesses + LOSS_GUESSES * word.failures as u64, word.word)
        });
        rough.truncate(shortlist.get());
        words = rough.iter().map(|word| word.word).chain(words).take(shortlist.get()).collect();
    }
    let mut ranked = play_each(&evaluator, &words, "playing the shortlist");
    let stopped = ranked.len() < words.len();
    // A stop that leaves no finished word falls back on rougher results.
    if ranked.is_empty() {
        ranked = if rough.is_empty() { vec![play(&evaluator, words[0]).0] } else { rough };
    }
    Ok(Ranking { words: in_rank_order(ranked), stopped })
}

/// At least one word.
fn best_splitters(
    evaluator: &Evaluator,
    excluded: &[Word],
    count: usize,
) -> Result<Vec<Word>, PlayError> {
    let Evaluator { lexicon, answers, options, .. } = evaluator;
    let mut excluded = lexicon.ids(excluded);
    excluded.sort_unstable();
    let all = 0..lexicon.word_count() as Id;
    let guesses: Vec<Id> = all.filter(|id| excluded.binary_search(id).is_err()).collect();
    let first = *guesses.first().ok_or(PlayError::NothingToRank)?;
    let pool = Pool::of(lexicon, guesses, answers);
    let choice = Choice { answers, left: options.left_after(0), pool: &pool };
    let mut words = evaluator.solver().shortlist(choice, count);
    if words.is_empty() {
        // The search was stopped before it had looked at any.
        words.push(first);
    }
    Ok(words.into_iter().map(|id| lexicon.word(id)).collect())
}

/// The words that were played out before any stop. An unfinished one would look worse than it is.
fn play_each(evaluator: &Evaluator, words: &[Word], stage: &'static str) -> Vec<RankedWord> {
    let finished = Mutex::new(Vec::new());
    let control = evaluator.control;
    let play_one = |_: &mut (), index: usize| {
        if !control.is_stopped()
            && let (word, false) = play(evaluator, words[index])
        {
            let mut finished = lock(&finished);
            finished.push(word);
            control.report(stage, finished.len(), words.len());
        }
    };
    in_order(words.len(), || (), play_one);
    std::mem::take(&mut lock(&finished))
}

/// How the games of the word go, and whether the search was stopped.
fn play(evaluator: &Evaluator, word: Word) -> (RankedWord, bool) {
    let Evaluation { strategy, stopped, .. } = evaluator.evaluate(&[word], &|_, _, _| ());
    let ranked = RankedWord {
        rank: 1,
        word,
        total_guesses: strategy.total_guesses(),
        failures: strategy.failures(evaluator.options.max_guesses.get()).count(),
        longest_game: strategy.distribution().len(),
    };
    (ranked, stopped)
}

fn in_rank_order(mut words: Vec<RankedWord>) -> Vec<RankedWord> {
    let cost = |word: &RankedWord| (word.failures, word.total_guesses);
    words.sort_by_key(|word| (cost(word), word.word));
    for place in 1..words.len() {
        let ties = cost(&words[place]) == cost(&words[place - 1]);
        words[place].rank = if ties { words[place - 1].rank } else { place + 1 };
    }
    words
}
