//! What `letters` says.

use crate::text::{ANSWER, Text};

pub fn title(answers: usize) -> Text {
    let counted = ANSWER.declined(["haśle", "hasłach", "hasłach"]).counted(answers);
    text!("Letters of {answers} answers", "Litery w {counted}"; counted)
}

pub fn introduction(is_weighted: bool) -> Text {
    match is_weighted {
        false => text!(
            "The answers that have each letter: anywhere, and in each position.",
            "Ile haseł ma daną literę: gdziekolwiek i na kolejnych pozycjach."
        ),
        true => text!(
            "The weight of the answers that have each letter: anywhere, and in each position.",
            "Ile ważą hasła, które mają daną literę: gdziekolwiek i na kolejnych pozycjach."
        ),
    }
}

phrases! {
    by_position: "By position", "Według pozycji";
    position: "position", "pozycja";
    letter: "letter", "litera";
}
