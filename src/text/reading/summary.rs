//! The labels of `haselo dictionary`.

pub use super::skipped::{layout, reason};
use crate::text::{Name, Text};

pub fn title(name: &str) -> Text {
    text!("Word list {name}", "Lista słów {name}")
}

pub fn note(remark: &Text) -> Text {
    text!("Note: {remark}.", "Uwaga: {remark}."; remark)
}

/// A fact or a column.
#[derive(Clone, Copy, Debug)]
pub enum Label {
    Words,
    Length,
    Letters,
    Alphabet,
    Encoding,
    Layout,
    Sha256,
    Skipped,
    Credit,
    Licence,
    Count,
    Reason,
    Example,
    Word,
}

impl From<Label> for Name {
    fn from(label: Label) -> Name {
        match label {
            Label::Words => Name::new("words", "słowa"),
            Label::Length => Name::new("length", "długość"),
            Label::Letters => Name::new("letters", "litery"),
            Label::Alphabet => Name::new("alphabet", "alfabet"),
            Label::Encoding => Name::new("encoding", "kodowanie"),
            Label::Layout => Name::new("layout", "układ"),
            Label::Sha256 => Name::data("sha256").labelled(Text::verbatim("SHA-256")),
            Label::Skipped => Name::new("skipped", "pominięte"),
            Label::Credit => Name::new("credit", "źródła"),
            Label::Licence => Name::new("licence", "licencja"),
            Label::Count => Name::data("count").labelled(text!("skipped", "pominięte")),
            Label::Reason => Name::new("reason", "powód"),
            Label::Example => Name::new("example", "przykład"),
            Label::Word => Name::new("word", "słowo"),
        }
    }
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
