//! The one step that tells the format of a text.

use super::code::Code;
use super::format::Format;
use super::hunspell::Hunspell;
use super::plain::{Plain, Separator};
use super::sample::{self, Line};
use super::table::{Cells, Table};
use super::titles;
use crate::dictionary::filter::Filter;
use crate::dictionary::{Column, Options, ReadError};

pub struct Detected<'a> {
    pub format: Box<dyn Format + 'a>,
    /// The titles and headers above the first entry.
    pub headings: Vec<String>,
    /// A first line that is kept as a word, although headers say the same.
    pub possible_header: Option<String>,
}

impl<'a> Detected<'a> {
    fn new(format: impl Format + 'a, headings: &[Line], start: usize) -> Self {
        let above = headings.iter().filter(|line| line.start < start);
        let headings = above.map(|line| line.text.clone()).collect();
        Detected { format: Box::new(format), headings, possible_header: None }
    }
}

pub fn detect<'a>(
    text: &'a [u8],
    options: &'a Options,
    filter: &Filter,
) -> Result<Detected<'a>, ReadError> {
    let lines = sample::lines(text, 0);
    if let Some(hunspell) = Hunspell::detect(text, &lines, options, filter) {
        return Ok(Detected::new(hunspell, &[], 0));
    }
    if let Some(code) = Code::detect(text, &lines, options, filter)? {
        return Ok(Detected::new(code, &[], 0));
    }
    let Some(start) = sample::bare_array_start(text, &lines) else {
        return detect_rows(text, 0, &lines, options, filter);
    };
    let mut detected = detect_rows(text, start, &sample::lines(text, start), options, filter)?;
    let above = sample::lines(&text[..start], 0).into_iter().map(|line| line.text);
    detected.headings.splice(..0, above);
    Ok(detected)
}

/// Tells a table from words without columns, in the text from `top` on.
fn detect_rows<'a>(
    text: &'a [u8],
    top: usize,
    lines: &[Line],
    options: &Options,
    filter: &Filter,
) -> Result<Detected<'a>, ReadError> {
    if lines.is_empty() {
        return Ok(Detected::new(Plain::new(&text[top..], Separator::LineEnd), &[], top));
    }
    let delimiter = sample::usual_delimiter(lines);
    let titles = titles::count(lines, delimiter, options, filter);
    let mut start = lines.get(titles).map_or(text.len(), |line| line.start);
    if let Some(delimiter) = delimiter {
        let cells = Cells::sample(text, lines, delimiter, options, filter);
        let first_row = cells.first_row;
        if options.column == Some(Column::All) || cells.are_all_headings() {
            start = first_row;
        }
        if let Some(table) = Table::choose(text, top, cells, options.column.as_ref())? {
            return Ok(Detected::new(table, lines, first_row));
        }
    }
    let mut detected = Detected::new(Plain::new(&text[start..], delimiter.into()), lines, start);
    if detected.headings.is_empty() && options.header.is_none() && top == 0 {
        detected.possible_header = titles::lone_header_name(lines);
    }
    Ok(detected)
}
