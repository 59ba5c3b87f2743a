//! The seven measures of an opening, and their columns.

use serde::Serialize;

use crate::Control;
use crate::feedback::Measures;
use crate::opener::{Counting, LetterCounts, LetterScores, Metric};
use crate::report::{Column, Table};
use crate::text::metrics::column;
use crate::words::{Puzzle, Word};

/// An opening's score under every metric.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "app", derive(ts_rs::TS))]
pub struct Scores {
    #[serde(flatten)]
    pub letters: LetterScores,
    #[serde(flatten)]
    pub measures: Measures,
}

impl Scores {
    /// Scores each opening over the puzzle's answers, by their weights. It cannot be stopped.
    pub fn of_each(
        puzzle: &Puzzle,
        openings: &[&[Word]],
        counting: Counting,
        control: &Control,
    ) -> Vec<Scores> {
        let counts = LetterCounts::of(puzzle, puzzle.answers(), counting);
        let measures =
            Measures::of_each_weighted(openings, puzzle.answers(), puzzle.weights(), control);
        let letters = openings.iter().map(|opening| counts.scores(opening));
        letters.zip(measures).map(|(letters, measures)| Scores { letters, measures }).collect()
    }

    pub fn by(&self, metric: Metric) -> f64 {
        score_by(metric, || self.letters, || self.measures)
    }

    /// Adds a column for each metric, with a row for each of the scores.
    pub fn add_columns(table: Table, rows: &[Scores]) -> Table {
        let table = with_letter_scores(table, rows.iter().map(|it| it.letters));
        with_measures(table, rows.iter().map(|it| it.measures))
    }
}

/// One metric's score. Only the family that it belongs to is computed.
pub(in crate::commands) fn score_by(
    metric: Metric,
    letters: impl FnOnce() -> LetterScores,
    measures: impl FnOnce() -> Measures,
) -> f64 {
    match metric {
        Metric::Basic => letters().basic.into(),
        Metric::Positional => letters().positional.into(),
        Metric::Combined => letters().combined.into(),
        Metric::Entropy => measures().entropy,
        Metric::Remaining => measures().remaining,
        Metric::Worst => measures().worst as f64,
        Metric::Groups => measures().groups as f64,
    }
}

/// The decimals that a metric's scores have in a CSV.
pub(in crate::commands) fn decimals(metric: Metric) -> usize {
    match metric {
        Metric::Entropy | Metric::Remaining => 6,
        Metric::Basic | Metric::Positional | Metric::Combined | Metric::Worst | Metric::Groups => 0,
    }
}

pub(in crate::commands) fn with_letter_scores(
    table: Table,
    rows: impl Iterator<Item = LetterScores> + Clone,
) -> Table {
    table
        .with(Column::integer(column(Metric::Basic), rows.clone().map(|it| it.basic)))
        .with(Column::integer(column(Metric::Positional), rows.clone().map(|it| it.positional)))
        .with(Column::integer(column(Metric::Combined), rows.map(|it| it.combined)))
}

pub(in crate::commands) fn with_measures(
    table: Table,
    rows: impl Iterator<Item = Measures> + Clone,
) -> Table {
    let real = |metric, of: fn(Measures) -> f64| {
        Column::real(column(metric), decimals(metric), rows.clone().map(of))
    };
    table
        .with(real(Metric::Entropy, |it| it.entropy).brief(4))
        .with(real(Metric::Remaining, |it| it.remaining).brief(2))
        .with(Column::integer(column(Metric::Worst), rows.clone().map(|it| it.worst)))
        .with(Column::integer(column(Metric::Groups), rows.map(|it| it.groups)))
}
