//! `haselo keypad`

mod play;

use anyhow::{Result, anyhow, ensure};
use haselo::games::keypad::{Keypad, ZERO_KEY};

use super::values::count;
use crate::cli::output::{NO_INPUTS, OutputArgs};
use crate::cli::wording::listed;
use crate::report::{Column, Document, Fact, Shown, Table};

const RULES: &str = "On the pad 789/456/123, one player names a key and the other a start value above 100. The first subtracts that key. Then they take turns subtracting a key next to the last one; diagonals count, the same key does not. The last to leave a value of at least 0 wins.";

const EXAMPLES: &str = "Examples:
  haselo keypad --zero 1,2 --table 40
  haselo keypad --display 10^18 --last 5
  haselo keypad --play";

const MAX_TABLE: u64 = 1_000_000;

#[derive(clap::Args)]
#[command(after_help = format!("{RULES}\n\n{EXAMPLES}"))]
pub struct Arguments {
    /// Add the zero key, worth 10, next to these keys
    #[arg(long, value_name = "KEYS", value_delimiter = ',', num_args = 1..)]
    #[arg(value_parser = neighbour)]
    zero: Vec<u8>,
    /// List the won positions for the displays from 0 to N
    #[arg(long, value_name = "N", value_parser = count)]
    table: Option<u64>,
    /// Give the winning moves with this value on the display
    #[arg(long, value_name = "V", value_parser = count)]
    display: Option<u64>,
    /// The key that was pressed last [default: none, so any key may be pressed]
    #[arg(long, value_name = "K", requires = "display")]
    last: Option<u8>,
    /// Play against the program; with --display, you move first from there
    #[arg(long, conflicts_with_all = ["table", "format", "output"])]
    play: bool,
    #[command(flatten)]
    output: OutputArgs,
}

impl Arguments {
    pub fn run(mut self) -> Result<()> {
        self.zero.sort_unstable();
        self.zero.dedup();
        let pad =
            if self.zero.is_empty() { Keypad::standard() } else { Keypad::with_zero(&self.zero)? };
        let last = self.last.map(|typed| key(&pad, typed.into())).transpose()?;
        if self.play {
            return play::run(&pad, self.display.map(|display| (display, last)));
        }
        let output = self.output.open(NO_INPUTS)?;
        let mut document = Document::new(match &self.zero[..] {
            [] => "Keypad game".to_owned(),
            keys => format!("Keypad game, with the zero key (10) next to {}", listed(keys)),
        });
        if let Some(display) = self.display {
            add_position(&mut document, &pad, display, last);
            document.heading("The whole game");
        }
        add_solution(&mut document, &pad);
        if let Some(most) = self.table {
            add_table(&mut document, &pad, most)?;
        }
        Ok(output.write(&document)?)
    }
}

fn neighbour(text: &str) -> Result<u8, &'static str> {
    text.trim().parse().map_err(|_| "name keys from 1 to 9, as in 1,2")
}

/// The zero key is typed as 0 or as 10.
fn key(pad: &Keypad, typed: u64) -> Result<u8> {
    let worth = if typed == 0 { ZERO_KEY.into() } else { typed };
    let key = pad.keys().find(|&key| u64::from(key) == worth);
    key.ok_or_else(|| anyhow!("the pad has no key {typed}; its keys are {}", listed(pad.keys())))
}

/// A list of keys: an array in JSON, and text elsewhere.
fn add_keys(document: &mut Document, name: &str, keys: &[u8]) {
    let spaced: Vec<String> = keys.iter().map(u8::to_string).collect();
    document.fact(Fact::text(name, listed(keys))).only(Shown::Readers);
    document.fact(Fact::text(name, spaced.join(" "))).only(Shown::Csv).data(name, keys);
}

fn add_position(document: &mut Document, pad: &Keypad, display: u64, last: Option<u8>) {
    let moves = pad.winning_moves(display, last);
    document.fact(Fact::integer("display", display));
    if let Some(last) = last {
        document.fact(Fact::integer("last_key", last));
    }
    document.fact(Fact::boolean("won", !moves.is_empty()).label("The player to move wins"));
    add_keys(document, "winning_moves", &moves);
}

fn add_solution(document: &mut Document, pad: &Keypad) {
    let (openings, size) = (pad.winning_openings(), pad.keys().count() as u64);
    let (start, period) = (pad.preperiod(), pad.period());
    let winner = if openings.is_empty() { "second" } else { "first" };
    let names = if openings.is_empty() { "the start value" } else { "the key" };
    document.fact(Fact::text("winner", winner).unit(format!("player, who names {names}")));
    add_keys(document, "winning_openings", &openings);
    let losing: Vec<_> = pad.keys().filter_map(|key| Some((key, pad.refutation(key)?))).collect();
    document
        .fact(Fact::integer("preperiod", start).label("The table repeats from"))
        .fact(Fact::integer("period", period))
        .paragraph(format!(
            "Proof: a row of the table depends only on the {size} rows before it, and rows {start} to {} equal rows {} to {}.",
            start + size - 1,
            start + period,
            start + period + size - 1
        ))
        .table(
            Table::new("losing_openings")
                .with(Column::integer("key", losing.iter().map(|row| row.0)).label("losing opening"))
                .with(Column::integer("start", losing.iter().map(|row| row.1)).label("lowest start that beats it")),
        );
}

fn add_table(document: &mut Document, pad: &Keypad, most: u64) -> Result<()> {
    ensure!(
        most <= MAX_TABLE,
        "the limit of --table is {MAX_TABLE}; ask for one position with --display and --last"
    );
    let columns = pad.keys().map(|last| {
        let marks = (0..=most).map(|display| if pad.is_won(display, last) { 'W' } else { '.' });
        Column::text(format!("last_key_{last}"), marks).label(last.to_string())
    });
    let table = Table::new("table").with(Column::integer("display", 0..=most));
    document
        .heading("Won positions")
        .paragraph("A column for each last key. W: the player to move wins.")
        .main_table(columns.fold(table, Table::with));
    Ok(())
}
