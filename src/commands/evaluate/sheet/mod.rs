//! The cheat sheet: what to play after each colouring of the opening.

mod wording;

use crate::commands::lists::Lists;
use crate::commands::spelled::Spelled;
use crate::feedback::Mode;
use crate::play::{Branch, Strategy};
use crate::report::{Column, Document, SheetGroup, SheetRow, Shown, Table, Tiles};
use crate::search::OrderBy;
use crate::text::{Name, Text, columns};
use crate::words::Word;
use wording as say;

/// What to play after each colouring of the opening.
pub struct Sheet<'a> {
    lists: &'a Lists,
    opening: Vec<Tiles>,
    /// The likeliest colouring first.
    rows: Vec<Branch>,
}

impl<'a> Sheet<'a> {
    pub(super) fn of(lists: &'a Lists, opening: &[Word], strategy: &Strategy) -> Self {
        let tiles = opening.iter().map(|&word| Spelled::new(&lists.puzzle, word).tiles(None));
        Sheet { lists, opening: tiles.collect(), rows: strategy.cheat_sheet(opening) }
    }

    /// Nothing where the opening has won.
    fn next_guess(&self, row: &Branch) -> String {
        row.next.map(|word| self.lists.puzzle.spell(word)).unwrap_or_default()
    }

    /// The sheet for looking up, with all that its reader has to know. It starts a page.
    pub(super) fn add_to_page(&self, document: &mut Document, mode: Mode) {
        let lists = self.lists;
        let words: Vec<&str> = self.opening.iter().map(Tiles::spelling).collect();
        let is_cut_short = |row: &Branch| row.next.is_some() && row.colours.len() < words.len();
        let how_to = say::how_to_use(&words, self.rows.iter().any(is_cut_short));
        let (list, without) = (lists.answers_name(), lists.without_name());
        let scope = say::scope(lists.puzzle.answers().len(), list, without, mode);
        document.heading(say::heading()).only(Shown::Page);
        document.paragraph(how_to).only(Shown::Page).paragraph(scope).only(Shown::Page);
        document.sheet(self.groups());
        document.heading(say::figures()).only(Shown::Page);
    }

    /// By colours. Those of a longer opening stand under the colours of its first word.
    fn groups(&self) -> Vec<SheetGroup> {
        let mut rows: Vec<&Branch> = self.rows.iter().collect();
        rows.order_by(|row| &row.colours);
        let in_heading = usize::from(self.opening.len() > 1);
        let clues = |row: &Branch| {
            let played = self.opening.iter().zip(&row.colours);
            played.map(|(word, &colours)| word.coloured(colours)).collect::<Vec<Tiles>>()
        };
        let line = |row: &&Branch| SheetRow {
            clues: clues(row).split_off(in_heading),
            next: self.next_guess(row),
            answers: row.answers,
        };
        let group = |rows: &[&Branch]| SheetGroup {
            clue: clues(rows[0]).into_iter().take(in_heading).next(),
            rows: rows.iter().map(line).collect(),
        };
        rows.chunk_by(|a, b| a.colours[..in_heading] == b.colours[..in_heading])
            .map(group)
            .collect()
    }

    /// The sheet for the terminal and for programs, the likeliest colouring first.
    pub(super) fn add_table(&self, document: &mut Document) {
        document.heading(say::heading()).only(Shown::Terminal);
        document.table(self.table()).only(Shown::Terminal);
        document.main_table(self.table()).only(Shown::Data);
    }

    fn table(&self) -> Table {
        let rows = || self.rows.iter();
        let mut table = Table::new("cheat_sheet");
        for (place, word) in self.opening.iter().enumerate() {
            let key = match self.opening.len() {
                1 => "colours".to_owned(),
                _ => format!("colours{}", place + 1),
            };
            let tiles = |row: &Branch| match row.colours.get(place) {
                Some(&colours) => word.coloured(colours),
                None => Tiles::of(String::new(), Vec::new(), None),
            };
            let name = Name::data(key).labelled(Text::verbatim(word.spelling()));
            table = table.with(Column::tiles(name, rows().map(tiles)));
        }
        table
            .with(Column::integer(columns::answers_left(), rows().map(|row| row.answers)))
            .with(Column::text(say::next_guess(), rows().map(|row| self.next_guess(row))))
    }
}
