//! The entries that were left out of a list, and why.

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
