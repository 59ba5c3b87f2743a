//! What `board` found, and its document.

use super::clock::{Clock, Minutes};
use super::wording as say;
use crate::commands::dice::{add_depth, add_meaning};
use crate::games::board::{Analysis, Board, Effect, Game, Proposal, Rules};
use crate::prob::Steps;
use crate::report::{Bars, BoardChart, Column, Document, Fact, Shown, Table};
use crate::text::{Name, Text};

pub struct BoardReport {
    pub name: Option<String>,
    pub game: Game,
    pub rules: Rules,
    pub clock: Clock,
    pub exact: Analysis,
    /// The same with a cutoff.
    pub cut: Option<Analysis>,
    /// If every length is to be listed: up to how many throws.
    pub longest_listed: Option<usize>,
    /// One pawn's probability by throw and field.
    pub table: Option<Vec<Vec<f64>>>,
    pub tuned: Option<Tuned>,
}

pub struct Tuned {
    pub proposal: Proposal,
    pub analysis: Analysis,
}

impl BoardReport {
    pub fn document(&self) -> Document {
        let mut document = Document::new(say::title(self.name.as_deref()));
        document.paragraph(say::setting(self.game.board(), &self.rules, self.clock.seconds));
        add_meaning(&mut document, &self.rules.die);
        self.add_figures(&mut document);
        if let Some(cut) = &self.cut {
            self.add_cutoff(&mut document, cut);
        }
        if let Some(tuned) = &self.tuned {
            self.add_tuning(&mut document, tuned);
        } else {
            self.add_board_and_length(&mut document, self.game.board(), &self.exact.game);
            self.add_seats(&mut document);
        }
        if let Some(most) = self.longest_listed {
            self.add_lengths(&mut document, most);
        }
        if let Some(rows) = &self.table {
            add_table(&mut document, rows);
        }
        document
    }

    fn minutes(&self, name: Name, throws: f64) -> Fact {
        Fact::real(name, self.clock.minutes(throws), 1).unit(say::minutes_unit())
    }

    /// With a cutoff, the two means are its own.
    fn add_figures(&self, document: &mut Document) {
        let (length, shown) = (&self.exact.game, self.cut.as_ref().unwrap_or(&self.exact));
        let is_estimated = self.exact.game_is_estimated;
        let mark = is_estimated.then(say::estimate_mark);
        let quantile = |name, share| {
            let unit = Text::join([say::minutes_unit()].into_iter().chain(mark.clone()), " ");
            self.minutes(name, length.quantile(share) as f64).unit(unit)
        };
        let chance = |key, label: Text, chance| {
            let unit = mark.clone().unwrap_or_default();
            Fact::percent(Name::data(key), chance, 1).label(label).unit(unit)
        };
        let (throws, target) = (self.clock.target_throws(), self.clock.target);
        let shorter = throws.start().checked_sub(1).map_or(0.0, |most| length.within(0..=most));
        let longer = length.within(throws.end().saturating_add(1)..=usize::MAX);
        let rule_of_thumb = mean_throws(say::rule_of_thumb_throws(), self.game.rule_of_thumb());
        let fewest = self.game.fewest_throws();
        document
            .fact(self.minutes(say::mean_minutes(), shown.mean_throws))
            .fact(quantile(say::median_minutes(), 0.5))
            .fact(quantile(say::p90_minutes(), 0.9))
            .fact(chance("target_probability", say::chance_within(target), length.within(throws)))
            .fact(chance("shorter_probability", say::chance_under(target.from), shorter))
            .fact(chance("longer_probability", say::chance_over(target.to), longer))
            .fact(mean_throws(say::one_player_throws(), shown.one_player.mean()))
            .fact(rule_of_thumb.unit(say::rule_of_thumb_unit()))
            .fact(Fact::integer(say::fewest_throws(), fewest).unit(say::THROW.form(fewest)))
            .data("seat_win_probabilities", &self.exact.seat_wins[..]);
        add_depth(document, &self.rules.die);
        if self.game.board().effects().len() > 0 {
            document.fact(Fact::boolean(Name::data("lengths_are_estimated"), is_estimated));
        }
        if is_estimated {
            document.paragraph(say::estimates());
        }
    }

    fn add_cutoff(&self, document: &mut Document, cut: &Analysis) {
        document
            .heading(say::cutoff())
            .paragraph(say::about_cutoff())
            .fact(Fact::percent(say::lost_probability(), cut.lost, 1))
            .fact(self.minutes(say::exact_mean_minutes(), self.exact.mean_throws))
            .fact(mean_throws(say::exact_one_player_throws(), self.exact.one_player.mean()));
    }

