//! The CSV writer.

use std::io::{self, Write};

use super::cell::Cell;
use super::document::Block;
use super::{Document, Format, printable};
use crate::input::guarded;

pub(super) fn write(document: &Document, out: &mut dyn Write) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    write_records(document, &mut writer).map_err(|error| match error.into_kind() {
        // Keeps the kind of the error, by which a closed pipe is known.
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    })?;
    writer.flush()
}

fn write_records(document: &Document, writer: &mut csv::Writer<impl Write>) -> csv::Result<()> {
    let main_table = document.blocks(Format::Csv).find_map(|block| match block {
        Block::Table { table, is_main: true } => Some(table),
        _ => None,
    });
    let facts = document.blocks(Format::Csv).filter_map(Block::as_fact);
    let (columns, rows) = match main_table {
        Some(table) => (table.columns(Format::Csv), table.row_count()),
        None => (facts.map(|fact| &fact.column).collect(), 1),
    };
    write_row(columns.iter().map(|column| Cell::Text(column.name.key())), writer)?;
    (0..rows).try_for_each(|row| write_row(columns.iter().map(|column| column.value(row)), writer))
}

fn write_row<'a>(
    values: impl Iterator<Item = Cell<'a>>,
    writer: &mut csv::Writer<impl Write>,
) -> csv::Result<()> {
    for value in values {
        let field = value.for_programs();
        let field = printable(&field);
        let is_text = value.is_text() || matches!(value, Cell::Tiles(_));
        writer.write_field(if is_text { guarded(&field) } else { field[..].into() }.as_bytes())?;
    }
    writer.write_record(None::<&[u8]>)
}
