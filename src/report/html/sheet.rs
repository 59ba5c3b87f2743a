//! Cheat sheets, in as many columns as the screen or the paper has room for.

use std::io;

use super::{Escaped, Writer};
use crate::feedback::{Colour, Pattern};
use crate::report::wording::{meaning, sheet_index, to_index, won};
use crate::report::{SheetGroup, SheetRow, Tiles};

/// So many rows at most stand under one heading, and are kept in one column with it.
const SHORT_GROUP: usize = 24;
/// So many rows fit a printed page in a larger type.
const SHORT_SHEET: usize = 170;

/// The tiles by which the index is folded.
fn start(clue: &Tiles) -> impl Iterator<Item = (&str, Option<Colour>)> {
    clue.letters().take(2)
}

fn anchor(clue: &Tiles) -> String {
    let colours = Pattern::from_colours(clue.letters().filter_map(|(_, colour)| colour));
    colours.to_string().replace('.', "-")
}

impl Writer<'_> {
    pub(super) fn sheet(&mut self, groups: &[SheetGroup]) -> io::Result<()> {
        let clues = groups.iter().flat_map(|group| &group.rows).flat_map(|row| &row.clues);
        let headings = groups.iter().flat_map(|group| &group.clue);
        let example = clues.chain(headings).next();
        let letters = Vec::from_iter(example.into_iter().flat_map(Tiles::letters));
        let lines = groups.iter().map(|it| it.rows.len() + 2 * it.clue.iter().len());
        let short = if lines.sum::<usize>() <= SHORT_SHEET { " short" } else { "" };
        self.sheet_key(letters.first().map_or("", |&(letter, _)| letter))?;
        self.sheet_index(groups)?;
        writeln!(self.out, r#"<div class="sheet{short}" style="--tiles:{}">"#, letters.len())?;
        groups.iter().try_for_each(|group| self.sheet_group(group))?;
        writeln!(self.out, "</div>")
    }

    fn sheet_key(&mut self, letter: &str) -> io::Result<()> {
        writeln!(self.out, r#"<ul class="legend">"#)?;
        for colour in [Colour::Grey, Colour::Yellow, Colour::Green] {
            let pattern = Some(Pattern::from_colours([colour]));
            write!(self.out, "<li>")?;
            self.tiles(&Tiles::of(letter.to_owned(), vec![letter.to_owned()], pattern))?;
            writeln!(self.out, "{}</li>", self.escaped(&meaning(colour)))?;
        }
        writeln!(self.out, "</ul>")
    }

    /// Two taps lead to any heading: its first colours, and then all of them.
    fn sheet_index(&mut self, groups: &[SheetGroup]) -> io::Result<()> {
        let headings = Vec::from_iter(groups.iter().flat_map(|group| &group.clue));
        let Some(first) = headings.first() else { return Ok(()) };
        writeln!(self.out, r#"<nav id="index" style="--tiles:{}">"#, first.letters().count())?;
        self.element("p", &sheet_index())?;
        for fold in headings.chunk_by(|a, b| start(a).eq(start(b))) {
            let letters = Vec::from_iter(start(fold[0]).map(|(letter, _)| letter.to_owned()));
            let colours = Pattern::from_colours(start(fold[0]).filter_map(|(_, colour)| colour));
            write!(self.out, r#"<details name="index"><summary>"#)?;
            self.tiles(&Tiles::of(letters.concat(), letters, Some(colours)))?;
            writeln!(self.out, "…</summary><div>")?;
            for clue in fold {
                write!(self.out, r##"<a href="#{}">"##, anchor(clue))?;
                self.tiles(clue)?;
                writeln!(self.out, "</a>")?;
            }
            writeln!(self.out, "</div></details>")?;
        }
        writeln!(self.out, "</nav>")
    }

    fn sheet_group(&mut self, group: &SheetGroup) -> io::Result<()> {
        // A long group repeats its heading, so that no column of rows is far from one.
        let rows_at_once = if group.clue.is_some() { SHORT_GROUP } else { usize::MAX };
        for (part, rows) in group.rows.chunks(rows_at_once).enumerate() {
            write!(self.out, "<div>")?;
            if let Some(clue) = &group.clue {
                match part {
                    0 => write!(self.out, r#"<h3 id="{}">"#, anchor(clue)),
                    _ => write!(self.out, "<h3>"),
                }?;
                self.tiles(clue)?;
                write!(self.out, r##"<a href="#index">{}</a></h3>"##, self.escaped(&to_index()))?;
            }
            writeln!(self.out, "<ul>")?;
            rows.iter().try_for_each(|row| self.sheet_row(row))?;
            writeln!(self.out, "</ul></div>")?;
        }
        Ok(())
    }

    fn sheet_row(&mut self, row: &SheetRow) -> io::Result<()> {
        write!(self.out, "<li><span>")?;
        row.clues.iter().try_for_each(|clue| self.tiles(clue))?;
        match &row.next[..] {
            "" => write!(self.out, "</span><em>{}</em>", self.escaped(&won())),
            next => write!(self.out, "</span><strong>{}</strong>", Escaped(next)),
        }?;
        writeln!(self.out, "<small>{}</small></li>", row.answers)
    }
}
