//! What is said in a live game.

use super::WordLeft;
use crate::feedback::Mode;
use crate::play::GameError;
use crate::text::play::in_mode;
use crate::text::{Explain, FrontEnd, Noun, Text, WORD, out_of, percent, polish_form, quoted};
use crate::words::Tier;

impl Explain for GameError {
    fn explain(&self, _: FrontEnd) -> Text {
        match self {
            GameError::NothingFits { clue } => text!(
                "{self}",
                "po {clue} nie pasuje już żadne słowo; sprawdź tę próbę albo cofnij poprzednią"
            ),
            GameError::WinDoesNotFit(word) => text!(
                "{self}",
                "słowo {word} nie pasuje do wcześniejszych kolorów; sprawdź tę próbę albo cofnij poprzednią"
            ),
            GameError::AlreadyWon => {
                text!("{self}", "hasło jest już odgadnięte; aby grać dalej, cofnij ostatnią próbę")
            }
            GameError::LastWord(word) => text!(
                "{self}",
                "{word} to jedyne słowo, które pasuje; sprawdź kolory albo cofnij próbę"
            ),
        }
    }
}

pub fn wrong_colourings(open: usize, given: usize) -> Text {
    text!(
        "give one colouring for each open board, in their order: {open}, not {given}",
        "podaj kolory z każdej nierozwiązanej planszy, po kolei: potrzeba {open}, a jest {given}"
    )
}

/// The number of a board, from 1, and what it refuses.
pub fn refused_on_board(board: usize, error: &GameError) -> Text {
    text!(
        "on board {board}, {error}", "na planszy {board}: {error}";
        error = error.explain(FrontEnd::Terminal)
    )
}

pub fn unknown_command(name: &str) -> Text {
    text!(
        "{name} is no command; help lists them",
        "nie ma polecenia {name}; spis poleceń pokaże /pomoc";
        name = quoted(name)
    )
}

pub fn not_in_dictionary(word: &str) -> Text {
    text!("{word} is not in the dictionary", "słowa {word} nie ma w słowniku")
}

pub fn not_allowed(word: &str, mode: Mode) -> Text {
    text!(
        "{word} is not allowed {mode}", "słowo {word} jest niedozwolone {mode}";
        mode = in_mode(mode)
    )
}

pub fn maybe_a_typo(doubt: &Text) -> Text {
    text!(
        "Note: {doubt}; undo if that was a typo.",
        "Uwaga: {doubt}; jeśli to literówka, wpisz /cofnij.";
        doubt
    )
}

phrases! {
    usage:
        "After each guess, type the word and its colours: g green, y yellow, . grey.\n\
         For the suggested word the colours alone will do. Also: undo, list, help, quit.",
        "Po każdej próbie wpisz słowo i jego kolory: g zielony, y żółty, . szary.\n\
         Jeśli grasz proponowane słowo, wystarczą same kolory.\n\
         Polecenia: /cofnij, /lista, /pomiń, /pomoc, /koniec.";
    usage_of_boards:
        "Give one colouring for each open board, in their order: serka ..y.g g.... .y...",
        "Podawaj kolory z każdej nierozwiązanej planszy, po kolei: serka ..y.g g.... .y...";
    list_on_stdin: "solve reads the turns from standard input; give the list as a file",
        "solve czyta próby ze standardowego wejścia; podaj listę słów jako plik";
    too_long: "that line is too long for one turn", "ten wiersz jest za długi jak na jedną próbę";
    nothing_to_undo: "there is nothing to undo", "nie ma czego cofać";
}

pub fn on_board(board: usize, state: &Text) -> Text {
    text!("Board {board}: {state}", "Plansza {board}: {state}"; state)
}

pub fn all_solved(guesses: usize) -> Text {
    text!("All boards are solved in {guesses}.", "Wszystkie hasła odgadnięte w {guesses}. próbie.")
}

pub fn help() -> Text {
    text!(
        "{usage}\nIf the game refuses the suggested word, /skip gives another.",
        "{usage}\nJeśli gra nie przyjmuje proponowanego słowa, wpisz /pomiń, a dostaniesz inne.";
        usage = usage()
    )
}

