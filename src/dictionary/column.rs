//! How a user names a column, and how a message does.

use std::fmt;
use std::str::FromStr;

/// A column of a table, a field of records, or one of several lists in a file.
///
/// It parses from a name, a number or `all`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Column {
    /// The one with this name, in any case. Dots lead into nested records: `fields.word`.
    Named(String),
    /// The one in this place, counted from 1.
    Numbered(usize),
    /// Every one.
    All,
}

impl FromStr for Column {
    type Err = ColumnZero;

    fn from_str(text: &str) -> Result<Self, ColumnZero> {
        match text.parse() {
            Ok(0) => Err(ColumnZero),
            Ok(number) => Ok(Column::Numbered(number)),
            Err(_) if text == "all" => Ok(Column::All),
            Err(_) => Ok(Column::Named(text.trim().to_owned())),
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Column::Named(name) => name.fmt(formatter),
            Column::Numbered(number) => number.fmt(formatter),
            Column::All => formatter.pad("all"),
        }
    }
}

/// Column 0 was asked for, but columns are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ColumnZero;

impl std::error::Error for ColumnZero {}

/// A column, a field or a list, as a message offers it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ColumnName {
    /// Its place, counted from 1.
    pub number: usize,
    /// Its name, shortened if it is long.
    pub name: Option<String>,
}
