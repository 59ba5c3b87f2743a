//! What `compare` says.

use crate::text::{Name, Noun, Text, WORD, decimal, quoted};

const OPENING: Noun = Noun::new(["opening", "openings"], ["otwarcie", "otwarcia", "otwarć"]);

phrases! {
    title: "Openings compared", "Porównanie otwarć";
    shares: "Games won by each guess", "Gry wygrane najpóźniej w danej próbie";
    scores: "What each opening reveals", "Co odkrywa każde otwarcie";
    two_on_stdin: "standard input holds one thing; give the openings or the list as a file",
        "ze standardowego wejścia można wczytać tylko jedno; podaj otwarcia albo listę w pliku";
    no_openings: "there is nothing to compare; give at least one opening",
        "nie ma czego porównać; podaj choć jedno otwarcie";
    behind_chart: "Behind the best", "Strata do najlepszego";
    opening_axis: "opening", "otwarcie";
    extra_guesses_axis: "extra guesses in 100 games", "dodatkowe próby na 100 gier";
    shares_chart: "How soon the games are won", "Jak szybko kończą się gry";
    guess_axis: "guess", "próba";
    games_won_axis: "games won", "wygrane gry";
}

/// `second` is the runner-up, and how many guesses a game it is behind.
pub fn conclusion(best: &str, mean: f64, second: Option<(String, f64)>) -> Text {
    let mean = decimal(mean, 3);
    let Some((second, behind)) = second else {
        return text!("{best} takes {mean} guesses a game.", "Z otwarciem {best} gra trwa średnio {mean} próby."; mean);
    };
    let gap = decimal(100.0 * behind.abs(), 1);
    let runner_up = match behind {
        0.0 => text!("{second} takes as many.", "Z {second} trwa tyle samo."),
        ..0.0 => text!(
            "{second} takes fewer, but loses more often.",
            "Z {second} trwa krócej, ale częściej kończy się przegraną."
        ),
        _ => text!(
            "Next is {second}, with {gap} more guesses in 100 games.",
            "Drugie jest {second}: na 100 gier kosztuje o {gap} próby więcej."; gap
        ),
    };
    text!(
        "Best of these is {best}, at {mean} guesses a game. {runner_up}",
        "Najlepsze z nich to {best}: gra trwa średnio {mean} próby. {runner_up}"; mean, runner_up
    )
}

pub fn verdict(proved: bool, stopped: bool, choices: usize) -> Text {
    match (proved, stopped) {
        (true, _) => text!(
            "Proved: no play does better after any of these openings, by guesses. Tried at each \
             turn: {words} and the answers.",
            "Udowodnione: po żadnym z tych otwarć nie da się grać lepiej pod względem liczby prób. \
             W każdej turze sprawdzono {words} oraz hasła.";
            words = WORD.grouped(choices)
        ),
        (_, true) => text!(
            "Not proved: the search was stopped, so better play may exist.",
            "Bez dowodu: szukanie przerwano, więc może istnieć lepsza gra."
        ),
        _ => text!(
            "Not proved: slightly better play may exist, which could swap close rows.",
            "Bez dowodu: może istnieć nieco lepsza gra, która zamieniłaby sąsiednie wiersze."
        ),
    }
}

pub fn won_by(guess: usize) -> Name {
    Name::data(format!("won_by_{guess}")).labelled(text!("by {guess}", "do {guess}."))
}

/// The title of a chart that has room for only so many of the openings.
pub fn of_the_best(title: Text, room: usize, openings: usize) -> Text {
    if openings <= room {
        return title;
    }
    text!("{title}: the best {room} of {openings}", "{title}: czołowa część tabeli ({room}/{openings})"; title)
}

pub fn cannot_use(opening: &str) -> Text {
    text!("cannot use {opening}", "nie można użyć otwarcia {opening}"; opening = quoted(opening))
}

/// How many openings a stop left out.
pub fn unplayed(count: usize) -> Text {
    text!(
        "stopped early, so the last {openings} had to be left out",
        "szukanie przerwano, więc pominięto {openings} z końca listy";
        openings = OPENING.counted(count)
    )
}
