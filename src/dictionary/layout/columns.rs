//! Choosing the column that holds the words.

use std::collections::HashSet;

use super::{names, usual_length};
use crate::dictionary::{Column, ReadError, entry};
use crate::words::text;

/// How many columns are looked at.
pub const MAX_COLUMNS: usize = 256;
/// More columns than this, all of words, are words in rows and no table.
pub const MAX_TEXT_COLUMNS: usize = 3;

/// What the cells of a column are like.
pub struct Profile {
    rows: usize,
    filled: usize,
    numbers: usize,
    distinct: usize,
    /// The lengths of the cells that are words.
    lengths: Vec<usize>,
    /// The length that nearly all of those have.
    pub length: Option<usize>,
}

impl Profile {
    pub fn of_columns(rows: &[Vec<String>]) -> Vec<Profile> {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        (0..width).map(|place| Profile::of_column(rows, place)).collect()
    }

    fn of_column(rows: &[Vec<String>], place: usize) -> Profile {
        let cells = rows.iter().filter_map(|row| row.get(place)).filter(|cell| !cell.is_empty());
        let lengths: Vec<usize> = cells.clone().filter_map(|cell| entry::length(cell)).collect();
        Profile {
            rows: rows.len(),
            filled: cells.clone().count(),
            numbers: cells.clone().filter(|cell| is_number(cell)).count(),
            distinct: cells.collect::<HashSet<_>>().len(),
            length: usual_length(&lengths),
            lengths,
        }
    }

    /// Whether most rows have nothing here.
    pub fn is_empty(&self) -> bool {
        self.filled * 2 <= self.rows
    }

    pub fn holds_numbers(&self) -> bool {
        !self.is_empty() && self.numbers * 2 > self.filled
    }

    fn holds_words(&self) -> bool {
        !self.is_empty() && self.lengths.len() * 2 >= self.filled && !self.holds_numbers()
    }

    /// Whether a few values repeat, as parts of speech do.
    fn holds_labels(&self) -> bool {
        self.distinct * 2 <= self.filled
    }

    fn is_mostly_of(&self, length: Option<usize>) -> bool {
        self.lengths.iter().filter(|&&own| Some(own) == length).count() * 2 >= self.lengths.len()
    }
}

/// Whether the cell is a number in any notation, perhaps with a sign, a unit or a remark.
pub fn is_number(cell: &str) -> bool {
    let mut parts = cell.split(|character: char| !character.is_alphanumeric() && character != '_');
    parts.any(|part| part.starts_with(char::is_numeric))
}

/// The place of the column of words, or none where every cell is a word of the list.
///
/// `spaced` says that only spaces stand between the cells, which is weak evidence of a table.
pub fn choose(
    names: &[String],
    rows: &[Vec<String>],
    wanted: Option<&Column>,
    spaced: bool,
) -> Result<Option<usize>, ReadError> {
    let columns = Profile::of_columns(rows);
    let named = |is_name: fn(&str) -> bool| {
        let fits =
            |place| columns.get(place).is_none_or(|column: &Profile| !column.holds_numbers());
        (0..names.len()).find(|&place| is_name(&names[place]) && fits(place))
    };
    match wanted {
        Some(Column::All) => Ok(None),
        Some(wanted) => find(wanted, names, columns.len().max(names.len())).map(Some),
        None => match named(names::is_surely_word).or_else(|| named(names::is_word)) {
            None if !rows.is_empty() => infer(&columns, names, spaced),
            place => Ok(place),
        },
    }
}

fn infer(columns: &[Profile], names: &[String], spaced: bool) -> Result<Option<usize>, ReadError> {
    let mut candidates: Vec<usize> = (0..columns.len()).collect();
    candidates.retain(|&place| columns[place].holds_words());
    let all_words = columns.iter().all(|column| column.is_empty() || column.holds_words());
    let is_too_short = columns[0].rows < if all_words { 3 } else { 2 } && names.is_empty();
    if all_words && candidates.len() < 2 || is_too_short && candidates.len() > 1 {
        return Ok(None);
    }
    if candidates.iter().any(|&place| !columns[place].holds_labels()) {
        candidates.retain(|&place| !columns[place].holds_labels());
    }
    let is_ragged = columns.iter().any(|column| column.is_empty() && !column.lengths.is_empty());
    if all_words && candidates.len() > if is_ragged { 1 } else { MAX_TEXT_COLUMNS } {
        return Ok(None);
    }
    // The words of a game have one length, which their translations or remarks have not.
    let sharing = |length| candidates.iter().filter(|&&p| columns[p].is_mostly_of(length)).count();
    let even: Vec<usize> =
        candidates.iter().copied().filter(|&p| columns[p].length.is_some()).collect();
    match (&candidates[..], &even[..]) {
        ([], _) => Err(ReadError::NoWordColumn),
        ([only], _) => Ok(Some(*only)),
        (_, [only]) if sharing(columns[*only].length) == 1 => Ok(Some(*only)),
        _ if all_words && spaced => Ok(None),
        (_, [first, ..]) if all_words && sharing(columns[*first].length) == candidates.len() => {
            Ok(None)
        }
        _ => Err(ambiguity(candidates, names)),
    }
}

/// The place of a column that the user names or numbers.
pub fn find(wanted: &Column, names: &[String], width: usize) -> Result<usize, ReadError> {
    let (place, wanted) = match wanted {
        Column::Numbered(number) => (number.checked_sub(1), number.to_string()),
        Column::Named(name) => {
            (names.iter().position(|own| text::fold(own) == text::fold(name)), format!("{name:?}"))
        }
        Column::All => (None, "all".to_owned()),
    };
    let missing = || ReadError::NoSuchColumn { wanted, columns: describe(0..width, names, ", ") };
    place.filter(|&place| place < width).ok_or_else(missing)
}

pub fn ambiguity(places: impl IntoIterator<Item = usize>, names: &[String]) -> ReadError {
    ReadError::AmbiguousColumn { candidates: format!("column {}", describe(places, names, " or ")) }
}

fn describe(places: impl IntoIterator<Item = usize>, names: &[String], joint: &str) -> String {
    let describe_one = |place: usize| match names.get(place) {
        Some(name) => format!("{} ({:?})", place + 1, entry::example(name.as_bytes())),
        None => (place + 1).to_string(),
    };
    places.into_iter().take(12).map(describe_one).collect::<Vec<String>>().join(joint)
}
