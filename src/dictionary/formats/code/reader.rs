//! Reading one list: finding the field of its words, and handing them over.

use std::ops::ControlFlow;

use super::list::{KEY, Kind, List, Row};
use super::value::{Shape, Value};
use crate::dictionary::collector::Collector;
use crate::dictionary::columns::{self, Columns, MAX_COLUMNS, SAMPLE_ROWS, names};
use crate::dictionary::filter::Filter;
use crate::dictionary::formats::plain;
use crate::dictionary::{Column, ReadError, Reason, entry, lines};

/// The words without quotes that JSON has, and that Python writes into it.
const CONSTANTS: [&[u8]; 8] =
    [b"null", b"true", b"false", b"NaN", b"Infinity", b"None", b"True", b"False"];

pub struct ListReader<'a> {
    pub list: List<'a>,
    pub columns: Columns,
    /// What the rows call each column. Under a header it is not the column's name.
    paths: Vec<String>,
    has_header: bool,
    /// The place of the words, or none where every string is one.
    pub column: Option<usize>,
}

impl<'a> ListReader<'a> {
    /// A reader that takes every string, until a column is [chosen](Self::choose).
    pub fn new(list: List<'a>, header: Option<bool>, filter: &Filter) -> Self {
        let (mut paths, mut rows) = (Vec::new(), Vec::new());
        if !matches!(list.kind, Kind::Strings | Kind::Text) {
            list.visit_rows(|row| {
                rows.push(sample_row(row, &mut paths));
                if rows.len() < SAMPLE_ROWS {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            });
        }
        // As in `[["słowo", "count"], ["kotek", 120]]`.
        let has_header = match &rows[..] {
            [first, _, ..] if paths.first().is_some_and(|path| path == "1") => header
                .unwrap_or_else(|| first.len() > 1 && first.iter().all(|it| names::is_known(it))),
            _ => false,
        };
        let names = if has_header { rows.remove(0) } else { paths.clone() };
        let columns = Columns::new(names, &rows, filter);
        ListReader { list, columns, paths, has_header, column: None }
    }

    pub fn choose(&mut self, wanted: Option<&Column>) -> Result<(), ReadError> {
        let has_words_as_keys = self.list.kind == Kind::Map
            && self.columns.profiles.first().is_some_and(columns::Profile::holds_words);
        self.column = match wanted {
            _ if self.paths.is_empty() => None,
            Some(name @ Column::Named(_)) if has_words_as_keys => {
                self.columns.find(name).or(Some(0))
            }
            _ if has_words_as_keys => Some(0),
            _ => columns::word_column(&self.columns, wanted, false)?,
        };
        Ok(())
    }

    /// The name of the field that holds the words, unless they are the keys.
    pub fn field(&self) -> Option<String> {
        let is_field = |&place: &usize| self.list.kind != Kind::Map || place > 0;
        self.column.filter(is_field).map(|place| entry::example(self.paths[place].as_bytes()))
    }

    /// Hands over the words. In JSON, it stops at the first item that is no value, and gives it.
    pub fn read(
        &self,
        is_json: bool,
        numbers: Option<usize>,
        filter: &Filter,
        collector: &mut Collector,
    ) -> Option<Value<'a>> {
        let mut is_header = self.has_header;
        let stop = self.list.visit_rows(|row| {
            if std::mem::take(&mut is_header) {
                collector.tally.skip(Reason::Heading, row.value.written());
            } else if is_json && is_broken(row.value) {
                return ControlFlow::Break(Some(row.value));
            } else if self.list.kind == Kind::Text {
                plain::add_words(&row.value.text(), true, filter, collector);
            } else if row.key.is_some() || !List::is_literal(row.value, filter) {
                self.read_record(row, numbers, filter, collector);
            } else if numbers.is_some() {
                collector.add_with_number(&row.value.text(), row.value.start, String::new());
            } else {
                add_string(row.value, is_json, filter, collector);
            }
            if collector.is_hopeless() {
                ControlFlow::Break(None)
            } else {
                ControlFlow::Continue(())
            }
        });
        stop.flatten()
    }

    fn read_record(
        &self,
        row: Row,
        numbers: Option<usize>,
        filter: &Filter,
        collector: &mut Collector,
    ) {
        let path_of =
            |place: Option<usize>| place.and_then(|at| self.paths.get(at)).map(String::as_str);
        let (word_path, number_path) = (path_of(self.column), path_of(numbers));
        let (mut words, mut number) = (Vec::new(), None);
        row.visit_cells(&mut |path, value| {
            let is_key = row.key.is_some() && path == KEY;
            if Some(path) == number_path {
                number = number.or(Some(value));
            } else if word_path.is_none_or(|it| it == path)
                && (is_key || List::is_literal(value, filter))
            {
                words.push((value.start, value.text()));
            }
        });
        if words.iter().all(|(_, word)| word.is_empty()) {
            collector.tally.skip_row(&compact(row.value));
        }
        for (start, word) in words {
            match number.filter(|number| !is_null(*number)) {
                Some(number) => {
                    collector.add_with_number(&word, number.start, number.text().trim().to_owned())
                }
                None if numbers.is_some() => collector.add_with_number(&word, start, String::new()),
                None => collector.add(&word),
            }
        }
    }
}

/// Code may keep several words in each string of a list; JSON has phrases there.
fn add_string(string: Value, is_json: bool, filter: &Filter, collector: &mut Collector) {
    let text = string.text();
    let has_several = || entry::tokens(&text).nth(1).is_some();
    if text.is_empty() && is_json {
        collector.tally.skip_row(string.written());
    } else if !is_json && has_several() && entry::tokens(&text).all(|token| filter.fits(token)) {
        entry::tokens(&text).for_each(|token| collector.add(token));
    } else {
        collector.add(&text);
    }
}

/// The first literal of each column, as text. Columns that are new join the paths.
fn sample_row(row: Row, paths: &mut Vec<String>) -> Vec<String> {
    let mut cells: Vec<String> = Vec::new();
    row.visit_cells(&mut |path, value| {
        let place = paths.iter().position(|own| own == path).unwrap_or(paths.len());
        if place == MAX_COLUMNS {
            return;
        } else if place == paths.len() {
            paths.push(path.to_owned());
        }
        cells.resize(cells.len().max(place + 1), String::new());
        if cells[place].is_empty() && !is_null(value) {
            // `true` is neither a word nor a number.
            let is_constant = value.shape == Shape::Bare && (row.key.is_none() || path != KEY);
            cells[place] = if is_constant { "?".into() } else { entry::trim(&value.text()).into() };
        }
    });
    cells
}

/// The start of a value as it is written, without the spaces that lay it out.
fn compact(value: Value) -> Vec<u8> {
    let bytes = value.written().iter().copied().filter(|byte| !byte.is_ascii_whitespace());
    bytes.take(entry::MAX_BYTES).collect()
}

fn is_null(value: Value) -> bool {
    matches!(value.written(), b"null" | b"None")
}

fn is_broken(value: Value) -> bool {
    value.shape == Shape::Bare && !CONSTANTS.contains(&value.written())
}

/// The refusal of an item that is no JSON value.
pub fn broken_item(text: &[u8], item: Value) -> ReadError {
    let rest = &text[item.start..];
    let shown = entry::example(&rest[..lines::first_length(rest)]);
    ReadError::broken_json(lines::number_at(text, item.start), Some(shown))
}
