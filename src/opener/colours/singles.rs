//! The true ranking of one more word.

use super::Task;
use super::base::Base;
use super::lists::Lists;
use super::sweep::{Leaders, most_promising, run_in_order};
use crate::Control;
use crate::feedback::ColourMetric;
use crate::search::{Entry, Found, Members};
use crate::words::Word;

/// For up to this many of the best by entropy, the bound skips so much that it beats a census.
const FEW: usize = 100;

/// The order of single words of equal merit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ties {
    Alphabetical,
    AnswersFirst,
}

/// The true ranking of one more word.
pub fn singles(task: &Task, ties: Ties, control: &Control) -> Found {
    // Searches break ties by index, so the guesses are put in the order wanted.
    let mut order: Vec<u32> = (0..task.guesses.len() as u32).collect();
    if ties == Ties::AnswersFirst {
        let is_answer = |index: u32| task.answers.binary_search(&task.guesses[index as usize]);
        order.sort_by_cached_key(|&index| is_answer(index).is_err());
    }
    let guesses: Vec<Word> = order.iter().map(|&index| task.guesses[index as usize]).collect();
    let mut found =
        best_words(&Lists::new(&Task { guesses: &guesses, ..*task }, control), task.top);
    for entry in &mut found.entries {
        entry.members = Members::default().and(order[entry.members[0] as usize]);
    }
    found
}

/// The `count` best words to add to the given ones.
pub(super) fn best_words(lists: &Lists, count: usize) -> Found {
    let Task { guesses, given, metric, .. } = lists.task;
    let wants_census = given.is_empty() && (metric != ColourMetric::Entropy || count > FEW);
    let Some(summaries) = wants_census.then(|| lists.splitter.census(guesses)).flatten() else {
        return sweep_words(lists, count);
    };
    let entries = summaries.into_iter().zip(0..).map(|(summary, guess)| Entry {
        merit: metric.merit(summary),
        members: Members::default().and(guess),
    });
    let mut entries: Vec<Entry> = entries.collect();
    entries.sort_unstable();
    entries.truncate(count);
    Found { entries, proved: true, bound: None }
}

fn sweep_words(lists: &Lists, count: usize) -> Found {
    let (base, leaders) = (Base::new(lists, Members::default()), Leaders::new(count));
    let guesses = most_promising(&base, usize::MAX);
    let strides: Vec<&[u32]> = guesses.chunks(lists.stride()).collect();
    let done = run_in_order(lists, strides.len(), |job, tally| {
        lists.control.report("scoring words", job, strides.len());
        leaders.try_words(&base, strides[job], tally);
        true
    });
    let proved = done == strides.len();
    Found { entries: leaders.into_vec(), proved, bound: (!proved).then(|| base.ceiling()) }
}
