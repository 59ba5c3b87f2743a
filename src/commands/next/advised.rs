//! The next words by the guesses that the game takes with them: the advice of `solve`, as a table.

use serde_json::json;

use super::wording as say;
use crate::Control;
use crate::commands::rank::{outside_csv, wording::can_win_explained};
use crate::commands::score::scores::with_measures;
use crate::commands::spelled::Spelled;
use crate::commands::{Result, ensure};
use crate::feedback::{Candidates, Measures};
use crate::opener::{Counting, Metric, Query, RankError};
use crate::play::{Adviser, Knowledge, Options, Suggestion};
use crate::report::{Column, Document, Shown, Table};
use crate::text::{Name, Text, columns, metrics};
use crate::words::Puzzle;

/// Only a few words are played out, so the advice is never proved.
const PROVED: bool = false;

pub struct Advised<'a> {
    counting: Counting,
    /// How many words fit.
    pub answers: usize,
    /// Best first.
    pub rows: Vec<AdvisedRow<'a>>,
}

pub struct AdvisedRow<'a> {
    pub word: Spelled<'a>,
    pub suggestion: Suggestion,
    pub measures: Measures,
}

impl<'a> Advised<'a> {
    pub(super) fn new(
        puzzle: &'a Puzzle,
        candidates: &Candidates,
        query: &Query,
        options: &Options,
        control: &Control,
    ) -> Result<Self> {
        ensure(!query.distinct, RankError::DistinctColours)?;
        let mut barred = query.exclude.clone();
        barred.sort();
        let known =
            Knowledge { barred: &barred, ..Knowledge::new(&query.clues, &candidates.words) };
        let mut suggestions = Adviser::new(puzzle, options).advise(known, query.top, control);
        suggestions.retain(|it| barred.binary_search(&it.word).is_err());
        ensure(!suggestions.is_empty(), RankError::TooFewWords { needed: 1, available: 0 })?;
        let words = Vec::from_iter(suggestions.iter().map(|it| [it.word]));
        let measures =
            Measures::of_each_weighted(&words, &candidates.words, candidates.weights(), control);
        let row = |(suggestion, measures): (Suggestion, _)| AdvisedRow {
            word: Spelled::new(puzzle, suggestion.word),
            suggestion,
            measures,
        };
        let rows = suggestions.into_iter().zip(measures).map(row).collect();
        Ok(Advised { counting: query.counting, answers: candidates.words.len(), rows })
    }

    pub(super) fn add_to(&self, document: &mut Document) {
        let is_played_out = self.rows[0].suggestion.mean_guesses.is_some();
        document
            .data_from(&json!({ "metric": "guesses", "counting": self.counting, "words": 1 }))
            .data_from(&json!({ "answers": self.answers, "proved": PROVED }))
            .paragraph(say::by_guesses(&self.rows[0].word.to_string()))
            .main_table(self.table())
            .paragraph(say::not_proved(is_played_out));
        let measures = Metric::ALL.iter().filter(|it| !Metric::BY_LETTERS.contains(it));
        let key = measures.map(|&it| metrics::definition(it)).chain([can_win_explained()]);
        document.paragraph(Text::join(key, "\n")).only(Shown::Page);
    }

    fn table(&self) -> Table {
        let rows = || self.rows.iter();
        let means = |name: Name| {
            let means = rows().map(|it| it.suggestion.mean_guesses.unwrap_or(f64::NAN));
            Column::real(name, 6, means).brief(3)
        };
        let costs = rows()
            .map(|it| it.suggestion.mean_guesses.map(|mean| (mean, it.suggestion.lost_share)));
        let ranks = (1..).zip(costs).scan((0, None), |last, (place, cost)| {
            *last = (if cost.is_some() && cost == last.1 { last.0 } else { place }, cost);
            Some(last.0)
        });
        let risks = || rows().map(|it| it.suggestion.lost_share.unwrap_or(f64::NAN));
        let mut table = Table::new("openings")
            .with(Column::integer(columns::rank(), ranks.map(|rank: usize| rank)))
            .with(Column::text(columns::word_of_opening(1, 1), rows().map(|it| it.word)))
            .with(means(columns::score()).only(Shown::Data))
            .with(means(columns::mean_guesses()).only(Shown::Readers));
        // A safer word may stand above a quicker one, which would look like disorder without this column.
        if risks().any(|risk| risk > 0.0) {
            table = table.with(Column::percent(say::risk(), 1, risks()).only(Shown::Readers));
        }
        let wins =
            || Column::boolean(columns::can_win(), rows().map(|it| it.suggestion.chance > 0.0));
        outside_csv(with_measures(table, rows().map(|it| it.measures)), &wins)
            .with(Column::boolean(Name::data("proved"), rows().map(|_| PROVED)))
            .with(means(columns::mean_guesses()).only(Shown::Data))
    }
}
