//! Telling the titles and the header of a table from its first rows.

use crate::dictionary::columns::{MAX_TEXT_COLUMNS, Profile, commonest, names};
use crate::dictionary::filter::Filter;
use crate::dictionary::formats::sample::{MAX_HEADINGS, body};
use crate::dictionary::{Column, Options};
use crate::words::text;

#[derive(Default)]
pub struct Header {
    /// How many rows stand above the data.
    pub rows: usize,
    /// The names of the columns; empty if they have none.
    pub names: Vec<String>,
}

/// What the rows of data are like.
struct Data<'a> {
    filter: &'a Filter,
    width: usize,
    columns: Vec<Profile>,
    spaced: bool,
}

pub fn find(rows: &[Vec<String>], delimiter: char, options: &Options, filter: &Filter) -> Header {
    if options.header == Some(false) || rows.is_empty() {
        return Header::default();
    }
    let width = commonest(body(rows).iter().map(Vec::len)).unwrap_or(0);
    let data = Data {
        filter,
        width,
        columns: Profile::of_columns(body(rows), filter),
        spaced: delimiter == ' ',
    };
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

impl Data<'_> {
    /// The row that names the column of words.
    fn named_header(&self, top: &[Vec<String>]) -> Option<usize> {
        let is_full = |row: &[String]| filled(row).count() > 1 && row.len() >= self.width;
        if self.columns.iter().any(Profile::holds_numbers) {
            // Data has numbers, so a row without any is no data, wherever it stands.
            let has_cells = |place: usize| place == 0 || filled(&top[place]).count() > 1;
            let is_title = |row: &[String]| row.len() < 2 || self.spaced && row.len() != self.width;
            return (0..top.len())
                .find(|&p| self.names_words(&top[p]) && has_cells(p) && !is_title(&top[p]));
        }
        let place = top.iter().position(|row| is_full(row))?;
        let row = &top[place];
        let may_be_words = self.spaced || top.len() == 1 || self.is_more_words(row);
        (self.names_words(row) && (filled(row).all(names::is_known) || !may_be_words))
            .then_some(place)
    }

    /// Whether the row goes with a body that is all words, and no table.
    fn is_more_words(&self, row: &[String]) -> bool {
        let length = self.columns.first().and_then(|column| column.length);
        let is_even = |column: &Profile| column.length == length || column.is_empty();
        let is_grid = self.columns.iter().all(is_even)
            && filled(row).all(|cell| self.filter.length_of(cell) == length);
        let is_wide = filled(row).count() > MAX_TEXT_COLUMNS;
        is_grid || row.len() != self.width || is_wide && !filled(row).any(names::is_surely_word)
    }

    /// Whether the row is a title, or has labels where the data has numbers.
    fn is_heading(&self, row: &[String]) -> bool {
        let is_text = |cell: &String| text::has_capital(cell) || cell.contains([' ', '=']);
        if row.len() != self.width && (self.spaced || row.len() == 1) && is_text(&row[0]) {
            return true;
        }
        // As in YAML: `words:` above `- kotek`.
        if row.len() == 1
            && names::is_word(&row[0])
            && self.columns.first().is_some_and(|it| !it.has_a_word())
        {
            return true;
        }
        let cells = || row.iter().zip(&self.columns).filter(|(cell, _)| !cell.is_empty());
        let for_numbers: Vec<&String> =
            cells().filter(|(_, column)| column.holds_numbers()).map(|(cell, _)| cell).collect();
        if for_numbers.is_empty() {
            let is_title = cells().count() == 1 && row[0].contains(' ');
            let names_labels = |(cell, column): (&String, &Profile)| {
                column.length != self.filter.length_of(cell) && names::is_known(cell)
            };
            return is_title
                || row.len() == self.width
                    && self.width <= MAX_TEXT_COLUMNS
                    && cells().any(names_labels);
        }
        !for_numbers.iter().any(|cell| self.is_value(cell))
    }

    fn is_value(&self, cell: &str) -> bool {
        self.filter.is_number(cell) || names::is_missing(cell) && cell != "#"
    }

    fn names_words(&self, row: &[String]) -> bool {
        filled(row).any(names::is_word) && !filled(row).any(|cell| self.is_value(cell))
    }
}

fn filled(row: &[String]) -> impl Iterator<Item = &str> {
    row.iter().map(String::as_str).filter(|cell| !cell.is_empty())
}
