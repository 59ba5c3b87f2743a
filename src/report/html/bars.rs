//! Bar charts and histograms.

use std::io;

use super::plot::{Percent, lines_for};
use super::{Escaped, Writer};
use crate::report::chart::{Bar, Scale};
use crate::report::{Bars, wording as say};

const MAX_BARS: usize = 100;
/// More bars leave no room on a phone for their values.
const MAX_VALUED_BARS: usize = 20;
const MAX_LABEL_LINES: usize = 2;
/// The part of its slot that a bar leaves empty on each side.
const GAP: f64 = 0.08;

const BAR_SAMPLE: &str = r#"<rect class="bar" x="7" width="14" height="14"/>"#;
const EXPECTED_SAMPLE: &str = r#"<line class="expected" x1="4" x2="24" y1="7" y2="7"/>"#;
const BAND_SAMPLE: &str = r#"<rect class="band" width="28" height="14"/>
<rect class="bar aimed" x="9" y="4" width="10" height="10"/>"#;

/// The horizontal and the vertical one.
type Scales<'a> = (&'a Scale, &'a Scale);

/// How the values are written over the bars, since a phone and paper have no hover.
#[derive(Clone, Copy)]
struct ValueLabels {
    /// The factor by which the axis outgrows the tallest bar.
    headroom: f64,
    place: &'static str,
}

const LEVEL: ValueLabels = ValueLabels { headroom: 1.07, place: r#"class="value" y="-5""# };
const UPRIGHT: ValueLabels = ValueLabels {
    headroom: 1.25,
    place: r#"class="value start" transform="rotate(-90)" x="5" y="4""#,
};

/// The axis reaches out to a band that the bars miss, unless that would squash them.
fn x_scale(chart: &Bars, (mut low, mut high): (f64, f64)) -> Scale {
    let (floor, ceiling) = (low - (high - low), high + (high - low));
    if let Some((band, _)) = &chart.band
        && *band.end() >= floor
        && *band.start() <= ceiling
    {
        (low, high) = (band.start().max(floor).min(low), band.end().min(ceiling).max(high));
    }
    let half = chart.step() / 2.0;
    Scale::between(low - half, high + half, chart.is_whole())
}

impl Writer<'_> {
    pub(super) fn bars(&mut self, chart: &Bars) -> io::Result<()> {
        let bars = chart.pooled(MAX_BARS, self.lang);
        let (Some(first), Some(last)) = (bars.first(), bars.last()) else { return Ok(()) };
        let x = x_scale(chart, (first.span.0, last.span.1));
        let heights = bars.iter().flat_map(|bar| {
            [0.0, bar.value, bar.expected.unwrap_or(0.0)].map(|it| it * bar.stretch)
        });
        let values = self.value_labels(chart, &bars);
        let headroom = values.map_or(1.0, |labels| labels.headroom);
        let y = Scale::around(heights.map(|it| it * headroom), chart.frame.is_percent);
        let ticks = (self.bar_ticks(chart, &bars, &x), y.ticks(self.lang));
        let mut frame = chart.frame.clone();
        if first.usual_size > 1 {
            frame.y_label = say::per_bar(&frame.y_label);
        }
        self.plot(&frame, (&ticks.0, &ticks.1), &|writer| {
            writer.band(chart, &x)?;
            bars.iter().try_for_each(|bar| writer.bar(chart, bar, (&x, &y)))?;
            let Some(ValueLabels { place, .. }) = values else { return Ok(()) };
            bars.iter().try_for_each(|bar| writer.value(chart, bar, place, (&x, &y)))
        })?;
        self.bar_legend(chart, first.usual_size)
    }

    fn value_labels(&self, chart: &Bars, bars: &[Bar]) -> Option<ValueLabels> {
        let text = |bar: &Bar| chart.frame.value_text(bar.value, self.lang);
        let texts: Vec<String> = bars.iter().map(text).collect();
        // A band widens the axis, and so narrows the bars.
        let has_room = bars.len() <= MAX_VALUED_BARS && chart.band.is_none();
        has_room.then_some(if lines_for(texts.iter()) == 1 { LEVEL } else { UPRIGHT })
    }

    fn value(&mut self, chart: &Bars, bar: &Bar, place: &str, (x, y): Scales) -> io::Result<()> {
        let top = bar.value.max(bar.expected.unwrap_or(0.0)) * bar.stretch;
        let (x, y) =
            (Percent(x.share(bar.span.0.midpoint(bar.span.1))), Percent(1.0 - y.share(top)));
        let text = chart.frame.value_text(bar.value, self.lang);
        writeln!(self.out, r#"<svg x="{x}" y="{y}"><text {place}>{}</text></svg>"#, Escaped(&text))
    }

    /// A label for every bar if they fit, else for some names or at round numbers.
    fn bar_ticks(&self, chart: &Bars, bars: &[Bar], x: &Scale) -> Vec<(f64, String)> {
        let lines = lines_for(bars.iter().map(|bar| &bar.label));
        if lines > 1 && chart.names.is_none() {
            return x.ticks(self.lang);
        }
        let stride = lines.div_ceil(MAX_LABEL_LINES);
        bars.iter().step_by(stride).map(|bar| (x.share(bar.span.0), bar.label.clone())).collect()
    }

    fn band(&mut self, chart: &Bars, x: &Scale) -> io::Result<()> {
        let Some((range, _)) = &chart.band else { return Ok(()) };
        let half = chart.step() / 2.0;
        let (from, to) = (x.share(range.start() - half), x.share(range.end() + half));
        let (left, width) = (Percent(from), Percent(to - from));
        writeln!(self.out, r#"<rect class="band" x="{left}" width="{width}" height="100%"/>"#)
    }

    fn bar(&mut self, chart: &Bars, bar: &Bar, (x, y): Scales) -> io::Result<()> {
        let half = chart.step() / 2.0;
        let (from, to) = (x.share(bar.span.0 - half), x.share(bar.span.1 + half));
        let (left, width) = (from + (to - from) * GAP, (to - from) * (1.0 - 2.0 * GAP));
        let height = y.share(bar.value * bar.stretch);
        writeln!(
            self.out,
            r#"<rect class="bar{}" x="{}" y="{}" width="{}" height="{}"><title>{}: {}</title></rect>"#,
            if bar.is_in_band { " aimed" } else { "" },
            Percent(left),
            Percent(1.0 - height),
            Percent(width),
            Percent(height),
            Escaped(&bar.label),
            Escaped(&chart.frame.value_text(bar.value, self.lang)),
        )?;
        let Some(expected) = bar.expected else { return Ok(()) };
        let (from, to, y) =
            (Percent(from), Percent(to), Percent(1.0 - y.share(expected * bar.stretch)));
        writeln!(self.out, r#"<line class="expected" x1="{from}" x2="{to}" y1="{y}" y2="{y}"/>"#)
    }

    fn bar_legend(&mut self, chart: &Bars, pool_size: usize) -> io::Result<()> {
        let mut entries = Vec::new();
        if chart.has_expected() {
            entries.extend([(BAR_SAMPLE, say::observed()), (EXPECTED_SAMPLE, say::expected())]);
        }
        if let Some((band, label)) = &chart.band {
            entries.push((BAND_SAMPLE, say::band(label, band)));
        }
        if pool_size > 1 {
            entries.push((BAR_SAMPLE, say::pooled(pool_size)));
        }
        self.legend(&entries)
    }
}
