//! A table of words and their weights.

mod number;

use super::collector::NumberCell;
use super::{ColumnName, Reading, WeightError, entry, lines};
use crate::words::WordList;
use number::{Fault, Notation, Number};

/// A list of words with a number for each.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WeightTable {
    /// The words, and how they were read.
    pub reading: Reading,
    /// One for each word of the list, finite and not negative. A repeated word has their sum.
    pub weights: Vec<f64>,
    /// The column that holds them.
    pub column: ColumnName,
}

/// The weight of each word of the list, from the cells that were read in this text.
pub fn sum(list: &WordList, cells: &[NumberCell], text: &[u8]) -> Result<Vec<f64>, WeightError> {
    let numbers: Vec<_> = cells.iter().map(|cell| Number::parse(&cell.text)).collect();
    let notation = Notation::of(numbers.iter().flatten());
    let mut weights = vec![0.0; list.words().len()];
    for (cell, number) in cells.iter().zip(numbers) {
        let weight = number.and_then(|number| number.value(&notation)).map_err(|fault| {
            let (line, word) =
                (lines::number_at(text, cell.offset), list.alphabet().spell(cell.word));
            let text = entry::example(cell.text.as_bytes());
            match fault {
                Fault::Missing => WeightError::Missing { line, word },
                Fault::NotANumber => WeightError::NotANumber { line, word, text },
                Fault::Negative => WeightError::Negative { line, word, text },
                Fault::Ambiguous => WeightError::AmbiguousNumber { line, word, text },
            }
        })?;
        let place = list.words().partition_point(|&word| word < cell.word);
        weights[place] = f64::MAX.min(weights[place] + weight);
    }
    Ok(weights)
}

/// Why text without a column of weights has none: no line has a number, or most have not.
pub fn why_none(text: &[u8], is_word: impl Fn(&str) -> bool) -> WeightError {
    let rows = || lines::split(text).map(|(offset, line)| (offset, String::from_utf8_lossy(line)));
    let is_weighed = |line: &str| lines::uncommented(line).trim().ends_with(char::is_numeric);
    let lone_word = |line: &str| {
        let mut tokens = entry::tokens(lines::uncommented(line));
        tokens.next().filter(|word| is_word(word) && tokens.next().is_none()).map(str::to_owned)
    };
    match rows().find_map(|(offset, line)| Some((offset, lone_word(&line)?))) {
        Some((offset, word)) if rows().any(|(_, line)| is_weighed(&line)) => {
            WeightError::Missing { line: lines::number_at(text, offset), word }
        }
        _ => WeightError::NoNumbers,
    }
}
