//! Tables.

use super::{Column, Format};

/// Columns under one JSON key. A column that is shorter than the others ends in empty cells.
pub struct Table {
    pub(super) key: String,
    pub(super) columns: Vec<Column>,
}

impl Table {
    pub fn new(key: impl Into<String>) -> Self {
        Table { key: key.into(), columns: Vec::new() }
    }

    #[must_use]
    #[inline(never)]
    pub fn with(mut self, column: Column) -> Self {
        self.columns.push(column);
        self
    }

    /// Adds any number of columns, such as one that may be missing.
    #[must_use]
    pub fn with_each(self, columns: impl IntoIterator<Item = Column>) -> Self {
        columns.into_iter().fold(self, Table::with)
    }

    pub(super) fn columns(&self, format: Format) -> Vec<&Column> {
        self.columns.iter().filter(|column| column.suits(format)).collect()
    }

    pub(super) fn row_count(&self) -> usize {
        self.columns.iter().map(Column::len).max().unwrap_or(0)
    }
}
