//! What a reader of a list is told: the guesses that were made, and what was left out.

use crate::commands::Notices;
use crate::dictionary::{ColumnName, Layout, Options, Reading, Reason};
use crate::text::reading::{OF_LETTERS, column, skipped};
use crate::text::{Message, Noun, Text, WORD, quoted};
use crate::words::Case;

/// How many of the lists that were not taken are named.
const LISTS_NAMED: usize = 5;

/// Tells how a list was read, a line for each matter.
pub fn tell(name: &str, reading: &Reading, options: &Options, notices: &dyn Notices) {
    let read = text!("read {layout}", "odczytano: {layout}"; layout = layout(&reading.layout));
    let choose = text!("--column chooses another", "inny wybór umożliwia --column");
    let layout = match reading.layout {
        _ if !reading.lists.is_empty() => None,
        Layout::Lines | Layout::Separated | Layout::Json(None) => None,
        Layout::Hunspell | Layout::Code(_, None) => Some(read.into()),
        _ => options.column.is_none().then(|| Message::advising(read, choose)),
    };
    let counts = text!(
        "kept {kept} of {length} letters and skipped {all}",
        "wczytano {kept} o {letters}, a pominięto {all}";
        kept = WORD.counted(reading.list.words().len()),
        length = Text::verbatim(reading.list.word_length()),
        letters = OF_LETTERS.counted(reading.list.word_length()),
        all = Text::join(reading.skipped.iter().map(|(why, some)| skipped(*why, some)), ", ")
    );
    let hints = Some(Text::join(hints(reading, options), "; ")).filter(|it| !it.is_empty());
    let counts = (!reading.skipped.is_empty()).then(|| Message::advising(counts, hints));
    let all = layout.into_iter().chain(guesses(reading, options)).chain(counts);
    all.for_each(|note| notices.tell(&note.about(name)));
}

/// What was guessed or changed, and the flags that would change it.
pub fn guesses(reading: &Reading, options: &Options) -> Vec<Message> {
    let mut notes = Vec::new();
    if let [taken, others @ ..] = &reading.lists[..] {
        let describe = |(ColumnName { number, name }, words): &(ColumnName, usize)| {
            let name = name.as_ref().map_or(text!("number {number}", "nr {number}"), quoted);
            text!("{name} ({words})", "{name} ({words})"; name, words = WORD.counted(*words))
        };
        let more = (others.len() > LISTS_NAMED).then(|| Text::verbatim("…"));
        let fact = text!(
            "has {count}; took the largest, {taken}, over {others}",
            "plik zawiera {count}; wzięto największą, {taken}, a nie {others}";
            count = Noun::new(["list", "lists"], ["listę", "listy", "list"]).counted(others.len() + 1),
            taken = describe(taken),
            others = Text::join(others.iter().take(LISTS_NAMED).map(describe).chain(more), ", ")
        );
        let flag = text!(
            "--column NAME chooses another, and --column all takes them all",
            "inną wybiera --column NAZWA, a wszystkie łączy --column all"
        );
        notes.push(Message::advising(fact, flag));
    }
    if let Some(word) = &reading.possible_header {
        let fact = text!(
            "took the first line, {word}, for a word",
            "pierwszy wiersz, {word}, uznano za słowo";
            word = quoted(word)
        );
        notes.push(Message::advising(
            fact,
            text!("--header yes skips it", "--header yes go pomija"),
        ));
    }
    let Some(lowered) = &reading.lowered else { return notes };
    if options.case.is_none() && reading.list.alphabet().case() == Case::Turkish {
        notes.push(Message::advising(
            text!(
                "looks Turkish, so I is read as ı and İ as i",
                "lista wygląda na turecką, więc I to ı, a İ to i"
            ),
            text!("--case standard turns that off", "wyłącza to --case standard"),
        ));
    }
    let change = text!(
        "lower-cased {count} ({example})", "zapisano małymi literami {count} ({example})";
        count = WORD.counted(lowered.count), example = quoted(&lowered.example)
    );
    notes.push(match reading.mixed_case {
        false => change.into(),
        true => Message::advising(
            text!(
                "mixes capitalized and lower-case words; {change}",
                "część słów ma wielkie litery; {change}";
                change
            ),
            text!("--skip-capitalized drops them", "--skip-capitalized je pomija"),
        ),
    });
    notes
}

/// The flags that would keep what was skipped on a guess.
pub fn hints(reading: &Reading, options: &Options) -> Vec<Text> {
    let hint = |(reason, _): &(Reason, _)| match reason {
        Reason::Heading if options.header.is_none() => {
            Some(text!("--header no keeps the first line", "--header no zachowuje pierwszy wiersz"))
        }
        Reason::OtherLength if options.length.is_none() => {
            Some(text!("--length keeps another length", "inną długość wybiera --length"))
        }
        _ => None,
    };
    reading.skipped.iter().filter_map(hint).collect()
}

pub fn weights_column(name: &ColumnName) -> Message {
    Message::advising(
        text!(
            "took the weights from column {name}",
            "wagi wzięto z kolumny {name}";
            name = column(name)
        ),
        text!("--weights-column chooses another", "inną wybiera --weights-column"),
    )
}

pub fn layout(layout: &Layout) -> Text {
    match layout {
        Layout::Lines => text!("a word per line", "po jednym słowie w wierszu"),
        Layout::Separated => text!("several words per line", "po kilka słów w wierszu"),
        Layout::Hunspell => text!(
            "hunspell stems, without their inflected forms",
            "formy podstawowe ze słownika Hunspell, bez odmiany"
        ),
        Layout::Table(delimiter, name) => {
            let (english, polish) = match delimiter {
                ',' => ("comma", "przecinkami"),
                ';' => ("semicolon", "średnikami"),
                '\t' => ("tab", "tabulatorami"),
                '|' => ("bar", "pionowymi kreskami"),
                ':' => ("colon", "dwukropkami"),
                '=' => ("equals-sign", "znakami równości"),
                _ => ("space", "spacjami"),
            };
            text!(
                "column {name} of a {english}-separated table",
                "kolumna {name} tabeli rozdzielanej {polish}";
                name = column(name)
            )
        }
        Layout::Json(None) => text!("JSON strings", "napisy w pliku JSON"),
        Layout::Json(Some(field)) => {
            text!("the JSON field {field}", "pole {field} w pliku JSON"; field = quoted(field))
        }
        Layout::Code(None, None) => text!("strings in source code", "napisy w kodzie źródłowym"),
        Layout::Code(list, field) => text!(
            "the strings of {path} in source code", "napisy z {path} w kodzie źródłowym";
            path = quoted(Vec::from_iter(list.iter().chain(field).cloned()).join("."))
        ),
    }
}
