//! What the SVG charts share: axes and legends.
//!
//! A plot has no `viewBox`. Its shapes are placed in percentages and its labels hang outside it,
//! so it stretches to any width while the text keeps its size, even on a phone.

use std::fmt;
use std::io;

use super::{Escaped, Writer};
use crate::report::chart::Frame;
use crate::text::Text;

/// A share of a plot's width or height.
#[derive(Clone, Copy)]
pub(super) struct Percent(pub f64);

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2}%", self.0 * 100.0)
    }
}

/// Opens a layer whose coordinates run from 0 to 100, for paths, which take no percentages.
pub(super) const STRETCHED: &str = r#"<svg viewBox="0 0 100 100" preserveAspectRatio="none">"#;

/// A legend's sample of each line style in the style sheet.
pub(super) const LINE_SAMPLES: [&str; 4] = [
    r#"<path class="line s0" d="M0 7H28"/>"#,
    r#"<path class="line s1" d="M0 7H28"/>"#,
    r#"<path class="line s2" d="M0 7H28"/>"#,
    r#"<path class="line s3" d="M0 7H28"/>"#,
];

/// How many characters of labels fit in a line under a plot on a phone.
const LABEL_ROOM: usize = 38;
const LINE_HEIGHT: usize = 14;

/// The number of lines that these evenly spaced labels need.
pub(super) fn lines_for<'a>(labels: impl ExactSizeIterator<Item = &'a String>) -> usize {
    let count = labels.len();
    let widest = labels.map(|label| label.chars().count()).max().unwrap_or(0);
    (count * (widest + 1)).div_ceil(LABEL_ROOM).max(1)
}

/// Each tick's share of the axis, and its text.
pub(super) type Ticks = [(f64, String)];

impl Writer<'_> {
    /// Opens an `svg` element that screen readers announce by its title.
    pub(super) fn open_svg(&mut self, title: &Text, attributes: fmt::Arguments) -> io::Result<()> {
        writeln!(self.out, r#"<svg role="img" aria-label="{}" {attributes}>"#, self.escaped(title))
    }

    /// Draws the axes, and then the content over them.
    pub(super) fn plot(
        &mut self,
        frame: &Frame,
        (x_ticks, y_ticks): (&Ticks, &Ticks),
        content: &dyn Fn(&mut Self) -> io::Result<()>,
    ) -> io::Result<()> {
        let widest = y_ticks.iter().map(|(_, text)| text.chars().count()).max().unwrap_or(0);
        let margin = 8 * widest + 14;
        let lines = lines_for(x_ticks.iter().map(|(_, text)| text));
        let foot = 25 + lines * LINE_HEIGHT;
        write!(self.out, r#"<div class="plot" style="padding:30px 16px {foot}px {margin}px">"#)?;
        self.open_svg(&frame.title, format_args!(r#"width="100%" height="230""#))?;
        for (share, text) in y_ticks {
            let y = Percent(1.0 - share);
            writeln!(self.out, r#"<line class="grid" x2="100%" y1="{y}" y2="{y}"/>"#)?;
            writeln!(self.out, r#"<text class="end" x="-8" y="{y}" dy="4">{text}</text>"#)?;
        }
        for (index, (share, text)) in x_ticks.iter().enumerate() {
            let (x, text, dy) = (Percent(*share), Escaped(text), 19 + index % lines * LINE_HEIGHT);
            writeln!(self.out, r#"<line class="axis" x1="{x}" x2="{x}" y1="100%" y2="102%"/>"#)?;
            writeln!(self.out, r#"<text x="{x}" y="100%" dy="{dy}">{text}</text>"#)?;
        }
        let (x_label, y_label) = (self.escaped(&frame.x_label), self.escaped(&frame.y_label));
        writeln!(self.out, r#"<text class="name" x="50%" y="100%" dy="{foot}">{x_label}</text>"#)?;
        writeln!(self.out, r#"<text class="name start" x="-{margin}" y="-16">{y_label}</text>"#)?;
        content(self)?;
        writeln!(self.out, r#"<line class="axis" x2="100%" y1="100%" y2="100%"/></svg></div>"#)
    }

    /// Each entry is a sample, drawn in 28 by 14 pixels, and its meaning.
    pub(super) fn legend(&mut self, entries: &[(&str, Text)]) -> io::Result<()> {
        write!(self.out, r#"<ul class="legend">"#)?;
        for (sample, meaning) in entries {
            write!(
                self.out,
                r#"<li><svg width="28" height="14" aria-hidden="true">{sample}</svg>"#
            )?;
            write!(self.out, "{}</li>", self.escaped(meaning))?;
        }
        writeln!(self.out, "</ul>")
    }
}
