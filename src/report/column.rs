//! The columns of a table. Cells are stored by column, so that a million rows stay small.

use std::fmt::{Display, Write};

use num_traits::AsPrimitive;

use super::cell::Cell;
use super::{Format, Shown, Tiles};
use crate::text::{Lang, Name, Text};

/// Cells of one type. Programs see the key, and readers the label.
pub struct Column {
    pub(super) name: Name,
    shown: Shown,
    cells: Cells,
}

enum Cells {
    Text(Texts),
    Phrase(Vec<Text>),
    Integer(Vec<i128>),
    Big(Texts),
    Real { numbers: Vec<f64>, decimals: usize, brief: usize },
    Percent { shares: Vec<f64>, decimals: Option<usize> },
    Bool(Vec<bool>),
    Tiles(Vec<Tiles>),
    Bar(Vec<f64>),
}

impl Column {
    fn new(name: Name, cells: Cells) -> Self {
        Column { name, shown: Shown::Everywhere, cells }
    }

    /// Words of haselo's own. Programs get the English.
    pub fn phrases(name: Name, texts: impl IntoIterator<Item = Text>) -> Self {
        Column::new(name, Cells::Phrase(gather(texts)))
    }

    /// Text that is the same in every language, such as the words of the game.
    pub fn text(name: Name, texts: impl IntoIterator<Item: Display>) -> Self {
        Column::new(name, Cells::Text(Texts::new(texts)))
    }

    pub fn integer(name: Name, numbers: impl IntoIterator<Item: AsPrimitive<i128>>) -> Self {
        Column::new(name, Cells::Integer(gather(numbers.into_iter().map(AsPrimitive::as_))))
    }

    /// Integers of any size, exact in CSV and JSON.
    pub fn big(name: Name, numbers: impl IntoIterator<Item: Display>) -> Self {
        Column::new(name, Cells::Big(Texts::new(numbers)))
    }

    /// Numbers with so many decimals; JSON has all of them. NaN is an empty cell.
    pub fn real(name: Name, decimals: usize, numbers: impl IntoIterator<Item = f64>) -> Self {
        Column::new(name, Cells::Real { numbers: gather(numbers), decimals, brief: decimals })
    }

    /// Shares of 1: percentages with so many decimals for readers, unrounded for programs.
    pub fn percent(name: Name, decimals: usize, shares: impl IntoIterator<Item = f64>) -> Self {
        Column::new(name, Cells::Percent { shares: gather(shares), decimals: Some(decimals) })
    }

    /// The same with one decimal, or more where that would round to 0 or 100.
    pub fn chance(name: Name, shares: impl IntoIterator<Item = f64>) -> Self {
        Column::new(name, Cells::Percent { shares: gather(shares), decimals: None })
    }

    pub fn boolean(name: Name, truths: impl IntoIterator<Item = bool>) -> Self {
        Column::new(name, Cells::Bool(gather(truths)))
    }

    /// Rows of tiles. Programs get their colours, such as `..y.g`.
    pub fn tiles(name: Name, rows: impl IntoIterator<Item = Tiles>) -> Self {
        Column::new(name, Cells::Tiles(gather(rows)))
    }

    /// Bars for readers, the largest value filling the column.
    pub fn bar(values: impl IntoIterator<Item = f64>) -> Self {
        let mut lengths = gather(values);
        let largest = lengths.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        lengths.iter_mut().for_each(|length| *length = (*length / largest).max(0.0));
        Column::new(Name::blank(), Cells::Bar(lengths)).only(Shown::Readers)
    }

    /// The heading that readers see instead of the key.
    #[must_use]
    #[inline(never)]
    pub fn label(mut self, label: Text) -> Self {
        self.name = self.name.labelled(label);
        self
    }

    /// Shows readers fewer decimals of a real than the CSV has.
    #[must_use]
    pub fn brief(mut self, decimals: usize) -> Self {
        if let Cells::Real { brief, .. } = &mut self.cells {
            *brief = decimals;
        }
        self
    }

    #[must_use]
    pub fn only(mut self, shown: Shown) -> Self {
        self.shown = shown;
        self
    }

    pub(super) fn suits(&self, format: Format) -> bool {
        self.shown.includes(format) && (self.name.has_label() || !format.is_for_readers())
    }

    pub(super) fn is_numeric(&self) -> bool {
        use Cells::{Big, Integer, Percent, Real};
        matches!(self.cells, Integer(_) | Big(_) | Real { .. } | Percent { .. })
    }

    pub(super) fn is_bar(&self) -> bool {
        matches!(self.cells, Cells::Bar(_))
    }

    pub(super) fn len(&self) -> usize {
        match &self.cells {
            Cells::Text(texts) | Cells::Big(texts) => texts.ends.len(),
            Cells::Phrase(texts) => texts.len(),
            Cells::Integer(numbers) => numbers.len(),
            Cells::Real { numbers: all, .. } | Cells::Percent { shares: all, .. } => all.len(),
            Cells::Bool(truths) => truths.len(),
            Cells::Tiles(rows) => rows.len(),
            Cells::Bar(lengths) => lengths.len(),
        }
    }

    pub(super) fn value(&self, row: usize) -> Cell<'_> {
        match &self.cells {
            _ if row >= self.len() => Cell::Empty,
            Cells::Text(texts) => Cell::Text(texts.get(row)),
            Cells::Phrase(texts) => Cell::Phrase(&texts[row]),
            Cells::Integer(numbers) => Cell::Integer(numbers[row]),
            Cells::Big(texts) => Cell::Big(texts.get(row)),
            &Cells::Real { ref numbers, decimals, brief } if numbers[row].is_finite() => {
                Cell::Real { number: numbers[row], decimals, brief }
            }
            Cells::Percent { shares, decimals } if shares[row].is_finite() => {
                let decimals = decimals.unwrap_or_else(|| Lang::chance_decimals(shares[row]));
                Cell::Percent { share: shares[row], decimals }
            }
            Cells::Real { .. } | Cells::Percent { .. } => Cell::Empty,
            Cells::Bool(truths) => Cell::Bool(truths[row]),
            Cells::Tiles(rows) => Cell::Tiles(&rows[row]),
            Cells::Bar(lengths) => Cell::Bar(lengths[row]),
        }
    }
}

/// Every column of every command has its own iterator, and a loop is far less to compile for each
/// than `collect` is.
#[inline(never)]
fn gather<T>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let items = items.into_iter();
    let mut all = Vec::with_capacity(items.size_hint().0);
    for item in items {
        all.push(item);
    }
    all
}

/// Many short strings in one allocation.
struct Texts {
    joined: String,
    ends: Vec<usize>,
}

impl Texts {
    #[inline(never)]
    fn new(texts: impl IntoIterator<Item: Display>) -> Self {
        let (mut joined, mut ends) = (String::new(), Vec::new());
        for text in texts {
            write!(joined, "{text}").expect("a string takes any text");
            ends.push(joined.len());
        }
        Texts { joined, ends }
    }

    fn get(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |previous| self.ends[previous]);
        &self.joined[start..self.ends[index]]
    }
}
