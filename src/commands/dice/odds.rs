//! `dice odds`: the exact chance of every total, of one expression or of several side by side.

use std::collections::BTreeSet;

use super::wording as say;
use super::{add_depth, add_meaning, bars_of_totals, read_all};
use crate::commands::{Notices, Result};
use crate::games::dice::Expression;
use crate::parallel;
use crate::prob::{Distribution, Outcome};
use crate::report::{Column, Curves, Document, Fact, Format, Shown, Table, fields};
use crate::text::{Name, Text};
use crate::{Control, Stage};

/// A page with more totals than this has only the chart.
const MAX_PAGE_ROWS: usize = 2000;
/// Readers' tables end where the endless tail of exploding dice rounds to 0.0000%.
const LEAST_LISTED: f64 = 5e-7;
/// A curve leaves out the ends that are lower than this share of its peak.
const LEAST_DRAWN: f64 = 0.002;
const MAX_CURVE_POINTS: usize = 500;
const ROWS_A_REPORT: usize = 512;

pub struct Request {
    pub dice: String,
    /// Further expressions, to compare with it.
    pub beside: Vec<String>,
    /// The most extra throws of an exploding die.
    pub depth: Option<u32>,
}

/// The odds of each expression, in the order of the request.
pub struct Odds {
    all: Vec<CountedDice>,
    /// The part of the progress that is left for the digits of the counts.
    writing: Control,
}

struct CountedDice {
    expression: Expression,
    outcomes: Distribution,
}

impl Request {
    pub fn run(&self, control: &Control, notices: &dyn Notices) -> Result<Odds> {
        let texts = [std::slice::from_ref(&self.dice), &self.beside].concat();
        let count = |(dice, control): (Expression, Control)| {
            Ok(CountedDice { outcomes: dice.distribution_with(&control)?, expression: dice })
        };
        let all = read_all(&texts, self.depth, notices)?;
        let work = Vec::from_iter(all.iter().map(Expression::counting_work));
        let writing = all.iter().map(Expression::writing_work).sum();
        let [counting, writing] = control.for_search().split([work.iter().sum(), writing]);
        let all = all.into_iter().zip(counting.split_into(&work)).map(count);
        Ok(Odds { all: all.collect::<Result<_>>()?, writing })
    }
}

impl Odds {
    /// Only what the format shows is put in, as the digits of a million counts take long.
    pub fn document(&self, format: Format) -> Document {
        let names: Vec<String> = self.all.iter().map(|it| it.expression.to_string()).collect();
        let mut document = Document::new(say::odds_of(&names));
        self.all.iter().for_each(|it| add_meaning(&mut document, &it.expression));
        let outcomes: Vec<Vec<Outcome>> =
            self.all.iter().map(|it| it.outcomes.possible_outcomes().collect()).collect();
        let is_for_readers = matches!(format, Format::Table | Format::Html);
        let listed = self.all.iter().zip(&outcomes).map(|(it, all)| {
            let has_tail = is_for_readers && it.expression.depth().is_some() && all.len() > 2;
            &all[..all.partition_point(|outcome| !has_tail || outcome.at_least >= LEAST_LISTED)]
        });
        let listed: Vec<&[Outcome]> = listed.collect();
        match &self.all[..] {
            [only] => only.add_summary(&mut document, listed[0]),
            _ => self.add_comparison(&mut document, &names, &outcomes),
        }
        if format == Format::Html && listed.iter().any(|rows| rows.len() > MAX_PAGE_ROWS) {
            document.paragraph(say::too_many_to_list());
            return document;
        }
        match listed[..] {
            [rows] => {
                _ = document.main_table(with_outcomes(Table::new("outcomes"), rows, &self.writing))
            }
            _ if is_for_readers => add_side_by_side(&mut document, &names, &outcomes, &listed),
            _ => {
                let owners = names.iter().zip(&listed);
                let owners = owners.flat_map(|(name, rows)| std::iter::repeat_n(name, rows.len()));
                let table = Table::new("outcomes").with(Column::text(say::expression(), owners));
                document.main_table(with_outcomes(table, &listed.concat(), &self.writing));
            }
        }
        if listed.iter().zip(&outcomes).any(|(listed, all)| listed.len() < all.len()) {
            document.paragraph(say::rare_totals_left_out());
        }
        document
    }

