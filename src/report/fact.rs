//! One named value of a document.

use std::fmt::Display;

use num_traits::AsPrimitive;

use super::Column;
use super::cell::Cell;
use crate::text::{Lang, Name, Text};

/// One named value.
pub struct Fact {
    /// It has one cell.
    pub(super) column: Column,
    unit: Text,
}

impl Fact {
    #[inline(never)]
    fn of(mut column: Column) -> Self {
        column.name = column.name.capitalized();
        Fact { column, unit: Text::default() }
    }

    /// Words of haselo's own. Programs get the English.
    pub fn phrase(name: Name, text: Text) -> Self {
        Fact::of(Column::phrases(name, [text]))
    }

    /// Text that is the same in every language, such as a word of the game.
    pub fn text(name: Name, text: impl Display) -> Self {
        Fact::of(Column::text(name, [text.to_string()]))
    }

    pub fn integer(name: Name, number: impl AsPrimitive<i128>) -> Self {
        Fact::of(Column::integer(name, [number.as_()]))
    }

    pub fn big(name: Name, number: impl Display) -> Self {
        Fact::of(Column::big(name, [number.to_string()]))
    }

    /// Readers see so many decimals, and CSV has at least six.
    pub fn real(name: Name, number: f64, decimals: usize) -> Self {
        Fact::of(Column::real(name, decimals.max(6), [number]).brief(decimals))
    }

    pub fn percent(name: Name, share: f64, decimals: usize) -> Self {
        Fact::of(Column::percent(name, decimals, [share]))
    }

    pub fn chance(name: Name, share: f64) -> Self {
        Fact::of(Column::chance(name, [share]))
    }

    pub fn boolean(name: Name, truth: bool) -> Self {
        Fact::of(Column::boolean(name, [truth]))
    }

    /// The name that readers see instead of the key.
    #[must_use]
    pub fn label(self, label: Text) -> Self {
        Fact { column: self.column.label(label), ..self }
    }

    /// What readers see after the value: a unit or a remark.
    #[must_use]
    pub fn unit(self, unit: Text) -> Self {
        Fact { unit, ..self }
    }

    pub(super) fn for_readers(&self, lang: Lang) -> String {
        match self.column.value(0) {
            Cell::Empty => "–".to_owned(),
            value => {
                format!("{} {}", value.for_readers(lang), self.unit.get(lang)).trim_end().to_owned()
            }
        }
    }
}
