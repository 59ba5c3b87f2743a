//! What headers say. Many of these names have five letters, like the words below them.

use crate::words::text;

/// Names of the column of words.
const WORD: &str = "word words wordlist słowo słowa slowo slowa wyraz wyrazy";
/// Other names of that column, which are also likely as the first word of a list.
const WORD_OR_ENTRY: &str = "hasło hasła haslo hasla lemma lemat forma form term entry token guess \
    guesses answer answers solution solutions lista list title tytuł wort wörter mot mots palabra \
    palabras слово слова";
/// Names of other columns.
const OTHER: &str = "id index idx no nr lp rank ranga count counts freq frequency score value weight \
    liczba ilość częstość frekwencja length długość pos type typ tag label class category kategoria \
    level notes definition definicja meaning znaczenie opis translation nazwa name";
/// Names of the column of weights.
const WEIGHT: &str = "count counts cnt n freq frequency frequencies weight weights occurrences \
    probability prob prior zipf liczba ilość częstość frekwencja waga wagi wystąpienia";
/// Names of numbers that only order or describe the rows.
const ORDINAL: &str =
    "id pk index idx no nr lp lp. # rank ranga date data day dzień length len długość";
/// What a column of labels holds.
const LABEL: &str = "noun nouns verb verbs adj adv adverb name names other label true false yes no \
    tak nie easy medium hard łatwe trudne common rare valid daily answer guess word words";
const TOTAL: &str = "total totals sum razem suma ogółem łącznie";
const MISSING: &str = "nan na n/a null none inf infinity brak - ?";

fn is_among(names: &str, cell: &str) -> bool {
    if cell.len() > 32 {
        return false;
    }
    let cell = text::fold(cell);
    names.split(' ').any(|name| name == cell)
}

pub fn is_surely_word(cell: &str) -> bool {
    is_among(WORD, cell)
}

/// Whether the cell, alone above a list, is far more often its header than its first word.
pub fn is_usual_header(cell: &str) -> bool {
    is_surely_word(cell) || is_among("count", cell)
}

pub fn is_word(cell: &str) -> bool {
    is_surely_word(cell) || is_among(WORD_OR_ENTRY, cell)
}

pub fn is_known(cell: &str) -> bool {
    is_word(cell) || is_among(OTHER, cell)
}

pub fn is_weight(cell: &str) -> bool {
    is_among(WEIGHT, cell)
}

pub fn is_ordinal(cell: &str) -> bool {
    is_among(ORDINAL, cell)
}

pub fn is_label(cell: &str) -> bool {
    is_among(LABEL, cell)
}

/// The `word` of `fields.word`.
pub fn last_part(path: &str) -> &str {
    path.rsplit('.').find(|part| !part.is_empty()).unwrap_or(path)
}

pub fn is_total(cell: &str) -> bool {
    is_among(TOTAL, cell)
}

/// Whether the cell stands for a number that is not known.
pub fn is_missing(cell: &str) -> bool {
    cell.starts_with('#') || is_among(MISSING, cell)
}
