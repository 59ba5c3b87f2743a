//! What to type.

use crate::text::{Text, WORD, decimal, grouped};

pub fn introduction(answers: usize) -> Text {
    text!(
        "These openings find the most letters and green tiles, on average, in a Wordle-style \
         game. Possible answers: {count}.",
        "Te otwarcia odkrywają średnio najwięcej liter i zielonych pól w grach takich jak Wordle \
         i Literalnie. Liczba możliwych haseł: {count}.";
        count = grouped(answers)
    )
}

pub fn start_with(words: usize) -> Text {
    match words {
        1 => text!("Start with this word", "Zacznij od tego słowa"),
        _ => text!("Start with these two words", "Zacznij od tych dwóch słów"),
    }
}

pub fn prefer(words: usize) -> Text {
    text!("Prefer {words}?", "Wolisz {words}?"; words = WORD.grouped(words))
}

pub fn on_average(letters: f64, greens: f64, left: f64) -> Text {
    text!(
        "On average you find {letters} of the answer's letters, {greens} of them in the right \
         place. {left}",
        "Odkryjesz średnio {letters} litery hasła, w tym {greens} na właściwym miejscu. {left}";
        letters = decimal(letters, 1), greens = decimal(greens, 1), left = answers_left(left)
    )
}

pub fn answers_left(mean: f64) -> Text {
    let (number, noun) = match mean.round() as usize {
        // After a fraction, Polish has the genitive singular.
        0..10 => (decimal(mean, 1), "hasła"),
        count => (grouped(count), "haseł"),
    };
    text!("About {number}\u{a0}answers remain.", "Zostaje około {number}\u{a0}{noun}."; number)
}
