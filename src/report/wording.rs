//! What the writers of documents add in their own words.

use std::ops::RangeInclusive;

use crate::feedback::Colour;
use crate::text::{Lang, Text};

phrases! {
    stopped: "Stopped early: this is only what was found by then.",
        "Przerwano przed końcem: to tylko wyniki uzyskane do tej chwili.";
    observed: "observed", "zaobserwowane";
    expected: "expected", "oczekiwane";
    stretched_bars: "The bar of a shorter range is drawn as if the range were whole.",
        "Słupek krótszego przedziału ma taką długość, jakby przedział był pełny.";
    forward: "forward", "naprzód";
    back: "back", "wstecz";
    field: "field", "pole";
    won: "solved", "koniec";
    sheet_index: "Index: choose how the first word's colours start, and then its whole row.",
        "Spis: wybierz kolory początku pierwszego słowa, a potem cały jego wiersz.";
    to_index: "index", "spis";
}

pub fn yes_or_no(truth: bool, lang: Lang) -> &'static str {
    if truth { lang.pick("yes", "tak") } else { lang.pick("no", "nie") }
}

pub fn band(label: &Text, range: &RangeInclusive<f64>) -> Text {
    Text::each(|lang| {
        let [from, to] = [range.start(), range.end()].map(|&edge| lang.number(edge));
        format!("{}: {from}–{to}", label.get(lang))
    })
}

pub fn pooled(values: usize) -> Text {
    text!("neighbouring values in a bar: {values}", "sąsiednie wartości w słupku: {values}")
}

pub fn per_bar(label: &Text) -> Text {
    text!("{label} per bar", "{label} na słupek"; label)
}

pub fn meaning(colour: Colour) -> Text {
    match colour {
        Colour::Grey => text!("grey: not in the answer", "szary: litery nie ma w haśle"),
        Colour::Yellow => text!("yellow: in another place", "żółty: jest w innym miejscu"),
        Colour::Green => text!("green: in its place", "zielony: jest na swoim miejscu"),
    }
}
