//! Working out the layout of a list from its first lines.

pub mod columns;
mod header;
pub mod names;
mod title;

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::plain::Style;
use super::table::{self, Table};
use super::{Column, Options, ReadError, entry, json, lines};

/// How many lines, rows or records decide.
pub const SAMPLE_ROWS: usize = 100;
/// How much of a long line is looked at.
const SAMPLE_LINE_BYTES: usize = 2048;
/// The most lines above a list.
const MAX_HEADINGS: usize = 10;

pub enum Form {
    Plain(Style),
    Table(Table),
    Json,
}

pub struct Plan {
    pub form: Form,
    /// The offset of the first entry.
    pub start: usize,
    /// The titles and headers before it.
    pub headings: Vec<String>,
    /// A first line that is kept as a word, although headers say the same.
    pub possible_header: Option<String>,
}

/// A line that holds letters or digits, without its comment.
struct Line {
    start: usize,
    text: String,
    /// Whether a line such as `=====` follows.
    underlined: bool,
}

pub fn plan(text: &[u8], options: &Options) -> Result<Plan, ReadError> {
    let start = array_start(text).unwrap_or(0);
    let mut headings: Vec<String> = sample(&text[..start], 0).into_iter().map(|l| l.text).collect();
    if json::starts(&text[start..]) {
        return Ok(Plan { form: Form::Json, start, headings, possible_header: None });
    }
    let lines = sample(text, start);
    let first_word = lone_header_name(&lines).filter(|_| options.header.is_none());
    let (form, start) = if lines.is_empty() {
        (Form::Plain(Style::Lines), start)
    } else if let Some(first_stem) = hunspell_start(&lines) {
        (Form::Plain(Style::Hunspell), first_stem)
    } else {
        let (form, start) = plan_rows(text, &lines, options)?;
        headings.extend(lines.into_iter().filter(|line| line.start < start).map(|line| line.text));
        (form, start)
    };
    let is_kept = headings.is_empty() && matches!(form, Form::Plain(_));
    Ok(Plan { form, start, headings, possible_header: first_word.filter(|_| is_kept) })
}

/// The first of several lines, if it holds nothing but a name that headers use.
fn lone_header_name(lines: &[Line]) -> Option<String> {
    let [first, _, ..] = lines else { return None };
    match entry::tokens(&first.text).collect::<Vec<_>>()[..] {
        [word] if names::is_known(word) => Some(word.to_owned()),
        _ => None,
    }
}

/// Where an array or object opens: near the top, first on its line or after `name =`.
fn array_start(text: &[u8]) -> Option<usize> {
    let is_content =
        |(_, line): &(usize, &[u8])| !lines::uncommented(&head(line)).trim().is_empty();
    let mut top = lines::split(text).filter(is_content).take(3);
    top.find_map(|(start, line)| {
        let line = &line[..line.len().min(SAMPLE_LINE_BYTES)];
        let value = memchr::memchr(b'=', line).map(|sign| start + sign + 1);
        let is_array = |&value: &usize| text[value..].trim_ascii_start().starts_with(b"[");

        if json::starts(&text[start..]) { Some(start) } else { value.filter(is_array) }
    })
}

fn head(line: &[u8]) -> std::borrow::Cow<'_, str> {
    String::from_utf8_lossy(&line[..line.len().min(SAMPLE_LINE_BYTES)])
}

fn sample(text: &[u8], start: usize) -> Vec<Line> {
    let mut sample: Vec<Line> = Vec::new();
    for (offset, line) in lines::split(&text[start..]) {
        let line = head(line);
        let content = lines::uncommented(&line).trim();
        if sample.len() == SAMPLE_ROWS {
            break;
        } else if content.contains(char::is_alphanumeric) {
            sample.push(Line {
                start: start + offset,
                text: content.to_owned(),
                underlined: false,
            });
        } else if let [only] = &mut sample[..] {
            only.underlined |= content.starts_with("===") || content.starts_with("---");
        }
    }
    sample
}

