//! The games by their number of guesses: a table, a histogram and a JSON object.

use super::wording as say;
use crate::report::{Bars, Column, Document, Shown, Table};
use crate::text::columns;

/// The games of each length, from the shortest that is shown up to the longest.
pub struct Distribution {
    pub shortest: usize,
    pub counts: Vec<usize>,
    pub shares: Vec<f64>,
    pub is_weighted: bool,
}

impl Distribution {
    pub fn add_to(self, document: &mut Document) {
        let Distribution { shortest, counts, shares, is_weighted } = self;
        let lengths = shortest..shortest + counts.len();
        let heights: Vec<f64> = match is_weighted {
            true => shares.iter().map(|share| 100.0 * share).collect(),
            false => counts.iter().map(|&count| count as f64).collect(),
        };
        let table = Table::new("distribution")
            .with(Column::integer(columns::guesses(), lengths.clone()))
            .with(Column::integer(say::games(), counts.clone()))
            .with(Column::percent(say::share(), 2, shares))
            .with(Column::bar(heights.clone()).only(Shown::Terminal));
        let (across, up) = say::distribution_axes(is_weighted);
        let chart = Bars::histogram(say::distribution(), shortest as f64, 1.0, heights);
        let named = lengths.map(|guesses| guesses.to_string()).zip(counts);
        document.data("distribution", named.collect::<serde_json::Value>());
        document.heading(say::distribution()).only(Shown::Terminal);
        document.chart(chart.axes(across, up)).only(Shown::Page);
        document.table(table).only(Shown::Readers);
        if is_weighted {
            document.paragraph(say::counts_and_shares());
        }
    }
}
