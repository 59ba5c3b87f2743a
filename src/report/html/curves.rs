//! Line charts. Lines differ in their dashes as well as in colour.

use std::io;

use super::Writer;
use super::plot::{LINE_SAMPLES, Percent, STRETCHED};
use crate::report::Curves;

/// A line of more points has no dots on them.
const MAX_DOTS: usize = 40;

impl Writer<'_> {
    pub(super) fn curves(&mut self, chart: &Curves) -> io::Result<()> {
        let (x, y) = chart.scales();
        let ticks = (x.ticks(self.lang), y.ticks(self.lang));
        self.plot(&chart.frame, (&ticks.0, &ticks.1), &|writer| {
            chart.series.iter().enumerate().try_for_each(|(index, (_, points))| {
                let places = points.iter().map(|point| (x.share(point.0), 1.0 - y.share(point.1)));
                writer.curve(index % LINE_SAMPLES.len(), &places.collect::<Vec<_>>())
            })
        })?;
        let names = chart.series.iter().map(|(name, _)| name.clone());
        self.legend(&Vec::from_iter(LINE_SAMPLES.into_iter().cycle().zip(names)))
    }

    fn curve(&mut self, style: usize, places: &[(f64, f64)]) -> io::Result<()> {
        write!(self.out, r#"{STRETCHED}<polyline class="line s{style}" points=""#)?;
        for (x, y) in places {
            write!(self.out, "{:.2},{:.2} ", x * 100.0, y * 100.0)?;
        }
        writeln!(self.out, r#""/></svg>"#)?;
        // Later dots are smaller, so that those beneath them still show.
        let radius = 5usize.saturating_sub(2 * style).max(3);
        for &(x, y) in places.iter().filter(|_| places.len() <= MAX_DOTS) {
            let (x, y) = (Percent(x), Percent(y));
            writeln!(self.out, r#"<circle class="s{style}" cx="{x}" cy="{y}" r="{radius}"/>"#)?;
        }
        Ok(())
    }
}
