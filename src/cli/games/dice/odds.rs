//! `haselo dice odds`

use anyhow::Result;
use haselo::games::dice::Expression;
use haselo::prob::Distribution;

use super::{EXPRESSIONS, parse};
use crate::cli::console::Console;
use crate::cli::output::{NO_INPUTS, OutputArgs};
use crate::report::{Bars, Column, Document, Fact, Format, Shown, Table};

const EXAMPLES: &str = "Examples:
  haselo dice odds 3d6
  haselo dice odds 100d100 -o odds.csv";

/// A page with more totals than this has only the chart.
const MAX_PAGE_ROWS: usize = 2000;

#[derive(clap::Args)]
#[command(after_help = format!("{EXPRESSIONS}\n\n{EXAMPLES}"))]
pub struct Arguments {
    /// The dice
    #[arg(value_name = "EXPR", required = true)]
    dice: Vec<String>,
    #[command(flatten)]
    output: OutputArgs,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        let dice = parse(&self.dice, console)?;
        let output = self.output.open(NO_INPUTS)?;
        let document = document(&dice, &dice.distribution()?, output.format());
        Ok(output.write(&document)?)
    }
}

fn document(dice: &Expression, odds: &Distribution, format: Format) -> Document {
    let outcomes: Vec<_> = odds.outcomes().collect();
    let chances = || outcomes.iter().map(|outcome| outcome.probability);
    let histogram = Bars::histogram("Distribution of the total", odds.min() as f64, 1.0, chances());
    let mut document = Document::new(format!("Odds of {dice}"));
    if dice.counted_dice().is_some() {
        document.paragraph("The value is how many single dice pass the comparison.");
    }
    document
        .data("expression", dice.to_string())
        .fact(Fact::real("mean", odds.mean(), 4))
        .fact(Fact::real("deviation", odds.deviation(), 4).label("Standard deviation"))
        .fact(Fact::big("total_ways", odds.total()).label("Ways in all"))
        .chart(histogram.axes("total", "chance").percent())
        .only(Shown::Page);
    if format == Format::Html && outcomes.len() > MAX_PAGE_ROWS {
        document.paragraph("The totals are too many to list here. The CSV has them all.");
        return document;
    }
    document.main_table(
        Table::new("outcomes")
            .with(Column::integer("value", outcomes.iter().map(|outcome| outcome.value)))
            .with(Column::big("ways", outcomes.iter().map(|outcome| outcome.ways)))
            .with(Column::percent("probability", 4, chances()))
            .with(Column::percent("at_least", 4, outcomes.iter().map(|outcome| outcome.at_least)))
            .with(Column::bar(chances()).only(Shown::Terminal)),
    );
    document
}
