//! Charts as data. The terminal and the page each draw them in their own way.

mod bars;
mod scale;

pub(super) use bars::Bar;
pub use bars::Bars;
pub(super) use scale::Scale;

use crate::search::OrderBy;
use crate::text::{Lang, Text};

pub enum Chart {
    Bars(Bars),
    Curves(Curves),
    HeatMap(HeatMap),
    Board(BoardChart),
    Keyboard(Keyboard),
}

impl Chart {
    pub(super) fn title(&self) -> &Text {
        match self {
            Chart::Bars(Bars { frame, .. })
            | Chart::Curves(Curves { frame, .. })
            | Chart::HeatMap(HeatMap { frame, .. }) => &frame.title,
            Chart::Board(BoardChart { title, .. }) | Chart::Keyboard(Keyboard { title, .. }) => {
                title
            }
        }
    }
}

/// The words around a chart with two axes.
#[derive(Clone, Default)]
pub(super) struct Frame {
    pub title: Text,
    pub x_label: Text,
    pub y_label: Text,
    /// Whether the values are shares of 1.
    pub is_percent: bool,
}

impl Frame {
    fn new(title: Text) -> Self {
        Frame { title, ..Frame::default() }
    }

    /// One of the chart's values in writing.
    pub(super) fn value_text(&self, value: f64, lang: Lang) -> String {
        match self.is_percent {
            true => lang.percent(value, 1),
            false => lang.number(value),
        }
    }
}

macro_rules! framed_charts {
    ($($chart:ident),*) => {$(
        impl $chart {
            /// Names the horizontal and the vertical axis.
            #[must_use]
            pub fn axes(mut self, x: Text, y: Text) -> Self {
                (self.frame.x_label, self.frame.y_label) = (x, y);
                self
            }

            /// Shows the values, which are shares of 1, as percentages.
            #[must_use]
            pub fn percent(mut self) -> Self {
                self.frame.is_percent = true;
                self
            }
        }

        impl From<$chart> for Chart {
            fn from(chart: $chart) -> Self {
                Chart::$chart(chart)
            }
        }
    )*};
}

framed_charts!(Bars, Curves, HeatMap);

/// Named lines through points, from left to right.
pub struct Curves {
    pub(super) frame: Frame,
    pub(super) series: Vec<(Text, Vec<(f64, f64)>)>,
    is_from_zero: bool,
}

impl Curves {
    pub fn new(title: Text) -> Self {
        Curves { frame: Frame::new(title), series: Vec::new(), is_from_zero: false }
    }

    /// Makes the vertical axis reach down to 0.
    #[must_use]
    pub fn down_to_zero(self) -> Self {
        Curves { is_from_zero: true, ..self }
    }

    /// Adds a line. Points that are not numbers are left out.
    #[must_use]
    pub fn series(mut self, name: Text, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        let points = points.into_iter().filter(|(x, y)| x.is_finite() && y.is_finite());
        self.series.push((name, points.collect()));
        self
    }

    /// The horizontal and the vertical scale.
    pub(super) fn scales(&self) -> (Scale, Scale) {
        let points = || self.series.iter().flat_map(|(_, points)| points);
        let x = Scale::around(points().map(|point| point.0), false);
        let heights = points().map(|point| point.1).chain(self.is_from_zero.then_some(0.0));
        (x, Scale::around(heights, self.frame.is_percent))
    }
}

/// A grid of values, the larger the darker.
pub struct HeatMap {
    pub(super) frame: Frame,
    pub(super) columns: Vec<String>,
    pub(super) rows: Vec<(String, Vec<f64>)>,
}

impl HeatMap {
    /// A grid with these labels, whose cells are `value(row, column)`.
    pub fn new(
        title: Text,
        rows: impl IntoIterator<Item: ToString>,
        columns: impl IntoIterator<Item: ToString>,
        value: impl Fn(usize, usize) -> f64,
    ) -> Self {
        let columns: Vec<String> = columns.into_iter().map(|label| label.to_string()).collect();
        let values = |row| (0..columns.len()).map(|column| value(row, column)).collect();
        let rows = rows.into_iter().enumerate();
        let rows = rows.map(|(row, label)| (label.to_string(), values(row))).collect();
        HeatMap { frame: Frame::new(title), columns, rows }
    }

    pub(super) fn largest(&self) -> f64 {
        self.rows.iter().flat_map(|(_, values)| values).copied().fold(f64::MIN_POSITIVE, f64::max)
    }
}

/// The fields from 0 to the last, and the jumps between them.
pub struct BoardChart {
    pub(super) title: Text,
    pub(super) last: usize,
    pub(super) jumps: Vec<(usize, usize)>,
    pub(super) marks: Vec<(usize, String)>,
    pub(super) marks_legend: Text,
}

impl BoardChart {
    /// Each jump is the field that it leaves and the field that it reaches.
    pub fn new(title: Text, last: usize, jumps: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let mut jumps: Vec<_> = jumps.into_iter().filter(|(from, to)| from != to).collect();
        jumps.order_by(|&jump| jump);
        BoardChart { title, last, jumps, marks: Vec::new(), marks_legend: Text::default() }
    }

    /// Puts a short sign in the corner of some fields, where a page has room to draw fields.
    #[must_use]
    pub fn marks(self, marks: impl IntoIterator<Item = (usize, String)>, legend: Text) -> Self {
        BoardChart { marks: marks.into_iter().collect(), marks_legend: legend, ..self }
    }
}

impl From<BoardChart> for Chart {
    fn from(board: BoardChart) -> Self {
        Chart::Board(board)
    }
}

/// Rows of keys, of which those with a number are lit.
pub struct Keyboard {
    pub(super) title: Text,
    pub(super) rows: Vec<Vec<(String, Option<usize>)>>,
}

impl Keyboard {
    pub fn new(title: Text, rows: &[Vec<&str>], number: impl Fn(&str) -> Option<usize>) -> Self {
        let keys = |row: &Vec<&str>| row.iter().map(|&key| (key.to_owned(), number(key))).collect();
        Keyboard { title, rows: rows.iter().map(keys).collect() }
    }
}

impl From<Keyboard> for Chart {
    fn from(keyboard: Keyboard) -> Self {
        Chart::Keyboard(keyboard)
    }
}
