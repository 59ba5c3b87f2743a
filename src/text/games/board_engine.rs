//! Why a board cannot be read or played, and the edits of tuning.

use crate::games::board::{
    BoardError, Edit, LineFault, MAX_EDITS, MAX_FIELD, MAX_MOVES, MAX_PLAYERS, MAX_SKIP, MAX_TEXT,
    MAX_THROW,
};
use crate::prob::MAX_STEPS;
use crate::text::games::as_given;
use crate::text::{Explain, FrontEnd, Text, quoted};

display_by_explaining!(BoardError, LineFault, Edit);

impl std::error::Error for BoardError {}

impl Explain for BoardError {
    fn explain(&self, front_end: FrontEnd) -> Text {
        match self {
            BoardError::Line { line, fault, .. } => {
                text!("line {line}: {fault}", "wiersz {line}: {fault}"; fault = fault.explain(front_end))
            }
            BoardError::Empty => text!(
                "there is no board in it; write a field and its offset on each line, as in \"45 -40\", and end with the last field, as in \"50 0\"",
                "nie ma tu planszy; w każdym wierszu wpisz pole i przesunięcie, np. „45 -40”, a na końcu metę, np. „50 0”"
            ),
            BoardError::TooMuchText => text!(
                "it passes the limit of {MAX_TEXT} bytes; check that this is the right file",
                "plik przekracza limit {MAX_TEXT} bajtów; sprawdź, czy to ten właściwy"
            ),
            BoardError::NoLastField => text!(
                "the last field is not given; end with its number and 0, as in \"50 0\" for a board that ends at 50",
                "brakuje mety; dopisz jej numer i 0, np. „50 0”, jeśli plansza kończy się na polu 50"
            ),
            BoardError::Trap(fields) => text!(
                "the board has a trap: from {fields} the last field cannot be reached; remove or change a jump just ahead, or check {rules}",
                "na planszy jest pułapka: z {fields} nie da się dojść do mety; usuń lub zmień skok tuż za nią albo sprawdź {rules}";
                fields = ranges(fields),
                rules = front_end.pick(
                    text!("--die and --overshoot", "--die i --overshoot"),
                    text!("the die and the rule for the finish", "kość i zasadę wejścia na metę"),
                )
            ),
            BoardError::Dice(error) => error.explain(front_end),
            BoardError::UnfitDie { lowest, highest } => text!(
                "the die gives {lowest} to {highest}, but a throw must be from 0 to a limit of {MAX_THROW}, and not always 0; choose another {die}",
                "kość daje od {lowest} do {highest}, a rzut musi dawać od 0 do {MAX_THROW} i nie zawsze 0; wybierz inną {die}";
                die = die(front_end)
            ),
            BoardError::TooManyMoves => text!(
                "the fields times the totals of the die pass the limit of {MAX_MOVES}; use a smaller board or {die}",
                "liczba pól razy liczba wyników kości przekracza limit {MAX_MOVES}; weź mniejszą planszę albo {die}";
                die = die(front_end)
            ),
            BoardError::Players(players) => front_end.advise(
                text!(
                    "a game has from 1 to a limit of {MAX_PLAYERS} players, not {players}",
                    "graczy może być od 1 do {MAX_PLAYERS}, a nie {players}"
                ),
                text!("change --players", "zmień --players"),
            ),
            BoardError::Cutoff(cutoff) => text!(
                "a cutoff is a probability below 1, not {cutoff}; the published one is 0.001",
                "próg odcięcia to prawdopodobieństwo mniejsze od 1, a nie {cutoff}; w publikacji wynosi 0,001";
                cutoff = as_given(*cutoff)
            ),
            BoardError::CutoffWithTurns => front_end.advise(
                text!(
                    "a cutoff does not apply to a race with lost turns or extra throws",
                    "progu odcięcia nie stosuje się do wyścigu z traconymi kolejkami lub dodatkowymi rzutami"
                ),
                text!("leave out --cutoff, or give --until all", "pomiń --cutoff albo podaj --until all"),
            ),
            BoardError::TooLong => text!(
                "the game can last too long to compute: the limit is {MAX_STEPS} throws, and fewer on a large board; remove or shorten jumps that send pawns back",
                "gra może trwać zbyt długo, by ją policzyć: limit to {MAX_STEPS} rzutów, a na dużej planszy mniej; usuń lub skróć skoki, które cofają pionki"
            ),
            BoardError::Edits(edits) => front_end.advise(
                text!(
                    "tuning makes from 1 to a limit of {MAX_EDITS} edits, not {edits}",
                    "strojenie proponuje od 1 do {MAX_EDITS} zmian, a nie {edits}"
                ),
                text!("change --edits", "zmień --edits"),
            ),
            BoardError::TooLargeToTune => text!(
                "the board and the target pass the limit of tuning (about 2000 fields with 1000 throws a player); use a smaller board or an earlier target",
                "plansza i docelowy czas przekraczają limit strojenia (ok. 2000 pól przy 1000 rzutów na gracza); weź mniejszą planszę albo krótszy czas"
            ),
        }
    }
}

