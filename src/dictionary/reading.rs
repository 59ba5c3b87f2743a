//! How a list was read.

use std::fmt;

use super::Encoding;
use crate::words::WordList;

/// A list, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The words.
    pub list: WordList,
    /// The encoding of the file.
    pub encoding: Encoding,
    /// Whether the encoding is a legacy one that was inferred from the letters.
    pub encoding_guessed: bool,
    /// How the words are laid out.
    pub layout: Layout,
    /// The entries that were left out, by reason. Blank lines and comments are not entries.
    pub skipped: Vec<(Reason, Entries)>,
    /// The entries with capitals that were kept in lower case.
    pub lowered: Option<Entries>,
    /// Whether other entries that were kept had no capitals, so that those may mark names.
    pub mixed_case: bool,
    /// A first word, such as `hasło`, that was not skipped as a header although it may be one.
    pub possible_header: Option<String>,
}

/// Some entries of a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entries {
    /// How many there are.
    pub count: usize,
    /// One of them, shortened if it is long.
    pub example: String,
}

impl Entries {
    /// The count, the reason and the example, as in `3 of another length ("kot")`.
    pub fn describe(&self, reason: Reason) -> String {
        format!("{} {reason} ({:?})", self.count, self.example)
    }
}

/// Why an entry was left out. It counts under the first reason that holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It is a title, a header or a row of totals.
    Heading,
    /// It is a row or a record with nothing in the place of the word.
    NoWord,
    /// It holds something other than letters.
    NotLetters,
    /// It has a capital, and [`skip_capitalized`](super::Options::skip_capitalized) is set.
    Capitalized,
    /// It is longer or shorter than the words that are kept.
    OtherLength,
    /// It has a letter that [`alphabet`](super::Options::alphabet) lacks.
    OutsideAlphabet,
    /// The list already has it.
    Duplicate,
}

impl Reason {
    pub(super) const ALL: [Reason; 7] = [
        Reason::Heading,
        Reason::NoWord,
        Reason::NotLetters,
        Reason::Capitalized,
        Reason::OtherLength,
        Reason::OutsideAlphabet,
        Reason::Duplicate,
    ];
}

/// Words that follow a count: "3 of another length".
impl fmt::Display for Reason {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Reason::Heading => "as a title or header",
            Reason::NoWord => "without a word",
            Reason::NotLetters => "with non-letters",
            Reason::Capitalized => "with capitals",
            Reason::OtherLength => "of another length",
            Reason::OutsideAlphabet => "outside the alphabet",
            Reason::Duplicate => "repeated",
        })
    }
}

/// How the words are laid out in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// A word on each line.
    Lines,
    /// Several words on a line.
    Separated,
    /// Hunspell's `.dic`: stems with affix flags, which are not expanded.
    Hunspell,
    /// A table with the words in one column.
    #[non_exhaustive]
    Table {
        /// What stands between the cells.
        delimiter: char,
        /// The column, counted from 1.
        column: usize,
        /// Its name in the header.
        name: Option<String>,
    },
    /// JSON.
    #[non_exhaustive]
    Json {
        /// The field that holds the words, if they are in one.
        field: Option<String>,
    },
}

impl fmt::Display for Layout {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Layout::Lines => write!(formatter, "a word per line"),
            Layout::Separated => write!(formatter, "several words per line"),
            Layout::Hunspell => write!(formatter, "hunspell stems, without their inflected forms"),
            Layout::Table { delimiter, column, name } => {
                let delimiter = match delimiter {
                    ',' => "comma",
                    ';' => "semicolon",
                    '\t' => "tab",
                    '|' => "bar",
                    _ => "space",
                };
                let name = name.as_ref().map(|name| format!(" ({name:?})")).unwrap_or_default();
                write!(formatter, "column {column}{name} of a {delimiter}-separated table")
            }
            Layout::Json { field: Some(field) } => write!(formatter, "the JSON field {field:?}"),
            Layout::Json { field: None } => write!(formatter, "JSON strings"),
        }
    }
}
