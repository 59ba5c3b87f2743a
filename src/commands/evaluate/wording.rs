//! What is said about a strategy.

use std::num::NonZeroUsize;
use std::path::Path;

use crate::feedback::Mode;
use crate::text::play::in_mode;
use crate::text::{GAME, GUESS, Message, Name, Text, WORD, polish_form};

/// Where a strategy comes from, which decides what may be said of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Proof,
    Search { width: Option<NonZeroUsize> },
    StoppedSearch { lower_bound: u64 },
    Tree,
}

/// More words than a game has guesses, which were probably meant as rival openers.
pub fn opening_too_long(words: usize, limit: u32) -> Message {
    Message::advising(
        text!(
            "these {words} are played one after another, but a game has only {guesses}",
            "podane słowa są grane jedno po drugim, a jest ich więcej, niż gra ma prób ({limit})";
            words = WORD.counted(words), guesses = GUESS.counted(limit)
        ),
        text!(
            "to set openers side by side, use `haselo compare WORD...`",
            "aby porównać otwarcia, użyj `haselo compare SŁOWO...`"
        ),
    )
}

pub fn lost_games(lost: usize, limit: u32, basis: Basis) -> Message {
    let not_found =
        text!("found no strategy that wins", "nie znaleziono strategii, która wygrywa każdą grę");
    let verdict = match basis {
        Basis::Proof => text!(
            "no strategy with this opening wins",
            "żadna strategia z tym otwarciem nie wygrywa wszystkich gier"
        ),
        Basis::Search { .. } | Basis::StoppedSearch { .. } => not_found,
        Basis::Tree => text!("the tree does not win", "drzewo nie wygrywa wszystkich gier"),
    };
    let go = if lost == 1 { "goes" } else { "go" };
    let exceed = polish_form(lost, ["przekracza", "przekraczają", "przekracza"]);
    let loss = text!(
        "{verdict} every game by guess {limit}; {games} {go} past the limit",
        "{verdict} do {limit}. próby; {games} {exceed} limit";
        verdict, games = GAME.counted(lost)
    );
    let wider =
        text!("{loss} (a greater --width may help)", "{loss} (może pomóc większe --width)"; loss);
    match basis {
        Basis::Proof | Basis::Tree => loss.into(),
        Basis::Search { .. } => Message { terminal: wider, app: loss },
        Basis::StoppedSearch { .. } => {
            text!("{loss} (more time may help)", "{loss} (może pomóc dłuższe liczenie)"; loss)
                .into()
        }
    }
}

pub fn leaves_opening(leaving: usize, games: usize, mode: Mode) -> Text {
    let name = mode.name();
    text!(
        "in {leaving} of {games} games {name} mode forbids a word of the opening; \
         they leave the opening there",
        "w {leaving} z {games} gier któreś słowo otwarcia jest {mode} niedozwolone; \
         otwarcie kończy się wtedy wcześniej";
        mode = in_mode(mode)
    )
}

pub fn skipped_lines(file: &Text, count: usize, first: usize) -> Text {
    text!(
        "{file}: skipped {count} of its lines as no games, such as line {first}",
        "{file}: pominięto wiersze, które nie są grami ({count}), na przykład wiersz {first}";
        file
    )
}

pub fn skipped_column(file: &Text) -> Text {
    text!(
        "{file}: skipped a column of text beside the games",
        "{file}: pominięto kolumnę tekstu obok gier";
        file
    )
}

pub fn verdict(basis: Basis, total: u64, wins_all: bool, is_weighted: bool) -> Text {
    match basis {
        Basis::Proof if wins_all => text!(
            "Proved: no strategy with this opening wins every game with fewer guesses.",
            "Udowodnione: z tym otwarciem nie da się wygrać wszystkich gier przy mniejszej sumie prób."
        ),
        Basis::Proof if is_weighted => text!(
            "Proved: no strategy with this opening loses less often, or as often with fewer guesses.",
            "Udowodnione: z tym otwarciem nie da się przegrywać rzadziej ani równie rzadko przy mniejszej sumie prób."
        ),
        Basis::Proof => text!(
            "Proved: no strategy with this opening loses fewer games, or as few with fewer guesses.",
            "Udowodnione: z tym otwarciem nie da się przegrać mniej gier ani tyle samo przy mniejszej sumie prób."
        ),
        Basis::Tree => text!(
            "The tree is complete, legal and consistent.",
            "Drzewo jest pełne, spójne i zgodne z zasadami."
        ),
        Basis::StoppedSearch { lower_bound } if wins_all => {
            let gap = total - lower_bound;
            text!(
                "Not proved: stopped early, {gap} guesses above the bound of {lower_bound}.",
                "Bez dowodu: przerwano przed końcem, z sumą prób o {gap} większą od dolnej granicy, czyli {lower_bound}."
            )
        }
        Basis::Search { width: Some(width) } => text!(
            "Not proved: the best found at width {width}. --exact tries every guess.",
            "Bez dowodu: najlepszy wynik znaleziony przy szerokości {width}. Opcja --exact sprawdza każde słowo."
        ),
        Basis::Search { width: None } | Basis::StoppedSearch { .. } => {
            text!("Not proved: stopped early.", "Bez dowodu: przerwano przed końcem.")
        }
    }
}

pub fn title(opening: &str) -> Text {
    text!("Playing {opening}", "Gra z otwarciem {opening}")
}

phrases! {
    distribution: "Games by number of guesses", "Gry według liczby prób";
    counts_and_shares:
        "The games count every answer once. The share says how often such a game happens, and a \
         likelier answer comes more often, so the two columns are not in proportion.",
        "W kolumnie „gry” każde hasło liczy się raz. Udział mówi, jak często taka gra się zdarza, \
         a prawdopodobniejsze hasła padają częściej, więc te kolumny nie są proporcjonalne.";
    hardest: "Hardest answers", "Najtrudniejsze hasła";
    two_on_stdin: "standard input holds one file; give the tree or the list as a file",
        "standardowe wejście mieści jeden plik; podaj drzewo albo listę słów jako plik";
}

/// The names of a histogram's axes.
pub fn distribution_axes(is_weighted: bool) -> (Text, Text) {
    let height = if is_weighted { text!("% of games", "% gier") } else { text!("games", "gry") };
    (text!("guesses", "próby"), height)
}

pub fn failures(limit: u32) -> Text {
    text!(
        "Failures: not found by guess {limit}",
        "Przegrane: hasła nieodgadnięte do {limit}. próby"
    )
}

pub fn tree_name(path: &Path) -> Text {
    match path == "-" {
        true => text!("standard input", "standardowe wejście"),
        false => Text::verbatim(path.display()),
    }
}

pub fn won_share(limit: u32) -> Name {
    Name::data("won_share").labelled(text!("Won by guess {limit}", "Wygrane do {limit}. próby"))
}

names! {
    mode: "mode", "tryb";
    games: "games", "gry";
    share: "share", "udział";
    game: "game", "przebieg gry";
}
