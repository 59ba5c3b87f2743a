//! How a list was read.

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
    /// The lists among which haselo chose, with their counts of words. It took the first.
    pub lists: Vec<(ColumnName, usize)>,
    /// Whether numbers that may be weights stand beside the words, and were not read.
    pub unused_numbers: bool,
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
    /// A table with this between its cells, and the words in this column.
    Table(char, ColumnName),
    /// JSON, with the field that holds the words if they are in one.
    Json(Option<String>),
    /// String literals in source code, with the variable and the field that hold them.
    Code(Option<String>, Option<String>),
}

/// A column, a field or one of several lists, as a message offers it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{number}{}", name.as_ref().map(|name| format!(" ({name:?})")).unwrap_or_default())]
#[non_exhaustive]
pub struct ColumnName {
    /// Its place, counted from 1.
    pub number: usize,
    /// Its name, shortened if it is long.
    pub name: Option<String>,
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

/// Why an entry was left out, in words that follow a count. The first reason that holds counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the words say what each is")]
pub enum Reason {
    #[error("as a title or header")]
    Heading,
    #[error("without a word")]
    NoWord,
    #[error("with non-letters")]
    NotLetters,
    #[error("with capitals")]
    Capitalized,
    #[error("of another length")]
    OtherLength,
    #[error("outside the alphabet")]
    OutsideAlphabet,
    #[error("repeated")]
    Duplicate,
    #[error("marked as no word by itself")]
    BoundStem,
}
