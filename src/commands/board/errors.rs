//! Why a board cannot be read or played.

use crate::games::board::{
    BoardError, LineFault, MAX_EDITS, MAX_FIELD, MAX_MOVES, MAX_PLAYERS, MAX_SKIP, MAX_THROW,
    ranges,
};
use crate::prob::MAX_STEPS;
use crate::text::{Explain, FrontEnd, Lang, Text, as_given, quoted};

impl Explain for BoardError {
    fn explain(&self, front_end: FrontEnd) -> Text {
        let cause = match self {
            BoardError::Line { line, fault } => {
                text!("line {line}: {fault}", "wiersz {line}: {fault}"; fault = fault.explain(front_end))
            }
            BoardError::Empty => text!(
                "{self}",
                "nie ma tu planszy; w każdym wierszu wpisz pole i przesunięcie, np. „45 -40”, a na końcu metę, np. „50 0”"
            ),
            BoardError::NoLastField => text!(
                "{self}",
                "brakuje mety; dopisz jej numer i 0, np. „50 0”, jeśli plansza kończy się na polu 50"
            ),
            BoardError::Trap(fields) => text!(
                "{self}, or check {rules}",
                "na planszy jest pułapka: z {noun} {fields} nie da się dojść do mety; usuń lub zmień skok tuż za nią albo sprawdź {rules}";
                noun = Text::verbatim(if fields.len() == 1 { "pola" } else { "pól" }),
                fields = Text::verbatim(ranges(fields)),
                rules = front_end.pick(
                    text!("--die and --overshoot", "--die i --overshoot"),
                    text!("the die and the rule for the finish", "kość i zasadę wejścia na metę"),
                )
            ),
            BoardError::Dice(error) => error.explain(front_end),
            BoardError::UnfitDie { lowest, highest } => text!(
                "{self}; choose another {die}",
                "kość daje od {lowest} do {highest}, a rzut musi dawać od 0 do {MAX_THROW} i nie zawsze 0; wybierz inną {die}";
                die = die(front_end)
            ),
            BoardError::TooManyMoves => text!(
                "{self}; use a smaller board or {die}",
                "liczba pól razy liczba wyników kości przekracza limit {MAX_MOVES}; weź mniejszą planszę albo {die}";
                die = die(front_end)
            ),
            BoardError::Players(players) => {
                text!("{self}", "graczy może być od 1 do {MAX_PLAYERS}, a nie {players}")
            }
            BoardError::Cutoff(cutoff) => text!(
                "{self}",
                "próg odcięcia to prawdopodobieństwo mniejsze od 1, a nie {cutoff}; w publikacji wynosi 0,001";
                cutoff = as_given(*cutoff)
            ),
            BoardError::CutoffWithTurns => text!(
                "{self}",
                "progu odcięcia nie stosuje się do wyścigu z traconymi kolejkami lub dodatkowymi rzutami"
            ),
            BoardError::TooLong => text!(
                "{self}",
                "gra może trwać zbyt długo, by ją policzyć: limit to {MAX_STEPS} rzutów, a na dużej planszy mniej; usuń lub skróć skoki, które cofają pionki"
            ),
            BoardError::TooManyRounds(rounds) => text!(
                "{self}",
                "z traconymi kolejkami i dodatkowymi rzutami wyścig może przekroczyć limit {rounds} rund; zmniejsz liczbę traconych kolejek albo skróć skoki, które cofają pionki"
            ),
            BoardError::Edits(edits) => {
                text!("{self}", "strojenie proponuje od 1 do {MAX_EDITS} zmian, a nie {edits}")
            }
            BoardError::TooLargeToTune => text!(
                "{self}",
                "plansza i docelowy czas przekraczają limit strojenia (ok. 2000 pól przy 1000 rzutów na gracza); weź mniejszą planszę albo krótszy czas"
            ),
        };
        let flags = match self {
            BoardError::Players(_) => text!("change --players", "zmień --players"),
            BoardError::Edits(_) => text!("change --edits", "zmień --edits"),
            BoardError::CutoffWithTurns => text!(
                "leave out --cutoff, or give --until all",
                "pomiń --cutoff albo podaj --until all"
            ),
            _ => return cause,
        };
        front_end.advise(cause, flags)
    }
}

/// The Polish is in the accusative.
fn die(front_end: FrontEnd) -> Text {
    front_end.pick(text!("--die", "kość (--die)"), text!("die", "kość"))
}

impl Explain for LineFault {
    fn explain(&self, front_end: FrontEnd) -> Text {
        let polish = match self {
            LineFault::Unreadable(line) => &format!(
                "nie można odczytać {}; wpisz dwie zwykłe liczby całkowite: pole i przesunięcie, np. „45 -40” lub „45 -> 5”, albo metę i 0, np. „50 0”; uwagi dopisuje się po znaku #",
                quoted(line).get(Lang::Pl)
            ),
            LineFault::UnreadableEffect(line) => &format!(
                "nie można odczytać {}; wpisz „7 czekaj”, „7 czekaj 2” (do {MAX_SKIP} kolejek) albo „9 ponownie”; uwagi dopisuje się po znaku #",
                quoted(line).get(Lang::Pl)
            ),
            LineFault::UnreadWords(words) => &format!(
                "słowa {} nie miałyby wpływu na grę; cofnięcie zapisz jako „5 -3”, straconą kolejkę jako „7 czekaj”, a dodatkowy rzut jako „9 ponownie”, każde w osobnym wierszu; uwagi dopisuje się po znaku #",
                quoted(words).get(Lang::Pl)
            ),
            LineFault::NoSuchField => {
                &format!("pola mają numery od 0 do {MAX_FIELD}; podaj jeden z nich")
            }
            LineFault::JumpAtStart => "pole 0 to start i nie może mieć skoku; usuń ten wiersz",
            LineFault::Twice { field, first_line } => &format!(
                "pole {field} podano już w wierszu {first_line}; usuń jeden z tych wierszy"
            ),
            LineFault::JumpAndEffect { field, first_line } => &format!(
                "pole {field} podano już w wierszu {first_line}; „czekaj” i „ponownie” działają tam, gdzie kończy się ruch, więc wpisz je przy polu, na które prowadzi skok"
            ),
            LineFault::OffBoard { field, last, .. } if field > last => &format!(
                "pole {field} leży poza planszą o polach od 0 do {last}; zmień ten wiersz albo metę"
            ),
            LineFault::OffBoard { field, to, last, .. } => &format!(
                "skok z pola {field} prowadzi na {to}, poza planszę o polach od 0 do {last}; zmień ten wiersz albo metę"
            ),
            LineFault::Version(version) => &format!(
                "plansza jest zapisana w wersji {version} formatu, nowszej niż ten program; zaktualizuj haselo"
            ),
        };
        let cause = Text::new(self.to_string(), polish);
        let LineFault::OffBoard { fits_from_to: true, .. } = self else { return cause };
        let flag = text!(
            "if each pair is a field and where it leads, give --pairs from-to",
            "jeśli każda para to pole i cel skoku, podaj --pairs from-to"
        );
        front_end.advise(cause, flag)
    }
}
