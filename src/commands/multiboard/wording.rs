//! What is said about games of several boards.

pub use crate::commands::compare::wording::{shares, title as compared};

use super::Trial;
use crate::play::multiboard::WrongBoardCount;
use crate::text::{Explain, FrontEnd, Name, Text, decimal};

/// More openings within the noise are counted, not named.
const MOST_NAMED: usize = 4;

phrases! {
    ranked: "The best openings found", "Najlepsze znalezione otwarcia";
}

names! {
    standard_error: "standard error", "błąd standardowy";
    won_share: "won", "wygrane";
    within_noise: "within noise", "w granicach błędu";
}

pub fn error_column() -> Name {
    standard_error().labelled(Text::verbatim("±"))
}

pub fn on_boards(title: Text, boards: usize) -> Text {
    text!("{title} on {boards} boards", "{title} na {boards} planszach"; title)
}

/// `close` are the other openings within the noise of the best, if there are other openings.
pub fn conclusion(best: &str, mean: f64, close: Option<&[String]>) -> Text {
    let others = match close {
        None => Text::default(),
        Some([]) => text!(
            " Its lead is larger than the noise.",
            " Jego przewaga jest większa niż błąd pomiaru."
        ),
        Some(close) if close.len() > MOST_NAMED => {
            let count = close.len();
            text!(
                " Its lead over {count} others is within the noise.",
                " Jego przewaga nad {count} innymi mieści się w granicach błędu."
            )
        }
        Some(close) => {
            let close = close.join(", ");
            text!(
                " Its lead is within the noise over: {close}.",
                " W granicach błędu dorównuje mu: {close}."
            )
        }
    };
    text!(
        "Best of these is {best}, at {mean} guesses a game.{others}",
        "Najlepsze z nich to {best}: gra trwa średnio {mean} próby.{others}";
        mean = decimal(mean, 3), others
    )
}

pub fn method(&Trial { seed, max_guesses, .. }: &Trial, shortlist: Option<usize>) -> Text {
    let games = text!(
        "An estimate from random games (seed {seed}), each won if it ends by guess {max_guesses}.",
        "To oszacowanie z losowych gier (ziarno {seed}); wygrana to koniec gry do {max_guesses}. próby."
    );
    let tried = shortlist.map(|count| {
        text!(
            "Openings tried: {count}, the best on one board. Those close to the lead played longer.",
            "Sprawdzone otwarcia: {count}, najlepsze na jednej planszy. Czołówka rozegrała więcej gier."
        )
    });
    Text::join([games].into_iter().chain(tried), "\n")
}

impl Explain for WrongBoardCount {
    fn explain(&self, _: FrontEnd) -> Text {
        let WrongBoardCount { boards, answers } = self;
        text!(
            "{boards} boards need as many different answers, but the list has {answers}; use fewer boards or a longer list",
            "każda plansza ma inne hasło, a plansz ({boards}) jest więcej niż haseł ({answers}); zmniejsz liczbę plansz albo użyj dłuższej listy"
        )
    }
}

/// An option that is for one board only.
pub fn not_with_boards(option: &str) -> Text {
    text!(
        "{option} is for one board only; leave it out, or leave out --boards",
        "{option} działa tylko przy jednej planszy; pomiń tę opcję albo --boards"
    )
}

pub fn too_few_guesses(boards: usize, limit: u32) -> Text {
    text!(
        "{boards} boards take at least {boards} guesses, and --max-guesses allows {limit}; raise it",
        "każda plansza wymaga osobnej próby, a --max-guesses ({limit}) jest mniejsze od liczby plansz ({boards}); zwiększ limit"
    )
}
