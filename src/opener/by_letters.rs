//! Answering a query under a letter metric.

use super::field::Field;
use super::letters::{self, Pruning, Task};
use super::{Counting, LetterCounts, Query, Ranking, Search};
use crate::Control;
use crate::coverage::Parts;
use crate::search::Members;

/// How many of the best openings by letters start a quick search by colours.
const QUICK_SEEDS: usize = 20;

pub(super) fn by_letters(field: &Field, query: &Query, parts: Parts, control: &Control) -> Ranking {
    let counts = LetterCounts::weighted(&field.answers, field.weights.as_deref(), query.counting);
    let task = Task::new(&field.guesses, &counts, parts, &query.with);
    let task = Task { words: field.free, top: query.rows(), distinct: query.distinct, ..task };
    let found = match (field.free, query.search) {
        (1, _) => letters::singles(&task),
        (2, Search::Exhaustive) => letters::pairs(&task, Pruning::Off, control),
        (_, Search::Greedy) if query.words > 2 => letters::greedy(&task, query.beam, control),
        (2, _) => letters::pairs(&task, Pruning::On, control),
        _ => letters::exact(&task, control),
    };
    let given_score = i64::from(counts.weights().of(&task.given));
    Ranking::new(found, &query.with, &field.guesses, |merit| (merit + given_score) as f64)
}

/// The best openings under `combined`, for two or more free words.
pub(super) fn best_by_letters(field: &Field, query: &Query, control: &Control) -> Vec<Members> {
    let counts =
        LetterCounts::weighted(&field.answers, field.weights.as_deref(), Counting::Positions);
    let task = Task::new(&field.guesses, &counts, Parts::BOTH, &query.with);
    let task = Task { words: field.free, top: QUICK_SEEDS, ..task };
    let found = match field.free {
        2 => letters::pairs(&task, Pruning::On, control),
        _ => letters::exact(&task, control),
    };
    found.entries.into_iter().map(|entry| entry.members).collect()
}
