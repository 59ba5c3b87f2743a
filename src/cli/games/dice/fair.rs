//! `haselo dice fair`

use anyhow::{Result, anyhow};
use haselo::games::dice::Expression;
use haselo::prob::{Cell, ChiSquare};

use crate::cli::console::Console;
use crate::cli::output::{NO_INPUTS, OutputArgs};
use crate::report::{Bars, Column, Document, Fact, Format, Shown, Table};

const EXAMPLES: &str = "Examples:
  haselo dice fair 53222 52118 52465 52338 52244 53285
  haselo dice fair --against 2d6 3 5 9 12 13 18 15 10 8 5 2";

/// Below this p-value, the counts speak against fair dice.
const SIGNIFICANCE: f64 = 0.05;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// How often each face came up, from 1; with --against, each total, from the lowest
    #[arg(value_name = "COUNT", required = true)]
    counts: Vec<String>,
    /// The counts are of the totals of these dice, such as 2d6 or '12d6>=5'
    #[arg(long, value_name = "EXPR")]
    against: Option<String>,
    #[command(flatten)]
    output: OutputArgs,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        let counts = self.counts()?;
        let dice = self.against.unwrap_or_else(|| format!("d{}", counts.len().max(1)));
        let dice: Expression = dice.parse()?;
        let output = self.output.open(NO_INPUTS)?;
        let odds = dice.distribution()?;
        let test = ChiSquare::test(odds.min(), &counts, &odds.probabilities())?;
        let rolls: u64 = counts.iter().sum();
        let sum = (odds.min()..).zip(&counts).map(|(total, &count)| total as f64 * count as f64);
        let means = [sum.sum::<f64>() / rolls as f64, odds.mean()];

        let mut document = Document::new(format!("{rolls} rolls against a fair {dice}"));
        document.paragraph(verdict(test.p_value)).data("expression", dice.to_string());
        add_facts(document.data("rolls", rolls), &test, means, dice.counted_dice());
        add_cells(&mut document, &test.cells, rolls as f64);
        document.data("pooled", test.cells.len() < counts.len());
        if test.cells.len() < counts.len() {
            let (before, after) = (counts.len(), test.cells.len());
            let note =
                format!("{before} cells were pooled into {after}, so that each expects at least 5");
            document.paragraph(format!("{note}."));
            if matches!(output.format(), Format::Csv | Format::Json) {
                console.notice(note);
            }
        }
        Ok(output.write(&document)?)
    }

    /// A single argument may be a whole list. Among several, `1,234` would be ambiguous.
    fn counts(&self) -> Result<Vec<u64>> {
        let is_gap = |c: char| c == ',' || c == ';' || c.is_whitespace();
        let texts: Vec<&str> = match &self.counts[..] {
            [list] => list.split(is_gap).filter(|text| !text.is_empty()).collect(),
            several => several.iter().map(|text| text.trim_matches(is_gap)).collect(),
        };
        let fault = |text| anyhow!("{text:?} is not a count; give whole numbers, such as 1234");
        texts.into_iter().map(|text| text.parse().map_err(|_| fault(text))).collect()
    }
}

fn verdict(p_value: f64) -> &'static str {
    if p_value < SIGNIFICANCE {
        "These counts speak against fair dice: the p-value is below 0.05."
    } else {
        "These counts are consistent with fair dice."
    }
}

fn add_facts(document: &mut Document, test: &ChiSquare, means: [f64; 2], counted: Option<u32>) {
    let p_value = match test.p_value {
        tiny if tiny < 1e-300 => "below 1e-300".to_owned(),
        small if small < 1e-4 => format!("{small:.2e}"),
        other => format!("{other:.6}"),
    };
    document
        .fact(Fact::real("chi_square", test.statistic, 6).label("Chi-square"))
        .fact(Fact::integer("df", test.degrees_of_freedom).label("Degrees of freedom"))
        .fact(Fact::text("p_value", p_value).label("p-value"))
        .only(Shown::Readers)
        .data("p_value", test.p_value)
        .fact(Fact::real("mean", means[0], 4))
        .fact(Fact::real("expected_mean", means[1], 4));
    if let Some(dice) = counted.map(f64::from) {
        document
            .fact(Fact::real("share", means[0] / dice, 4).label("Share of dice that count"))
            .fact(Fact::real("expected_share", means[1] / dice, 4));
    }
}

fn add_cells(document: &mut Document, cells: &[Cell], rolls: f64) {
    let name = |cell: &Cell| match (*cell.values.start(), *cell.values.end()) {
        (from, to) if from == to => from.to_string(),
        (from, to) => format!("{from} to {to}"),
    };
    let observed = || cells.iter().map(|cell| cell.observed as f64);
    let expected = || cells.iter().map(|cell| cell.expected);
    let bars = Bars::named("Observed and expected", cells.iter().map(name).zip(observed()));
    document.chart(bars.axes("value", "rolls").expected(expected())).only(Shown::Page).main_table(
        Table::new("cells")
            .with(Column::text("value", cells.iter().map(name)).only(Shown::Readers))
            .with(
                Column::integer("from", cells.iter().map(|cell| *cell.values.start()))
                    .only(Shown::Data),
            )
            .with(
                Column::integer("to", cells.iter().map(|cell| *cell.values.end()))
                    .only(Shown::Data),
            )
            .with(Column::integer("observed", cells.iter().map(|cell| cell.observed)))
            .with(Column::real("expected", 6, expected()).brief(1))
            .with(Column::percent("observed_share", 2, observed().map(|count| count / rolls)))
            .with(Column::percent("expected_share", 2, expected().map(|count| count / rolls)))
            .with(
                Column::real("chi_square", 6, cells.iter().map(Cell::contribution))
                    .label("chi-square")
                    .brief(2),
            )
            .with(Column::bar(observed()).only(Shown::Terminal)),
    );
}
