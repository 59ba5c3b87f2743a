//! Tables.

use std::io;

use super::{Escaped, Writer};
use crate::report::value::Value;
use crate::report::{Column, Format, Table};

/// A table with more rows than this, and few columns, is printed in columns like a newspaper.
const LONG: usize = 60;
const NARROW: usize = 4;

impl Writer<'_> {
    pub(super) fn table(&mut self, table: &Table) -> io::Result<()> {
        let (columns, rows) = (table.columns(Format::Html), table.row_count());
        let long = if rows > LONG && columns.len() <= NARROW { " long" } else { "" };
        write!(self.out, "<div class=\"table{long}\"><table>\n<thead><tr>")?;
        for column in &columns {
            write!(
                self.out,
                "<th{}>{}</th>",
                class_of(column),
                Escaped(column.name.label(self.lang))
            )?;
        }
        writeln!(self.out, "</tr></thead>\n<tbody>")?;
        for row in 0..rows {
            write!(self.out, "<tr>")?;
            columns.iter().try_for_each(|column| self.cell(column, row))?;
            writeln!(self.out, "</tr>")?;
        }
        writeln!(self.out, "</tbody>\n</table></div>")
    }

    fn cell(&mut self, column: &Column, row: usize) -> io::Result<()> {
        write!(self.out, "<td{}>", class_of(column))?;
        match column.value(row) {
            Value::Tiles(tiles) => self.tiles(tiles),
            Value::Bar(share) => write!(self.out, r#"<i style="width:{:.1}%"></i>"#, share * 100.0),
            value => write!(self.out, "{}", Escaped(&value.for_readers(self.lang))),
        }?;
        write!(self.out, "</td>")
    }
}

fn class_of(column: &Column) -> &'static str {
    match column {
        _ if column.is_numeric() => " class=\"n\"",
        _ if column.is_bar() => " class=\"meter\"",
        _ => "",
    }
}
