//! A keyboard whose lit keys carry a number.

use std::io;

use super::{Escaped, Writer};
use crate::report::Keyboard;

const KEY_WIDTH: usize = 30;
const KEY_HEIGHT: usize = 38;
const GAP: usize = 4;

impl Writer<'_> {
    pub(super) fn keyboard(&mut self, keyboard: &Keyboard) -> io::Result<()> {
        let widest = keyboard.rows.iter().map(Vec::len).max().unwrap_or(0);
        let (across, down) = (KEY_WIDTH + GAP, KEY_HEIGHT + GAP);
        let (width, height) = (widest * across, keyboard.rows.len() * down);
        let attributes = format_args!(r#"class="keyboard" viewBox="0 0 {width} {height}""#);
        self.open_svg(&keyboard.title, attributes)?;
        for (row, keys) in keyboard.rows.iter().enumerate() {
            for (column, (letter, number)) in keys.iter().enumerate() {
                let (x, y) = ((widest - keys.len()) * across / 2 + column * across, row * down);
                let class = if number.is_some() { " class=\"lit\"" } else { "" };
                write!(self.out, r#"<g{class} transform="translate({x} {y})">"#)?;
                write!(self.out, r#"<rect width="{KEY_WIDTH}" height="{KEY_HEIGHT}" rx="5"/>"#)?;
                write!(self.out, r#"<text x="15" y="21">{}</text>"#, Escaped(letter))?;
                if let Some(number) = number {
                    write!(self.out, r#"<text class="order" x="24" y="34">{number}</text>"#)?;
                }
                writeln!(self.out, "</g>")?;
            }
        }
        writeln!(self.out, "</svg>")
    }
}
