//! How a list was read.

use super::{Doubt, Encoding, Layout, NamedList};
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
    /// The lists of a file that has several, in its order, if none was asked for.
    pub lists: Vec<NamedList>,
    /// Whether numbers that may be weights stand beside the words, and were not read.
    pub unused_numbers: bool,
    /// Why the file may have been misread.
    pub doubt: Option<Doubt>,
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
    /// It is a Hunspell stem that the `.aff` file marks as no word by itself.
    BoundStem,
}

impl Reason {
    pub(super) const ALL: [Reason; 8] = [
        Reason::Heading,
        Reason::NoWord,
        Reason::NotLetters,
        Reason::Capitalized,
        Reason::OtherLength,
        Reason::OutsideAlphabet,
        Reason::Duplicate,
        Reason::BoundStem,
    ];
}
