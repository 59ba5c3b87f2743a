//! `haselo dictionary`: how a list was read, or the clean list.

use std::collections::HashMap;

use super::notes;
use super::source::Loaded;
use crate::dictionary::{BuiltIn, Options};
use crate::report::{Column, Document, Fact, Shown, Table};
use crate::text::reading::reason;
use crate::text::{Name, Text};
use crate::words::{Tiling, WordList};

/// How a list was read under these options.
pub fn summary(Loaded { origin, reading }: &Loaded, options: &Options) -> Document {
    let (name, letters) = (&origin.name, reading.list.alphabet().letters());
    // Digraphs, vowel signs and jamo would run together.
    let is_plain = options.digraphs.is_none() && options.tiling != Some(Tiling::CodePoints);
    let entries = || reading.skipped.iter().map(|(_, entries)| entries);
    let counts = || entries().map(|entries| entries.count);
    let mut document = Document::new(text!("Word list {name}", "Lista słów {name}"));
    document
        .fact(Fact::text(Name::data("name"), name))
        .only(Shown::Data)
        .fact(Fact::integer(Name::new("words", "słowa"), reading.list.words().len()))
        .fact(Fact::integer(Name::new("length", "długość"), reading.list.word_length()))
        .fact(Fact::integer(Name::new("letters", "litery"), letters.len()))
        .fact(Fact::text(
            Name::new("alphabet", "alfabet"),
            letters.join(if is_plain { "" } else { " " }),
        ))
        .fact(Fact::text(Name::new("encoding", "kodowanie"), reading.encoding))
        .fact(Fact::phrase(Name::new("layout", "układ"), notes::layout(&reading.layout)))
        .fact(Fact::text(Name::data("sha256").labelled(Text::verbatim("SHA-256")), &origin.sha256))
        .fact(Fact::integer(Name::new("skipped", "pominięte"), counts().sum::<usize>()));
    if let Some(list) = origin.built_in {
        document
            .fact(Fact::phrase(Name::new("credit", "źródła"), credit(list.credit())))
            .fact(Fact::text(Name::new("licence", "licencja"), list.licence()));
    }
    let reasons = reading.skipped.iter().map(|(why, some)| reason(*why, some.count));
    document.table(
        Table::new("skipped_entries")
            .with(Column::integer(
                Name::data("count").labelled(text!("skipped", "pominięte")),
                counts(),
            ))
            .with(Column::phrases(Name::new("reason", "powód"), reasons))
            .with(Column::text(Name::new("example", "przykład"), entries().map(|it| &it.example))),
    );
    if reading.skipped.is_empty() {
        document.only(Shown::Json);
    }
    let guesses = notes::guesses(reading, options).into_iter().map(|it| it.terminal);
    for note in guesses.chain(notes::hints(reading, options)) {
        document.paragraph(text!("Note: {note}.", "Uwaga: {note}."; note));
    }
    document
}

/// The words of a list, clean and in order.
pub fn export(list: &WordList, built_in: Option<BuiltIn>) -> Document {
    let mut table =
        Table::new("words").with(Column::text(Name::new("word", "słowo"), list.spelt()));
    if let Some(weights) = built_in.and_then(BuiltIn::weights).map(HashMap::<_, _>::from_iter) {
        let weights = list.spelt().map(|word| weights.get(&word[..]).copied().unwrap_or(1));
        table = table.with(Column::integer(Name::new("weight", "waga"), weights));
    }
    let mut document = Document::default();
    document.main_table(table);
    document
}

/// The sources of a built-in list. Only the few words between the names change with the language.
pub fn credit(english: &str) -> Text {
    let joints = [
        (", by ", ", autorzy: "),
        (" and the SJP.PL team", " i zespół SJP.PL"),
        (" and others", " i inni"),
        ("model-labelled familiarity", "znajomość słów oceniona przez model językowy"),
        ("model-labelled corrections", "poprawki oznaczone przez model językowy"),
    ];
    let polish = joints.iter().fold(english.to_owned(), |text, (from, to)| text.replace(from, to));
    Text::new(english, polish)
}

#[cfg(test)]
mod tests {
    use crate::dictionary::BuiltIn;
    use crate::text::Lang;

    #[test]
    fn no_english_is_left_in_a_polish_credit() {
        for list in BuiltIn::ALL {
            let credit = super::credit(list.credit());
            let mut words = credit.get(Lang::Pl).split([' ', '-']);
            assert!(
                !words.any(|word| ["by", "and", "the", "labelled"].contains(&word)),
                "{credit:?}"
            );
        }
    }
}
