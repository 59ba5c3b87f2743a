//! What `haselo board` shows.

use anyhow::{Result, ensure};
use haselo::games::board::{Analysis, Board, Game, Overshoot, Proposal, Rules, Until};
use haselo::prob::Steps;

use super::clock::Clock;
use crate::cli::wording::counted;
use crate::report::{Bars, BoardChart, Column, Document, Fact, Shown, Table};

/// Lists of throws go on until this share of the pawns or games has finished.
const LISTED: f64 = 0.9999;
const MAX_TABLE_CELLS: usize = 5_000_000;

pub struct Page<'a> {
    pub document: Document,
    rules: &'a Rules,
    clock: Clock,
}

impl<'a> Page<'a> {
    pub fn new(title: String, rules: &'a Rules, clock: Clock) -> Self {
        Page { document: Document::new(title), rules, clock }
    }

    /// With a cutoff, the two means are its own. Every other figure is exact.
    pub fn summary(&mut self, game: &Game, exact: &Analysis, cut: Option<&Analysis>) {
        let (clock, shown) = (self.clock, cut.unwrap_or(exact));
        let minutes = |key, label: &str, throws| {
            Fact::real(key, clock.minutes(throws), 1).label(label).unit("min")
        };
        let throws =
            |key, label: &str, throws| Fact::real(key, throws, 2).label(label).unit("throws");
        let target = clock.target_throws();
        let shorter = target.start().checked_sub(1).map_or(0.0, |most| exact.game.within(0..=most));
        let longer = exact.game.within(target.end().saturating_add(1)..=usize::MAX);
        let chance = Fact::percent("target_probability", exact.game.within(target), 1);
        let setting = self.setting(game.board());
        self.document
            .paragraph(setting)
            .fact(minutes("mean_minutes", "Mean length", shown.mean_throws))
            .fact(minutes("median_minutes", "Half are over by", exact.game.quantile(0.5) as f64))
            .fact(minutes(
                "p90_minutes",
                "Nine in ten are over by",
                exact.game.quantile(0.9) as f64,
            ))
            .fact(chance.label(format!("Chance of {}", clock.target)))
            .fact(Fact::percent("shorter_probability", shorter, 1).label("Chance of less"))
            .fact(Fact::percent("longer_probability", longer, 1).label("Chance of more"))
            .fact(throws("one_player_throws", "One player's mean", shown.one_player.mean()))
            .fact(
                throws("rule_of_thumb_throws", "Rule of thumb", game.rule_of_thumb())
                    .unit("throws (last field / mean throw)"),
            )
            .fact(
                Fact::integer("fewest_throws", game.fewest_throws())
                    .label("Quickest way")
                    .unit("throws"),
            )
            .data("seat_win_probabilities", &exact.seat_wins[..]);
        if let Some(cut) = cut {
            self.document
                .heading("Cutoff")
                .paragraph("The two means above leave out what the cutoff dropped, and are not renormalised. The other figures are exact.")
                .fact(Fact::percent("lost_probability", cut.lost, 1).label("Lost of a player's probability"))
                .fact(minutes("exact_mean_minutes", "True mean length", exact.mean_throws))
                .fact(throws("exact_one_player_throws", "True mean of one player", exact.one_player.mean()));
        }
    }

    fn setting(&self, board: &Board) -> String {
        let Rules { players, die, overshoot, until, .. } = self.rules;
        let overshoot = match overshoot {
            Overshoot::Stay => "is wasted",
            Overshoot::Bounce => "bounces back",
            _ => "finishes",
        };
        let until = if *until == Until::All { "all have finished" } else { "the first finishes" };
        let (jumps, players) = (counted(board.jumps().len(), "jump"), counted(*players, "player"));
        let (last, seconds) = (board.last_field(), self.clock.seconds);
        format!(
            "Fields 0 to {last} with {jumps}; a throw past the end {overshoot}.\n{players}, {die}, {seconds} s a throw, until {until}."
        )
    }

