//! One value of a column, as readers and programs get it.

use std::borrow::Cow;

use super::Tiles;
use crate::text::{Lang, Text};

/// Readers get longer integers in scientific notation.
const MAX_READABLE_DIGITS: usize = 20;

pub(super) enum Cell<'a> {
    Empty,
    Text(&'a str),
    /// Programs get the English.
    Phrase(&'a Text),
    Integer(i128),
    /// The decimal digits of an integer of any size.
    Big(&'a str),
    /// Readers see `brief` decimals, CSV has `decimals`, and JSON all of them.
    Real {
        number: f64,
        decimals: usize,
        brief: usize,
    },
    Percent {
        share: f64,
        decimals: usize,
    },
    Bool(bool),
    Tiles(&'a Tiles),
    /// The length of a bar, from 0 to 1.
    Bar(f64),
}

impl Cell<'_> {
    pub(super) fn is_text(&self) -> bool {
        matches!(self, Cell::Text(_) | Cell::Phrase(_))
    }

    /// The value as a person reads it. A bar has no text.
    pub(super) fn for_readers(&self, lang: Lang) -> Cow<'_, str> {
        match self {
            Cell::Empty | Cell::Bar(_) => "".into(),
            Cell::Text(text) => Cow::Borrowed(text),
            Cell::Phrase(text) => text.get(lang).into(),
            Cell::Integer(number) => number.to_string().into(),
            Cell::Big(digits) if digits.len() <= MAX_READABLE_DIGITS => Cow::Borrowed(digits),
            Cell::Big(digits) => lang.with_decimal_sign(scientific(digits)).into(),
            Cell::Real { number, brief, .. } => lang.real(*number, *brief).into(),
            Cell::Percent { share, decimals } => lang.percent(*share, *decimals).into(),
            Cell::Bool(truth) => super::wording::yes_or_no(*truth, lang).into(),
            Cell::Tiles(tiles) => tiles.to_string().into(),
        }
    }

    /// The value as a program reads it.
    pub(super) fn for_programs(&self) -> Cow<'_, str> {
        match self {
            Cell::Big(digits) => Cow::Borrowed(digits),
            Cell::Real { number, decimals, .. } => Lang::En.real(*number, *decimals).into(),
            Cell::Percent { share, .. } => format!("{share:?}").into(),
            Cell::Bool(truth) => truth.to_string().into(),
            Cell::Tiles(Tiles { pattern: Some(pattern), .. }) => pattern.to_string().into(),
            _ => self.for_readers(Lang::En),
        }
    }
}

/// Five significant digits of an integer that may be too large for an `f64`.
fn scientific(digits: &str) -> String {
    const LEADING: usize = 15;
    let leading: f64 = digits[..LEADING].parse().unwrap_or_default();
    let rounded = format!("{leading:.4e}");
    let (mantissa, exponent) = rounded.split_once('e').unwrap_or_default();
    format!("{mantissa}e{}", exponent.parse().unwrap_or(0) + digits.len() - LEADING)
}
