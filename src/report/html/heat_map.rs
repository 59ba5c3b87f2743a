//! Heat maps: one hue, and the value written in each cell.

use std::io;
use std::ops::Range;

use super::plot::Percent;
use super::{Escaped, Writer};
use crate::report::HeatMap;

const ROW_HEIGHT: usize = 24;
const MIN_CELL_WIDTH: usize = 46;
/// A map with more rows is cut in two, to stand side by side where there is room.
const MAX_UNCUT_ROWS: usize = 16;
/// As many as fit a phone.
const MAX_UNCUT_COLUMNS: usize = 6;
/// The number of shades in the style sheet, besides that of nothing.
const SHADES: f64 = 7.0;

impl Writer<'_> {
    pub(super) fn heat_map(&mut self, map: &HeatMap) -> io::Result<()> {
        let halves = if map.rows.len() > MAX_UNCUT_ROWS { 2 } else { 1 };
        let blocks = map.columns.len().div_ceil(MAX_UNCUT_COLUMNS).max(1);
        let width = map.columns.len().div_ceil(blocks).max(1);
        write!(self.out, r#"<div class="heat">"#)?;
        for rows in map.rows.chunks(map.rows.len().div_ceil(halves).max(1)) {
            for first in (0..map.columns.len()).step_by(width) {
                self.heat_block(map, rows, first..map.columns.len().min(first + width))?;
            }
        }
        writeln!(self.out, "</div>")
    }

    fn heat_block(
        &mut self,
        map: &HeatMap,
        rows: &[(String, Vec<f64>)],
        columns: Range<usize>,
    ) -> io::Result<()> {
        let (width, height) = (columns.len() * MIN_CELL_WIDTH, rows.len() * ROW_HEIGHT);
        let across = |cells: f64| Percent(cells / columns.len() as f64);
        write!(self.out, r#"<div style="min-width:{width}px">"#)?;
        self.open_svg(&map.frame.title, format_args!(r#"width="100%" height="{height}""#))?;
        let (x_label, y_label) =
            (self.escaped(&map.frame.x_label), self.escaped(&map.frame.y_label));
        writeln!(self.out, r#"<text class="name" x="50%" y="-26">{x_label}</text>"#)?;
        writeln!(self.out, r#"<text class="name end" x="-4" y="-8">{y_label}</text>"#)?;
        for (column, label) in map.columns[columns.clone()].iter().enumerate() {
            let x = across(column as f64 + 0.5);
            writeln!(self.out, r#"<text x="{x}" y="-8">{}</text>"#, Escaped(label))?;
        }
        let (largest, width) = (map.largest(), across(1.0));
        for (row, (label, values)) in rows.iter().enumerate() {
            let (top, base) = (row * ROW_HEIGHT, row * ROW_HEIGHT + 16);
            writeln!(
                self.out,
                r#"<text class="row end" x="-10" y="{base}">{}</text>"#,
                Escaped(label)
            )?;
            for (column, &value) in values[columns.clone()].iter().enumerate() {
                // The root keeps the many small values apart.
                let shade = ((value / largest).sqrt() * SHADES).round() as usize;
                let (left, middle) = (across(column as f64), across(column as f64 + 0.5));
                let text = map.frame.value_text(value, self.lang);
                writeln!(
                    self.out,
                    r#"<g class="h{shade}"><rect x="{left}" y="{top}" width="{width}" height="{ROW_HEIGHT}"/><text x="{middle}" y="{base}">{}</text></g>"#,
                    Escaped(&text)
                )?;
            }
        }
        writeln!(self.out, "</svg></div>")
    }
}
