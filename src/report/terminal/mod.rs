//! The writer for terminals and text files.

mod chart;
mod table;
mod text;

use std::io::{self, Write};

use anstyle::Style;

use super::document::Block;
use super::{Document, Fact, Format};
use crate::text::{Lang, Text};
use text::{Line, width_of, wrap};

/// The width of running text and of charts, and of tables when there is no terminal to ask.
const USUAL_WIDTH: usize = 80;
const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();

/// What the text is shown on. The default is a file: 80 columns and no colour.
#[derive(Clone, Copy, Debug)]
pub struct Screen {
    pub width: usize,
    pub has_colour: bool,
}

impl Default for Screen {
    fn default() -> Self {
        Screen { width: USUAL_WIDTH, has_colour: false }
    }
}

struct Writer<'a> {
    out: &'a mut dyn Write,
    screen: Screen,
    lang: Lang,
}

pub(super) fn write(
    document: &Document,
    lang: Lang,
    screen: Screen,
    out: &mut dyn Write,
) -> io::Result<()> {
    let screen = Screen { width: screen.width.max(40), ..screen };
    Writer { out, screen, lang }.document(document)
}

impl Writer<'_> {
    fn document(&mut self, document: &Document) -> io::Result<()> {
        self.text(&document.title, BOLD)?;
        let mut needs_gap = !document.title.is_empty();
        let blocks: Vec<&Block> = document.blocks(Format::Table).collect();
        for group in blocks.chunk_by(|block, next| block.joins(next)) {
            if needs_gap {
                writeln!(self.out)?;
            }
            self.group(group)?;
            needs_gap = !matches!(group[0], Block::Heading(_) | Block::Parts(..));
        }
        Ok(())
    }

    fn group(&mut self, group: &[&Block]) -> io::Result<()> {
        let names = group.iter().filter_map(|block| block.as_fact()).map(|fact| &fact.column.name);
        let label_width = names.map(|name| width_of(name.label(self.lang))).max().unwrap_or(0);
        group.iter().try_for_each(|block| match block {
            Block::Heading(text) => self.text(text, BOLD),
            Block::Paragraph(text) => self.text(text, Style::new()),
            Block::Tiles(tiles) => self.print(self.line().tiles(tiles)),
            Block::Fact(fact) => self.fact(fact, label_width),
            Block::Table { table, .. } => self.table(table),
            Block::Chart(chart) => self.chart(chart),
            Block::Parts(_, parts) => parts.iter().try_for_each(|part| {
                self.document(part)?;
                writeln!(self.out)
            }),
            Block::Data(..) | Block::Sheet(_) => Ok(()),
        })
    }

    fn text(&mut self, text: &Text, style: Style) -> io::Result<()> {
        let width = self.text_width();
        let mut lines = text.get(self.lang).lines().flat_map(|line| wrap(line, width));
        lines.try_for_each(|line| self.print(self.line().styled(&line, style)))
    }

    fn fact(&mut self, fact: &Fact, label_width: usize) -> io::Result<()> {
        let indent = label_width + 2;
        let room = self.text_width().saturating_sub(indent).max(20);
        let mut label = fact.column.name.label(self.lang);
        for part in wrap(&fact.for_readers(self.lang), room) {
            self.print(self.line().text(std::mem::take(&mut label)).pad_to(indent).text(&part))?;
        }
        Ok(())
    }

    fn text_width(&self) -> usize {
        self.screen.width.min(USUAL_WIDTH)
    }

    fn line(&self) -> Line {
        Line::new(self.screen.has_colour)
    }

    fn print(&mut self, line: &Line) -> io::Result<()> {
        writeln!(self.out, "{}", line.as_str())
    }
}
