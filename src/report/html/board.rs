//! A board: a winding track with arrows or, if it is very long, a line with arcs.

use std::io;

use super::plot::{LINE_SAMPLES, STRETCHED};
use super::{Escaped, Writer};
use crate::report::chart::{Frame, Scale};
use crate::report::{BoardChart, wording as say};

/// A longer board has no room for the numbers of its fields.
const MAX_WINDING: usize = 400;
const PER_ROW: usize = 10;
/// The distance between the middles of two fields.
const PITCH: f64 = 44.0;
const FIELD: f64 = 38.0;

/// Forward jumps have the first line style, and backward ones the second.
fn style_of((from, to): (usize, usize)) -> &'static str {
    if to > from { "s0" } else { "s1" }
}

/// The middle of a field. The track starts at the bottom left and turns at the end of each row.
fn middle(field: usize, last: usize) -> (f64, f64) {
    let (row, place) = (field / PER_ROW, field % PER_ROW);
    let column = if row % 2 == 0 { place } else { PER_ROW - 1 - place };
    ((column as f64 + 0.5) * PITCH, ((last / PER_ROW).saturating_sub(row) as f64 + 0.5) * PITCH)
}

impl Writer<'_> {
    pub(super) fn board(&mut self, board: &BoardChart) -> io::Result<()> {
        if board.last <= MAX_WINDING { self.winding(board) } else { self.straight(board) }?;
        self.legend(&[(LINE_SAMPLES[0], say::forward()), (LINE_SAMPLES[1], say::back())])
    }

    fn winding(&mut self, board: &BoardChart) -> io::Result<()> {
        let last = board.last;
        let (width, height) = (PER_ROW as f64 * PITCH, (last / PER_ROW + 1) as f64 * PITCH);
        self.open_svg(
            &board.title,
            format_args!(r#"class="board" viewBox="0 0 {width} {height}""#),
        )?;
        let track = (0..=last).map(|field| middle(field, last)).map(|(x, y)| format!("{x},{y} "));
        writeln!(self.out, r#"<polyline class="track" points="{}"/>"#, String::from_iter(track))?;
        for field in 0..=last {
            let class = match board.jumps.iter().find(|(from, _)| *from == field) {
                Some(&jump) => style_of(jump),
                None if field == 0 || field == last => "terminus",
                None => "plain",
            };
            let (x, y) = middle(field, last);
            let (x, y) = (x - FIELD / 2.0, y - FIELD / 2.0);
            writeln!(
                self.out,
                r#"<rect class="{class}" x="{x}" y="{y}" width="{FIELD}" height="{FIELD}" rx="6"/>"#
            )?;
        }
        board.jumps.iter().try_for_each(|&jump| self.arrow(jump, last))?;
        for field in 0..=last {
            let (x, y) = middle(field, last);
            writeln!(self.out, r#"<text x="{x}" y="{y}" dy="5">{field}</text>"#)?;
        }
        for (field, sign) in &board.marks {
            let ((x, y), sign) = (middle(*field, last), Escaped(sign));
            writeln!(
                self.out,
                r#"<text class="mark end" x="{x}" y="{y}" dx="17" dy="-8">{sign}</text>"#
            )?;
        }
        writeln!(self.out, "</svg>")?;
        if !board.marks.is_empty() {
            self.element("p", &board.marks_legend)?;
        }
        Ok(())
    }

    /// A bent arrow that stops short of both fields' numbers.
    fn arrow(&mut self, jump: (usize, usize), last: usize) -> io::Result<()> {
        let ((x, y), end) = (middle(jump.0, last), middle(jump.1, last));
        let (dx, dy) = (end.0 - x, end.1 - y);
        let length = (dx * dx + dy * dy).sqrt().max(1.0);
        // In these coordinates the arrow runs along the x axis.
        let (cos, sin) = (dx / length, dy / length);
        let (tip, bend) = (length - 11.0, (length / 6.0).min(30.0));
        let style = style_of(jump);
        writeln!(
            self.out,
            r#"<g transform="matrix({cos:.4} {sin:.4} {:.4} {cos:.4} {x} {y})"><title>{} → {}</title><path class="line {style}" d="M11 0Q{:.1} {bend:.1} {:.1} 0"/><path class="{style}" d="M{tip:.1} 0l-9 -4v9z"/></g>"#,
            -sin,
            jump.0,
            jump.1,
            length / 2.0 - 4.0,
            tip - 8.0,
        )
    }

    fn straight(&mut self, board: &BoardChart) -> io::Result<()> {
        let scale = Scale::between(0.0, board.last as f64, true);
        let x_label = say::field();
        let frame = Frame { title: board.title.clone(), x_label, ..Frame::default() };
        let longest = board.jumps.iter().map(|(from, to)| from.abs_diff(*to)).max().unwrap_or(1);
        self.plot(&frame, (&scale.ticks(self.lang), &[]), &|writer| {
            writeln!(writer.out, "{STRETCHED}")?;
            for &(from, to) in &board.jumps {
                let [start, end] = [from, to].map(|field| scale.share(field as f64) * 100.0);
                let top = 90.0 - 120.0 * from.abs_diff(to) as f64 / longest as f64;
                writeln!(
                    writer.out,
                    r#"<path class="line {}" d="M{start:.2} 100C{start:.2} {top:.1} {end:.2} {top:.1} {end:.2} 100"><title>{from} → {to}</title></path>"#,
                    style_of((from, to))
                )?;
            }
            writeln!(writer.out, "</svg>")
        })
    }
}
