//! Cheat sheets, in as many columns as the screen or the paper has room for.

use std::io;

use super::{Escaped, Writer};
use crate::report::{Sheet, SheetRow};

impl Writer<'_> {
    pub(super) fn sheet(&mut self, sheet: &Sheet) -> io::Result<()> {
        let clues = sheet.groups.iter().flat_map(|group| &group.rows).flat_map(|row| &row.clues);
        let tiles = clues.map(|clue| clue.letters().count()).max().unwrap_or(0);
        writeln!(self.out, r#"<div class="sheet" style="--tiles:{tiles}">"#)?;
        for group in &sheet.groups {
            if let Some(clue) = &group.clue {
                write!(self.out, "<h3>")?;
                self.tiles(clue)?;
                writeln!(self.out, "</h3>")?;
            }
            writeln!(self.out, "<ul>")?;
            group.rows.iter().try_for_each(|row| self.sheet_row(row))?;
            writeln!(self.out, "</ul>")?;
        }
        writeln!(self.out, "</div>")
    }

    fn sheet_row(&mut self, row: &SheetRow) -> io::Result<()> {
        write!(self.out, "<li><span>")?;
        row.clues.iter().try_for_each(|clue| self.tiles(clue))?;
        let (next, answers) = (Escaped(&row.next), row.answers);
        writeln!(self.out, "</span><strong>{next}</strong><small>{answers}</small></li>")
    }
}
