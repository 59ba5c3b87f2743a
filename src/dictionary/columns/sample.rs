//! The columns as their first rows show them.

use super::profile::Profile;
use crate::dictionary::filter::Filter;
use crate::dictionary::{Column, ColumnName, ReadError, entry};
use crate::words::text;

/// How many lines, rows or records decide.
pub const SAMPLE_ROWS: usize = 100;
/// How many columns are looked at.
pub const MAX_COLUMNS: usize = 256;
/// How many columns a message offers.
const COLUMNS_NAMED: usize = 12;

#[derive(Default)]
pub struct Columns {
    /// Empty if the columns have none.
    pub names: Vec<String>,
    /// Empty if there are no rows.
    pub profiles: Vec<Profile>,
}

impl Columns {
    pub fn new(names: Vec<String>, rows: &[Vec<String>], filter: &Filter) -> Self {
        Columns { names, profiles: Profile::of_columns(rows, filter) }
    }

    pub fn width(&self) -> usize {
        self.names.len().max(self.profiles.len())
    }

    /// The place of a column that the user names or numbers. A name may lack its first parts.
    pub fn find(&self, wanted: &Column) -> Option<usize> {
        match wanted {
            Column::Numbered(number) => number.checked_sub(1).filter(|&at| at < self.width()),
            Column::Named(name) => {
                let exact = self.names.iter().position(|own| text::fold(own) == text::fold(name));
                let mut partial =
                    (0..self.names.len()).filter(|&at| is_named(&self.names[at], name));
                exact.or_else(|| partial.next().filter(|_| partial.next().is_none()))
            }
            Column::All => None,
        }
    }

    /// The same, or else the refusal.
    pub fn require(&self, wanted: &Column) -> Result<usize, ReadError> {
        let missing = || ReadError::no_such_column(wanted.clone(), self.offer(0..self.width()));
        self.find(wanted).ok_or_else(missing)
    }

    /// The columns as a message names them.
    pub fn offer(&self, places: impl IntoIterator<Item = usize>) -> Vec<ColumnName> {
        places.into_iter().take(COLUMNS_NAMED).map(|place| self.name(place)).collect()
    }

    pub fn name(&self, place: usize) -> ColumnName {
        let name = self.names.get(place).filter(|name| !name.is_empty());
        ColumnName { number: place + 1, name: name.map(|name| entry::example(name.as_bytes())) }
    }
}

/// Whether the dotted path is this name or ends in it, in any case.
pub fn is_named(path: &str, name: &str) -> bool {
    let path = text::fold(path);
    path.strip_suffix(&text::fold(name)).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
}
