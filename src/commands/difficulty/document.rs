//! The ratings as a document: what they come to, the words to look at again, and then the figures.

use serde_json::json;

use super::concern::Concern;
use super::{Difficulty, Rated, wording as say};
use crate::commands::spelled::Spelled;
use crate::report::{Bars, Column, Document, Shown, Table, fields};
use crate::text::columns::{self, mean_guesses};
use crate::text::{Name, Text};

/// The bars of the histogram for each guess.
const BARS_PER_GUESS: f64 = 4.0;
/// Up to so many words get a sentence each.
const FEW_WORDS: usize = 3;
/// A list of at most so many answers is probably a puzzle maker's own, which no player knows.
const SHORT_LIST: usize = 500;

impl Difficulty<'_> {
    pub fn document(&self) -> Document {
        let mut document = Document::new(say::title());
        document
            .data_from(fields!(self: mode, max_guesses, answers, openers, mean_guesses, stopped));
        let own_list = self.lists.answers.as_ref().filter(|list| list.built_in.is_none());
        if let Some(list) = own_list.filter(|_| !self.is_asked && self.answers <= SHORT_LIST) {
            let note = say::list_is_known(&list.name, self.answers);
            document.data_from(&json!({ "note": note })).paragraph(note);
        }
        if self.rows.len() > FEW_WORDS {
            self.add_concerns(&mut document, own_list.is_some());
            document.paragraph(self.verdict());
        } else {
            document.paragraph(self.verdict());
            self.add_concerns(&mut document, own_list.is_some());
        }
        // The table of all answers is too long for anything to stand under it.
        if self.is_asked {
            document.main_table(self.table());
        }
        document.chart(self.histogram()).only(Shown::Page);
        let openers = Vec::from_iter(self.openers.iter().map(Spelled::to_string));
        document.paragraph(say::method(&openers, self.max_guesses, self.stopped));
        match self.is_asked {
            true => self.lists.add_live_assumption(&mut document),
            false => self.lists.add_assumption(&mut document),
        }
        if !self.is_asked {
            document.main_table(self.table());
        }
        document.stopped_if(self.stopped)
    }

    fn verdict(&self) -> Text {
        let sentence = |row: &Rated| {
            say::one_word(&row.word.to_string(), &row.best_play, &row.plain_play, row.harder_than)
        };
        let mean =
            |of: fn(&Rated) -> f64| self.rows.iter().map(of).sum::<f64>() / self.rows.len() as f64;
        let lines = match self.rows.len() {
            _ if !self.is_asked => Vec::new(),
            ..=FEW_WORDS => self.rows.iter().map(sentence).collect(),
            count => vec![say::many_words(
                count,
                mean(|row| row.best_play.mean_guesses()),
                mean(|row| row.plain_play.mean_guesses()),
                mean(|row| row.plain_play.lost_share()),
            )],
        };
        Text::join(lines.into_iter().chain([say::average(self.mean_guesses)]), "\n")
    }

    fn add_concerns(&self, document: &mut Document, is_own_list: bool) {
        let is_short_list = is_own_list && self.answers <= SHORT_LIST;
        if !self.is_asked && !is_short_list {
            return;
        }
        let (mut lines, mut records) = (Vec::new(), Vec::new());
        for concern in Concern::ALL {
            let rows =
                Vec::from_iter(self.rows.iter().filter(|it| Concern::of(it) == Some(concern)));
            let entry = |row: &&Rated| match concern {
                Concern::OftenLost => {
                    say::trap(&row.word.to_string(), row.plain_play.lost_share(), &row.family)
                }
                _ => Text::verbatim(row.word),
            };
            if !rows.is_empty() {
                lines.push(say::concern(concern, &Text::join(rows.iter().map(entry), ", ")));
            }
            records.extend(rows.iter().map(|row| json!({ "word": row.word, "reason": concern })));
        }
        let lines = [say::look_again(records.len())].into_iter().chain(lines);
        document.paragraph(Text::join(lines, "\n")).data_from(&json!({ "look_again": records }));
    }

    fn table(&self) -> Table {
        let rows = || self.rows.iter();
        let (best, plain) = (|| rows().map(|it| it.best_play), || rows().map(|it| it.plain_play));
        let mut table = Table::new("words")
            .with(Column::text(columns::word(), rows().map(|row| row.word)))
            .with(Column::real(mean_guesses(), 6, best().map(|it| it.mean_guesses())).brief(2))
            .with(Column::integer(Name::data("most_guesses"), best().map(|it| it.most_guesses)))
            .with(Column::percent(say::lost_share(), 0, best().map(|it| it.lost_share())))
            .with(Column::text(say::family(), rows().map(|row| &row.family)))
            .with(Column::integer(Name::data("family_size"), rows().map(|row| row.family_size)))
            .with(Column::percent(say::harder_than(), 0, rows().map(|row| row.harder_than)))
            .with(
                Column::real(say::plain_mean_guesses(), 6, plain().map(|it| it.mean_guesses()))
                    .brief(1),
            )
            .with(Column::percent(say::plain_lost_share(), 0, plain().map(|it| it.lost_share())));
        if self.rows[0].familiarity.is_some() {
            let terms = rows().filter_map(|row| row.familiarity).map(say::familiarity_term);
            table = table
                .with(Column::phrases(say::familiarity(), terms))
                .with(Column::boolean(Name::data("vulgar"), rows().map(|row| row.vulgar)));
        }
        table
    }

    /// By weight, as the average answer is, and with the words that were asked about marked.
    fn histogram(&self) -> Bars {
        let bar = |mean: f64| (mean * BARS_PER_GUESS).round() as usize;
        let own = Vec::from_iter(self.rows.iter().map(|row| bar(row.best_play.mean_guesses())));
        let bars = || self.means.iter().map(|it| bar(it.0)).chain(own.iter().copied());
        let (first, total) = (bars().min().unwrap_or(0), self.lists.puzzle.total_weight());
        let mut shares = vec![0.0; bars().max().unwrap_or(0) - first + 1];
        for &(mean, weight) in &self.means {
            shares[bar(mean) - first] += weight / f64::from(total);
        }
        let at = |bar: usize| bar as f64 / BARS_PER_GUESS;
        let chart = Bars::histogram(say::chart(), at(first), at(1), shares);
        let chart = chart.axes(say::mean_axis(), say::share_axis()).percent();
        let label = match &self.rows[..] {
            _ if !self.is_asked => return chart,
            [row] => Text::verbatim(row.word),
            [hardest, .., easiest] => {
                Text::verbatim(format!("{} – {}", easiest.word, hardest.word))
            }
            [] => return chart,
        };
        chart.band(at(own[own.len() - 1])..=at(own[0]), label)
    }
}