pub fn not_taken(cause: &Text) -> Text {
    text!("Not taken: {cause}.", "Nie przyjęto: {cause}."; cause)
}

pub fn ask_colours(word: &str) -> Text {
    text!("Colours of {word}?", "Jakie kolory ma {word}?")
}

pub fn skipped(word: &str) -> Text {
    text!("{word} will not be suggested again.", "Słowa {word} już nie zaproponuję.")
}

pub fn solved(guesses: usize, word: &str) -> Text {
    text!("Solved in {guesses}: {word}.", "Hasło odgadnięte w {guesses}. próbie: {word}.")
}

/// Where the words left come from, once no answer fits.
pub fn fallback(tier: Tier, is_weighted: bool) -> Option<Text> {
    let none = match is_weighted {
        true => text!("No likely answer fits", "Nie pasuje żadne z prawdopodobnych haseł"),
        false => text!("No answer fits", "Nie pasuje żadne hasło z listy"),
    };
    let words = match tier {
        Tier::Answers => return None,
        Tier::Choices if is_weighted => text!("the common words", "wśród znanych słów"),
        Tier::Choices => text!("the words to choose from", "wśród słów do wyboru"),
        Tier::Dictionary => text!("the words of the dictionary", "w całym słowniku"),
        Tier::LastResorts => text!("the vulgar words", "nawet wśród wulgaryzmów"),
    };
    Some(
        text!("{none}, so this goes on with {words}.", "{none}, więc szukam {words}."; none, words),
    )
}

/// How many words are left, and the first of them.
pub fn words_left(count: usize, first: &[WordLeft], with_chances: bool) -> Text {
    let remain = polish_form(count, ["Zostało", "Zostały", "Zostało"]);
    let left = text!("{words} left", "{remain} {words}"; words = WORD.counted(count));
    let named = named(first, with_chances, 0.095);
    match first.len() {
        0 => text!("{left}.", "{left}."; left),
        all if all == count => Text::join([left, named], ": "),
        _ => {
            text!("{left}. The likeliest: {named}", "{left}. Najbardziej prawdopodobne: {named}"; left, named)
        }
    }
}

/// Vulgar words are only counted, while any other is there. A chance below `small` has a decimal.
pub fn named(words: &[WordLeft], with_chances: bool, small: f64) -> Text {
    const VULGAR: Noun =
        Noun::new(["vulgar word", "vulgar words"], ["wulgaryzm", "wulgaryzmy", "wulgaryzmów"]);
    let entry = |WordLeft { word, chance, .. }: &WordLeft| match with_chances {
        true => {
            let chance = percent(*chance, usize::from(*chance < small));
            text!("{word} ({chance})", "{word} ({chance})"; chance)
        }
        false => Text::verbatim(word),
    };
    let vulgar = words.iter().filter(|it| it.is_vulgar).count();
    let shown = words.iter().filter(|it| !it.is_vulgar || vulgar == words.len());
    let list = Text::join(shown.map(entry), if with_chances { ", " } else { " " });
    match (1..words.len()).contains(&vulgar) {
        true => text!("{list} and {more}", "{list} i {more}"; list, more = VULGAR.counted(vulgar)),
        false => list,
    }
}

pub fn suggestion(guess: usize, limit: u32, word: &str) -> Text {
    if guess <= limit as usize {
        text!("Guess {guess} {of}: try {word}", "Próba {guess} {of}: zagraj {word}"; of = out_of(limit))
    } else {
        text!(
            "Guess {guess}, past the limit: try {word}",
            "Próba {guess}, już ponad limit: zagraj {word}"
        )
    }
}

pub fn endless_line(limit: u64) -> Text {
    text!(
        "standard input has a line of more than {limit} bytes; give one turn per line",
        "na standardowym wejściu jest wiersz dłuższy niż {limit} B; podawaj po jednej próbie w wierszu"
    )
}
