//! Answering a query under a colour metric.

use super::by_letters::best_by_letters;
use super::colours::{self, Lists, Task};
use super::field::Field;
use super::{Query, Ranking, Search};
use crate::Control;
use crate::feedback::ColourMetric;

pub(super) fn by_colours(
    field: &Field,
    query: &Query,
    metric: ColourMetric,
    control: &Control,
) -> Ranking {
    let task = Task {
        guesses: &field.guesses,
        answers: &field.answers,
        weights: field.weights.as_deref(),
        given: &query.with,
        words: field.free,
        metric,
        top: query.rows(),
        beam: query.beam,
    };
    let (lists, control) = (Lists::new(&task, control), control.for_search());
    let [searching, measuring] = control.split(expected_work(&lists, query.search));
    let (mut found, measures) = match query.search {
        _ if field.free == 1 => colours::singles(&lists, &searching),
        Search::Exact => (colours::exact_pairs(&lists, &searching), None),
        Search::Exhaustive => (colours::exhaustive_pairs(&lists, &searching), None),
        Search::Greedy => (colours::greedy(&lists, &searching), None),
        Search::Auto | Search::Quick => {
            let [seeding, searching] = searching.split([1.0, 9.0]);
            let seeds = best_by_letters(field, query, &seeding);
            drop(seeding);
            (colours::quick(&lists, &seeds, &searching), None)
        }
    };
    drop(searching);
    let measures = measures.unwrap_or_else(|| colours::measure(&lists, &mut found, &measuring));
    let score_of = metric.scale(lists.partitioner.total_weight as usize);
    let mut ranking = Ranking::new(found, &query.with, &field.guesses, score_of);
    for (opening, measures) in ranking.openings.iter_mut().zip(measures) {
        opening.measures = Some(measures);
    }
    ranking
}

/// Roughly how often the search, and then measuring its rows, will colour all answers.
fn expected_work(lists: &Lists, search: Search) -> [f64; 2] {
    let Task { guesses, given, words, top, beam, .. } = lists.task;
    let [guesses, given, free, rows, beam] =
        [guesses.len(), given.len(), words, top, beam].map(|count| count as f64);
    let measuring = |rows: f64| rows * 2.0 * (given + free);
    match search {
        _ if words == 1 && colours::takes_census(lists, top) => [1.0, 0.0],
        _ if words == 1 => [guesses, measuring(rows.min(guesses))],
        Search::Exact => [guesses * guesses / 100.0, measuring(rows)],
        Search::Exhaustive => [guesses * guesses / 2.0, measuring(rows)],
        Search::Greedy => [guesses * beam.max(rows), measuring(rows)],
        Search::Auto | Search::Quick => [50.0 * free * (10.0 * beam + rows), measuring(rows)],
    }
}
