//! What `rank` says, and the verdict under every ranking.

use crate::opener::Metric;
use crate::text::{Text, WORD, decimal, metrics};

/// `given` is the words that every opening starts with, if any.
pub fn title(words: usize, given: &str, metric: Metric, is_greedy: bool) -> Text {
    let kind = match words {
        1 => text!("Best words", "Najlepsze słowa"),
        2 => text!("Best pairs", "Najlepsze pary"),
        _ if is_greedy => {
            text!("Greedy openings of {words} words", "Zachłannie dobrane otwarcia z {words} słów")
        }
        _ => text!("Best openings of {words} words", "Najlepsze otwarcia z {words} słów"),
    };
    match given {
        "" => text!("{kind} {by}", "{kind} {by}"; kind, by = metrics::by(metric)),
        _ => text!(
            "{kind} with {given} {by}", "{kind} {by}, na początek {given}";
            kind, by = metrics::by(metric)
        ),
    }
}

pub fn proved(metric: Metric, choices: usize) -> Text {
    text!(
        "Proved: {by}, no unlisted opening from the {words} tried scores better.",
        "Udowodnione: {by} żadne otwarcie spoza tabeli nie wypada lepiej (sprawdzono {words}).";
        by = metrics::by(metric), words = WORD.counted(choices)
    )
}

pub fn stopped(bound: f64, gap: f64, decimals: usize) -> Text {
    text!(
        "Not proved: the search was stopped. No opening beats {bound}, a gap of {gap} from the \
         first row.",
        "Bez dowodu: szukanie przerwano. Żadne otwarcie nie ma wyniku lepszego niż {bound}; \
         pierwszemu w tabeli brakuje do tej granicy {gap}.";
        bound = decimal(bound, decimals), gap = decimal(gap, decimals)
    )
}

phrases! {
    not_proved: "Not proved: better openings may exist.",
        "Bez dowodu: mogą istnieć lepsze otwarcia.";
    gain_explained: "gain: how much better the score is than that of the given words alone",
        "zysk: o ile wynik jest lepszy niż dla samych podanych słów";
    can_win_explained: "can win: the word fits the clues, so it may be the answer",
        "może wygrać: słowo pasuje do podpowiedzi, więc może być hasłem";
}
