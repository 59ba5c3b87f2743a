//! A command at work: its stages, its progress, and how it is stopped.

use std::io;

use super::{Explain, FrontEnd, Text, percent};
use crate::{SimdError, Stage};

pub fn stage(stage: Stage) -> Text {
    match stage {
        Stage::Measuring => text!("measuring", "liczenie miar"),
        Stage::ScoringWords => text!("scoring words", "ocena słów"),
        Stage::ScoringPairs => text!("scoring pairs", "ocena par"),
        Stage::ExtendingOpenings => text!("extending openings", "wydłużanie otwarć"),
        Stage::AddingWords => text!("adding words", "dobieranie słów"),
        Stage::SwappingWords => text!("swapping words", "wymiana słów"),
        Stage::Proving => text!("proving", "dowodzenie"),
        Stage::ProvingPairs => text!("proving pairs", "dowodzenie dla par"),
        Stage::PlayingEveryAnswer => text!("playing every answer", "rozgrywanie wszystkich haseł"),
        Stage::SearchingWider => text!("searching wider", "szersze przeszukiwanie"),
        Stage::ChoosingShortlist => text!("choosing the shortlist", "wybór kandydatów"),
        Stage::PlayingShortlist => text!("playing the shortlist", "rozgrywanie kandydatów"),
        Stage::Certifying => text!("drawing up the certificate", "sporządzanie certyfikatu"),
        Stage::RulingOutWords => text!("ruling out words", "wykluczanie słów"),
        Stage::ReviewingGuesses => text!("reviewing the guesses", "ocena prób"),
        Stage::RollingDice => text!("rolling dice", "rzucanie kośćmi"),
        Stage::TuningBoard => text!("tuning the board", "strojenie planszy"),
        Stage::Simulating => text!("simulating", "symulacja"),
        Stage::ComputingOdds => text!("computing odds", "liczenie szans"),
    }
}

/// The line that shows long work, with the seconds spent and, if known, those left.
pub fn progress(doing: Stage, share: f64, spent: u64, left: Option<u64>) -> Text {
    let left =
        left.map(duration).map(|left| text!(", about {left} left", ", jeszcze ok. {left}"; left));
    text!(
        "{doing}: {share} ({spent}{left})", "{doing}: {share} ({spent}{left})";
        doing = stage(doing), share = percent(share, 1), spent = duration(spent), left = left.unwrap_or_default()
    )
}

fn duration(seconds: u64) -> Text {
    let minutes = (seconds + 30) / 60;
    match (minutes / 60, minutes % 60) {
        _ if seconds < 120 => text!("{seconds} s", "{seconds} s"),
        (0, minutes) => text!("{minutes} min", "{minutes} min"),
        (hours, minutes) => text!("{hours} h {minutes} min", "{hours} godz. {minutes} min"),
    }
}

phrases! {
    note: "note", "uwaga";
    warning: "warning", "ostrzeżenie";
    error: "error", "błąd";
    stopping: "stopping with the best found so far; Ctrl-C again quits at once",
        "przerywam i podaję najlepszy dotąd wynik; drugie Ctrl-C kończy od razu";
    reading_the_manual: "to read this as a manual: haselo man | man -l -",
        "aby czytać to jako podręcznik: haselo man | man -l -";
}

pub fn left_alone(path: &std::path::Path) -> Text {
    let path = path.display();
    text!(
        "{path} is left as it was, since the search was interrupted",
        "plik {path} pozostaje bez zmian, bo liczenie zostało przerwane"
    )
}

pub fn on_one_thread(cause: impl std::fmt::Display) -> Text {
    text!(
        "cannot start the threads ({cause}); going on with one",
        "nie udało się uruchomić wątków ({cause}); liczę na jednym"
    )
}

impl Explain for SimdError {
    fn explain(&self, _: FrontEnd) -> Text {
        let (asked, available) = (&self.asked, self.available.join(", "));
        text!(
            "{self}",
            "ten procesor nie ma poziomu SIMD „{asked}”; wybierz auto albo jeden z tych: {available}"
        )
    }
}

impl Explain for io::Error {
    fn explain(&self, _: FrontEnd) -> Text {
        use io::ErrorKind::*;
        let polish = match self.kind() {
            NotFound => "nie ma takiego pliku ani katalogu",
            PermissionDenied => "brak uprawnień",
            AlreadyExists => "taki plik już istnieje",
            NotADirectory => "to nie jest katalog",
            IsADirectory => "to jest katalog",
            ReadOnlyFilesystem => "system plików jest tylko do odczytu",
            StorageFull => "brak miejsca na dysku",
            QuotaExceeded => "przekroczono przydział miejsca na dysku",
            FileTooLarge => "plik jest za duży",
            InvalidFilename => "nazwa pliku jest niepoprawna albo za długa",
            OutOfMemory => "brak pamięci",
            BrokenPipe => "potok został zamknięty",
            _ => return text!("{self}", "system zgłosił błąd: {self}"),
        };
        Text::new(self.to_string(), polish)
    }
}
