//! One fact or one cell of a table.

use std::borrow::Cow;
use std::fmt;

use haselo::feedback::{Colour, Pattern};
use unicode_segmentation::UnicodeSegmentation;

use super::Lang;

/// Readers get longer integers in scientific notation.
const MAX_READABLE_DIGITS: usize = 20;

/// A word as a row of the game's tiles.
#[derive(Clone, Debug)]
pub struct Tiles {
    pub(super) word: String,
    pub(super) pattern: Option<Pattern>,
}

impl Tiles {
    /// A word that has been played.
    pub fn new(word: impl ToString, pattern: Pattern) -> Self {
        Tiles { word: word.to_string(), pattern: Some(pattern) }
    }

    /// A word that has no colours yet.
    pub fn word(word: impl ToString) -> Self {
        Tiles { word: word.to_string(), pattern: None }
    }

    pub(super) fn letters(&self) -> impl Iterator<Item = (&str, Option<Colour>)> {
        let mut colours = self.pattern.into_iter().flat_map(Pattern::colours);
        self.word.graphemes(true).map(move |letter| (letter, colours.next()))
    }
}

impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.word)?;
        self.pattern.map_or(Ok(()), |pattern| write!(f, " {pattern}"))
    }
}

#[derive(Clone, Debug)]
pub(super) enum Value<'a> {
    Empty,
    Text(Cow<'a, str>),
    Integer(i128),
    /// The decimal digits of an integer of any size.
    Big(Cow<'a, str>),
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

impl Value<'_> {
    pub(super) fn real(number: f64, decimals: usize, brief: usize) -> Self {
        if number.is_finite() { Value::Real { number, decimals, brief } } else { Value::Empty }
    }

    pub(super) fn percent(share: f64, decimals: usize) -> Self {
        if share.is_finite() { Value::Percent { share, decimals } } else { Value::Empty }
    }

    /// The value as a person reads it. A bar has no text.
    pub(super) fn for_readers(&self, lang: Lang) -> Cow<'_, str> {
        match self {
            Value::Empty | Value::Bar(_) => "".into(),
            Value::Text(text) => Cow::Borrowed(text),
            Value::Integer(number) => number.to_string().into(),
            Value::Big(digits) if digits.len() <= MAX_READABLE_DIGITS => Cow::Borrowed(digits),
            Value::Big(digits) => scientific(digits).into(),
            Value::Real { number, brief, .. } => lang.real(*number, *brief).into(),
            Value::Percent { share, decimals } => lang.percent(*share, *decimals).into(),
            Value::Bool(true) => lang.pick("yes", "tak").into(),
            Value::Bool(false) => lang.pick("no", "nie").into(),
            Value::Tiles(tiles) => tiles.to_string().into(),
        }
    }

    /// The value as a program reads it.
    pub(super) fn for_programs(&self) -> Cow<'_, str> {
        match self {
            Value::Big(digits) => Cow::Borrowed(digits),
            Value::Real { number, decimals, .. } => Lang::En.real(*number, *decimals).into(),
            Value::Percent { share, .. } => format!("{share:?}").into(),
            Value::Bool(truth) => truth.to_string().into(),
            Value::Tiles(Tiles { pattern: Some(pattern), .. }) => pattern.to_string().into(),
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
