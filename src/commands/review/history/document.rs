//! A history as a document: the findings, the trend, and a row for each game.

use super::{History, HistoryRow, wording as say};
use crate::commands::review::wording::{definitions, inaccuracy, luck};
use crate::report::{Column, Curves, Document, Shown, Table, fields};
use crate::text::{Text, columns};

/// The trend averages a tenth of the games, but no more than these.
const WIDEST_WINDOW: usize = 30;

impl History<'_> {
    pub fn document(&self) -> Document {
        let mut document = Document::new(say::title());
        document
            .data_from(fields!(self: games_won, mean_guesses, best_play_mean, mean_luck))
            .data_from(fields!(self: costs, mistakes, better_opener));
        for paragraph in &self.summary {
            document.paragraph(paragraph.clone());
        }
        if !self.mistakes.is_empty() {
            let lines = self.mistakes.iter().map(|mistake| mistake.comment.clone());
            document.heading(say::dearest_mistakes()).paragraph(Text::join(lines, "\n"));
        }
        if self.rows.len() > 1 {
            document.chart(self.trend()).only(Shown::Page);
        }
        document.heading(say::game_by_game()).main_table(self.table()).paragraph(definitions());
        self.lists.add_live_assumption(&mut document);
        document
    }

    fn table(&self) -> Table {
        let rows = || self.rows.iter();
        let shown =
            if rows().any(|it| it.date.is_some()) { Shown::Everywhere } else { Shown::Data };
        let dates = rows().map(|row| row.date.as_deref().unwrap_or_default());
        Table::new("games")
            .with(Column::text(say::date(), dates).only(shown))
            .with(Column::text(columns::answer(), rows().map(|row| row.answer)))
            .with(Column::integer(columns::guesses(), rows().map(|row| row.guesses)))
            .with(Column::boolean(say::won(), rows().map(|row| row.won)))
            .with(Column::real(inaccuracy(), 6, rows().map(|row| row.inaccuracy)).brief(2))
            .with(Column::real(luck(), 6, rows().map(|row| row.luck)).brief(2))
    }

    fn trend(&self) -> Curves {
        let window = (self.rows.len() / 10).clamp(1, WIDEST_WINDOW);
        let line = |of: fn(&HistoryRow) -> f64| {
            let mean = move |rows: &[HistoryRow]| rows.iter().map(of).sum::<f64>() / window as f64;
            (window..).map(|game| game as f64).zip(self.rows.windows(window).map(mean))
        };
        Curves::new(say::trend(window))
            .axes(say::game_axis(), say::guesses_axis())
            .series(say::own_play(), line(|row| row.length))
            .series(say::best_play(), line(|row| row.length - row.inaccuracy))
    }
}
