//! What `keypad` says.

use crate::games::keypad::KeypadError;
use crate::text::{Explain, FrontEnd, Text, listed};

names! {
    display: "display", "wyświetlacz";
    last_key: "last key", "ostatni klawisz";
    won: "the player to move wins", "gracz na ruchu wygrywa";
    winning_moves: "winning moves", "wygrywające ruchy";
    winner: "winner", "wygrywa";
    winning_openings: "winning openings", "wygrywające otwarcia";
    preperiod: "the table repeats from", "tabela powtarza się od";
    period: "period", "okres";
    key: "losing opening", "przegrywające otwarcie";
    start: "lowest start that beats it", "najniższy start, który je pokonuje";
}

phrases! {
    rules: "On the pad 789/456/123, one player names a key and the other a start value above 100. The first subtracts that key. Then they take turns subtracting a key next to the last one; diagonals count, the same key does not. The last to leave a value of at least 0 wins.",
        "Na klawiaturze 789/456/123 jeden gracz wybiera klawisz, a drugi liczbę startową większą od 100. Pierwszy odejmuje od niej swój klawisz. Potem na zmianę odejmują klawisz sąsiadujący z poprzednim; sąsiedztwo na ukos się liczy, ten sam klawisz nie. Wygrywa ten, kto jako ostatni zostawi liczbę nie mniejszą niż 0.";
    whole_game: "The whole game", "Cała gra";
    first: "first", "pierwszy";
    second: "second", "drugi";
    names_the_key: "player, who names the key", "gracz, czyli ten, kto wybiera klawisz";
    names_the_start: "player, who names the start value", "gracz, czyli ten, kto wybiera liczbę startową";
    won_positions: "Won positions", "Pozycje wygrane";
    about_table: "A column for each last key. W: the player to move wins.",
        "Kolumna to ostatnio wciśnięty klawisz. W: gracz na ruchu wygrywa.";
    how_to_stop: "Type q to stop.", "Aby zakończyć, wpisz q.";
    opening_prompt: "Name a key to go first, or a start value above 100 to go second",
        "Podaj klawisz, aby zacząć, albo liczbę startową większą od 100, aby oddać pierwszy ruch";
    not_a_choice: "That is not one of the choices.", "Nie ma takiej możliwości.";
    person_wins: "I have no move. You win.", "Nie mam ruchu. Wygrywasz.";
    program_wins: "You have no move. I win.", "Nie masz ruchu. Wygrywam.";
    unfinished: "The game is left unfinished.", "Gra została przerwana.";
    cannot_read_move: "cannot read the move", "nie można odczytać ruchu";
    line_too_long: "that line is too long; type one number a line",
        "ten wiersz jest za długi; wpisuj po jednej liczbie w wierszu";
}

/// The words that end a game, in either language.
pub const QUIT: [&str; 5] = ["q", "quit", "exit", "koniec", "/koniec"];

/// With the keys next to the zero key, if the pad has one.
pub fn title(zero: &[u8]) -> Text {
    match zero {
        [] => text!("Keypad game", "Gra na klawiaturze"),
        keys => text!(
            "Keypad game, with the zero key (10) next to {keys}",
            "Gra na klawiaturze, z klawiszem zero (10) obok {keys}"; keys = listed(keys)
        ),
    }
}

pub fn proof(keys: u64, start: u64, period: u64) -> Text {
    let (end, again) = (start + keys - 1, start + period);
    let again_end = end + period;
    text!(
        "Proof: a row of the table depends only on the {keys} rows before it, and rows {start} to {end} equal rows {again} to {again_end}.",
        "Dowód: wiersz tabeli zależy tylko od {keys} poprzednich, a wiersze od {start} do {end} są takie same jak od {again} do {again_end}."
    )
}

pub fn move_prompt(display: u64, keys: &[u8]) -> Text {
    text!("Display {display}. Your key ({keys})", "Na wyświetlaczu {display}. Twój klawisz ({keys})"; keys = listed(keys))
}

pub fn names_start(start: u64) -> Text {
    text!("I name the start value {start}.", "Wybieram liczbę startową {start}.")
}

pub fn press(by_person: bool, key: u8, display: u64, left: u64) -> Text {
    let who = if by_person { text!("You", "Wciskasz") } else { text!("I", "Wciskam") };
    text!("{who} press {key}: {display} - {key} = {left}", "{who} {key}: {display} - {key} = {left}"; who)
}

pub fn no_such_key(typed: u64, keys: impl Iterator<Item = u8>) -> Text {
    text!(
        "the pad has no key {typed}; its keys are {keys}",
        "na klawiaturze nie ma klawisza {typed}; są na niej {keys}"; keys = listed(keys)
    )
}

pub fn table_too_long(limit: u64) -> Text {
    text!(
        "the limit of --table is {limit}; ask for one position with --display and --last",
        "limit --table to {limit}; o jedną pozycję zapytaj przez --display i --last"
    )
}

impl Explain for KeypadError {
    fn explain(&self, _: FrontEnd) -> Text {
        let key = self.0;
        text!(
            "{self}",
            "klawisz zero nie może sąsiadować z {key}; podaj klawisze od 1 do 9, np. 1,2"
        )
    }
}
