//! Bar charts and histograms, and the pooling that fits any histogram on a screen.

use std::ops::{Range, RangeInclusive};

use super::Frame;
use crate::text::{Lang, Text};

/// In a long histogram, values below this share of the largest are cut from both ends.
const NEGLIGIBLE: f64 = 0.002;

/// Values side by side, with what was expected of them and a band to aim at.
#[derive(Default)]
pub struct Bars {
    pub(in crate::report) frame: Frame,
    /// None for a histogram.
    pub(in crate::report) names: Option<Vec<Text>>,
    pub(in crate::report) band: Option<(RangeInclusive<f64>, Text)>,
    first: f64,
    step: f64,
    values: Vec<f64>,
    expected: Vec<f64>,
    /// Where each value counts the whole numbers up to the next position: the last of them all.
    last_counted: Option<f64>,
}

/// A bar as it is drawn: one value, or the sum of several neighbours.
pub struct Bar {
    pub label: String,
    /// The first and the last position that it stands for.
    pub span: (f64, f64),
    /// How many values most bars of the chart stand for.
    pub usual_size: usize,
    /// The factor by which to draw its values, so that a short pool does not look like a dip.
    pub stretch: f64,
    pub value: f64,
    pub expected: Option<f64>,
    pub is_in_band: bool,
}

impl Bars {
    /// Values at `first`, `first + step` and so on.
    pub fn histogram(
        title: Text,
        first: f64,
        step: f64,
        values: impl IntoIterator<Item = f64>,
    ) -> Self {
        let values = values.into_iter().collect();
        Bars { frame: Frame::new(title), first, step, values, ..Bars::default() }
    }

    /// A bar for each name.
    pub fn named(title: Text, bars: impl IntoIterator<Item = (Text, f64)>) -> Self {
        let (names, values): (Vec<Text>, Vec<f64>) = bars.into_iter().unzip();
        Bars { names: Some(names), ..Bars::histogram(title, 0.0, 1.0, values) }
    }

    /// Marks on each bar the value that was expected there.
    #[must_use]
    pub fn expected(mut self, values: impl IntoIterator<Item = f64>) -> Self {
        self.expected = values.into_iter().collect();
        self
    }

    /// Highlights a range of a histogram's positions.
    #[must_use]
    pub fn band(mut self, range: RangeInclusive<f64>, label: Text) -> Self {
        self.band = Some((range, label));
        self
    }

    /// Says that each value of a histogram counts all whole numbers from its position to the next,
    /// and the last one those up to `last`.
    #[must_use]
    pub fn of_ranges_up_to(mut self, last: f64) -> Self {
        self.last_counted = Some(last);
        self
    }

    pub(in crate::report) fn has_expected(&self) -> bool {
        !self.expected.is_empty()
    }

    /// The distance between two neighbouring positions.
    pub(in crate::report) fn step(&self) -> f64 {
        self.position(1) - self.position(0)
    }

    /// Whether all positions are whole numbers.
    pub(in crate::report) fn is_whole(&self) -> bool {
        self.position(0).fract() == 0.0 && self.step().fract() == 0.0
    }

    /// The bars to draw. A histogram comes down to about `limit` of them.
    pub(in crate::report) fn pooled(&self, limit: usize, lang: Lang) -> Vec<Bar> {
        let count = self.values.len();
        if count <= limit || self.names.is_some() {
            return (0..count).map(|index| self.bar(index..index + 1, 1, lang)).collect();
        }
        let shown: Vec<usize> = self.without_tails().collect();
        let size = shown.len().div_ceil(limit);
        // No pool crosses an edge of the band.
        let is_in_band = |&index: &usize| self.is_in_band(self.position(index));
        let stretches = shown.chunk_by(|index, next| is_in_band(index) == is_in_band(next));
        let pools = stretches.flat_map(|stretch| stretch.chunks(size));
        pools.map(|pool| self.bar(pool[0]..pool[0] + pool.len(), size, lang)).collect()
    }

    fn without_tails(&self) -> Range<usize> {
        let height =
            |index: usize| self.values[index].max(*self.expected.get(index).unwrap_or(&0.0));
        let mut all = 0..self.values.len();
        let floor = all.clone().map(height).fold(0.0, f64::max) * NEGLIGIBLE;
        let first = all.clone().find(|&index| height(index) >= floor).unwrap_or(0);
        first..all.rfind(|&index| height(index) >= floor).unwrap_or(first) + 1
    }

    fn position(&self, index: usize) -> f64 {
        self.first + self.step * index as f64
    }

    fn is_in_band(&self, position: f64) -> bool {
        let slack = position.abs() * 1e-12;
        let holds = |range: &RangeInclusive<f64>| {
            (range.start() - slack..=range.end() + slack).contains(&position)
        };
        self.band.as_ref().is_some_and(|(range, _)| holds(range))
    }

    fn bar(&self, pool: Range<usize>, usual_size: usize, lang: Lang) -> Bar {
        let span = (self.position(pool.start), self.position(pool.end - 1));
        let label = match &self.names {
            Some(names) => names[pool.start].get(lang).to_owned(),
            None => {
                let step = self.step;
                let decimals = if self.is_whole() { 0 } else { 1 + usize::from(step < 0.1) };
                let end = self.last_counted.map_or(span.1, |last| last.min(span.1 + step - 1.0));
                let (from, to) = (lang.real(span.0, decimals), lang.real(end, decimals));
                let between = if span.0 < 0.0 { "…" } else { "–" };
                if end == span.0 { from } else { format!("{from}{between}{to}") }
            }
        };
        Bar {
            label,
            span,
            usual_size,
            stretch: usual_size as f64 / pool.len() as f64,
            value: self.values[pool.clone()].iter().sum(),
            expected: self.expected.get(pool).map(|values| values.iter().sum()),
            is_in_band: self.is_in_band(span.0),
        }
    }
}
