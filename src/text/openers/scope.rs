//! The weights and choices that a result stands on.

use crate::text::{Text, WORD};

pub fn weights(list: &str, total: u32) -> Text {
    text!(
        "Each answer counts as many times as it weighs in {list}; together they weigh {total}.",
        "Każde hasło liczy się tyle razy, ile wynosi jego waga na liście {list}; suma wag to \
         {total}."
    )
}

pub fn choices(list: &str, count: usize, with_answers: bool) -> Text {
    let answers = match with_answers {
        true => text!(" and the answers", " oraz spośród haseł"),
        false => Text::default(),
    };
    text!(
        "Words are chosen only from {list} ({words}){answers}.",
        "Słowa wybrano tylko z listy {list} ({words}){answers}.";
        answers, words = WORD.counted(count)
    )
}