    fn add_seats(&self, document: &mut Document) {
        if self.rules.players > 1 {
            let seats = (1..).map(Text::verbatim).zip(self.exact.seat_wins.iter().copied());
            let seats = Bars::named(say::who_finishes_first(), seats);
            document.chart(seats.axes(say::seat_axis(), say::chance_axis()).percent());
        }
    }

    fn add_board_and_length(&self, document: &mut Document, board: &Board, length: &Steps) {
        let Minutes { from, to } = self.clock.target;
        let first = length.probabilities().next().map_or(0, |(throws, _)| throws);
        let (first, step) = (self.clock.minutes(first as f64), self.clock.minutes(1.0));
        let chances = length.probabilities().map(|(_, chance)| chance);
        let histogram = Bars::histogram(say::length_of_game(), first, step, chances);
        let histogram = histogram.axes(say::minutes_axis(), say::chance_axis()).percent();
        let mut chart = BoardChart::new(say::the_board(), board.last_field(), board.jumps());
        if board.effects().len() > 0 {
            let marks = board.effects().map(|(field, effect)| match effect {
                Effect::Skip(turns) => (field, format!("−{turns}")),
                Effect::Again => (field, "+1".to_owned()),
            });
            chart = chart.marks(marks, say::marks());
        }
        document.chart(chart).only(Shown::Page).chart(histogram.band(from..=to, say::target()));
    }

    fn add_tuning(&self, document: &mut Document, tuned: &Tuned) {
        let Tuned { proposal, analysis } = tuned;
        let (edits, board, after) = (&proposal.edits, proposal.game.board(), proposal.after());
        document.fact(Fact::percent(say::share_in_play(), proposal.before.share_in_play, 1));
        let wordings = edits.iter().map(|(edit, _)| say::edit_in_words(*edit));
        let chances = edits.iter().map(|(_, standing)| standing.chance);
        let shares = edits.iter().map(|(_, standing)| standing.share_in_play);
        document.heading(say::proposed_edits()).main_table(
            Table::new("edits")
                .with(Column::integer(say::step(), 1..=edits.len()))
                .with(Column::phrases(say::edit(), wordings))
                .with(Column::percent(say::target_probability(), 1, chances))
                .with(Column::percent(say::share_in_play(), 1, shares)),
        );
        if edits.is_empty() {
            document.only(Shown::Data).paragraph(say::no_edit());
        }
        document.paragraph(say::about_share_in_play());
        let chance = Fact::percent(Name::data("tuned_target_probability"), after.chance, 1);
        let shown = if edits.is_empty() { Shown::Data } else { Shown::Everywhere };
        document
            .heading(say::after_edits())
            .only(shown)
            .fact(self.minutes(say::tuned_mean_minutes(), analysis.mean_throws))
            .only(shown)
            .fact(chance.label(say::chance_within(self.clock.target)))
            .only(shown)
            .fact(Fact::percent(say::tuned_share_in_play(), after.share_in_play, 1))
            .only(shown)
            .data("tuned_board", board.to_string());
        if analysis.game_is_estimated && !self.exact.game_is_estimated {
            document.paragraph(say::estimates());
        }
        self.add_board_and_length(document, board, &analysis.game);
    }

    fn add_lengths(&self, document: &mut Document, most: usize) {
        let rows = || self.exact.game.probabilities().take_while(|&(throws, _)| throws <= most);
        let minutes = rows().map(|(throws, _)| self.clock.minutes(throws as f64));
        let at_most = rows().scan(0.0, |sum, (_, chance)| {
            *sum += chance;
            Some(f64::min(*sum, 1.0))
        });
        document.heading(say::every_length()).main_table(
            Table::new("lengths")
                .with(Column::integer(say::throws(), rows().map(|row| row.0)))
                .with(Column::real(say::minutes(), 6, minutes).brief(1))
                .with(Column::percent(say::probability(), 2, rows().map(|row| row.1)))
                .with(Column::percent(say::at_most(), 2, at_most)),
        );
    }
}

fn mean_throws(name: Name, throws: f64) -> Fact {
    Fact::real(name, throws, 2).unit(say::mean_throws_unit())
}

fn add_table(document: &mut Document, rows: &[Vec<f64>]) {
    let fields = (0..rows[0].len()).map(|field| {
        let name = Name::data(format!("field_{field}")).labelled(Text::verbatim(field));
        Column::percent(name, 1, rows.iter().map(|row| row[field]))
    });
    let table = Table::new("table").with(Column::integer(say::throw(), 0..rows.len()));
    document
        .heading(say::where_a_pawn_stands())
        .paragraph(say::about_table())
        .main_table(fields.fold(table, Table::with));
}
