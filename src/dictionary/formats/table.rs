//! Lists in a column of a table: CSV, TSV, or cells between spaces.

use super::{Format, SAMPLE_LINE_BYTES, Sample, header};
use crate::dictionary::collector::Collector;
use crate::dictionary::columns::{Columns, MAX_COLUMNS, Profile, SAMPLE_ROWS, commonest, names};
use crate::dictionary::{Column, Layout, ReadError, Reason, entry};
use crate::input::{Row, lines, uncommented_rows};
use crate::words::text;

struct Table<'a> {
    text: &'a str,
    delimiter: char,
    /// The offset before which all rows are headings.
    start: usize,
    /// How many cells most rows have.
    width: usize,
    /// The place of the words.
    column: usize,
    /// The place of the last column. What follows it was cut off a number.
    last: usize,
}

/// The table in the text from `top` on, unless every cell is a word of the list. Moves `start` to
/// the first row, where the header decides that.
pub fn detect<'a>(
    sample: Sample<'a, '_>,
    top: usize,
    delimiter: char,
    start: &mut usize,
) -> Result<Option<Format<'a>>, ReadError> {
    let Sample { text, lines, options, filter } = sample;
    let end = text.floor_char_boundary(lines[lines.len() - 1].start + SAMPLE_LINE_BYTES);
    let rows = uncommented_rows(&text[top..end], delimiter, |_, line| lines::uncommented(line));
    let cells = |row: &Row| {
        Vec::from_iter((0..row.cells.len().min(MAX_COLUMNS)).map(|at| cell(row, at).to_owned()))
    };
    let rows = rows.filter(has_text).take(SAMPLE_ROWS).map(|row| (top + row.start, cells(&row)));
    let (starts, rows): (Vec<usize>, Vec<Vec<String>>) = rows.unzip();
    let (headings, names) = header::find(&rows, delimiter == ' ', sample);
    let columns = Columns::new(names, &rows[headings..], filter);
    let column = columns.of_words(options.column.as_ref(), delimiter == ' ')?;
    if column.is_some() || options.column == Some(Column::All) || headings == rows.len() {
        *start = starts.get(headings).copied().unwrap_or(text.len());
    }
    let Some(column) = column else { return Ok(None) };
    let width = commonest(&Vec::from_iter(rows[headings..].iter().map(Vec::len)));
    let last_filled = columns.profiles.iter().rposition(|column| !Profile::is_empty(column));
    let table = Table {
        text,
        delimiter,
        start: starts[..headings].last().map_or(top, |last| last + 1),
        width: width.unwrap_or(columns.names.len()),
        column,
        last: columns.names.len().checked_sub(1).or(last_filled).unwrap_or(0),
    };
    let layout = Layout::Table(delimiter, columns.name(column));
    let format = Format::new(layout, move |collector, numbers| table.read(collector, numbers));
    Ok(Some(Format { columns: Some((columns, column)), ..format }))
}

/// Rules such as `|---|---|` are no rows.
fn has_text(row: &Row) -> bool {
    row.cells.iter().any(|cell| cell.contains(char::is_alphanumeric))
}

fn cell<'r>(row: &'r Row, place: usize) -> &'r str {
    row.cells.get(place).map_or("", |cell| entry::trim(entry::trim(cell).trim_end_matches(':')))
}

impl Table<'_> {
    fn read(&self, collector: &mut Collector, numbers: Option<usize>) {
        let rows = uncommented_rows(self.text, self.delimiter, |_, line| self.uncommented(line));
        let mut rows = rows.filter(|row| row.start >= self.start && has_text(row)).peekable();
        let mut after_lower_case = false;
        while let Some(row) = rows.next().filter(|_| !collector.is_hopeless()) {
            let word = cell(&row, self.column);
            // "Total" is a word like any other, except in the last row, after one in lower case.
            let may_be_total = rows.peek().is_none() && after_lower_case;
            if may_be_total && text::has_capital(word) && names::is_total(word) {
                collector.tally.skip(Reason::Heading, word);
            } else if word.is_empty() {
                collector.tally.skip(Reason::NoWord, &row.cells.join(" "));
            } else {
                collector.add_with_number(word, row.line, numbers.map(|at| self.number(&row, at)));
            }
            after_lower_case = !text::has_capital(word);
        }
    }

    /// The line without its comment. In a full row, a `#` before the words is text, as in `#red`.
    fn uncommented<'l>(&self, line: &'l str) -> &'l str {
        let content = lines::uncommented(line);
        let after_mark = line[content.len()..].strip_prefix('#').unwrap_or(" ");
        let mut cells = line.split(self.delimiter);
        let is_row = !after_mark.starts_with(' ')
            && content.matches(self.delimiter).count() < self.column
            && cells.clone().count() == self.width
            // A header that is commented out stays a comment.
            && cells.nth(self.column).is_some_and(|word| !names::is_known(entry::trim(word)));
        if is_row { line } else { content }
    }

    /// The cell of a number, with the digits that an unquoted comma or a space has cut off.
    fn number(&self, row: &Row, place: usize) -> String {
        let may_be_cut = place >= self.last && matches!(self.delimiter, ',' | ' ');
        let rest = (place + 1..).map(|at| cell(row, at));
        let rest = rest.take_while(|part| may_be_cut && part.starts_with(char::is_numeric));
        rest.fold(cell(row, place).to_owned(), |number, part| {
            format!("{number}{}{part}", self.delimiter)
        })
    }
}
