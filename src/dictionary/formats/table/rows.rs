//! Cutting a table into rows and cells.

use std::ops::ControlFlow;

use crate::dictionary::columns::MAX_COLUMNS;
use crate::dictionary::{entry, lines};

/// Visits the rows that hold anything, each with its offset and its trimmed cells.
///
/// `uncommented` gives the part of a line that is no comment.
pub fn visit_rows(
    text: &[u8],
    delimiter: char,
    uncommented: impl Fn(usize, &str) -> &str,
    mut visit: impl FnMut(usize, &[&str]) -> ControlFlow<()>,
) {
    let mut visit = |start, cells: &mut dyn Iterator<Item = &str>| {
        let cells: Vec<&str> =
            cells.take(MAX_COLUMNS).map(|cell| entry::trim(cell).trim_end_matches(':')).collect();
        let is_empty = cells.iter().all(|cell| cell.is_empty());
        if is_empty { ControlFlow::Continue(()) } else { visit(start, &cells) }
    };
    let mut quoted = QuotedRows::new(text, delimiter);
    let mut next_row = 0;
    let _ = lines::split(text).try_for_each(|(start, line)| {
        if start < next_row {
            return ControlFlow::Continue(());
        }
        let line = String::from_utf8_lossy(line);
        let content = uncommented(start, &line);
        if delimiter == ' ' {
            visit(start, &mut content.split_whitespace())
        } else if content.is_empty() {
            ControlFlow::Continue(())
        } else if line.contains('"')
            && let Some(end) = quoted.read(start, line.len())
        {
            next_row = end;
            visit(start, &mut quoted.cells.iter())
        } else {
            // A cell such as "#N/A" is no comment.
            let is_cell = content.trim_end_matches(' ').ends_with(delimiter);
            visit(start, &mut if is_cell { &line } else { content }.split(delimiter))
        }
    });
}

/// Reads rows by the quoting rules of CSV, under which a cell may run over several lines.
struct QuotedRows<'a> {
    text: &'a [u8],
    delimiter: u8,
    reader: csv::Reader<std::io::Cursor<&'a [u8]>>,
    cells: csv::StringRecord,
    /// How far a stray quote reached. Quotes before that are not followed again.
    stray_end: usize,
}

impl<'a> QuotedRows<'a> {
    fn new(text: &'a [u8], delimiter: char) -> Self {
        let delimiter = delimiter as u8;
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true).buffer_capacity(256);
        let reader = builder.from_reader(std::io::Cursor::new(text));
        QuotedRows { text, delimiter, reader, cells: csv::StringRecord::new(), stray_end: 0 }
    }

    /// Reads the row that starts with this line and gives its end, unless a stray quote would
    /// swallow the rows below.
    fn read(&mut self, start: usize, line_length: usize) -> Option<usize> {
        if start < self.stray_end {
            return None;
        }
        let mut position = csv::Position::new();
        position.set_byte(start as u64);
        self.reader.seek(position).ok()?;
        self.reader.read_record(&mut self.cells).ok()?;
        let end = self.reader.position().byte() as usize;
        let row = self.text[start..end].trim_ascii_end();
        if row.len() > line_length && self.is_runaway(row) {
            self.stray_end = end;
            return None;
        }
        Some(end)
    }

    fn is_runaway(&self, row: &[u8]) -> bool {
        let count = |text, byte| memchr::memchr_iter(byte, text).count();
        let widths: Vec<usize> =
            lines::split(row).map(|(_, line)| count(line, self.delimiter)).collect();
        let are_rows = widths.len() > 2 && widths.iter().all(|&width| width == widths[0]);
        count(row, b'"') % 2 == 1 || are_rows
    }
}