    fn add_comparison(&self, document: &mut Document, names: &[String], all: &[Vec<Outcome>]) {
        let odds = || self.all.iter().map(|it| &it.outcomes);
        let mut table = Table::new("expressions")
            .with(Column::text(say::expression(), names))
            .with(Column::real(say::mean(), 4, odds().map(Distribution::mean)))
            .with(Column::real(say::deviation(), 4, odds().map(Distribution::deviation)))
            .with(Column::integer(say::lowest(), odds().map(Distribution::min)))
            .with(Column::integer(say::highest(), odds().map(Distribution::max)))
            .with(Column::big(Name::data("total_ways"), odds().map(Distribution::total)));
        if self.all.iter().any(|it| it.expression.depth().is_some()) {
            let depths = self.all.iter().map(|it| it.expression.depth().unwrap_or(0));
            let rests = self.all.iter().map(|it| it.expression.chance_past_depth());
            table = table.with(Column::integer(Name::data("depth"), depths));
            table = table.with(Column::percent(say::past_depth_probability(), 4, rests));
        }
        let curves =
            Curves::new(say::distribution()).axes(say::total_axis(), say::chance_axis()).percent();
        let curves = names.iter().zip(all).fold(curves, |curves, (name, outcomes)| {
            curves.series(Text::verbatim(name), curve(outcomes))
        });
        document.table(table).chart(curves.down_to_zero());
    }
}

impl CountedDice {
    fn add_summary(&self, document: &mut Document, rows: &[Outcome]) {
        let CountedDice { expression: dice, outcomes: odds } = self;
        document.data_from(fields!(self: expression));
        if dice.counted_dice().is_some() {
            document.paragraph(say::counts_dice());
        }
        if dice.compares_totals() {
            let passing = Fact::percent(say::success_probability(), odds.mean(), 4);
            document.paragraph(say::compares_totals()).fact(passing);
        }
        document
            .fact(Fact::real(say::mean(), odds.mean(), 4))
            .fact(Fact::real(say::deviation(), odds.deviation(), 4))
            .fact(Fact::big(say::total_ways(), odds.total()));
        add_depth(document, dice);
        let bars: Vec<_> = rows.iter().map(|row| (row.value, row.probability, None)).collect();
        let bars = bars_of_totals(say::distribution(), &bars);
        document
            .chart(bars.axes(say::total_axis(), say::chance_axis()).percent())
            .only(Shown::Page);
    }
}

fn with_outcomes(table: Table, rows: &[Outcome], control: &Control) -> Table {
    let digits = rows.chunks(ROWS_A_REPORT).enumerate().flat_map(|(done, some)| {
        control.report(Stage::ComputingOdds, done * ROWS_A_REPORT, rows.len());
        parallel::map(some.len(), |it| some[it].ways.to_string())
    });
    let chances = || rows.iter().map(|row| row.probability);
    table
        .with(Column::integer(say::value(), rows.iter().map(|row| row.value)))
        .with(Column::big(say::ways(), digits))
        .with(Column::percent(say::probability(), 4, chances()))
        .with(Column::percent(say::at_least(), 4, rows.iter().map(|row| row.at_least)))
        .with(Column::bar(chances()).only(Shown::Terminal))
}

fn curve(outcomes: &[Outcome]) -> impl Iterator<Item = (f64, f64)> {
    let least = outcomes.iter().map(|it| it.probability).fold(0.0, f64::max) * LEAST_DRAWN;
    let shows = |outcome: &Outcome| outcome.probability >= least;
    let first = outcomes.iter().position(shows).unwrap_or(0);
    let drawn = &outcomes[first..=outcomes.iter().rposition(shows).unwrap_or(first)];
    let points = drawn.iter().step_by(drawn.len().div_ceil(MAX_CURVE_POINTS));
    points.map(|outcome| (outcome.value as f64, outcome.probability))
}

/// Two tables with a column for each expression.
fn add_side_by_side(
    document: &mut Document,
    names: &[String],
    all: &[Vec<Outcome>],
    listed: &[&[Outcome]],
) {
    let totals: BTreeSet<i64> = listed.iter().copied().flatten().map(|row| row.value).collect();
    let table = || Table::new("").with(Column::integer(say::value(), totals.iter().copied()));
    let (mut exactly, mut or_more) = (table(), table());
    for (name, outcomes) in names.iter().zip(all) {
        let name = || Name::blank().labelled(Text::verbatim(name));
        let next = |total: i64| outcomes.get(outcomes.partition_point(|it| it.value < total));
        let own = |&total| {
            next(total).filter(|it| it.value == total).map_or(f64::NAN, |it| it.probability)
        };
        let from = |&total| next(total).map_or(0.0, |it| it.at_least);
        exactly = exactly.with(Column::percent(name(), 2, totals.iter().map(own)));
        or_more = or_more.with(Column::percent(name(), 2, totals.iter().map(from)));
    }
    document.heading(say::exactly()).table(exactly).heading(say::or_more()).table(or_more);
}
