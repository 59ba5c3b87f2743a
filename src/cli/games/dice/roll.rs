//! `haselo dice roll`

use anyhow::Result;
use haselo::games::dice::{Bin, Die, Expression, Roll, RolledDice, Series};
use serde_json::json;

use super::{EXPRESSIONS, parse};
use crate::cli::console::Console;
use crate::cli::games::values::{count, random};
use crate::cli::output::{NO_INPUTS, OutputArgs};
use crate::cli::wording::listed;
use crate::report::{Bars, Column, Document, Fact, Shown, Table};

const EXAMPLES: &str = "Examples:
  haselo dice roll 2d6+1
  haselo dice roll 3k6 --times 1000 --seed 7";

#[derive(clap::Args)]
#[command(after_help = format!("{EXPRESSIONS}\n\n{EXAMPLES}"))]
pub struct Arguments {
    /// The dice
    #[arg(value_name = "EXPR", default_value = "1d6")]
    dice: Vec<String>,
    /// Roll a series of up to 10^8, and sum it up
    #[arg(long, value_name = "N", default_value = "1", value_parser = count)]
    times: u64,
    /// Repeat the same rolls, on every platform [default: seeded by the system]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    output: OutputArgs,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        let dice = parse(&self.dice, console)?;
        let output = self.output.open(NO_INPUTS)?;
        let mut random = random(self.seed)?;
        let mut document = if self.times == 1 {
            roll_document(&dice, &dice.roll(&mut random))
        } else {
            let series = dice.series(self.times, &mut random)?;
            if series.histogram[0].expected.is_none() {
                console.notice("the odds of these dice are too large to count, so the figures that need them are left out");
            }
            series_document(&dice, self.times, &series)
        };
        Ok(output.write(document.data("expression", dice.to_string()))?)
    }
}

fn roll_document(dice: &Expression, roll: &Roll) -> Document {
    let mut document = Document::default();
    for term in &roll.terms {
        document.fact(Fact::text("", faces(term)).label(&term.term)).only(Shown::Readers);
    }
    if dice.constant() != 0 {
        document.fact(Fact::integer("", dice.constant()).label("Added")).only(Shown::Readers);
    }
    let all_dice = || roll.terms.iter().flat_map(|term| &term.dice);
    let spaced: Vec<String> = all_dice().map(|die| die.face.to_string()).collect();
    let record = |term: &RolledDice| {
        let faces: Vec<u32> = term.dice.iter().map(|die| die.face).collect();
        let counted: Vec<bool> = term.dice.iter().map(|die| die.counts).collect();
        json!({ "term": term.term, "faces": faces, "counted": counted, "value": term.value })
    };
    document
        .fact(Fact::text("dice", spaced.join(" ")))
        .only(Shown::Csv)
        .fact(Fact::integer("total", roll.total))
        .data("dice", all_dice().map(|die| die.face).collect::<Vec<_>>())
        .data("terms", roll.terms.iter().map(record).collect::<Vec<_>>());
    if all_dice().any(|die| !die.counts) {
        document.paragraph("Dice in brackets do not count.");
    }
    document
}

fn faces(term: &RolledDice) -> String {
    let face = |die: &Die| {
        let face = match die.tens_and_units {
            Some((tens, units)) => format!("{tens}0|{units}={}", die.face),
            None => die.face.to_string(),
        };
        if die.counts { face } else { format!("({face})") }
    };
    term.dice.iter().map(face).collect::<Vec<_>>().join(" ")
}

fn series_document(dice: &Expression, times: u64, series: &Series) -> Document {
    let known = |figure: Option<f64>| figure.unwrap_or(f64::NAN);
    let verdict = if series.run_is_unusual() == Some(true) { "(unusual)" } else { "(not unusual)" };
    let mut document = Document::new(format!("{times} rolls of {dice}"));
    document.fact(Fact::integer("rolls", times));
    if series.first_totals.len() as u64 == times {
        document.fact(Fact::text("totals", listed(&series.first_totals))).only(Shown::Readers);
    }
    document
        .fact(Fact::real("mean", series.mean, 4))
        .fact(Fact::real("expected_mean", known(series.expected_mean), 4))
        .fact(Fact::integer("lowest", series.lowest))
        .fact(Fact::integer("highest", series.highest))
        .fact(
            Fact::integer("longest_run", series.longest_run)
                .unit(format!("(of the total {})", series.run_total)),
        )
        .fact(
            Fact::percent("run_probability", known(series.run_probability), 2)
                .label("Chance of so long a run")
                .unit(verdict),
        )
        .data("run_is_unusual", series.run_is_unusual())
        .data("run_total", series.run_total)
        .data("first_totals", &series.first_totals[..]);
    add_histogram(&mut document, &series.histogram);
    document
}

fn add_histogram(document: &mut Document, bins: &[Bin]) {
    let (first, last) = (&bins[0].totals, *bins[bins.len() - 1].totals.end());
    let width = first.end() - first.start() + 1;
    let observed = bins.iter().map(|bin| bin.observed as f64);
    let bars = Bars::histogram("Histogram", *first.start() as f64, width as f64, observed)
        .of_ranges_up_to(last as f64)
        .expected(bins.iter().filter_map(|bin| bin.expected));
    let expected = bins.iter().map(|bin| bin.expected.unwrap_or(f64::NAN));
    let mut table = Table::new("histogram")
        .with(Column::integer("value", bins.iter().map(|bin| *bin.totals.start())))
        .with(Column::integer("observed", bins.iter().map(|bin| bin.observed)))
        .with(Column::real("expected", 6, expected));
    if width > 1 {
        table = table.with(Column::integer("last_value", bins.iter().map(|bin| *bin.totals.end())));
    }
    document.chart(bars.axes("total", "rolls")).main_table(table).only(Shown::Data);
}
