//! Measuring, wrapping and colouring text.

use std::iter::repeat_n;

use crate::feedback::Colour;
use anstyle::{Ansi256Color, AnsiColor, Style};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::{BOLD, DIM};
use crate::report::{Tiles, printable};

const BAR: Style = AnsiColor::Cyan.on_default();

/// The number of columns that the text takes.
pub(super) fn width_of(text: &str) -> usize {
    printable(text).width()
}

/// Breaks a line at spaces, and inside a word that is too long by itself.
pub(super) fn wrap(text: &str, width: usize) -> Vec<String> {
    let (mut lines, mut line, mut used) = (Vec::new(), String::new(), 0);
    for word in printable(text).split_inclusive(' ') {
        let is_too_long = word.trim_end().width() > width;
        let pieces = if is_too_long { word.graphemes(true).collect() } else { vec![word] };
        for piece in pieces {
            if used > 0 && used + piece.trim_end().width() > width {
                lines.push(std::mem::take(&mut line).trim_end().to_owned());
                used = 0;
            }
            line.push_str(piece);
            used += piece.width();
        }
    }
    lines.push(line);
    lines
}

/// A line under construction, which knows its width whatever its colours.
pub(super) struct Line {
    text: String,
    width: usize,
    has_colour: bool,
}

impl Line {
    pub fn new(has_colour: bool) -> Self {
        Line { text: String::new(), width: 0, has_colour }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn as_str(&self) -> &str {
        self.text.trim_end()
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        self.styled(text, Style::new())
    }

    pub fn styled(&mut self, text: &str, style: Style) -> &mut Self {
        let text = printable(text);
        self.width += text.width();
        if self.has_colour && !style.is_plain() && !text.is_empty() {
            self.text += &format!("{style}{text}{style:#}");
        } else {
            self.text += &text;
        }
        self
    }

    pub fn pad_to(&mut self, column: usize) -> &mut Self {
        self.text.extend(repeat_n(' ', column.saturating_sub(self.width)));
        self.width = self.width.max(column);
        self
    }

    /// Text that ends at the column.
    pub fn right(&mut self, text: &str, column: usize, style: Style) -> &mut Self {
        self.pad_to(column.saturating_sub(width_of(text))).styled(text, style)
    }

    /// A bar that fills this share of so many columns.
    pub fn bar(&mut self, share: f64, width: usize) -> &mut Self {
        let eighths = (share * (8 * width) as f64).round() as usize;
        let tip = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
        self.styled(&("█".repeat(eighths / 8) + tip), BAR)
    }

    /// The colours always follow in writing, for those who cannot see or tell them apart.
    pub fn tiles(&mut self, tiles: &Tiles) -> &mut Self {
        if self.has_colour {
            for (letter, colour) in tiles.letters() {
                self.styled(&format!(" {letter} "), tile_style(colour));
            }
        } else {
            self.text(tiles.spelling());
        }
        match tiles.pattern {
            Some(pattern) => self.text(" ").styled(&pattern.to_string(), DIM),
            None => self,
        }
    }
}

fn tile_style(colour: Option<Colour>) -> Style {
    let (text, background) = match colour {
        Some(Colour::Green) => (231, 28),
        Some(Colour::Yellow) => (16, 220),
        Some(Colour::Grey) => (231, 240),
        None => return BOLD.invert(),
    };
    Ansi256Color(text).on(Ansi256Color(background)).bold()
}
