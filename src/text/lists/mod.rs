//! What is said about the lists of a game, and the words that a user names.

use super::{Explain, FrontEnd, Text};

/// A word that the user named and the dictionary lacks.
#[derive(Debug)]
pub enum UnknownWord {
    Played(String),
    Excluded(String),
}

impl Explain for UnknownWord {
    fn explain(&self, _: FrontEnd) -> Text {
        match self {
            UnknownWord::Played(word) => text!(
                "{word} is not in the dictionary, but is used all the same",
                "słowa {word} nie ma w słowniku, ale zostanie użyte"
            ),
            UnknownWord::Excluded(word) => text!(
                "{word} is not in the dictionary, so there is nothing to exclude",
                "słowa {word} nie ma w słowniku, więc nie trzeba go wykluczać"
            ),
        }
    }
}

/// A doubt about a list, as a result repeats it.
pub fn warning(doubt: &Text) -> Text {
    text!("Warning: {doubt}.", "Ostrzeżenie: {doubt}."; doubt)
}
