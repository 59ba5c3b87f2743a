//! `keypad`: the solution of the game, a position in it, and its table.

mod duel;

use serde::Serialize;

pub use duel::Duel;

use crate::commands::{Result, ensure};
use crate::games::keypad::Keypad;
use crate::report::{Column, Document, Fact, Shown, Table};
use crate::text::games::keypad::{self as say, Fault};
use crate::text::{Name, Text, listed};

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

#[derive(Serialize)]
pub struct Solution {
    pub zero: Vec<u8>,
    pub keys: Vec<u8>,
    pub position: Option<Position>,
    pub winning_openings: Vec<u8>,
    /// Each other key, with the lowest start value that beats it.
    pub losing_openings: Vec<(u8, u64)>,
    pub preperiod: u64,
    pub period: u64,
    /// For each last key and each display from 0, whether the player to move wins.
    pub table: Option<Vec<Vec<bool>>>,
}

#[derive(Serialize)]
pub struct Position {
    pub display: u64,
    pub last_key: Option<u8>,
    pub winning_moves: Vec<u8>,
}

impl Request {
    pub fn run(&self) -> Result<Solution> {
        let (pad, last_key) = self.pad_and_last_key()?;
        ensure(self.table.is_none_or(|most| most <= MAX_TABLE), Fault::TableTooLong(MAX_TABLE))?;
        let position = |display| Position {
            display,
            last_key,
            winning_moves: pad.winning_moves(display, last_key),
        };
        let column = |most, last| (0..=most).map(|display| pad.is_won(display, last)).collect();
        let refuted = |key| Some((key, pad.refutation(key)?));
        Ok(Solution {
            zero: pad.keys().filter(|key| self.zero.contains(key)).collect(),
            keys: pad.keys().collect(),
            position: self.display.map(position),
            winning_openings: pad.winning_openings(),
            losing_openings: pad.keys().filter_map(refuted).collect(),
            preperiod: pad.preperiod(),
            period: pad.period(),
            table: self.table.map(|most| pad.keys().map(|last| column(most, last)).collect()),
        })
    }

    /// A game against the program: from the display if there is one, with the person to move.
    pub fn duel(&self) -> Result<Duel> {
        let (pad, last_key) = self.pad_and_last_key()?;
        Ok(Duel::new(pad, self.display.map(|display| (display, last_key))))
    }

    fn pad_and_last_key(&self) -> Result<(Keypad, Option<u8>)> {
        let pad = match &self.zero[..] {
            [] => Keypad::standard(),
            keys => Keypad::with_zero(keys)?,
        };
        let last_key = self.last.map(u64::from).map(|typed| {
            pad.typed_key(typed)
                .ok_or_else(|| Fault::NoSuchKey { typed, keys: pad.keys().collect() })
        });
        let last_key = last_key.transpose()?;
        Ok((pad, last_key))
    }
}

impl Solution {
    pub fn document(&self) -> Document {
        let mut document = Document::new(say::title(&self.zero));
        document.paragraph(say::rules()).only(Shown::Page);
        if let Some(Position { display, last_key, winning_moves }) = &self.position {
            document.fact(Fact::integer(say::display(), *display));
            if let Some(key) = *last_key {
                document.fact(Fact::integer(say::last_key(), key));
            }
            document.fact(Fact::boolean(say::won(), !winning_moves.is_empty()));
            add_keys(&mut document, say::winning_moves(), winning_moves);
            document.heading(say::whole_game());
        }
        self.add_openings(&mut document);
        if let Some(table) = &self.table {
            self.add_table(&mut document, table);
        }
        document
    }

    fn add_openings(&self, document: &mut Document) {
        let (winner, role) = match self.winning_openings[..] {
            [] => (say::second(), say::names_the_start()),
            _ => (say::first(), say::names_the_key()),
        };
        document.fact(Fact::phrase(say::winner(), winner).unit(role));
        add_keys(document, say::winning_openings(), &self.winning_openings);
        let losing = &self.losing_openings;
        document
            .fact(Fact::integer(say::preperiod(), self.preperiod))
            .fact(Fact::integer(say::period(), self.period))
            .paragraph(say::proof(self.keys.len() as u64, self.preperiod, self.period))
            .table(
                Table::new("losing_openings")
                    .with(Column::integer(say::key(), losing.iter().map(|row| row.0)))
                    .with(Column::integer(say::start(), losing.iter().map(|row| row.1))),
            );
    }

    fn add_table(&self, document: &mut Document, columns: &[Vec<bool>]) {
        let table = Table::new("table").with(Column::integer(say::display(), 0..columns[0].len()));
        let columns = self.keys.iter().zip(columns).map(|(last, wins)| {
            let name = Name::data(format!("last_key_{last}")).labelled(Text::verbatim(last));
            Column::text(name, wins.iter().map(|&is_won| if is_won { 'W' } else { '.' }))
        });
        document
            .heading(say::won_positions())
            .paragraph(say::about_table())
            .main_table(columns.fold(table, Table::with));
    }
}

/// A list of keys: an array in JSON, and text elsewhere.
fn add_keys(document: &mut Document, name: Name, keys: &[u8]) {
    let spaced: Vec<String> = keys.iter().map(u8::to_string).collect();
    document.fact(Fact::phrase(name.clone(), listed(keys))).only(Shown::Readers);
    document.data(name.key(), keys).fact(Fact::text(name, spaced.join(" "))).only(Shown::Csv);
}
