//! The lists that are part of the program.

use crate::words::WordList;

/// A list of five-letter words that is part of the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BuiltIn {
    /// `pl`: 27,442 Polish words, inflected forms included.
    Polish,
    /// `pl-base`: 5,406 of those, mostly base forms, which makes them likelier answers.
    PolishBase,
    /// `en`: 4,667 American English words.
    English,
}

impl BuiltIn {
    /// Every built-in list.
    pub const ALL: &[BuiltIn] = &[BuiltIn::Polish, BuiltIn::PolishBase, BuiltIn::English];

    /// The list that has this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        BuiltIn::ALL.iter().copied().find(|list| list.name() == name)
    }

    /// The name by which the command line knows the list.
    pub fn name(self) -> &'static str {
        match self {
            BuiltIn::Polish => "pl",
            BuiltIn::PolishBase => "pl-base",
            BuiltIn::English => "en",
        }
    }

    /// The list as text, a word per line.
    pub fn text(self) -> &'static str {
        match self {
            BuiltIn::Polish => include_str!("../../dictionaries/pl.txt"),
            BuiltIn::PolishBase => include_str!("../../dictionaries/pl-base.txt"),
            BuiltIn::English => include_str!("../../dictionaries/en.txt"),
        }
    }

    /// The words.
    pub fn words(self) -> WordList {
        let reading = super::parse(self.text().as_bytes(), &super::Options::default());
        reading.expect("the built-in lists are clean").list
    }
}
