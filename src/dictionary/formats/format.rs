//! What the reader of a format does.

use crate::dictionary::collector::Collector;
use crate::dictionary::columns::Columns;
use crate::dictionary::filter::Filter;
use crate::dictionary::{Layout, NamedList, ReadError};

/// A text whose format is known, ready to be read any number of times.
pub trait Format {
    fn layout(&self) -> Layout;

    /// Collects the entries, each with its cell in the column `numbers` if that is given.
    fn read<'f>(
        &self,
        filter: &'f Filter,
        numbers: Option<usize>,
    ) -> Result<Collector<'f>, ReadError>;

    /// The columns and the place of the words among them, if the words have one of their own.
    fn columns(&self) -> Option<(&Columns, usize)> {
        None
    }

    /// The lists among which a guess has chosen.
    fn lists(&self) -> Vec<NamedList> {
        Vec::new()
    }
}
