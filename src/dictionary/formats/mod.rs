//! The one step that tells the format of a text. Each format has a file, with a `detect` of its own.

mod code;
mod header;
mod hunspell;
mod list;
mod plain;
mod search;
mod signs;
mod table;
mod titles;

use super::collector::Collector;
use super::columns::{Columns, SAMPLE_ROWS};
use super::filter::Filter;
use super::{ColumnName, Layout, Options, ReadError};
use crate::input::lines::{self, Line};
use crate::input::{delimiter_among, delimiter_of};
pub use hunspell::Affixes;

/// How much of a long line is looked at.
const SAMPLE_LINE_BYTES: usize = 2048;
/// The most lines above a list.
const MAX_HEADINGS: usize = 10;

/// A text whose format is known, ready to be read any number of times.
pub struct Format<'a> {
    pub layout: Layout,
    pub read: Box<Reader<'a>>,
    /// The titles and headers above the first entry.
    pub headings: Vec<String>,
    /// A first line that is kept as a word, although headers say the same.
    pub possible_header: Option<String>,
    /// The columns and the place of the words among them, if the words have one of their own.
    pub columns: Option<(Columns, usize)>,
    /// The lists among which a guess has chosen.
    pub lists: Vec<(ColumnName, usize)>,
}

/// Hands over the entries, each with its cell in a column of numbers if one is given.
type Reader<'a> = dyn Fn(&mut Collector, Option<usize>) + 'a;

impl<'a> Format<'a> {
    fn new(layout: Layout, read: impl Fn(&mut Collector, Option<usize>) + 'a) -> Self {
        let (read, headings, lists) = (Box::new(read), Vec::new(), Vec::new());
        Format { layout, read, headings, possible_header: None, columns: None, lists }
    }
}

/// A text, its first lines, and what the user knows of it.
#[derive(Clone, Copy)]
struct Sample<'a, 's> {
    text: &'a str,
    /// Those that hold letters or digits, without their comments.
    lines: &'s [Line<'a>],
    options: &'a Options,
    filter: &'s Filter,
}

pub fn detect<'a>(
    text: &'a str,
    options: &'a Options,
    filter: &Filter,
) -> Result<Format<'a>, ReadError> {
    let lines = &first_lines(text, 0);
    let sample = Sample { text, lines, options, filter };
    if let Some(format) = hunspell::detect(sample) {
        return Ok(format);
    } else if let Some(format) = code::detect(sample)? {
        return Ok(format);
    } else if signs::is_yaml(sample) {
        return Err(ReadError::Yaml);
    }
    // As in `words = [kotek, domek]`.
    let bare_array = lines.iter().take(3).find_map(|line| {
        let (name, value) = line.text.split_once('=')?;
        value.trim_start().starts_with('[').then_some(line.start + name.len() + 1)
    });
    let Some(top) = bare_array else { return detect_rows(sample, 0) };
    let mut format = detect_rows(Sample { lines: &first_lines(text, top), ..sample }, top)?;
    format.headings.splice(..0, first_lines(&text[..top], 0).iter().map(|it| it.text.to_owned()));
    Ok(format)
}

/// Tells a table from words without columns, in the text from `top` on.
fn detect_rows<'a>(sample: Sample<'a, '_>, top: usize) -> Result<Format<'a>, ReadError> {
    let Sample { text, lines, options, .. } = sample;
    let with_cells =
        |lines: &[Line]| lines.iter().filter_map(|it| delimiter_of(it.text.trim())).count();
    let rows = [body(lines), lines]
        .into_iter()
        .find(|rows| with_cells(rows) * 2 > rows.len().min(lines.len().max(1) - 1));
    let delimiter = rows.map(|rows| delimiter_among(rows.iter().map(|line| line.text)));
    let titles = titles::count(sample, delimiter);
    let mut start = lines.get(titles).map_or(text.len(), |line| line.start);
    let table = delimiter.map(|it| table::detect(sample, top, it, &mut start)).transpose()?;
    let mut format = table.flatten().unwrap_or_else(|| plain::format(&text[start..], delimiter));
    let above = lines.iter().filter(|line| line.start < start);
    format.headings = above.map(|line| line.text.trim().to_owned()).collect();
    let starts_with_word = top == 0 && format.headings.is_empty() && format.columns.is_none();
    if starts_with_word && options.header.is_none() {
        format.possible_header = titles::lone_header_name(lines);
    }
    Ok(format)
}

/// The text below any titles and header, for lines of words that are no list.
#[cfg(feature = "commands")]
pub fn without_titles(text: &str) -> &str {
    let (lines, options) = (&first_lines(text, 0), &Options::default());
    let filter = &Filter::new(options).expect("the default options are sound");
    let titles = titles::count(Sample { text, lines, options, filter }, Some(' '));
    lines.get(titles).map_or(text, |line| &text[line.start..])
}

fn first_lines(text: &str, top: usize) -> Vec<Line<'_>> {
    let all = lines::numbered(&text[top..]).map(|line| {
        let text =
            lines::uncommented(&line.text[..line.text.floor_char_boundary(SAMPLE_LINE_BYTES)]);
        Line { start: top + line.start, text, ..line }
    });
    all.filter(|line| line.text.contains(char::is_alphanumeric)).take(SAMPLE_ROWS).collect()
}

/// The part of a sample that surely lies below any titles.
fn body<T>(sample: &[T]) -> &[T] {
    &sample[(sample.len() / 2).min(MAX_HEADINGS)..]
}
