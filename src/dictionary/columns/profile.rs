//! What the cells of one column are like.

use std::collections::{BTreeMap, HashSet};

use super::names;
use crate::dictionary::filter::Filter;

pub struct Profile {
    pub rows: usize,
    filled: usize,
    pub numbers: usize,
    pub distinct: usize,
    /// The lengths of the cells that are words.
    lengths: Vec<usize>,
    /// The length that nearly all of those have.
    pub length: Option<usize>,
    /// Whether every cell is a usual label, such as `noun`.
    pub has_known_labels: bool,
    /// Whether the cells count the rows, from 0 or 1.
    pub counts_rows: bool,
}

impl Profile {
    pub fn of_columns(rows: &[Vec<String>], filter: &Filter) -> Vec<Profile> {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        (0..width).map(|place| Profile::of_column(rows, place, filter)).collect()
    }

    fn of_column(rows: &[Vec<String>], place: usize, filter: &Filter) -> Profile {
        let cells = rows.iter().filter_map(|row| row.get(place)).filter(|cell| !cell.is_empty());
        let (numbers, others): (Vec<&String>, Vec<&String>) =
            cells.clone().partition(|cell| filter.is_number(cell));
        let lengths: Vec<usize> = others.iter().filter_map(|cell| filter.length_of(cell)).collect();
        let counts_from = |first: usize| {
            let ordinals =
                cells.clone().map(|cell| cell.trim_matches(['#', '.', ')']).parse().ok());
            ordinals.eq((first..first + rows.len()).map(Some))
        };
        Profile {
            rows: rows.len(),
            filled: numbers.len() + others.len(),
            numbers: numbers.len(),
            distinct: cells.clone().collect::<HashSet<_>>().len(),
            length: usual_length(&lengths),
            lengths,
            has_known_labels: cells.clone().all(|cell| names::is_label(cell)),
            counts_rows: counts_from(0) || counts_from(1),
        }
    }

    /// Whether most rows have nothing here.
    pub fn is_empty(&self) -> bool {
        self.filled * 2 <= self.rows
    }

    pub fn holds_numbers(&self) -> bool {
        !self.is_empty() && self.numbers * 2 > self.filled
    }

    pub fn holds_words(&self) -> bool {
        !self.is_empty() && self.is_filled_with_words() && !self.holds_numbers()
    }

    /// Whether those rows that have anything here mostly have a word.
    pub fn is_filled_with_words(&self) -> bool {
        self.has_a_word() && self.lengths.len() * 2 >= self.filled
    }

    pub fn has_a_word(&self) -> bool {
        !self.lengths.is_empty()
    }

    /// Whether a few values repeat, as parts of speech do.
    pub fn repeats(&self) -> bool {
        self.distinct * 2 <= self.filled
    }

    pub fn is_mostly_of(&self, length: Option<usize>) -> bool {
        self.lengths.iter().filter(|&&own| Some(own) == length).count() * 2 >= self.lengths.len()
    }
}

/// The commonest value; of equally common ones, the greatest.
pub fn commonest<T: Ord>(values: impl IntoIterator<Item = T>) -> Option<T> {
    let mut counts = BTreeMap::new();
    for value in values {
        *counts.entry(value).or_insert(0) += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(value, _)| value)
}

/// The length that at least four in five of the words have.
pub fn usual_length(lengths: &[usize]) -> Option<usize> {
    let share = |usual: &usize| lengths.iter().filter(|&length| length == usual).count();
    commonest(lengths.iter().copied()).filter(|usual| share(usual) * 5 >= lengths.len() * 4)
}