    pub fn charts(&mut self, game: &Game, analysis: &Analysis) {
        self.board_and_length(game.board(), &analysis.game);
        if self.rules.players > 1 {
            let seats = (1..).zip(analysis.seat_wins.iter().copied());
            let seats = Bars::named(
                "Who finishes first",
                seats.map(|(seat, chance)| (seat.to_string(), chance)),
            );
            self.document.chart(seats.axes("seat", "chance").percent());
        }
    }

    fn board_and_length(&mut self, board: &Board, length: &Steps) {
        let Clock { target, .. } = self.clock;
        let first = length.probabilities().next().map_or(0, |(throws, _)| throws);
        let (first, step) = (self.clock.minutes(first as f64), self.clock.minutes(1.0));
        let chances = length.probabilities().map(|(_, chance)| chance);
        let histogram = Bars::histogram("Length of the game", first, step, chances);
        self.document
            .chart(BoardChart::new("The board", board.last_field(), board.jumps()))
            .only(Shown::Page)
            .chart(
                histogram
                    .axes("minutes", "chance")
                    .percent()
                    .band(target.from..=target.to, "target"),
            );
    }

    pub fn tuning(&mut self, proposal: &Proposal, tuned: &Analysis) {
        let Proposal { edits, game, chance, .. } = proposal;
        let label = format!("Chance of {}", self.clock.target);
        let chances = Column::percent("target_probability", 1, edits.iter().map(|edit| edit.1));
        self.document.heading("Proposed edits").main_table(
            Table::new("edits")
                .with(Column::integer("step", 1..=edits.len()))
                .with(Column::text("edit", edits.iter().map(|edit| edit.0)))
                .with(chances.label("chance after it")),
        );
        if edits.is_empty() {
            let none = "No edit was found that raises the chance of the target.";
            self.document.only(Shown::Data).paragraph(none);
        }
        let mean = self.clock.minutes(tuned.mean_throws);
        let shown = if edits.is_empty() { Shown::Data } else { Shown::Everywhere };
        self.document
            .heading("After the edits")
            .only(shown)
            .fact(Fact::real("tuned_mean_minutes", mean, 1).label("Mean length").unit("min"))
            .only(shown)
            .fact(Fact::percent("tuned_target_probability", *chance, 1).label(label))
            .only(shown)
            .data("tuned_board", game.board().to_string());
        self.board_and_length(game.board(), &tuned.game);
    }

    pub fn lengths(&mut self, length: &Steps) {
        let (clock, most) = (self.clock, length.quantile(LISTED));
        let rows = || length.probabilities().take_while(|&(throws, _)| throws <= most);
        let at_most = rows().scan(0.0, |sum, (_, chance)| {
            *sum += chance;
            Some(f64::min(*sum, 1.0))
        });
        self.document.heading("Every length").main_table(
            Table::new("lengths")
                .with(Column::integer("throws", rows().map(|row| row.0)))
                .with(
                    Column::real("minutes", 6, rows().map(|row| clock.minutes(row.0 as f64)))
                        .brief(1),
                )
                .with(Column::percent("probability", 2, rows().map(|row| row.1)))
                .with(Column::percent("at_most", 2, at_most)),
        );
    }

    pub fn table(&mut self, game: &Game, analysis: &Analysis, cutoff: f64) -> Result<()> {
        let (throws, last) = (analysis.one_player.quantile(LISTED), game.board().last_field());
        ensure!(
            throws.saturating_mul(last) <= MAX_TABLE_CELLS,
            "a table of {throws} throws by {last} fields passes the limit of {MAX_TABLE_CELLS} cells; leave out --table"
        );
        let rows: Vec<Vec<f64>> = game.table(cutoff)?.take(throws + 1).collect();
        let fields = (0..=last).map(|field| {
            let chances = rows.iter().map(|row| row[field]);
            Column::percent(format!("field_{field}"), 1, chances).label(field.to_string())
        });
        let table = Table::new("table").with(Column::integer("throw", 0..=throws));
        self.document
            .heading("Where a pawn stands after each throw")
            .paragraph(
                "A column for each field. The last is the chance to finish with that very throw.",
            )
            .main_table(fields.fold(table, Table::with));
        Ok(())
    }
}
