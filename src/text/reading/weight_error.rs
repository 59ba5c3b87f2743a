//! Why the numbers of a table are no weights.

use super::{all_of, any_of};
use crate::dictionary::WeightError;
use crate::text::{Explain, FrontEnd, Text, quoted};

display_by_explaining!(WeightError);

impl Explain for WeightError {
    fn explain(&self, front_end: FrontEnd) -> Text {
        match self {
            WeightError::NoNumbers => text!(
                "it has no numbers beside its words; give a table with rows such as kotek,120",
                "przy słowach nie ma liczb; podaj tabelę z wierszami takimi jak kotek,120"
            ),
            WeightError::OnlyRanks(column) => {
                let number = column.number;
                front_end.advise(
                    text!(
                        "its only numbers, in column {column}, number or describe the rows; give a table of counts",
                        "jedyne liczby, w kolumnie {column}, to numery lub opisy wierszy; podaj tabelę z liczbą wystąpień";
                        column = all_of(std::slice::from_ref(column))
                    ),
                    text!(
                        "--weights-column {number} takes them as weights all the same",
                        "--weights-column {number} mimo to uzna je za wagi"
                    ),
                )
            }
            WeightError::AmbiguousColumn(choices) => front_end.advise(
                text!(
                    "the weights could be in column {choices}",
                    "wagi mogą być w kolumnie {choices}";
                    choices = any_of(choices)
                ),
                text!("choose with --weights-column", "wybierz ją opcją --weights-column"),
            ),
            WeightError::NoSuchColumn { column, choices } => text!(
                "it has no column {column} for the weights; {advice} one of {choices}",
                "nie ma kolumny {column} z wagami; {advice} jedną z tych: {choices}";
                column = super::read_error::column(column),
                advice = front_end.pick(text!("give --weights-column", "podaj w --weights-column"), text!("choose", "wybierz")),
                choices = all_of(choices)
            ),
            WeightError::Missing { line, word } => text!(
                "line {line} has no number for {word}; give it one, or remove the line",
                "w wierszu {line} brakuje liczby przy słowie {word}; dopisz ją albo usuń wiersz";
                word = quoted(word)
            ),
            WeightError::NotANumber { line, word, text } => text!(
                "line {line} gives {word} the weight {text}, which is not a number; write it like 120, 0.5 or 1e-7",
                "w wierszu {line} słowo {word} ma wagę {text}, która nie jest liczbą; zapisz ją jak 120, 0,5 lub 1e-7";
                word = quoted(word), text = quoted(text)
            ),
            WeightError::Negative { line, word, text } => text!(
                "line {line} gives {word} the negative weight {text}; give counts or chances, not their logarithms",
                "w wierszu {line} słowo {word} ma ujemną wagę {text}; podaj liczby wystąpień lub szanse, a nie ich logarytmy";
                word = quoted(word)
            ),
            WeightError::AmbiguousNumber { line, word, text } => text!(
                "line {line} gives {word} the weight {text}, which may have decimals or thousands; write thousands without a mark, or decimals with one more 0",
                "w wierszu {line} słowo {word} ma wagę {text}, która może być ułamkiem albo liczbą z tysiącami; tysiące zapisz bez separatora, a do ułamka dopisz 0";
                word = quoted(word)
            ),
        }
    }
}
