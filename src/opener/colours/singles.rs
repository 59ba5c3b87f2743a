//! The true ranking of one more word.

use super::Task;
use super::base::Base;
use super::lists::Lists;
use super::sweep::{Leaders, most_promising};
use crate::Control;
use crate::feedback::{ColourMetric, Measures, Summary};
use crate::search::{Found, Members, Scored, Stage, in_order, keep_least};

/// For up to this many of the best by entropy, the bound skips so much that it beats a census.
const FEW: usize = 100;

/// The true ranking of one more word, and each entry's measures if the search has them anyway.
pub fn singles(lists: &Lists, control: &Control) -> (Found, Option<Vec<Measures>>) {
    let (found, summaries) = best_words(lists, lists.task.top, control);
    let measures = summaries.map(|summaries| {
        let listed = found.entries.iter().map(|entry| summaries[entry.members[0] as usize]);
        listed.map(|summary| Measures::new(summary, &lists.partitioner)).collect()
    });
    (found, measures)
}

/// Whether the best `count` words are found by a census, which measures them too.
pub fn takes_census(lists: &Lists, count: usize) -> bool {
    let Task { guesses, given, metric, .. } = lists.task;
    let is_wanted = given.is_empty() && (metric != ColourMetric::Entropy || count > FEW);
    is_wanted && lists.partitioner.census_pays(guesses.len())
}

/// The `count` best words to add to the given ones, and the summaries of a census, if it took one.
///
/// A census that is stopped has nothing to show, so a sweep then scores the likeliest words.
pub fn best_words(lists: &Lists, count: usize, control: &Control) -> (Found, Option<Vec<Summary>>) {
    let census = || lists.partitioner.census(lists.task.guesses, control);
    let Some(summaries) = takes_census(lists, count).then(census).flatten() else {
        return (sweep_words(lists, count, control), None);
    };
    let merits = summaries.iter().map(|&summary| -lists.task.metric.merit(summary));
    let mut ranked: Vec<(i64, u32)> = merits.zip(0..).collect();
    keep_least(&mut ranked, count);
    let entry =
        |(loss, guess): (i64, u32)| Scored { merit: -loss, members: Members::default().and(guess) };
    (Found::exact(ranked.into_iter().map(entry).collect(), None), Some(summaries))
}

fn sweep_words(lists: &Lists, count: usize, control: &Control) -> Found {
    let (base, leaders) = (Base::new(lists, Members::default()), Leaders::new(count));
    let guesses = most_promising(&base, usize::MAX);
    let strides: Vec<&[u32]> = guesses.chunks(lists.stride()).collect();
    let work = |counter: &mut _, job: usize| {
        control.report(Stage::ScoringWords, job, strides.len());
        leaders.try_words(&base, strides[job], counter);
        true
    };
    let worked = in_order(strides.len()).until_stopped(control).run(|| lists.counter(), work);
    let proved = worked.first_undone == strides.len();
    Found { entries: leaders.into_vec(), proved, bound: (!proved).then(|| base.ceiling()) }
}
