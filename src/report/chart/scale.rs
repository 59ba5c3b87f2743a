//! An axis with round numbers on it.

use crate::text::Lang;

const MAX_INTERVALS: f64 = 8.0;
/// Keeps a rounding error from adding or losing a tick.
const SLACK: f64 = 1e-9;

#[derive(Clone, Copy, Debug)]
pub struct Scale {
    low: f64,
    high: f64,
    step: f64,
    is_percent: bool,
}

impl Scale {
    /// From one value to another. A scale of whole numbers has no ticks between them.
    pub fn between(low: f64, high: f64, is_whole: bool) -> Self {
        let (low, high) =
            if low < high { (low, high) } else { (low.min(0.0), high.max(0.0) + 1.0) };
        let step = round_step((high - low) / MAX_INTERVALS);
        Scale { low, high, step: if is_whole { step.max(1.0) } else { step }, is_percent: false }
    }

    /// From a round number below the values to one above them.
    pub fn around(values: impl Iterator<Item = f64>, is_percent: bool) -> Self {
        let start = (f64::INFINITY, f64::NEG_INFINITY, !is_percent);
        let (low, high, is_whole) = values.fold(start, |(low, high, is_whole), value| {
            (low.min(value), high.max(value), is_whole && value.fract() == 0.0)
        });
        let Scale { low, high, step, .. } = Scale::between(low, high, is_whole);
        let (low, high) =
            ((low / step + SLACK).floor() * step, (high / step - SLACK).ceil() * step);
        Scale { low, high, step, is_percent }
    }

    /// Where the value lies, from 0 at the low end to 1 at the high end.
    pub fn share(&self, value: f64) -> f64 {
        ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0)
    }

    /// The round values on the axis, each with its share and its text.
    pub fn ticks(&self, lang: Lang) -> Vec<(f64, String)> {
        let first = (self.low / self.step - SLACK).ceil() as i64;
        let last = (self.high / self.step + SLACK).floor() as i64;
        let unit = if self.is_percent { self.step * 100.0 } else { self.step };
        let decimals = (0..12).find(|&decimals| unit * 10f64.powi(decimals) > 0.99).unwrap_or(12);
        let text = |value| match self.is_percent {
            true => lang.percent(value, decimals as usize),
            false => lang.real(value, decimals as usize),
        };
        let values = (first..=last).map(|tick| tick as f64 * self.step);
        values.map(|value| (self.share(value), text(value))).collect()
    }
}

/// The smallest of 1, 2 or 5 times a power of ten that is at least `rough`.
fn round_step(rough: f64) -> f64 {
    // No logarithm, whose last digit may differ between platforms.
    let steps = (-12..=300).flat_map(|power| [1, 2, 5].map(|digit| (digit, power)));
    let mut steps = steps.filter_map(|(digit, power)| format!("{digit}e{power}").parse().ok());
    steps.find(|&step: &f64| step >= rough * (1.0 - SLACK)).unwrap_or(rough)
}