/// The Polish is in the accusative.
fn die(front_end: FrontEnd) -> Text {
    front_end.pick(text!("--die", "kość (--die)"), text!("die", "kość"))
}

/// Names rising fields in ranges, as in "fields 0-9, 14". The Polish is in the genitive.
fn ranges(fields: &[usize]) -> Text {
    const MOST_RANGES: usize = 8;
    let ranges = fields.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    let mut ranges: Vec<String> = ranges.collect();
    if ranges.len() > MOST_RANGES {
        ranges.splice(MOST_RANGES / 2..ranges.len() - MOST_RANGES / 2, ["...".to_owned()]);
    }
    let ranges = ranges.join(", ");
    match fields {
        [_] => text!("field {ranges}", "pola {ranges}"),
        _ => text!("fields {ranges}", "pól {ranges}"),
    }
}

impl Explain for LineFault {
    fn explain(&self, front_end: FrontEnd) -> Text {
        match self {
            LineFault::Unreadable(line) => text!(
                "cannot read {line}; write two plain whole numbers: a field and its offset, as in \"45 -40\" or \"45 -> 5\", or the last field and 0, as in \"50 0\"",
                "nie można odczytać {line}; wpisz dwie zwykłe liczby całkowite: pole i przesunięcie, np. „45 -40” lub „45 -> 5”, albo metę i 0, np. „50 0”";
                line = quoted(line)
            ),
            LineFault::UnreadableEffect(line) => text!(
                "cannot read {line}; write \"7 skip\", \"7 skip 2\" (up to {MAX_SKIP} turns) or \"9 again\", with any other words after a #",
                "nie można odczytać {line}; wpisz „7 czekaj”, „7 czekaj 2” (do {MAX_SKIP} kolejek) albo „9 ponownie”, a inne słowa po znaku #";
                line = quoted(line)
            ),
            LineFault::NoSuchField => text!(
                "fields run from 0 to a limit of {MAX_FIELD}; use one of those",
                "pola mają numery od 0 do {MAX_FIELD}; podaj jeden z nich"
            ),
            LineFault::JumpAtStart => text!(
                "field 0 is the start and cannot have a jump; remove the line",
                "pole 0 to start i nie może mieć skoku; usuń ten wiersz"
            ),
            LineFault::Twice { field, first_line, jump_and_effect: false } => text!(
                "field {field} is given twice, first on line {first_line}; remove one",
                "pole {field} podano już w wierszu {first_line}; usuń jeden z tych wierszy"
            ),
            LineFault::Twice { field, first_line, jump_and_effect: true } => text!(
                "field {field} is given twice, first on line {first_line}; skip and again apply where a move ends, so put them on the field that the jump leads to",
                "pole {field} podano już w wierszu {first_line}; „czekaj” i „ponownie” działają tam, gdzie kończy się ruch, więc wpisz je przy polu, na które prowadzi skok"
            ),
            LineFault::OffBoard { field, to, last, fits_from_to } => {
                let what = match field > last {
                    true => {
                        text!("field {field} is off the board", "pole {field} leży poza planszą")
                    }
                    false => text!(
                        "the jump from {field} leads to {to}, off the board",
                        "skok z pola {field} prowadzi na {to}, poza planszę"
                    ),
                };
                let cause = text!(
                    "{what}, which runs from 0 to {last}; change it or the last field",
                    "{what} o polach od 0 do {last}; zmień ten wiersz albo metę"; what
                );
                if !fits_from_to {
                    return cause;
                }
                let flag = text!(
                    "if each pair is a field and where it leads, give --pairs from-to",
                    "jeśli każda para to pole i cel skoku, podaj --pairs from-to"
                );
                front_end.advise(cause, flag)
            }
            LineFault::Version(version) => text!(
                "this board is in version {version} of the format, which is newer than this program; update haselo",
                "plansza jest zapisana w wersji {version} formatu, nowszej niż ten program; zaktualizuj haselo"
            ),
        }
    }
}

impl Explain for Edit {
    fn explain(&self, _: FrontEnd) -> Text {
        match self {
            Edit::Add { from, to } => {
                text!("add the jump {from} -> {to}", "dodaj skok {from} -> {to}")
            }
            Edit::Change { from, was, to } => {
                text!(
                    "change {from} -> {was} to {from} -> {to}",
                    "zmień {from} -> {was} na {from} -> {to}"
                )
            }
            Edit::Remove { from, was } => {
                text!("remove the jump {from} -> {was}", "usuń skok {from} -> {was}")
            }
            Edit::MoveLast { was, to } => {
                text!(
                    "move the last field from {was} to {to}",
                    "przenieś metę z pola {was} na {to}"
                )
            }
        }
    }
}
