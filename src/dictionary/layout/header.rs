//! Telling the titles and the header of a table from its first rows.

use super::columns::{Profile, is_number};
use super::{MAX_HEADINGS, body, commonest, names};
use crate::dictionary::{Column, Options, entry};
use crate::words::text;

#[derive(Default)]
pub struct Header {
    /// How many rows stand above the data.
    pub rows: usize,
    /// The names of the columns; empty if they have none.
    pub names: Vec<String>,
}

/// What the rows of data are like.
struct Data {
    width: usize,
    columns: Vec<Profile>,
    spaced: bool,
}

pub fn find(rows: &[Vec<String>], delimiter: char, options: &Options) -> Header {
    if options.header == Some(false) || rows.is_empty() {
        return Header::default();
    }
    let width = commonest(body(rows).iter().map(Vec::len)).unwrap_or(0);
    let data = Data { width, columns: Profile::of_columns(body(rows)), spaced: delimiter == ' ' };
    let top = &rows[..rows.len().min(MAX_HEADINGS)];
    let named = match &options.column {
        Some(Column::Named(name)) => {
            top.iter().position(|row| row.iter().any(|cell| text::fold(cell) == text::fold(name)))
        }
        _ => data.named_header(top),
    };
    let known = named.map_or(usize::from(options.header == Some(true)), |place| place + 1);
    let candidates = &top[known..top.len().min(rows.len() - 1).max(known)];
    let count = known + candidates.iter().take_while(|row| data.is_heading(row)).count();
    let last_full = || rows[..count].iter().rposition(|row| row.len() == width);
    let names = named.or_else(last_full).map(|place| rows[place].clone()).unwrap_or_default();
    Header { rows: count, names }
}

impl Data {
    /// The row that names the column of words.
    fn named_header(&self, top: &[Vec<String>]) -> Option<usize> {
        let filled = |row: &[String]| row.iter().filter(|cell| !cell.is_empty()).count();
        let has_numbers = self.columns.iter().any(Profile::holds_numbers);
        let first_full = top.iter().position(|row| filled(row) > 1 && row.len() >= self.width);
        (0..top.len()).find(|&place| {
            let row = &top[place];
            let is_value = |cell: &String| is_number(cell) || names::is_missing(cell);
            if !row.iter().any(|cell| names::is_word(cell)) || row.iter().any(is_value) {
                return false;
            }
            let all_known = row.iter().all(|cell| cell.is_empty() || names::is_known(cell));
            if has_numbers {
                (filled(row) > 1 || place == 0)
                    && (row.len() == self.width || !self.spaced)
                    && row.len() > 1
            } else {
                let may_be_words = self.spaced || top.len() == 1 || self.is_more_words(row);
                first_full == Some(place) && (all_known || !may_be_words)
            }
        })
    }

    /// Whether the row goes with a body that is all words, and no table.
    fn is_more_words(&self, row: &[String]) -> bool {
        let filled: Vec<&String> = row.iter().filter(|cell| !cell.is_empty()).collect();
        let length = self.columns.first().and_then(|column| column.length);
        let known = filled.iter().filter(|cell| names::is_known(cell)).count();
        let is_even =
            self.columns.iter().all(|column| column.length == length || column.is_empty())
                && filled.iter().all(|cell| entry::length(cell) == length);
        is_even || row.len() != self.width || filled.len() > 3 && known < 2
    }

    /// Whether the row is a title, or has labels where the data has numbers.
    fn is_heading(&self, row: &[String]) -> bool {
        let is_text = |cell: &String| entry::has_capital(cell) || cell.contains([' ', '=']);
        if row.len() != self.width && (self.spaced || row.len() == 1) && is_text(&row[0]) {
            return true;
        }
        let cells = || row.iter().zip(&self.columns).filter(|(cell, _)| !cell.is_empty());
        let for_numbers: Vec<&String> =
            cells().filter(|(_, column)| column.holds_numbers()).map(|(cell, _)| cell).collect();
        if for_numbers.is_empty() {
            let is_title = cells().count() == 1 && row[0].contains(' ');
            let names_labels = |(cell, column): (&String, &Profile)| {
                column.length != entry::length(cell) && names::is_known(cell)
            };
            return is_title
                || row.len() == self.width && self.width <= 3 && cells().any(names_labels);
        }
        !for_numbers.iter().any(|cell| is_number(cell) || names::is_missing(cell))
    }
}
