//! Lists in a column of a table: CSV, TSV, or cells between spaces.

mod header;
mod rows;

use std::ops::ControlFlow;

use super::format::Format;
use super::sample::{self, Line, SAMPLE_LINE_BYTES};
use crate::dictionary::collector::Collector;
use crate::dictionary::columns::{self, Columns, SAMPLE_ROWS, names};
use crate::dictionary::filter::Filter;
use crate::dictionary::{Column, Layout, Options, ReadError, Reason, entry, lines};
use crate::words::text;

/// The sampled lines, cut into cells.
pub struct Cells {
    delimiter: char,
    columns: Columns,
    /// How many cells most rows have.
    width: usize,
    /// The offset of the last title or header.
    last_heading: Option<usize>,
    /// The offset of the first row of data that is plainly no comment.
    pub first_row: usize,
}

pub struct Table<'a> {
    text: &'a [u8],
    /// The offset of what follows the header.
    start: usize,
    cells: Cells,
    /// The place of the words, counted from 0.
    column: usize,
}

impl Cells {
    pub fn sample(
        text: &[u8],
        lines: &[Line],
        delimiter: char,
        options: &Options,
        filter: &Filter,
    ) -> Self {
        let (first, last) = (lines[0].start, lines[lines.len() - 1].start);
        let end = last + lines::first_length(&text[last..text.len().min(last + SAMPLE_LINE_BYTES)]);
        let (mut starts, mut rows) = (Vec::new(), Vec::<Vec<String>>::new());
        let visit = |offset: usize, cells: &[&str]| {
            starts.push(first + offset);
            rows.push(cells.iter().map(|&cell| cell.to_owned()).collect());
            if rows.len() < SAMPLE_ROWS {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        rows::visit_rows(&text[first..end], delimiter, |_, line| sample::uncommented(line), visit);
        let header = header::find(&rows, delimiter, options, filter);
        let data = &rows[header.rows..];
        Cells {
            delimiter,
            width: columns::commonest(data.iter().map(Vec::len)).unwrap_or(header.names.len()),
            columns: Columns::new(header.names, data, filter),
            last_heading: starts[..header.rows].last().copied(),
            first_row: starts.get(header.rows).copied().unwrap_or(text.len()),
        }
    }

    pub fn are_all_headings(&self) -> bool {
        self.columns.profiles.is_empty()
    }
}

impl<'a> Table<'a> {
    /// The table in the text from `top` on, unless every cell is a word of the list.
    pub fn choose(
        text: &'a [u8],
        top: usize,
        cells: Cells,
        wanted: Option<&Column>,
    ) -> Result<Option<Self>, ReadError> {
        let column = columns::word_column(&cells.columns, wanted, cells.delimiter == ' ')?;
        let start = cells.last_heading.map_or(top, |at| at + lines::first_length(&text[at..]));
        Ok(column.map(|column| Table { text, start, cells, column }))
    }

    /// The line without its comment. A `#` before the word column is text, if the row has all
    /// its columns.
    fn uncommented<'l>(&self, offset: usize, line: &'l str) -> &'l str {
        let content = lines::uncommented(line);
        let is_above = offset < self.cells.first_row;
        let has_hash = line[content.len()..].trim_start().starts_with('#');
        match has_hash.then(|| self.full_row(line)).flatten() {
            // A header that is commented out stays a comment.
            Some((row, word)) if !(is_above && names::is_known(word)) => row,
            // This is the rest of a header that runs over several lines.
            _ if is_above => "",
            _ => content,
        }
    }

    /// The line without any comment after its word, and that word, if it has all the columns.
    fn full_row<'l>(&self, line: &'l str) -> Option<(&'l str, &'l str)> {
        let Cells { delimiter, width, .. } = self.cells;
        let cells = |row: &'l str| -> Vec<&'l str> {
            match delimiter {
                ' ' => row.split_whitespace().collect(),
                _ => row.split(delimiter).collect(),
            }
        };
        let word = *cells(line).get(self.column)?;
        let (before, rest) = line.split_at(word.as_ptr().addr() - line.as_ptr().addr());
        let row = &line[..before.len() + lines::uncommented(rest).len()];
        // Between spaces, any remark of the right length would pass for a row.
        let is_remark = delimiter == ' ' && line.trim_start().starts_with("# ");
        let is_full = before.contains('#') && cells(row).len() == width && !is_remark;
        is_full.then(|| (row, entry::trim(word)))
    }

    /// The cell of a number, with the digits that an unquoted comma or a space has cut off.
    fn number(&self, cells: &[&str], place: usize) -> String {
        if place + 1 == cells.len() {
            return cells[place].to_owned();
        }
        let Cells { delimiter, columns, .. } = &self.cells;
        let is_last = match columns.names.len() {
            0 => columns.profiles.iter().skip(place + 1).all(columns::Profile::is_empty),
            width => place + 1 == width,
        };
        let is_cut_off = |cell: &&&str| {
            is_last && matches!(delimiter, ',' | ' ') && cell.starts_with(|c: char| c.is_numeric())
        };
        let mut rest = cells.iter().skip(place);
        let parts: Vec<&str> =
            rest.next().into_iter().chain(rest.take_while(is_cut_off)).copied().collect();
        parts.join(&delimiter.to_string())
    }
}

impl Format for Table<'_> {
    fn layout(&self) -> Layout {
        let column = self.cells.columns.name(self.column);
        Layout::Table { delimiter: self.cells.delimiter, column: column.number, name: column.name }
    }

    fn read<'f>(
        &self,
        filter: &'f Filter,
        numbers: Option<usize>,
    ) -> Result<Collector<'f>, ReadError> {
        let mut collector = Collector::new(filter);
        let add =
            |collector: &mut Collector, word: &str, offset, number: Option<String>| match number {
                Some(number) => collector.add_with_number(word, self.start + offset, number),
                None => collector.add(word),
            };
        // "Total" is a word like any other, except in the last row, after one in lower case.
        let (mut total, mut after_lower_case) = (None::<(String, _, _)>, false);
        let visit = |offset: usize, cells: &[&str]| {
            if let Some((word, offset, number)) = total.take() {
                add(&mut collector, &word, offset, number);
            }
            let word = cells.get(self.column).copied().unwrap_or_default();
            let number = numbers.map(|place| self.number(cells, place));
            let has_capital = text::has_capital(word);
            if word.is_empty() {
                collector.tally.skip_row(cells.join(" ").as_bytes());
            } else if has_capital && after_lower_case && names::is_total(word) {
                total = Some((word.to_owned(), offset, number));
            } else {
                add(&mut collector, word, offset, number);
            }
            after_lower_case = !has_capital;
            if collector.is_hopeless() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let (body, delimiter) = (&self.text[self.start..], self.cells.delimiter);
        rows::visit_rows(
            body,
            delimiter,
            |at, line| self.uncommented(self.start + at, line),
            visit,
        );
        if let Some((total, ..)) = total {
            collector.tally.skip(Reason::Heading, total.as_bytes());
        }
        Ok(collector)
    }

    fn columns(&self) -> Option<(&Columns, usize)> {
        Some((&self.cells.columns, self.column))
    }
}