/// A `.dic` file starts with a count, and some of its words have flags after a slash.
fn hunspell_start(lines: &[Line]) -> Option<usize> {
    let has_flags = |line: &&Line| {
        let stem = line.text.split_once('/').map(|(stem, _)| stem);
        stem.and_then(entry::length).is_some()
    };
    let flagged = lines.iter().filter(has_flags).count();
    match lines {
        [count, first, ..] if count.text.parse::<u64>().is_ok() && flagged > 0 => Some(first.start),
        _ => (flagged * 4 > lines.len()).then_some(lines[0].start),
    }
}

/// The form of a list of words or rows, and where they start.
fn plan_rows(text: &[u8], lines: &[Line], options: &Options) -> Result<(Form, usize), ReadError> {
    let delimiter = usual_delimiter(body(lines)).or_else(|| usual_delimiter(lines)).flatten();
    let titles = title::count(lines, delimiter, options);
    let mut start = lines.get(titles).map_or(text.len(), |line| line.start);
    let Some(delimiter) = delimiter else { return Ok((Form::Plain(Style::Lines), start)) };

    let (starts, rows) = sample_rows(text, lines, delimiter);
    let header = header::find(&rows, delimiter, options);
    let first_row = starts.get(header.rows).copied().unwrap_or(text.len());
    let (rows, wanted) = (&rows[header.rows..], options.column.as_ref());
    if let Some(column) = columns::choose(&header.names, rows, wanted, delimiter == ' ')? {
        let name = header.names.get(column).filter(|name| !name.is_empty()).cloned();
        return Ok((Form::Table(Table { delimiter, column, name }), first_row));
    }
    if wanted == Some(&Column::All) || rows.is_empty() {
        start = first_row;
    }
    Ok((Form::Plain(if delimiter == ' ' { Style::Spaced } else { Style::Punctuated }), start))
}

/// The rows of the sampled lines, and their offsets.
fn sample_rows(text: &[u8], lines: &[Line], delimiter: char) -> (Vec<usize>, Vec<Vec<String>>) {
    let (first, last) = (lines[0].start, lines[lines.len() - 1].start);
    let end = last + lines::first_length(&text[last..text.len().min(last + SAMPLE_LINE_BYTES)]);
    let mut rows = (Vec::new(), Vec::new());
    table::visit_rows(&text[first..end], delimiter, |offset, cells| {
        let cells = cells.iter().map(|&cell| cell.to_owned());
        rows.extend([(first + offset, cells.collect())]);
        if rows.0.len() < SAMPLE_ROWS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    rows
}

/// The part of a sample that surely lies below any titles.
fn body<T>(sample: &[T]) -> &[T] {
    &sample[(sample.len() / 2).min(MAX_HEADINGS)..]
}

/// What separates the cells of most lines. One with an open quote is only part of a row.
fn usual_delimiter(lines: &[Line]) -> Option<Option<char>> {
    let whole = lines.iter().filter(|line| line.text.matches('"').count() % 2 == 0);
    commonest(whole.map(|line| delimiter_of(&line.text)))
}

/// What separates the cells of the line. Commas come late because numbers and text hold them too.
fn delimiter_of(line: &str) -> Option<char> {
    let unquoted = || line.split('"').step_by(2);
    let separates = |&separator: &char| unquoted().any(|part| part.contains(separator));
    let spaced = || entry::tokens(line).nth(1).map(|_| ' ');
    entry::SEPARATORS.into_iter().find(separates).or_else(spaced)
}

/// The commonest value; of equally common ones, the greatest.
fn commonest<T: Ord>(values: impl IntoIterator<Item = T>) -> Option<T> {
    let mut counts = BTreeMap::new();
    for value in values {
        *counts.entry(value).or_insert(0) += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(value, _)| value)
}

/// The length that at least four in five of the words have.
fn usual_length(lengths: &[usize]) -> Option<usize> {
    let share = |usual: &usize| lengths.iter().filter(|&length| length == usual).count();
    commonest(lengths.iter().copied()).filter(|usual| share(usual) * 5 >= lengths.len() * 4)
}
