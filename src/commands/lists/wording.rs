//! The line of a result that says which answers it assumes.

use crate::text::{Text, WORD};

/// `list` has the answers, of which `count` are left without those of the other list.
pub fn certain_answers(list: &str, count: usize, without: Option<&str>) -> Text {
    let without = without.map(|list| text!(" without {list}", " bez słów z listy {list}"));
    text!(
        "Assumed answers: {list}{without} ({words}).",
        "Przyjęte hasła: lista {list}{without} ({words}).";
        without = without.unwrap_or_default(), words = WORD.grouped(count)
    )
}

pub fn estimated_answers(likely: &str, without: Option<&str>) -> Text {
    text!(
        "Assumed answers: any word{without}, most likely an everyday one ({likely}).",
        "Hasłem może być każde słowo{without}, ale najpewniej jest to słowo codzienne ({likely}).";
        without = without.map(|list| text!(" that {list} lacks", " spoza listy {list}")).unwrap_or_default()
    )
}
