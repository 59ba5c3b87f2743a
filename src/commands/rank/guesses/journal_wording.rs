//! What is said about the journal of a proof.

use crate::play::{JournalError, LineFault, Setting};
use crate::text::{Explain, FrontEnd, Text, quoted};

impl Explain for JournalError {
    fn explain(&self, front_end: FrontEnd) -> Text {
        match self {
            JournalError::NotAJournal => {
                text!("{self}", "to nie jest dziennik; przenieś ten plik poza folder")
            }
            JournalError::Version(version) => text!(
                "{self}",
                "dziennik ma format w wersji {version}, której to wydanie haselo nie czyta; użyj nowszego";
                version = quoted(version)
            ),
            JournalError::Differs { what } => front_end.advise(
                text!(
                    "{self}",
                    "dziennik powstał dla {what}";
                    what = Text::verbatim(Vec::from_iter(what.iter().map(difference)).join(", "))
                ),
                text!(
                    "give the options of that run, or another --journal folder",
                    "podaj te same opcje co wtedy albo inny folder w --journal"
                ),
            ),
            JournalError::BadLine { line, fault } => {
                let fault = match fault {
                    LineFault::Damaged => "jest uszkodzony",
                    LineFault::Changed => "nie zgadza się ze swoją sumą kontrolną",
                    LineFault::Impossible => "podaje wynik niemożliwy dla tych list",
                    LineFault::Contradicts => "przeczy innemu",
                };
                text!(
                    "{self}",
                    "wiersz {line} dziennika {fault}; usuń go, a zostanie obliczony ponownie"
                )
            }
        }
    }
}

/// In Polish. The error has its own English.
fn difference((setting, then, now): &(Setting, String, String)) -> String {
    let what = match setting {
        Setting::Answers => "innych haseł",
        Setting::Weights => "innych wag",
        Setting::Guesses => "innych słów do zgadywania",
        Setting::Choices => "innych pierwszych słów",
        Setting::Mode => "innego trybu",
        Setting::MaxGuesses => "innego limitu prób",
        Setting::Openings => "innych otwarć",
    };
    let values = setting.telling_values(then, now);
    values.map_or(what.to_owned(), |[then, now]| format!("{what} ({then}, a nie {now})"))
}

pub fn rests_on_journal(lines: usize) -> Text {
    text!(
        "the result rests on the journal; lines taken on trust: {lines}",
        "wynik opiera się na dzienniku; wiersze przyjęte bez sprawdzenia: {lines}"
    )
}

phrases! {
    shard_without_journal: "without --journal nothing of this shard is kept for the whole proof",
        "bez --journal nic z tej części nie zostanie zachowane do pełnego dowodu";
    journal_in_use:
        "another run is writing it; wait for that one, or give each run its own --shard",
        "pisze do niego inny proces; poczekaj na jego koniec albo daj każdemu własne --shard";
}
