//! Choosing the column that holds the weights.

use super::names;
use super::sample::Columns;
use crate::dictionary::{Column, WeightError};

/// A lone column of 1, 2, 3 may well hold counts. With this many rows it holds their numbers.
const SURELY_NUMBERED_ROWS: usize = 10;

/// The place of the weights, in a table that has its words in the place `words`.
pub fn weights_column(
    columns: &Columns,
    words: usize,
    wanted: Option<&Column>,
) -> Result<usize, WeightError> {
    let others = || (0..columns.width()).filter(move |&place| place != words);
    if let Some(column) = wanted {
        let missing = || WeightError::NoSuchColumn {
            column: column.clone(),
            choices: columns.offer(others()),
        };
        return columns.find(column).filter(|&place| place != words).ok_or_else(missing);
    }
    let named: Vec<usize> =
        others().filter(|&at| has_name(columns, at, names::is_weight)).collect();
    let has_a_number =
        |&place: &usize| columns.profiles.get(place).is_some_and(|it| it.numbers > 0);
    let mut numeric = numeric_columns(columns, words);
    if let ([only], true) = (&named[..], numeric.is_empty() || named.iter().all(has_a_number)) {
        return Ok(*only);
    } else if numeric.is_empty() {
        // Most numbers are missing, and the first gap will be named.
        numeric = others().filter(has_a_number).collect();
    }
    match (&without_ranks(columns, words, &numeric)[..], numeric.first()) {
        ([only], _) => Ok(*only),
        ([], Some(&ranks)) => Err(WeightError::OnlyRanks(columns.name(ranks))),
        ([], None) => Err(WeightError::NoNumbers),
        (several, _) => Err(WeightError::AmbiguousColumn(columns.offer(several.iter().copied()))),
    }
}

/// The columns that may hold weights.
pub fn possible_weights(columns: &Columns, words: usize) -> Vec<usize> {
    without_ranks(columns, words, &numeric_columns(columns, words))
}

fn numeric_columns(columns: &Columns, words: usize) -> Vec<usize> {
    // A cell beyond the header is what a decimal comma has cut off.
    let is_headed = |place| columns.names.is_empty() || place < columns.names.len();
    let places = (0..columns.profiles.len()).filter(|&place| place != words && is_headed(place));
    places.filter(|&place| columns.profiles[place].holds_numbers()).collect()
}

/// Those of the columns that do not merely number or date the rows.
fn without_ranks(columns: &Columns, words: usize, numeric: &[usize]) -> Vec<usize> {
    let is_rank = |place: usize| {
        let profile = &columns.profiles[place];
        let least_rows = if numeric.len() > 1 { 2 } else { SURELY_NUMBERED_ROWS };
        let numbers_rows = place < words && profile.counts_rows && profile.rows >= least_rows;
        has_name(columns, place, names::is_ordinal)
            || numbers_rows && !has_name(columns, place, names::is_weight)
    };
    numeric.iter().copied().filter(|&place| !is_rank(place)).collect()
}

fn has_name(columns: &Columns, place: usize, is_name: fn(&str) -> bool) -> bool {
    columns.names.get(place).is_some_and(|name| is_name(names::last_part(name)))
}
