//! What a layout is called, and why entries were left out.

use std::fmt;

use crate::dictionary::{Entries, Layout, Reason};
use crate::text::{Lang, Text, polish_form, quoted};

/// Words that follow this count: "3 of another length".
pub fn reason(reason: Reason, count: usize) -> Text {
    let agreeing = |english, polish| Text::new(english, polish_form::<&str>(count, polish));
    match reason {
        Reason::Heading => text!("as a title or header", "jako tytuł lub nagłówek"),
        Reason::NoWord => text!("without a word", "bez słowa"),
        Reason::NotLetters => text!("with non-letters", "ze znakami innymi niż litery"),
        Reason::Capitalized => text!("with capitals", "z wielkimi literami"),
        Reason::OtherLength => text!("of another length", "innej długości"),
        Reason::OutsideAlphabet => text!("outside the alphabet", "z literami spoza alfabetu"),
        Reason::Duplicate => agreeing("repeated", ["powtórzenie", "powtórzenia", "powtórzeń"]),
        Reason::BoundStem => {
            text!("marked as no word by itself", "z oznaczeniem, że to nie samodzielne słowo")
        }
    }
}

/// As in `3 of another length ("kot"), 1 repeated ("kotek")`.
pub fn all(skipped: &[(Reason, Entries)]) -> Text {
    Text::join(skipped.iter().map(|(reason, entries)| described(entries, *reason)), ", ")
}

fn described(Entries { count, example }: &Entries, why: Reason) -> Text {
    text!(
        "{count} {why} ({example})",
        "{count} {why} ({example})";
        why = reason(why, *count), example = quoted(example)
    )
}

pub fn layout(layout: &Layout) -> Text {
    match layout {
        Layout::Lines => text!("a word per line", "po jednym słowie w wierszu"),
        Layout::Separated => text!("several words per line", "po kilka słów w wierszu"),
        Layout::Hunspell => text!(
            "hunspell stems, without their inflected forms",
            "formy podstawowe ze słownika Hunspell, bez odmiany"
        ),
        Layout::Table { delimiter, column, name } => {
            let delimiter = match delimiter {
                ',' => text!("comma", "przecinkami"),
                ';' => text!("semicolon", "średnikami"),
                '\t' => text!("tab", "tabulatorami"),
                '|' => text!("bar", "pionowymi kreskami"),
                ':' => text!("colon", "dwukropkami"),
                '=' => text!("equals-sign", "znakami równości"),
                _ => text!("space", "spacjami"),
            };
            let name =
                name.as_ref().map(|name| text!(" ({name})", " ({name})"; name = quoted(name)));
            text!(
                "column {column}{name} of a {delimiter}-separated table",
                "kolumna {column}{name} tabeli rozdzielanej {delimiter}";
                name = name.unwrap_or_default(), delimiter
            )
        }
        Layout::Json { field: Some(field) } => {
            text!("the JSON field {field}", "pole {field} w pliku JSON"; field = quoted(field))
        }
        Layout::Json { field: None } => text!("JSON strings", "napisy w pliku JSON"),
        Layout::Code { list: None, field: None } => {
            text!("strings in source code", "napisy w kodzie źródłowym")
        }
        Layout::Code { list, field } => text!(
            "the strings of {path} in source code",
            "napisy z {path} w kodzie źródłowym";
            path = quoted(Vec::from_iter(list.iter().chain(field).cloned()).join("."))
        ),
    }
}

impl Entries {
    /// The count, the reason and the example, as in `3 of another length ("kot")`.
    pub fn describe(&self, reason: Reason) -> String {
        described(self, reason).get(Lang::En).to_owned()
    }
}

/// Words that follow a count: "3 of another length".
impl fmt::Display for Reason {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(reason(*self, 0).get(Lang::En))
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(layout(self).get(Lang::En))
    }
}
