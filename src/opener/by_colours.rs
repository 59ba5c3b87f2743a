//! Answering a query under a colour metric.

use super::by_letters::best_by_letters;
use super::field::Field;
use super::{Query, Ranking, Search, colours};
use crate::Control;
use crate::feedback::{ColourMetric, Measures};
use crate::words::Word;

pub(super) fn by_colours(
    field: &Field,
    query: &Query,
    metric: ColourMetric,
    control: &Control,
) -> Ranking {
    let task = colours::Task {
        guesses: &field.guesses,
        answers: &field.answers,
        given: &query.with,
        words: field.free,
        metric,
        top: query.rows(),
        beam: query.beam,
    };
    let (found, measures) = match query.search {
        _ if field.free == 1 => colours::singles(&task, control),
        Search::Exact => (colours::exact_pairs(&task, control), None),
        Search::Exhaustive => (colours::exhaustive_pairs(&task, control), None),
        Search::Greedy => (colours::greedy(&task, control), None),
        Search::Auto | Search::Quick => {
            (colours::quick(&task, &best_by_letters(field, query, control), control), None)
        }
    };
    let score_of = metric.scale(field.answers.len());
    let mut ranking = Ranking::new(found, &query.with, &field.guesses, score_of);
    let measures = measures.unwrap_or_else(|| {
        let words: Vec<&[Word]> = ranking.openings.iter().map(|it| &it.words[..]).collect();
        Measures::of_each(&words, &field.answers, control)
    });
    for (opening, measures) in ranking.openings.iter_mut().zip(measures) {
        opening.measures = Some(measures);
    }
    ranking
}
