//! `dice fair`: observed rolls against fair dice.

use super::wording as say;
use super::{add_depth, add_meaning, read};
use crate::Control;
use crate::commands::{Notices, Result};
use crate::games::dice::Expression;
use crate::prob::{Cell, ChiSquare};
use crate::report::{Bars, Column, Document, Fact, Shown, Table, fields};
use crate::text::{Name, Text};

/// Below this p-value, the counts speak against fair dice.
const SIGNIFICANCE: f64 = 0.05;

pub struct Request {
    /// How often each possible total came up, from the lowest. One text may be the whole list.
    pub counts: Vec<String>,
    /// The dice. By default, one die with a side for each count.
    pub against: Option<String>,
    /// The most extra throws of an exploding die.
    pub depth: Option<u32>,
}

pub struct Fairness {
    expression: Expression,
    rolls: u64,
    /// The possible totals, before any were pooled.
    totals: usize,
    mean: f64,
    expected_mean: f64,
    test: ChiSquare,
}

impl Request {
    pub fn run(&self, control: &Control, notices: &dyn Notices) -> Result<Fairness> {
        let counts = self.counts()?;
        let dice = match (&self.against, self.depth) {
            (Some(text), depth) => read(text, depth, notices)?,
            (None, depth) => {
                depth.inspect(|_| notices.tell(&say::nothing_explodes()));
                format!("d{}", counts.len().max(1)).parse()?
            }
        };
        let odds = dice.distribution_with(control)?;
        let (totals, chances): (Vec<i64>, Vec<f64>) =
            odds.possible_outcomes().map(|outcome| (outcome.value, outcome.probability)).unzip();
        let mut test = ChiSquare::test(odds.min(), &counts, &chances)?;
        // The test numbers its cells one by one, but dice may skip totals.
        let total = |number: &i64| totals[(number - odds.min()) as usize];
        for cell in &mut test.cells {
            cell.values = total(cell.values.start())..=total(cell.values.end());
        }
        let rolls: u64 = counts.iter().sum();
        let sum = totals.iter().zip(&counts).map(|(&total, &count)| total as f64 * count as f64);
        let (mean, expected_mean) = (sum.sum::<f64>() / rolls as f64, odds.mean());
        Ok(Fairness { expression: dice, rolls, totals: totals.len(), mean, expected_mean, test })
    }

    /// Among several texts, `1,234` would be ambiguous.
    fn counts(&self) -> Result<Vec<u64>, Text> {
        let is_gap = |c: char| c == ',' || c == ';' || c.is_whitespace();
        let texts: Vec<&str> = match &self.counts[..] {
            [list] => list.split(is_gap).filter(|text| !text.is_empty()).collect(),
            several => several.iter().map(|text| text.trim_matches(is_gap)).collect(),
        };
        texts.into_iter().map(|text| text.parse().map_err(|_| say::not_a_count(text))).collect()
    }
}

impl Fairness {
    /// If cells were pooled. The document says so to readers, but CSV and JSON have no room for it.
    pub fn pooling(&self) -> Option<Text> {
        let cells = self.test.cells.len();
        (cells < self.totals).then(|| say::pooled(self.totals, cells))
    }

    pub fn document(&self) -> Document {
        let Fairness { expression: dice, rolls, test, .. } = self;
        let is_suspect = test.p_value < SIGNIFICANCE;
        let p_value = Fact::phrase(Name::blank(), say::small_chance(test.p_value));
        let mut document = Document::new(say::test_of(*rolls, dice));
        document.paragraph(if is_suspect { say::speaks_against() } else { say::is_consistent() });
        add_meaning(&mut document, dice);
        document
            .data_from(fields!(self: expression, rolls))
            .fact(Fact::real(say::chi_square(), test.statistic, 6))
            .fact(Fact::integer(say::df(), test.degrees_of_freedom))
            .fact(p_value.label(say::p_value()))
            .only(Shown::Readers)
            .data_from(fields!(test: p_value))
            .fact(Fact::real(say::mean(), self.mean, 4))
            .fact(Fact::real(say::expected_mean(), self.expected_mean, 4));
        if let Some(dice) = dice.counted_dice().map(f64::from) {
            document.fact(Fact::real(say::share(), self.mean / dice, 4));
            document.fact(Fact::real(say::expected_share(), self.expected_mean / dice, 4));
        }
        add_depth(&mut document, dice);
        add_cells(&mut document, &test.cells, *rolls as f64);
        document.data("pooled", self.pooling().is_some());
        if let Some(pooling) = self.pooling() {
            document.paragraph(Text::join([pooling, Text::verbatim('.')], ""));
        }
        document
    }
}

fn add_cells(document: &mut Document, cells: &[Cell], rolls: f64) {
    let names = || cells.iter().map(|cell| say::range(*cell.values.start(), *cell.values.end()));
    let observed = || cells.iter().map(|cell| cell.observed as f64);
    let expected = || cells.iter().map(|cell| cell.expected);
    let bars = Bars::named(say::observed_and_expected(), names().zip(observed()));
    let bars = bars.axes(say::value_axis(), say::rolls_axis()).expected(expected());
    let table = Table::new("cells")
        .with(Column::phrases(say::value(), names()).only(Shown::Readers))
        .with(Column::integer(Name::data("from"), cells.iter().map(|cell| *cell.values.start())))
        .with(Column::integer(Name::data("to"), cells.iter().map(|cell| *cell.values.end())))
        .with(Column::integer(say::observed(), cells.iter().map(|cell| cell.observed)))
        .with(Column::real(say::expected(), 6, expected()).brief(1))
        .with(Column::percent(say::observed_share(), 2, observed().map(|count| count / rolls)))
        .with(Column::percent(say::expected_share(), 2, expected().map(|count| count / rolls)))
        .with(Column::real(say::chi_square(), 6, cells.iter().map(Cell::contribution)).brief(2))
        .with(Column::bar(observed()).only(Shown::Terminal));
    document.chart(bars).only(Shown::Page).main_table(table);
}
