//! The JSON writer. It streams, a key or a row to a line, so that a long table needs no memory.

use std::io::{self, Write};

use super::cell::Cell;
use super::document::Block;
use super::{Document, Fact, Format, Table};

pub(super) fn write(document: &Document, out: &mut dyn Write) -> io::Result<()> {
    out.write_all(b"{")?;
    let mut separator = "";
    for block in document.blocks(Format::Json) {
        let mut write_key = |key: &str| {
            write!(out, "{}\n  {}: ", std::mem::replace(&mut separator, ","), quoted(key))
        };
        match block {
            Block::Fact(Fact { column, .. }) => {
                write_key(column.name.key()).and_then(|()| write_value(&column.value(0), out))
            }
            Block::Data(key, value) => write_key(key).and_then(|()| write!(out, "{value}")),
            Block::Table { table, .. } => {
                write_key(&table.key).and_then(|()| write_table(table, out))
            }
            _ => Ok(()),
        }?;
    }
    out.write_all(b"\n}\n")
}

fn write_table(table: &Table, out: &mut dyn Write) -> io::Result<()> {
    if table.row_count() == 0 {
        return out.write_all(b"[]");
    }
    let columns = table.columns(Format::Json);
    let keys: Vec<String> = columns.iter().map(|column| quoted(column.name.key())).collect();
    for row in 0..table.row_count() {
        write!(out, "{}\n    {{", if row == 0 { '[' } else { ',' })?;
        for (index, (key, column)) in keys.iter().zip(&columns).enumerate() {
            write!(out, "{}{key}: ", if index == 0 { "" } else { ", " })?;
            write_value(&column.value(row), out)?;
        }
        out.write_all(b"}")?;
    }
    out.write_all(b"\n  ]")
}

fn write_value(value: &Cell, out: &mut dyn Write) -> io::Result<()> {
    match value {
        Cell::Empty | Cell::Bar(_) => out.write_all(b"null"),
        Cell::Real { number, .. } => write!(out, "{number:?}"),
        Cell::Text(_) | Cell::Phrase(_) | Cell::Tiles(_) => {
            Ok(serde_json::to_writer(out, &value.for_programs())?)
        }
        _ => out.write_all(value.for_programs().as_bytes()),
    }
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// The app gets a word with its tiles and a sentence in both languages. Programs get a string.
pub(super) fn plain(value: serde_json::Value) -> serde_json::Value {
    use serde_json::Value::{Array, Object};
    match value {
        Array(items) => items.into_iter().map(plain).collect(),
        Object(fields) if fields.keys().eq(["text", "tiles"]) => fields["text"].clone(),
        Object(fields) if fields.keys().eq(["en", "pl"]) => fields["en"].clone(),
        Object(fields) => fields.into_iter().map(|(key, value)| (key, plain(value))).collect(),
        other => other,
    }
}
