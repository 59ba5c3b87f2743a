//! The keys and headings of the columns.

use super::{Name, Text};

names! {
    rank: "rank", "miejsce";
    word: "word", "słowo";
    words: "words", "słowa";
    answer: "answer", "hasło";
    guesses: "guesses", "próby";
    opening: "opening", "otwarcie";
    metric: "metric", "miara";
    score: "score", "wynik";
    gain: "gain", "zysk";
    can_win: "can win", "może wygrać";
    proved: "proved", "udowodnione";
    colours: "colours", "kolory";
    ties: "tied with", "ex aequo z";
    behind: "behind best", "strata";
    best: "best", "najlepszy wynik";
    leader: "listed first", "na czele";
    letter: "letter", "litera";
    chance: "chance", "szansa";
    share: "share", "odsetek";
    total_guesses: "total guesses", "suma prób";
    behind_best: "behind best", "strata";
    answers_left: "answers left", "zostaje haseł";
    mean_guesses: "mean guesses", "średnio prób";
    lost_games: "lost games", "przegrane gry";
}

/// A word's place in an opening of this size, from 1. Readers see no number on a lone word.
pub fn word_of_opening(place: usize, size: usize) -> Name {
    let name = Name::new(format!("word{place}"), format!("słowo{place}"));
    if size == 1 { name.labelled(text!("word", "słowo")) } else { name }
}

/// The answers that have a letter, or their weight.
pub fn answers(is_weighted: bool) -> Name {
    let name = Name::new("answers", "hasła");
    if is_weighted { name.labelled(text!("weight", "waga")) } else { name }
}

pub fn position(number: usize) -> Name {
    Name::data(format!("position{number}")).labelled(Text::verbatim(number))
}

/// The score that the exact search found.
pub fn exact() -> Name {
    Name::data("score").labelled(exact_label())
}

phrases! {
    exact_label: "exact", "dokładna";
    greedy_label: "greedy", "zachłanna";
}

pub fn greedy() -> Name {
    Name::data("greedy").labelled(greedy_label())
}
