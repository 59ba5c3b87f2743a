//! `tennis --from`: a row of odds for each match of a list.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::list_file::{Fixture, read};
use super::wording as say;
use super::{FormatAndScore, MatchOdds};
use crate::commands::{Context, Notices, Result};
use crate::parallel;
use crate::report::{Column, Document, Table};
use crate::text::{Name, Text};
use crate::{Control, Stage};

type Figure = fn(&MatchOdds) -> f64;

/// The columns that are added, in the order of a single match's CSV.
const FIGURES: [(&str, Figure); 10] = [
    ("hold_a", |odds| odds.holds[0].total()),
    ("hold_b", |odds| odds.holds[1].total()),
    ("tiebreak", |odds| odds.tiebreak),
    ("game", |odds| odds.outlook.game),
    ("set", |odds| odds.outlook.set),
    ("win", |odds| odds.outlook.win),
    ("expected_points", |odds| odds.outlook.expected_points),
    ("expected_games", |odds| odds.outlook.expected_games),
    ("expected_sets", |odds| odds.outlook.expected_sets),
    ("importance", |odds| odds.importance),
];

pub struct Request<'a> {
    /// The list as CSV.
    pub text: &'a str,
    /// The format and score of a match whose line gives no other.
    pub setting: FormatAndScore,
}

pub struct Matches {
    /// The names of the list's own columns. None is that of a figure or of another column.
    columns: Vec<String>,
    /// Each match's cells and odds.
    rows: Vec<(Vec<String>, MatchOdds)>,
}

impl Request<'_> {
    pub fn run(&self, control: &Control, notices: &dyn Notices) -> Result<Matches> {
        let (names, fixtures) = read(self.text, &self.setting, notices)?;
        for Fixture { line, serve, setting, .. } in &fixtures {
            setting.checked(*serve).during(|| say::line(*line))?;
        }
        let control = control.for_search();
        let (done, total) = (AtomicUsize::new(0), fixtures.len());
        let odds = parallel::map(total, |index| {
            let Fixture { line, serve, setting, .. } = &fixtures[index];
            control.report(Stage::ComputingOdds, done.fetch_add(1, Ordering::Relaxed), total);
            setting.odds(*serve).during(|| say::line(*line))
        });
        let rows = fixtures.into_iter().zip(odds).map(|(fixture, odds)| Ok((fixture.cells, odds?)));
        let rows = rows.collect::<Result<_>>()?;
        Ok(Matches { columns: distinct(names, notices), rows })
    }
}

/// Puts `input_` before each name that is taken.
fn distinct(names: Vec<String>, notices: &dyn Notices) -> Vec<String> {
    let (mut columns, mut renamed) = (Vec::new(), Vec::new());
    for given in names {
        let mut name = given.clone();
        while columns.contains(&name) || FIGURES.iter().any(|(key, _)| *key == name) {
            name.insert_str(0, "input_");
        }
        renamed.extend((name != given).then(|| name.clone()));
        columns.push(name);
    }
    if !renamed.is_empty() {
        notices.tell(&say::renamed(&renamed));
    }
    columns
}

impl Matches {
    pub fn document(&self) -> Document {
        let kept = self.columns.iter().enumerate().map(|(column, name)| {
            let name = Name::data(name).labelled(Text::verbatim(name));
            Column::text(name, self.rows.iter().map(|(cells, _)| &cells[column]))
        });
        let [game, set, win] = say::units();
        let labels =
            [("game", game), ("set", set), ("win", win), ("importance", say::importance_heading())];
        let figures = FIGURES.map(|(key, figure)| {
            let values = self.rows.iter().map(|(_, odds)| figure(odds));
            let name = match labels.iter().find(|(labelled, _)| *labelled == key) {
                Some((_, label)) => Name::data(key).labelled(label.clone()),
                None => Name::data(key),
            };
            let is_mean = key.starts_with("expected_");
            if is_mean { Column::real(name, 6, values) } else { Column::chance(name, values) }
        });
        let table = kept.chain(figures).fold(Table::new("matches"), Table::with);
        let mut document = Document::new(say::title());
        document.paragraph(say::about_matches()).main_table(table);
        document
    }
}
