//! Ranking first words by the guesses that their games take.

use std::num::NonZeroUsize;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::evaluate::Evaluator;
use super::search::{Choice, Id, Lexicon, Pool, in_order};
use super::{Options, PlayError};
use crate::Control;
use crate::words::{Puzzle, Word};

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

/// Evaluates the `shortlist` first words that split the answers best, and ranks them.
///
/// Excluded words are not tried as first words, but may be played later.
pub fn rank_first_words(
    puzzle: &Puzzle,
    excluded: &[Word],
    shortlist: NonZeroUsize,
    options: &Options,
    control: &Control,
) -> Result<Ranking, PlayError> {
    let lexicon = Lexicon::new(puzzle);
    let evaluator = Evaluator::new(&lexicon, puzzle, options, control)?;
    let words = choose(&lexicon, &evaluator, excluded, shortlist, options)?;
    let results: Vec<OnceLock<(RankedWord, bool)>> =
        words.iter().map(|_| OnceLock::new()).collect();
    let done = AtomicUsize::new(0);
    let evaluate = |_: &mut (), index: usize| {
        if index > 0 && control.is_stopped() {
            return;
        }
        let word = lexicon.word(words[index]);
        let evaluation = evaluator.evaluate(&[word], &|_, _, _| ());
        let strategy = &evaluation.strategy;
        let ranked = RankedWord {
            rank: 1,
            word,
            total_guesses: strategy.total_guesses(),
            failures: strategy.failures(options.max_guesses.get()).count(),
            longest_game: strategy.distribution().len(),
        };
        results[index].get_or_init(|| (ranked, evaluation.stopped));
        control.report(
            "playing first words",
            done.fetch_add(1, Ordering::Relaxed) + 1,
            words.len(),
        );
    };
    control.report("playing first words", 0, words.len());
    in_order(words.len(), || (), evaluate);

    // An unfinished word would look worse than it is, so it shows only if there is no other.
    let mut results: Vec<_> = results.into_iter().filter_map(OnceLock::into_inner).collect();
    let finished = results.iter().filter(|(_, stopped)| !stopped).count();
    results.retain(|(_, stopped)| !stopped || finished == 0);
    let ranked = in_rank_order(results.into_iter().map(|(word, _)| word).collect());
    Ok(Ranking { words: ranked, stopped: finished < words.len() })
}

fn choose(
    lexicon: &Lexicon,
    evaluator: &Evaluator,
    excluded: &[Word],
    count: NonZeroUsize,
    options: &Options,
) -> Result<Vec<Id>, PlayError> {
    let mut excluded = lexicon.ids(excluded);
    excluded.sort_unstable();
    let all = 0..lexicon.word_count() as Id;
    let guesses: Vec<Id> = all.filter(|id| excluded.binary_search(id).is_err()).collect();
    let first = *guesses.first().ok_or(PlayError::NothingToRank)?;
    let answers = &evaluator.answers;
    let pool = Pool::of(lexicon, guesses, answers);
    let choice = Choice { answers, left: options.left_after(0), pool: &pool };
    let words = evaluator.solver().shortlist(choice, count.get());
    // A search that is stopped at once has looked at no word.
    Ok(if words.is_empty() { vec![first] } else { words })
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
