//! What is said about the lists of a game, and the words that a user names.

use super::{ANSWER, Message, Text, WORD, quoted};

/// A word that the user named and the dictionary lacks.
pub fn unknown_played(word: &str) -> Text {
    text!(
        "{word} is not in the dictionary, but is used all the same",
        "słowa {word} nie ma w słowniku, ale zostanie użyte"
    )
}

pub fn unknown_excluded(word: &str) -> Text {
    text!(
        "{word} is not in the dictionary, so there is nothing to exclude",
        "słowa {word} nie ma w słowniku, więc nie trzeba go wykluczać"
    )
}

pub fn answers_joined(count: usize, example: &str) -> Text {
    text!(
        "added {answers} that the dictionary lacks ({example}) to the guesses",
        "do dozwolonych słów dopisano {answers} spoza słownika ({example})";
        answers = ANSWER.counted(count), example = quoted(example)
    )
}

pub fn answers_unweighed(count: usize, example: &str) -> Text {
    text!(
        "gave its least weight to {answers} that it lacks ({example})",
        "najmniejszą wagę nadano {answers} spoza tej listy ({example})";
        answers = ANSWER.declined(["hasłu", "hasłom", "hasłom"]).counted(count),
        example = quoted(example)
    )
}

pub fn choices_unknown(count: usize, example: &str) -> Text {
    text!(
        "ignored {words} that the dictionary lacks ({example})",
        "pominięto {words} spoza słownika ({example})";
        words = WORD.counted(count), example = quoted(example)
    )
}

pub fn weights_scaled(total: u32) -> Text {
    text!(
        "scaled the weights to whole numbers that total {total}",
        "wagi przeskalowano do liczb całkowitych o sumie {total}"
    )
}

pub fn unused_numbers() -> Message {
    Message::advising(
        text!("its numbers are not used", "liczby z tej listy nie są używane"),
        text!(
            "give it to --weights too, if they tell how likely each answer is",
            "jeśli mówią, jak częste są hasła, podaj ją także w --weights"
        ),
    )
}

pub fn everyday_needs_built_in() -> Message {
    Message::advising(
        text!(
            "the everyday lists go only with a built-in dictionary",
            "listy słów codziennych pasują tylko do wbudowanych słowników"
        ),
        text!(
            "with your own, give --answers, --weights and --only instead of --everyday",
            "przy własnym zamiast --everyday podaj --answers, --weights i --only"
        ),
    )
}

pub fn no_weights_to_shape() -> Message {
    Message::advising(
        text!("no weights were given", "nie podano wag"),
        text!(
            "--weighting and --weights-column need --weights",
            "--weighting i --weights-column wymagają --weights"
        ),
    )
}

pub fn unrelated(common: usize, words: usize) -> Text {
    text!(
        "it has almost nothing in common with the dictionary ({common} of its {words} words); check its language, its encoding and the column of its words",
        "nie ma prawie nic wspólnego ze słownikiem (wspólne słowa: {common} z {words}); sprawdź jej język, kodowanie i kolumnę ze słowami"
    )
}

phrases! {
    shared_stdin: "standard input holds one list; give the others as files",
        "ze standardowego wejścia można wczytać tylko jedną listę; pozostałe podaj w plikach";
}

pub fn cannot_use(list: &str) -> Text {
    text!("cannot use {list}", "nie można użyć listy {list}")
}
