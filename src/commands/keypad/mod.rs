//! `keypad`: the solution of the game, a position in it, and its table.

mod duel;
pub mod wording;

pub use duel::Duel;

use crate::commands::{Result, ensure};
use crate::games::keypad::Keypad;
use crate::report::{Column, Document, Fact, Shown, Table};
use crate::text::{Name, Text, listed};
use wording as say;

const MAX_TABLE: u64 = 1_000_000;

pub struct Request {
    /// The keys next to the zero key. Without any, the pad has none.
    pub zero: Vec<u8>,
    pub display: Option<u64>,
    /// The key that was pressed last, as it was typed.
    pub last: Option<u8>,
    /// The highest display of the table.
    pub table: Option<u64>,
}

pub struct SolvedPad {
    pad: Keypad,
    zero: Vec<u8>,
    display: Option<u64>,
    last_key: Option<u8>,
    table: Option<u64>,
}

impl Request {
    pub fn run(&self) -> Result<SolvedPad> {
        let pad = match &self.zero[..] {
            [] => Keypad::standard(),
            keys => Keypad::with_zero(keys)?,
        };
        let key = |typed| pad.typed_key(typed).ok_or_else(|| say::no_such_key(typed, pad.keys()));
        let last_key = self.last.map(u64::from).map(key).transpose()?;
        ensure(self.table.is_none_or(|most| most <= MAX_TABLE), say::table_too_long(MAX_TABLE))?;
        let zero = pad.keys().filter(|key| self.zero.contains(key)).collect();
        Ok(SolvedPad { pad, zero, display: self.display, last_key, table: self.table })
    }
}

impl SolvedPad {
    pub fn document(&self) -> Document {
        let mut document = Document::new(say::title(&self.zero));
        document.paragraph(say::rules()).only(Shown::Page);
        if let Some(display) = self.display {
            document.fact(Fact::integer(say::display(), display));
            if let Some(key) = self.last_key {
                document.fact(Fact::integer(say::last_key(), key));
            }
            let winning = self.pad.winning_moves(display, self.last_key);
            document.fact(Fact::boolean(say::won(), !winning.is_empty()));
            add_keys(&mut document, say::winning_moves(), &winning);
            document.heading(say::whole_game());
        }
        self.add_openings(&mut document);
        if let Some(most) = self.table {
            self.add_table(&mut document, most);
        }
        document
    }

    fn add_openings(&self, document: &mut Document) {
        let (pad, winning) = (&self.pad, self.pad.winning_openings());
        let (winner, role) = match winning[..] {
            [] => (say::second(), say::names_the_start()),
            _ => (say::first(), say::names_the_key()),
        };
        document.fact(Fact::phrase(say::winner(), winner).unit(role));
        add_keys(document, say::winning_openings(), &winning);
        let losing = Vec::from_iter(pad.keys().filter_map(|key| Some((key, pad.refutation(key)?))));
        document
            .fact(Fact::integer(say::preperiod(), pad.preperiod()))
            .fact(Fact::integer(say::period(), pad.period()))
            .paragraph(say::proof(pad.keys().count() as u64, pad.preperiod(), pad.period()))
            .table(
                Table::new("losing_openings")
                    .with(Column::integer(say::key(), losing.iter().map(|row| row.0)))
                    .with(Column::integer(say::start(), losing.iter().map(|row| row.1))),
            );
    }

    fn add_table(&self, document: &mut Document, most: u64) {
        let table = Table::new("table").with(Column::integer(say::display(), 0..=most));
        let columns = self.pad.keys().map(|last| {
            let name = Name::data(format!("last_key_{last}")).labelled(Text::verbatim(last));
            let sign = |display| if self.pad.is_won(display, last) { 'W' } else { '.' };
            Column::text(name, (0..=most).map(sign))
        });
        document
            .heading(say::won_positions())
            .paragraph(say::about_table())
            .main_table(columns.fold(table, Table::with));
    }
}

/// A list of keys, in the form that suits each format.
fn add_keys(document: &mut Document, name: Name, keys: &[u8]) {
    let spaced: Vec<String> = keys.iter().map(u8::to_string).collect();
    document.fact(Fact::phrase(name.clone(), listed(keys))).only(Shown::Readers);
    document.data(name.key(), keys);
    document.fact(Fact::text(name, spaced.join(" "))).only(Shown::Csv);
}
