//! What a cheat sheet says.

use crate::feedback::Mode;
use crate::text::play::in_mode;
use crate::text::{ANSWER, Name, Text, quoted};

phrases! {
    heading: "Cheat sheet", "Ściąga";
    // The heading of what follows the sheet.
    figures: "How the games go", "Jak przebiegają gry";
}

pub fn next_guess() -> Name {
    Name::new("next_guess", "następna próba")
}

/// `is_cut_short` says that the mode ends the opening early in some rows.
pub fn how_to_use(words: &[&str], is_cut_short: bool) -> Text {
    let (first, rest) = (quoted(words[0]), Text::join(words[1..].iter().map(quoted), ", "));
    let look_up = match words.len() {
        1 => text!(
            "Play {first}, find your colours below, and play the word beside them.",
            "Zagraj {first}, znajdź poniżej swoje kolory i zagraj słowo, które stoi obok.";
            first
        ),
        _ => text!(
            "Play {first}, then {rest}. Find the heading with the colours of {first}, under it the \
             row with those of {rest}, and play the word beside them.",
            "Zagraj {first}, a potem {rest}. Znajdź nagłówek z kolorami słowa {first}, pod nim \
             wiersz z dalszymi kolorami i zagraj słowo, które stoi obok.";
            first, rest
        ),
    };
    let order = text!(
        "The number says how many answers are left. Rows go by their tiles from the left: grey, \
         then yellow, then green.",
        "Liczba mówi, ile haseł jeszcze pasuje. Wiersze są ułożone według kafelków od lewej: \
         najpierw szare, potem żółte, na końcu zielone."
    );
    let cut_short = is_cut_short.then(|| {
        text!(
            "Look after each word: where a row lacks the next one, the rules forbid it, so play the row's word instead.",
            "Zaglądaj po każdym słowie: jeśli w wierszu nie ma następnego, zasady na nie nie pozwalają, więc zagraj słowo z wiersza."
        )
    });
    Text::join([look_up, order].into_iter().chain(cut_short), " ")
}

/// The list that the sheet covers, and what to do outside it.
pub fn scope(answers: usize, list: &str, without: Option<&str>, mode: Mode) -> Text {
    let without = without.map(|name| text!(" without {name}", " bez słów z {name}"));
    text!(
        "The sheet covers the list {list}{without} ({answers}), {mode}. If your row is missing, \
         check the colours. If they are right, the answer is not on that list: play any word that \
         fits them, or ask haselo solve.",
        "Ściąga obejmuje listę {list}{without} ({answers}) i grę {mode}. Jeśli brakuje twojego \
         wiersza, sprawdź kolory. Jeśli się zgadzają, hasła nie ma na tej liście: zagraj dowolne \
         pasujące słowo albo zapytaj haselo solve.";
        answers = ANSWER.grouped(answers), without = without.unwrap_or_default(), mode = in_mode(mode)
    )
}
