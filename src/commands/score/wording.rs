//! What `score` says.

use crate::text::{ANSWER, Text};

pub fn against(secret: &str) -> Text {
    text!("Against {secret}", "Gdy hasłem jest {secret}")
}

pub fn over_all(answers: usize, words: usize) -> Text {
    let order =
        if words > 1 { text!(", word by word", ", słowo po słowie") } else { Text::default() };
    text!(
        "Over all {answers} answers{order}", "Cała lista ({counted}){order}";
        order, counted = ANSWER.counted(answers)
    )
}

/// Among so many openings of one word or two.
pub fn among(count: u64, words: usize) -> Text {
    match (words, count) {
        (1, 1) => text!("Among 1 words", "Jedyne słowo"),
        (1, _) => text!("Among {count} words", "Wśród {count} słów"),
        (_, 1) => text!("Among 1 pairs", "Jedyna para"),
        _ => text!("Among {count} pairs", "Wśród {count} par"),
    }
}

pub fn stopped(uncounted: u64) -> Text {
    text!(
        "Not proved: the count was stopped, so the numbers of this table may be too low. Pairs \
         left uncounted: up to {uncounted}.",
        "Bez dowodu: liczenie przerwano, więc liczby w tej tabeli mogą być zaniżone. Niepoliczone \
         pary: najwyżej {uncounted}."
    )
}

/// Too few words, too many, or one of them twice.
pub fn not_an_opening() -> Text {
    text!(
        "an opening has one to five different words; give that many, each once",
        "otwarcie to od jednego do pięciu różnych słów; podaj tyle, każde tylko raz"
    )
}
