//! What is said about a ranking by guesses.

use std::num::NonZeroUsize;

use crate::feedback::Mode;
use crate::text::play::in_mode;
use crate::text::{Message, Name, Text, WORD, polish_form};

/// How far a ranking may be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// Only so many openings were played out, at this width or else exactly.
    Shortlist {
        played: usize,
        width: Option<NonZeroUsize>,
        stopped: bool,
        /// They are all that there are.
        is_whole: bool,
    },
    /// Every word is solved or ruled out, or every word that may be chosen.
    Proof {
        is_narrowed: bool,
        /// How many words those are.
        tried: usize,
    },
    /// The same for every set of so many chosen words, out of those tried.
    ProofOfOpenings {
        chosen: usize,
        tried: usize,
    },
    StoppedProof {
        open_words: usize,
    },
    /// One part of a proof is done.
    Shard {
        open_words: usize,
    },
}

impl Basis {
    pub fn verdict(self, mode: Mode) -> Text {
        let mode = in_mode(mode);
        match self {
            Basis::Shortlist { played, width, stopped, is_whole } => {
                let totals = match width {
                    _ if stopped => {
                        text!("before the search was stopped", "zanim przerwano liczenie")
                    }
                    Some(width) => text!("at width {width}", "przy szerokości {width}"),
                    None => text!("exactly", "dokładnie"),
                };
                if is_whole && !stopped {
                    return text!(
                        "Not proved: all {played} were played out, {mode}, {totals}.",
                        "Bez dowodu: rozegrano wszystkie otwarcia ({played}), {mode}, {totals}.";
                        mode, totals
                    );
                }
                text!(
                    "Not proved: only a shortlist of {played} was played out, {mode}, {totals}.",
                    "Bez dowodu: rozegrano tylko wybrane otwarcia ({played}), {mode}, {totals}.";
                    mode, totals
                )
            }
            Basis::Proof { is_narrowed: false, tried } => text!(
                "Proved: the totals are exact, and no other first word takes fewer guesses {mode}. Words tried: all {tried}.",
                "Udowodnione: sumy są dokładne, a żadne inne pierwsze słowo nie wymaga mniej prób {mode}. Sprawdzono wszystkie słowa ({tried}).";
                mode
            ),
            Basis::Proof { is_narrowed: true, tried } => text!(
                "Proved for the words that may be chosen: the totals are exact, and no other first word takes fewer guesses {mode}. Words tried: {tried}.",
                "Udowodnione dla słów, które wolno wybierać: sumy są dokładne, a żadne inne pierwsze słowo nie wymaga mniej prób {mode}. Sprawdzone słowa: {tried}.";
                mode
            ),
            Basis::ProofOfOpenings { chosen: 0, .. } => text!(
                "Proved: no play after these words takes fewer guesses {mode}.",
                "Udowodnione: po tych słowach nie da się grać w mniejszej liczbie prób {mode}.";
                mode
            ),
            Basis::ProofOfOpenings { chosen, tried } => {
                let other = match chosen {
                    1 => text!("last word", "żadne inne ostatnie słowo"),
                    2 => text!("pair", "żadna inna para"),
                    _ => text!("triple", "żadna inna trójka"),
                };
                text!(
                    "Proved: the totals are exact, and no other {other} takes fewer guesses {mode}. Words to choose from: {tried}.",
                    "Udowodnione: sumy są dokładne, a {other} nie wymaga mniej prób {mode}. Słowa do wyboru: {tried}.";
                    mode, other
                )
            }
            Basis::StoppedProof { open_words } => text!(
                "Not proved: the best so far {mode}; {open}.",
                "Bez dowodu: najlepsze dotąd wyniki {mode}; {open}.";
                mode, open = still_open(open_words)
            ),
            Basis::Shard { open_words: 0 } => text!(
                "Not proved: this is one shard. No word is open, so a run without --shard only has to solve the best again.",
                "Bez dowodu: to tylko jedna część. Wszystkie słowa są już rozstrzygnięte, więc uruchomienie bez --shard tylko przeliczy najlepsze z nich."
            ),
            Basis::Shard { open_words } => text!(
                "Not proved: this shard is done, and {open} in the others. A last run without --shard completes the proof.",
                "Bez dowodu: ta część jest gotowa, a w pozostałych {open}. Dowód dokończy ostatnie uruchomienie, bez --shard.";
                open = still_open(open_words)
            ),
        }
    }
}

fn still_open(count: usize) -> Text {
    let (are, wait) =
        (if count == 1 { "is" } else { "are" }, polish_form(count, ["czeka", "czekają", "czeka"]));
    text!("{words} {are} still open", "{words} {wait} na rozstrzygnięcie"; words = WORD.counted(count))
}

/// Of a shortlist of openings with so many words.
pub fn shortlist_stopped(played: usize, shortlist: usize, words: usize) -> Text {
    let kind = if words == 1 { text!("words", "słów") } else { text!("openings", "otwarć") };
    text!(
        "stopped early, with {played} of {shortlist} {kind} played out",
        "przerwano przed końcem, po rozegraniu {played} z {shortlist} {kind}";
        kind
    )
}

pub fn proof_stopped(open_words: usize) -> Message {
    Message::advising(
        text!(
            "stopped early: {open}", "przerwano przed końcem: {open}";
            open = still_open(open_words)
        ),
        text!(
            "a run with --journal goes on where the last one with that folder stopped",
            "z opcją --journal kolejne uruchomienie podejmuje pracę tam, gdzie skończyło poprzednie"
        ),
    )
}

pub fn title(words: usize, with: &[String]) -> Text {
    let kind = match words {
        1 => text!("first words", "pierwsze słowa"),
        2 => text!("pairs", "pary słów"),
        _ => text!("openings of {words} words", "otwarcia z {words} słów"),
    };
    let given = with.join(" ");
    let with = match with {
        [] => Text::default(),
        _ => text!(" with {given}", " (na początek: {given})"),
    };
    text!("Best {kind}{with} by guesses", "Najlepsze {kind} według liczby prób{with}"; kind, with)
}

/// The word at this place, from 1, in an opening of so many.
pub fn word(place: usize, of: usize) -> Name {
    Name::data(format!("word{place}")).labelled(match of {
        1 => text!("word", "słowo"),
        _ => text!("word {place}", "słowo {place}"),
    })
}

names! {
    score: "guesses", "suma prób";
    mean_guesses: "mean", "średnio";
    longest_game: "longest game", "najdłuższa gra";
    lost_games: "lost games", "przegrane";
    lost_share: "lost share", "ryzyko przegranej";
}
