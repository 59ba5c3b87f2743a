//! The writer of self-contained pages: no script, and nothing to fetch.

mod bars;
mod board;
mod curves;
mod heat_map;
mod keyboard;
mod plot;
mod sheet;
mod table;

use std::fmt;
use std::io::{self, Write};

use crate::feedback::Colour;

use super::chart::Chart;
use super::document::Block;
use super::{Document, Format, Layout, Tiles, printable};
use crate::text::{Lang, Text};

const HEAD: &str = r#"<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">"#;

const STYLE: &str = concat!(include_str!("page.css"), include_str!("sheet.css"));

/// Text that stays text in an element or in a quoted attribute.
struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        printable(self.0).chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            _ => fmt::Write::write_char(f, character),
        })
    }
}

struct Writer<'a> {
    out: &'a mut dyn Write,
    lang: Lang,
}

pub(super) fn write(document: &Document, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
    let title =
        Escaped(if document.title.is_empty() { "haselo" } else { document.title.get(lang) });
    writeln!(out, "<!doctype html>\n<html lang=\"{}\">", lang.code())?;
    writeln!(out, "<head>\n{HEAD}\n<title>{title}</title>")?;
    writeln!(out, "<style>\n{STYLE}</style>\n</head>")?;
    writeln!(out, "<body>\n<main>\n<h1>{title}</h1>")?;
    Writer { out, lang }.blocks(document)?;
    writeln!(out, "</main>\n</body>\n</html>")
}

impl Writer<'_> {
    fn escaped<'t>(&self, text: &'t Text) -> Escaped<'t> {
        Escaped(text.get(self.lang))
    }

    /// A line with an element that holds only this text.
    fn element(&mut self, tag: &str, text: &Text) -> io::Result<()> {
        writeln!(self.out, "<{tag}>{}</{tag}>", self.escaped(text))
    }

    fn blocks(&mut self, document: &Document) -> io::Result<()> {
        let blocks: Vec<&Block> = document.blocks(Format::Html).collect();
        for group in blocks.chunk_by(|block, next| block.joins(next)) {
            let (open, close) = match group[0] {
                Block::Fact(_) => ("<dl>\n", "</dl>\n"),
                Block::Tiles(_) => ("<div class=\"stack\">", "</div>\n"),
                _ => ("", ""),
            };
            write!(self.out, "{open}")?;
            group.iter().try_for_each(|block| self.block(block))?;
            write!(self.out, "{close}")?;
        }
        Ok(())
    }

    fn block(&mut self, block: &Block) -> io::Result<()> {
        match block {
            Block::Heading(text) => self.element("h2", text),
            Block::Paragraph(text) => {
                let lines: Vec<_> =
                    text.get(self.lang).lines().map(|line| Escaped(line).to_string()).collect();
                writeln!(self.out, "<p>{}</p>", lines.join("<br>"))
            }
            Block::Tiles(tiles) => self.tiles(tiles),
            Block::Fact(fact) => {
                let (label, value) =
                    (Escaped(fact.column.name.label(self.lang)), fact.for_readers(self.lang));
                writeln!(self.out, "<dt>{label}</dt><dd>{}</dd>", Escaped(&value))
            }
            Block::Table { table, .. } => self.table(table),
            Block::Sheet(groups) => self.sheet(groups),
            Block::Chart(chart) => self.chart(chart),
            Block::Parts(layout, parts) => self.parts(*layout, parts),
            Block::Data(..) => Ok(()),
        }
    }

    fn parts(&mut self, layout: Layout, parts: &[Document]) -> io::Result<()> {
        let (class, part_tag, title_tag) = match layout {
            Layout::Banner => ("banner", "section", "h2"),
            Layout::Cards => ("cards", "section", "h3"),
            Layout::Panels => ("panels", "section", "h3"),
            Layout::Folds => ("folds", "details", "summary"),
        };
        writeln!(self.out, "<div class=\"{class}\">")?;
        for (index, part) in parts.iter().enumerate() {
            let open = if layout == Layout::Folds && index == 0 { " open" } else { "" };
            writeln!(self.out, "<{part_tag}{open}>")?;
            if !part.title.is_empty() {
                self.element(title_tag, &part.title)?;
            }
            self.blocks(part)?;
            writeln!(self.out, "</{part_tag}>")?;
        }
        writeln!(self.out, "</div>")
    }

    fn tiles(&mut self, tiles: &Tiles) -> io::Result<()> {
        let label = tiles.to_string();
        write!(self.out, r#"<span class="tiles" role="img" aria-label="{}">"#, Escaped(&label))?;
        for (letter, colour) in tiles.letters() {
            let class = colour.map_or("", |colour| match colour {
                Colour::Green => " class=\"green\"",
                Colour::Yellow => " class=\"yellow\"",
                Colour::Grey => " class=\"grey\"",
            });
            write!(self.out, "<b{class}>{}</b>", Escaped(letter))?;
        }
        write!(self.out, "</span>")
    }

    fn chart(&mut self, chart: &Chart) -> io::Result<()> {
        writeln!(self.out, "<figure>")?;
        self.element("figcaption", chart.title())?;
        match chart {
            Chart::Bars(bars) => self.bars(bars),
            Chart::Curves(curves) => self.curves(curves),
            Chart::HeatMap(map) => self.heat_map(map),
            Chart::Board(board) => self.board(board),
            Chart::Keyboard(keyboard) => self.keyboard(keyboard),
        }?;
        writeln!(self.out, "</figure>")
    }
}
