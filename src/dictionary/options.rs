//! What the user knows about a list.

use super::{Affixes, Column, Encoding};
use crate::words::{Case, Tiling};

/// How to read a list. By default everything is worked out from the bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The word length to keep. By default a list of one length sets it, and otherwise it is 5.
    pub length: Option<usize>,
    /// Keeps only the words that are made of these letters. Digits and signs in it become tiles.
    pub alphabet: Option<String>,
    /// Drops every entry that has a capital letter, instead of lower-casing it.
    pub skip_capitalized: bool,
    /// The letters that count as one: `accents`, pairs such as `ם=מ`, or both, between commas.
    pub fold: Option<String>,
    /// How much text goes on one tile.
    pub tiling: Tiling,
    /// The groups of letters that are one tile each, between commas: `ch,ll`.
    pub digraphs: Option<String>,
    /// How capitals are lower-cased. By default the letters of the list decide.
    pub case: Option<Case>,
    /// The encoding of a file that has no byte-order mark.
    pub encoding: Option<Encoding>,
    /// Where the words are in a table, in JSON or in source code. A bare list ignores it.
    pub column: Option<Column>,
    /// Whether the first line is a title or a header.
    pub header: Option<bool>,
    /// What the `.aff` file of a Hunspell dictionary says.
    pub affixes: Option<Affixes>,
}
