//! What the user knows about a list.

use super::Encoding;

/// How to read a list. By default everything is worked out from the bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The word length to keep. By default a list of one length sets it, and otherwise it is 5.
    pub length: Option<usize>,
    /// Keeps only the words that are made of these letters.
    pub alphabet: Option<String>,
    /// Drops every entry that has a capital letter, instead of lower-casing it.
    pub skip_capitalized: bool,
    /// The encoding of a file that has no byte-order mark.
    pub encoding: Option<Encoding>,
    /// Where the words are in a table or in JSON records. Lists without columns ignore it.
    pub column: Option<Column>,
    /// Whether the first line is a title or a header.
    pub header: Option<bool>,
}

/// The column of a table, or the field of JSON records, that holds the words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Column {
    /// The one with this name, in any case.
    Named(String),
    /// The one in this place, counted from 1.
    Numbered(usize),
    /// Every one.
    All,
}
