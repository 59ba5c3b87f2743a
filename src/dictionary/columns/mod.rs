//! The columns of a table or the fields of records, as their first rows show them.

pub mod names;
mod weights;
mod words;

use std::collections::HashSet;

use super::filter::Filter;
use super::{Column, ColumnName, entry};
use crate::words::text;

/// How many lines, rows or records decide.
pub const SAMPLE_ROWS: usize = 100;
/// How many columns are looked at.
pub const MAX_COLUMNS: usize = 256;
/// More columns than this, all of words, are words in rows and no table.
pub const MAX_TEXT_COLUMNS: usize = 3;
/// How many columns a message offers.
const COLUMNS_NAMED: usize = 12;

pub struct Columns {
    /// Empty if the columns have none.
    pub names: Vec<String>,
    /// Empty if there are no rows.
    pub profiles: Vec<Profile>,
}

/// What the cells of one column are like.
pub struct Profile {
    rows: usize,
    filled: usize,
    distinct: usize,
    numbers: usize,
    /// Whether some number has a unit or a remark.
    pub has_units: bool,
    /// The lengths of the cells that are words.
    pub lengths: Vec<usize>,
    /// The length that nearly all of those have.
    pub length: Option<usize>,
    /// Whether every cell is a usual label, such as `noun`.
    has_known_labels: bool,
    /// Whether the cells count the rows, from 0 or 1.
    counts_rows: bool,
}

impl Columns {
    pub fn new(names: Vec<String>, rows: &[Vec<String>], filter: &Filter) -> Self {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        Columns { names, profiles: (0..width).map(|at| Profile::of(rows, at, filter)).collect() }
    }

    /// Mere names, among which a user chooses.
    pub fn named<'a>(names: impl IntoIterator<Item = &'a String>) -> Self {
        Columns { names: names.into_iter().cloned().collect(), profiles: Vec::new() }
    }

    /// The places of the columns that pass a test.
    fn places(&self, test: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.names.len().max(self.profiles.len())).filter(|&place| test(place)).collect()
    }

    fn has_name(&self, place: usize, is_name: fn(&str) -> bool) -> bool {
        let path = self.names.get(place).map_or("", String::as_str);
        is_name(path.rsplit('.').find(|part| !part.is_empty()).unwrap_or(path))
    }

    pub fn is(&self, place: usize, test: impl Fn(&Profile) -> bool) -> bool {
        self.profiles.get(place).is_some_and(test)
    }

    /// The place of a column that the user names or numbers. A name may lack its first parts.
    pub fn find(&self, wanted: &Column) -> Option<usize> {
        let name = match wanted {
            Column::Named(name) => name,
            Column::Numbered(number) => return self.places(|at| at + 1 == *number).pop(),
            Column::All => return None,
        };
        let (folded, suffix) = (text::fold(name), format!(".{}", text::fold(name)));
        let own = |at| self.names.get(at).map_or(String::new(), |own: &String| text::fold(own));
        let partial = self.places(|at| own(at).ends_with(&suffix));
        // Code often has both `words` and `WORDS`.
        let exact = self.names.iter().position(|own| own == name);
        let alike = || self.places(|at| own(at) == folded).first().copied();
        exact.or_else(alike).or(partial.first().copied().filter(|_| partial.len() == 1))
    }

    /// The columns that pass a test, as a message names them.
    pub fn offer(&self, test: impl Fn(usize) -> bool) -> Vec<ColumnName> {
        self.places(test).into_iter().take(COLUMNS_NAMED).map(|place| self.name(place)).collect()
    }

    pub fn name(&self, place: usize) -> ColumnName {
        let name = self.names.get(place).filter(|name| !name.is_empty());
        ColumnName { number: place + 1, name: name.map(|name| entry::example(name)) }
    }
}

impl Profile {
    fn of(rows: &[Vec<String>], place: usize, filter: &Filter) -> Profile {
        let cells = rows.iter().filter_map(|row| row.get(place)).filter(|cell| !cell.is_empty());
        let (numbers, others): (Vec<&String>, Vec<&String>) =
            cells.clone().partition(|cell| filter.is_number(cell));
        let lengths: Vec<usize> = others.iter().filter_map(|cell| filter.length_of(cell)).collect();
        let ordinals = cells.clone().map(|cell| cell.trim_matches(['#', '.', ')']).parse().ok());
        Profile {
            rows: rows.len(),
            filled: numbers.len() + others.len(),
            distinct: cells.clone().collect::<HashSet<_>>().len(),
            numbers: numbers.len(),
            has_units: numbers.iter().any(|cell| has_unit(cell)),
            length: usual_length(&lengths),
            lengths,
            has_known_labels: cells.clone().all(|cell| names::is_label(cell)),
            counts_rows: (0..2)
                .any(|first| ordinals.clone().eq((first..).take(rows.len()).map(Some))),
        }
    }

    /// Whether most rows have nothing here.
    pub fn is_empty(&self) -> bool {
        self.filled * 2 <= self.rows
    }

    pub fn holds_numbers(&self) -> bool {
        !self.is_empty() && self.numbers * 2 > self.filled
    }

    pub fn holds_words(&self) -> bool {
        !self.is_empty() && self.is_filled_with_words() && !self.holds_numbers()
    }

    /// Whether those rows that have anything here mostly have a word.
    fn is_filled_with_words(&self) -> bool {
        self.lengths.len() * 2 >= self.filled.max(1)
    }
}

/// Whether a number has letters, other than that of an exponent.
pub fn has_unit(number: &str) -> bool {
    number.contains(|c: char| c.is_alphabetic() && !c.eq_ignore_ascii_case(&'e'))
}

/// The commonest value; of equally common ones, the greatest.
pub fn commonest(values: &[usize]) -> Option<usize> {
    values.iter().copied().max_by_key(|&value| (count_of(value, values), value))
}

fn count_of(value: usize, values: &[usize]) -> usize {
    values.iter().filter(|&&it| it == value).count()
}

/// The length that at least four in five of the words have.
pub fn usual_length(lengths: &[usize]) -> Option<usize> {
    commonest(lengths).filter(|&usual| count_of(usual, lengths) * 5 >= lengths.len() * 4)
}
