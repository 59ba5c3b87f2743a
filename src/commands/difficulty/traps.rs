//! `difficulty --traps`: the families of answers, and the guess that splits each best.

use super::wording as say;
use crate::analysis::{Family, Splitters};
use crate::commands::Notices;
use crate::commands::lists::Lists;
use crate::commands::spelled::Spelled;
use crate::report::{Bars, Column, Document, Shown, Table};
use crate::search::in_order;
use crate::text::columns;
use crate::{Control, Stage};

pub struct Traps<'a> {
    lists: &'a Lists,
    /// Largest first.
    pub rows: Vec<Trap<'a>>,
}

pub struct Trap<'a> {
    pub family: String,
    pub words: Vec<Spelled<'a>>,
    pub guess: Spelled<'a>,
    /// How many different colourings the guess gives the words.
    pub groups: usize,
}

impl<'a> Traps<'a> {
    pub(super) fn of(
        lists: &'a Lists,
        families: &[Family],
        control: &Control,
        notices: &dyn Notices,
    ) -> Self {
        let puzzle = &lists.puzzle;
        let splitters = Splitters::new(puzzle);
        let row = |(): &mut (), index: usize| {
            control.report(Stage::ScoringWords, index, families.len());
            let family = &families[index];
            let (guess, groups) = splitters.best(family);
            let (words, guess) =
                (Spelled::each(puzzle, &family.words), Spelled::new(puzzle, guess));
            Some(Trap { family: family.name(puzzle), words, guess, groups })
        };
        let rows = in_order(families.len()).until_stopped(control).map(|| (), row);
        if rows.len() < families.len() {
            notices.tell(&say::fewer_families(rows.len(), families.len()));
        }
        Traps { lists, rows }
    }

    pub fn document(&self) -> Document {
        let rows = || self.rows.iter();
        let table = Table::new("families")
            .with(Column::text(say::family(), rows().map(|row| &row.family)))
            .with(Column::integer(say::size(), rows().map(|row| row.words.len())))
            .with(Column::text(columns::words(), rows().map(|row| Spelled::join(&row.words))))
            .with(Column::text(say::guess(), rows().map(|row| row.guess)))
            .with(Column::integer(say::groups(), rows().map(|row| row.groups)));
        let mut document = Document::new(say::traps_title());
        document.paragraph(say::about_traps(self.rows.len()));
        self.lists.add_assumption(&mut document);
        if let Some(largest) = self.rows.first() {
            let count = |size| rows().filter(|row| row.words.len() == size).count() as f64;
            let counts = (2..=largest.words.len()).map(count);
            let bars = Bars::histogram(say::traps_chart(), 2.0, 1.0, counts);
            document.chart(bars.axes(say::size_axis(), say::families_axis())).only(Shown::Page);
        }
        document.main_table(table);
        document
    }
}
