//! `dice roll`: one roll, or the summary of a series.

use serde_json::{Value, json};

use super::wording as say;
use super::{add_depth, add_meaning, bars_of_totals, read};
use crate::Control;
use crate::commands::{Notices, Result};
use crate::games::dice::{Bin, Die, Expression, Roll, RolledDice, Series};
use crate::prob::Random;
use crate::report::{Bars, Column, Document, Fact, Shown, Table, fields};
use crate::text::{Name, Text, listed};

pub struct Request {
    pub dice: String,
    /// The most extra throws of an exploding die.
    pub depth: Option<u32>,
    pub times: u64,
}

pub enum Rolled {
    Once { dice: Expression, roll: Roll },
    Series { dice: Expression, times: u64, series: Series },
}

impl Request {
    pub fn run(
        &self,
        random: &mut Random,
        control: &Control,
        notices: &dyn Notices,
    ) -> Result<Rolled> {
        let (dice, times) = (read(&self.dice, self.depth, notices)?, self.times);
        if times == 1 {
            return Ok(Rolled::Once { roll: dice.roll(random), dice });
        }
        let series = dice.series(times, random, control)?;
        if series.histogram[0].expected.is_none() {
            notices.tell(&say::no_odds());
        }
        Ok(Rolled::Series { dice, times, series })
    }
}

impl Rolled {
    pub fn document(&self) -> Document {
        let (mut document, dice) = match self {
            Rolled::Once { dice, roll } => (roll_document(dice, roll), dice),
            Rolled::Series { dice, times, series } => (series_document(dice, *times, series), dice),
        };
        document.data("expression", dice.to_string());
        document
    }
}

fn roll_document(dice: &Expression, roll: &Roll) -> Document {
    let mut document = Document::default();
    add_meaning(&mut document, dice);
    for term in &roll.terms {
        let line = Fact::text(Name::blank(), faces(term)).label(Text::verbatim(&term.term));
        document.fact(line).only(Shown::Readers);
    }
    if dice.constant() != 0 {
        document.fact(Fact::integer(say::added(), dice.constant())).only(Shown::Readers);
    }
    if let Some(totals) = roll.compared {
        document.fact(Fact::phrase(say::compared(), listed(totals))).only(Shown::Readers);
        document.data_from(fields!(roll: compared));
    }
    let all_dice = || roll.terms.iter().flat_map(|term| &term.dice);
    let spaced: Vec<String> = all_dice().map(|die| die.value.to_string()).collect();
    document
        .fact(Fact::text(Name::data("dice"), spaced.join(" ")))
        .only(Shown::Csv)
        .fact(Fact::integer(say::total(), roll.total))
        .data("dice", Vec::from_iter(all_dice().map(|die| die.value)))
        .data("terms", Vec::from_iter(roll.terms.iter().map(record)));
    let key = [
        all_dice().any(|die| !die.counts).then(say::brackets_do_not_count),
        all_dice().any(|die| die.rerolled).then(say::marks_rerolls),
        all_dice().any(|die| die.exploded).then(say::marks_explosions),
        all_dice().any(|die| die.failed).then(say::marks_failures),
        dice.compares_totals().then(say::compares_totals),
    ];
    if key.iter().any(Option::is_some) {
        document.paragraph(Text::join(key.into_iter().flatten(), "\n"));
    }
    document
}

/// A term for JSON. Each list has an entry for each throw. A mark that no throw has is left out.
fn record(RolledDice { term, dice, value }: &RolledDice) -> Value {
    let each = |of: fn(&Die) -> bool| Vec::from_iter(dice.iter().map(of));
    let (faces, counted) =
        (Vec::from_iter(dice.iter().map(|die| die.value)), each(|die| die.counts));
    let mut record = json!({ "term": term, "faces": faces, "counted": counted, "value": value });
    for (key, marks) in [
        ("rerolled", each(|die| die.rerolled)),
        ("exploded", each(|die| die.exploded)),
        ("failed", each(|die| die.failed)),
    ] {
        if marks.contains(&true) {
            record[key] = marks.into();
        }
    }
    record
}

fn faces(term: &RolledDice) -> String {
    let face = |die: &Die| {
        let mut face = match die.tens_and_units {
            Some((tens, units)) => format!("{tens}0|{units}={}", die.value),
            None => die.value.to_string(),
        };
        face.extend(die.rerolled.then_some('r').or(die.exploded.then_some('!')));
        face.extend(die.failed.then_some('f'));
        if die.counts { face } else { format!("({face})") }
    };
    term.dice.iter().map(face).collect::<Vec<_>>().join(" ")
}

fn series_document(dice: &Expression, times: u64, series: &Series) -> Document {
    let known = |figure: Option<f64>| figure.unwrap_or(f64::NAN);
    let is_unusual = series.run_is_unusual();
    let verdict = if is_unusual == Some(true) { say::unusual() } else { say::not_unusual() };
    let mut document = Document::new(say::series_of(times, dice));
    add_meaning(&mut document, dice);
    document.fact(Fact::integer(say::rolls(), times));
    if series.first_totals.len() as u64 == times {
        let totals = Fact::phrase(say::totals(), listed(&series.first_totals));
        document.fact(totals).only(Shown::Readers);
    }
    let run = Fact::integer(say::longest_run(), series.longest_run);
    document
        .fact(Fact::real(say::mean(), series.mean, 4))
        .fact(Fact::real(say::expected_mean(), known(series.expected_mean), 4))
        .fact(Fact::integer(say::lowest(), series.lowest))
        .fact(Fact::integer(say::highest(), series.highest))
        .fact(run.unit(say::run_of(series.run_total)))
        .fact(Fact::percent(say::run_probability(), known(series.run_probability), 2).unit(verdict))
        .data("run_is_unusual", is_unusual)
        .data_from(fields!(series: run_total, first_totals));
    add_depth(&mut document, dice);
    add_histogram(&mut document, &series.histogram);
    document
}

fn add_histogram(document: &mut Document, bins: &[Bin]) {
    let (first, last) = (&bins[0].totals, *bins[bins.len() - 1].totals.end());
    let width = first.end() - first.start() + 1;
    let expected = bins.iter().map(|bin| bin.expected.unwrap_or(f64::NAN));
    let mut table = Table::new("histogram")
        .with(Column::integer(say::value(), bins.iter().map(|bin| *bin.totals.start())))
        .with(Column::integer(say::observed(), bins.iter().map(|bin| bin.observed)))
        .with(Column::real(say::expected(), 6, expected));
    let bars = if width > 1 {
        let ends = bins.iter().map(|bin| *bin.totals.end());
        table = table.with(Column::integer(Name::data("last_value"), ends));
        let observed = bins.iter().map(|bin| bin.observed as f64);
        Bars::histogram(say::histogram(), *first.start() as f64, width as f64, observed)
            .of_ranges_up_to(last as f64)
            .expected(bins.iter().filter_map(|bin| bin.expected))
    } else {
        let row = |bin: &Bin| (*bin.totals.start(), bin.observed as f64, bin.expected);
        bars_of_totals(say::histogram(), &bins.iter().map(row).collect::<Vec<_>>())
    };
    document.chart(bars.axes(say::total_axis(), say::rolls_axis()));
    document.main_table(table).only(Shown::Data);
}
