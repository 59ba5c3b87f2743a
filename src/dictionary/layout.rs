//! How the words are laid out in a file.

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
    /// String literals in source code.
    #[non_exhaustive]
    Code {
        /// The variable that holds the list, if it has one.
        list: Option<String>,
        /// The field of its records that holds the words, if they are in one.
        field: Option<String>,
    },
}

/// One of several lists in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NamedList {
    /// Its variable or its dotted path. It is empty if the list has neither.
    pub name: String,
    /// How many of its entries are words of the length that was read.
    pub words: usize,
    /// Whether it is the list that was read.
    pub is_taken: bool,
    /// Whether its words were read, as those of `A` are with `[...A, "kotek"]`.
    pub is_included: bool,
}
