//! The numbers of a table of weights, as people and spreadsheets write them: `0,5`, `1e-7`,
//! `1 234`, `1.234,5`, `12%`.

use super::collector::NumberCell;
use super::filter::Filter;
use super::{ColumnName, Reading, WeightError, entry};
use crate::input::{DELIMITERS, lines};
use crate::words::WordList;

/// What only ever stands between thousands.
const THOUSANDS_MARKS: [char; 7] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’', '_'];
const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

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

/// The weight of each word of the list.
pub fn sum(list: &WordList, cells: &[NumberCell]) -> Result<Vec<f64>, WeightError> {
    let numbers = Vec::from_iter(cells.iter().map(|cell| (cell, readings(&cell.text))));
    // `1.234` has two readings. The column settles it where another number with a point has one.
    let shows = |mark, way: usize| {
        numbers.iter().any(|(cell, it)| {
            it[way] > it[1 - way] && it[1 - way].is_none() && cell.text.contains(mark)
        })
    };
    let shown = ['.', ','].map(|mark| [shows(mark, 0), shows(mark, 1)]);
    let is_unsure = |[one, other]: [Option<f64>; 2]| one.zip(other).is_some() && one != other;
    let has_scale = numbers.iter().any(|&(_, it)| !is_unsure(it) && it[0].or(it[1]) > Some(0.0));
    let mut weights = vec![0.0; list.words().len()];
    for &(cell, [point, comma]) in &numbers {
        let weight = match shown[usize::from(cell.text.contains(','))] {
            _ if !is_unsure([point, comma]) => point.or(comma),
            [true, false] => point,
            [false, true] => comma,
            // Where all are written so, either reading gives the same proportions.
            [false, false] if !has_scale => point.zip(comma).map(|(one, other)| one.min(other)),
            _ => None,
        };
        let Some(weight) = weight.filter(|&it| it == 0.0 || !cell.text.starts_with(MINUS_SIGNS))
        else {
            let (line, word) = (cell.line, list.alphabet().spell(cell.word));
            let text = entry::example(&cell.text);
            return Err(match point.or(comma) {
                None if text.trim_matches(MINUS_SIGNS).is_empty() => {
                    WeightError::Missing { line, word }
                }
                None => WeightError::NotANumber { line, word, text },
                _ if text.starts_with(MINUS_SIGNS) => WeightError::Negative { line, word, text },
                _ => WeightError::AmbiguousNumber { line, word, text },
            });
        };
        let place = list.words().partition_point(|&word| word < cell.word);
        weights[place] = f64::MAX.min(weights[place] + weight);
    }
    Ok(weights)
}

/// The size of a number if a point stands before its decimals, and if a comma does.
fn readings(text: &str) -> [Option<f64>; 2] {
    // Most tables hold plain counts.
    if let Ok(count) = text.parse::<u32>() {
        return [Some(count.into()); 2];
    }
    let (text, divisor) = text.strip_suffix('%').map_or((text, 1.0), |rest| (rest, 100.0));
    let digits = text.strip_prefix(['+', '-', '−', '–']).unwrap_or(text).trim();
    let (mantissa, exponent) = digits.split_once(['e', 'E']).unwrap_or((digits, "0"));
    [('.', ','), (',', '.')].map(|(decimal, thousands)| {
        let (whole, decimals) = mantissa.split_once(decimal).unwrap_or((mantissa, ""));
        let groups =
            Vec::from_iter(whole.split(|c| c == thousands || THOUSANDS_MARKS.contains(&c)));
        let is_grouped = (1..=3).contains(&groups[0].len())
            && !whole.starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3)
            && mantissa == digits;
        let whole = groups.concat();
        let has_only_digits = whole.bytes().chain(decimals.bytes()).all(|it| it.is_ascii_digit());
        let value: f64 = format!("{whole}.{decimals}e{exponent}").parse().ok()?;
        let is_sound = (groups.len() == 1 || is_grouped) && has_only_digits && value.is_finite();
        is_sound.then_some(value / divisor)
    })
}

/// Why text without a column of weights has none: no line has a number, or most have not.
pub fn why_none(text: &str, filter: &Filter) -> WeightError {
    let rows = || lines::numbered(text).map(|line| (line.number, lines::uncommented(line.text)));
    let has_numbers = rows().any(|(_, row)| row.trim().ends_with(char::is_numeric));
    let words = rows().map(|(line, row)| (line, entry::trim(row.trim_end_matches(DELIMITERS))));
    match words.take_while(|_| has_numbers).find(|(_, word)| filter.fits(word)) {
        Some((line, word)) => WeightError::Missing { line, word: word.to_owned() },
        None => WeightError::NoNumbers,
    }
}
