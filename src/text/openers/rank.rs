//! What `rank` says, and the verdict under every ranking.

use super::metrics;
use crate::opener::Metric;
use crate::text::{Explain, FrontEnd, Text, decimal};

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

pub fn proved() -> Text {
    text!(
        "Proved: no unlisted opening scores better.",
        "Udowodnione: żadne otwarcie spoza tabeli nie ma lepszego wyniku."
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

pub fn not_proved() -> Text {
    text!("Not proved: better openings may exist.", "Bez dowodu: mogą istnieć lepsze otwarcia.")
}

/// Flags of `rank` that do not go together. Only a terminal has them.
#[derive(Debug)]
pub enum RankMisuse {
    OnlyForGuesses(&'static str),
    GuessesOfSeveralWords,
    GuessesSteered,
}

impl Explain for RankMisuse {
    fn explain(&self, _: FrontEnd) -> Text {
        match self {
            RankMisuse::OnlyForGuesses(option) => text!(
                "{option} is for --metric guesses; add that, or leave {option} out",
                "{option} działa tylko z --metric guesses; dodaj tę opcję albo usuń {option}"
            ),
            RankMisuse::GuessesOfSeveralWords => text!(
                "--metric guesses ranks single words; `haselo evaluate WORD...` plays a longer \
                 opening",
                "--metric guesses ocenia pojedyncze słowa; dłuższe otwarcie rozegra \
                 `haselo evaluate SŁOWO...`"
            ),
            RankMisuse::GuessesSteered => text!(
                "--metric guesses takes no --search, --beam or --distinct; --shortlist, --width \
                 and --exact steer it",
                "--metric guesses nie przyjmuje --search, --beam ani --distinct; sterują nią \
                 --shortlist, --width i --exact"
            ),
        }
    }
}
