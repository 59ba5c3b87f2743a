//! Charts drawn with characters.

use std::io;

use anstyle::{AnsiColor, Style};

use super::text::width_of;
use super::{BOLD, DIM, Writer};
use crate::report::chart::{Bar, Chart};
use crate::report::{Bars, BoardChart, Column, Curves, HeatMap, Keyboard, Table, wording as say};
use crate::text::{Name, Text};

const MAX_BARS: usize = 32;
const PLOT_HEIGHT: usize = 21;
const MARKS: [(&str, AnsiColor); 4] = [
    ("o", AnsiColor::Cyan),
    ("+", AnsiColor::Yellow),
    ("*", AnsiColor::Magenta),
    ("x", AnsiColor::Green),
];

impl Writer<'_> {
    pub(super) fn chart(&mut self, chart: &Chart) -> io::Result<()> {
        self.text(chart.title(), BOLD)?;
        match chart {
            Chart::Bars(bars) => self.bars(bars),
            Chart::Curves(curves) => self.curves(curves),
            Chart::HeatMap(map) => self.heat_map(map),
            Chart::Board(board) => self.board(board),
            Chart::Keyboard(keyboard) => self.keyboard(keyboard),
        }
    }

    fn bars(&mut self, chart: &Bars) -> io::Result<()> {
        let bars = chart.pooled(MAX_BARS, self.lang);
        let (frame, lang) = (&chart.frame, self.lang);
        let labels = bars.iter().map(|bar| bar.label.clone());
        let values = bars.iter().map(|bar| frame.value_text(bar.value, lang));
        let mut table = Table::new("")
            .with(right_aligned(frame.x_label.get(lang), labels.collect()))
            .with(right_aligned(frame.y_label.get(lang), values.collect()));
        if chart.has_expected() {
            let text =
                |value| if frame.is_percent { lang.percent(value, 1) } else { lang.real(value, 1) };
            let expected = bars.iter().map(|bar| bar.expected.map(text).unwrap_or_default());
            table = table.with(right_aligned(say::expected().get(lang), expected.collect()));
        }
        table = table.with(Column::bar(bars.iter().map(|bar| bar.value * bar.stretch)));
        if let Some((_, label)) = &chart.band {
            let mark = |bar: &Bar| {
                if bar.is_in_band { format!("< {}", label.get(lang)) } else { String::new() }
            };
            table = table.with(Column::text(Name::blank(), bars.iter().map(mark)));
        }
        self.table(&table)?;
        if bars.iter().any(|bar| bar.stretch > 1.0) {
            self.text(&say::stretched_bars(), DIM)?;
        }
        Ok(())
    }

    fn curves(&mut self, chart: &Curves) -> io::Result<()> {
        let (x_scale, y_scale) = chart.scales();
        let y_ticks = y_scale.ticks(self.lang);
        let margin = y_ticks.iter().map(|(_, text)| width_of(text)).max().unwrap_or(0);
        let width = self.text_width().saturating_sub(margin + 8).clamp(10, 61);
        let cell = |share: f64, cells: usize| (share * (cells - 1) as f64).round() as usize;

        let mut grid = vec![vec![None; width]; PLOT_HEIGHT];
        for ((_, points), mark) in chart.series.iter().zip(MARKS.iter().cycle()) {
            for &(x, y) in points {
                grid[cell(y_scale.share(y), PLOT_HEIGHT)][cell(x_scale.share(x), width)] =
                    Some(mark);
            }
        }
        self.text(&chart.frame.y_label, DIM)?;
        for (row, marks) in grid.iter().enumerate().rev() {
            let tick = y_ticks.iter().find(|(share, _)| cell(*share, PLOT_HEIGHT) == row);
            let (text, axis) = tick.map_or(("", " │"), |(_, text)| (text, " ┤"));
            let mut line = self.line();
            line.right(text, margin, Style::new()).styled(axis, DIM);
            for mark in marks {
                match mark {
                    Some((sign, colour)) => line.styled(sign, colour.on_default()),
                    None => line.text(" "),
                };
            }
            self.print(&line)?;
        }
        self.print(self.line().pad_to(margin + 1).styled(&format!("└{}", "─".repeat(width)), DIM))?;
        let mut line = self.line();
        for (share, text) in x_scale.ticks(self.lang) {
            let start = (margin + 2 + cell(share, width)).saturating_sub(width_of(&text) / 2);
            line.pad_to(start).text(&text);
        }
        self.print(&line)?;
        self.print(self.line().right(chart.frame.x_label.get(self.lang), margin + 2 + width, DIM))?;
        for ((name, _), (sign, colour)) in chart.series.iter().zip(MARKS.iter().cycle()) {
            let mut line = self.line();
            line.pad_to(margin + 2).styled(sign, colour.on_default());
            self.print(line.text(" ").text(name.get(self.lang)))?;
        }
        Ok(())
    }

    fn heat_map(&mut self, map: &HeatMap) -> io::Result<()> {
        let (largest, lang) = (map.largest(), self.lang);
        let cell = |value: f64| {
            let shade =
                [" ", "░", "▒", "▓", "█"][((value / largest * 4.0).round() as usize).min(4)];
            format!("{} {shade}", map.frame.value_text(value, lang))
        };
        let labels = Column::text(Name::blank(), map.rows.iter().map(|(label, _)| label));
        let labels = labels.label(map.frame.y_label.clone());
        let columns = map.columns.iter().enumerate().map(|(index, label)| {
            right_aligned(label, map.rows.iter().map(|(_, values)| cell(values[index])).collect())
        });
        self.table(&Table::new("").with(labels).with_each(columns))
    }

    fn keyboard(&mut self, keyboard: &Keyboard) -> io::Result<()> {
        keyboard.rows.iter().try_for_each(|keys| {
            let mut line = self.line();
            for (letter, number) in keys {
                match number {
                    Some(number) => line.styled(&format!("{letter}{number} "), BOLD),
                    None => line.styled(&format!("{letter}  "), DIM),
                };
            }
            self.print(&line)
        })
    }

    /// A line for each jump, as an arrow along the track.
    fn board(&mut self, board: &BoardChart) -> io::Result<()> {
        let digits = board.last.to_string().len();
        let margin = 2 * digits + 6;
        let width = self.text_width().saturating_sub(margin).clamp(10, 61).min(board.last + 1);
        let cell = |field: usize| field.min(board.last) * (width - 1) / board.last.max(1);
        let end = format!(" {}", board.last);
        self.print(self.line().pad_to(margin).styled("0", DIM).right(&end, margin + width, DIM))?;
        for &(from, to) in &board.jumps {
            let mut track = vec!['·'; width];
            track[cell(from.min(to))..=cell(from.max(to))].fill('─');
            track[cell(from)] = 'o';
            track[cell(to)] = if to > from { '>' } else { '<' };
            let colour = if to > from { AnsiColor::Cyan } else { AnsiColor::Yellow };
            let mut line = self.line();
            line.text(&format!("{from:>digits$} -> {to:>digits$}  "));
            self.print(line.styled(&String::from_iter(track), colour.on_default()))?;
        }
        Ok(())
    }
}

/// Numbers that are already in writing.
fn right_aligned(label: &str, texts: Vec<String>) -> Column {
    let width = texts.iter().map(|text| width_of(text)).fold(width_of(label), usize::max);
    let padded = texts.iter().map(|text| format!("{text:>width$}"));
    Column::text(Name::blank(), padded).label(Text::verbatim(format!("{label:>width$}")))
}
