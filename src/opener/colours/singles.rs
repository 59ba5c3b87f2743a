//! The true ranking of one more word.

use super::Task;
use super::base::Base;
use super::lists::Lists;
use super::sweep::{Leaders, most_promising, run_in_order};
use crate::Control;
use crate::feedback::{ColourMetric, Measures, Summary};
use crate::search::{Entry, Found, Members};

/// For up to this many of the best by entropy, the bound skips so much that it beats a census.
const FEW: usize = 100;

/// The true ranking of one more word, and each entry's measures if the search has them anyway.
pub fn singles(task: &Task, control: &Control) -> (Found, Option<Vec<Measures>>) {
    let lists = Lists::new(task, control);
    let summaries = take_census(&lists, task.top);
    let found = rank_words(&lists, task.top, summaries.as_deref());
    let measures = summaries.map(|summaries| {
        let listed = found.entries.iter().map(|entry| summaries[entry.members[0] as usize]);
        listed.map(|summary| Measures::new(summary, &lists.splitter)).collect()
    });
    (found, measures)
}

/// The `count` best words to add to the given ones.
pub(super) fn best_words(lists: &Lists, count: usize) -> Found {
    rank_words(lists, count, take_census(lists, count).as_deref())
}

fn take_census(lists: &Lists, count: usize) -> Option<Vec<Summary>> {
    let Task { guesses, given, metric, .. } = lists.task;
    let wants_census = given.is_empty() && (metric != ColourMetric::Entropy || count > FEW);
    wants_census.then(|| lists.splitter.census(guesses)).flatten()
}

fn rank_words(lists: &Lists, count: usize, census: Option<&[Summary]>) -> Found {
    let Some(summaries) = census else {
        return sweep_words(lists, count);
    };
    let entries = summaries.iter().zip(0..).map(|(&summary, guess)| Entry {
        merit: lists.task.metric.merit(summary),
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
