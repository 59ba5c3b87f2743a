//! `letters`: how many answers have each letter, anywhere and in each position.

pub(super) mod wording;

use std::cmp::Reverse;

use crate::commands::lists::Lists;
use crate::commands::scope;
use crate::opener::{Counting, LetterCounts};
use crate::report::{Column, Document, HeatMap, Shown, Table, fields};
use crate::search::OrderBy;
use crate::text::{Text, columns};

/// How common each letter is.
pub struct Letters<'a> {
    lists: &'a Lists,
    pub counting: Counting,
    pub answers: usize,
    /// What a count is divided by, to give a share. Without weights it equals `answers`.
    pub total_weight: u32,
    /// Commonest first.
    pub letters: Vec<LetterRow<'a>>,
}

/// The answers that have a letter, each counted as many times as it weighs.
pub struct LetterRow<'a> {
    pub letter: &'a str,
    pub anywhere: u32,
    pub positions: Vec<u32>,
}

impl<'a> Letters<'a> {
    pub fn of(lists: &'a Lists, counting: Counting) -> Self {
        let counts = LetterCounts::of(&lists.puzzle, lists.puzzle.answers(), counting);
        Letters::new(lists, &counts, counting)
    }

    pub(super) fn new(lists: &'a Lists, counts: &LetterCounts, counting: Counting) -> Self {
        let puzzle = &lists.puzzle;
        let row = |(number, letter): (usize, &'a String)| LetterRow {
            letter,
            anywhere: counts.anywhere(number),
            positions: (0..puzzle.word_length()).map(|at| counts.at(at, number)).collect(),
        };
        let mut letters = Vec::from_iter(puzzle.alphabet().letters().iter().enumerate().map(row));
        letters.order_by(|row| Reverse(row.anywhere));
        let (answers, total_weight) = (puzzle.answers().len(), counts.total());
        Letters { lists, counting, answers, total_weight, letters }
    }

    pub fn document(&self) -> Document {
        let (rows, is_weighted) = (|| self.letters.iter(), self.lists.puzzle.weights().is_some());
        let mut table = Table::new("letters")
            .with(Column::text(columns::letter(), rows().map(|it| it.letter)))
            .with(Column::integer(columns::answers(is_weighted), rows().map(|it| it.anywhere)))
            .with(Column::percent(columns::share(), 1, rows().map(|it| self.share(it.anywhere))))
            .with(Column::bar(rows().map(|it| f64::from(it.anywhere))));
        for at in 0..self.lists.puzzle.word_length() {
            let here = rows().map(|it| it.positions[at]);
            table = table.with(Column::integer(columns::position(at + 1), here));
        }
        let map = self.heat_map(wording::by_position());
        let mut document = Document::new(wording::title(self.answers));
        document
            .paragraph(wording::introduction(is_weighted))
            .data_from(fields!(self: answers, counting))
            .main_table(table)
            .chart(map.axes(wording::position(), wording::letter()))
            .only(Shown::Page);
        scope::add_weights(&mut document, self.lists, self.total_weight);
        self.lists.add_assumption(&mut document);
        document
    }

    /// The share of the answers that has each letter in each position.
    pub(super) fn heat_map(&self, title: Text) -> HeatMap {
        let letters = self.letters.iter().map(|it| it.letter);
        let share = |row: usize, at: usize| self.share(self.letters[row].positions[at]);
        HeatMap::new(title, letters, 1..=self.lists.puzzle.word_length(), share).percent()
    }

    fn share(&self, count: u32) -> f64 {
        f64::from(count) / f64::from(self.total_weight)
    }
}
