//! `review`: how well a game was played, and how lucky it was.

mod grade;
mod history;
mod played;
pub mod wording;

pub use history::{History, HistoryRequest, PastGame};

use serde::Serialize;

use crate::Control;
use crate::analysis::{Reviewer, Slip, Turn};
use crate::commands::lists::Lists;
use crate::commands::spelled::{Spelled, SpelledClue};
use crate::commands::{Notices, Result};
use crate::feedback::{Clue, Mode};
use crate::play::Options;
use crate::report::{Column, Curves, Document, Layout, Shown, Table, fields};
use crate::text::{Name, Text, columns};
use crate::words::Puzzle;
use grade::{Fortune, Grade};
use wording as say;

#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "app", derive(serde::Deserialize, ts_rs::TS), serde(default))]
pub struct ReviewRequest {
    /// Words, the last being the answer, or clues such as `parse:..y..`.
    pub played: Vec<String>,
    /// The answer of a game that was not won.
    pub secret: Option<String>,
    /// Words that the game did not take.
    pub refused: Vec<String>,
    pub options: Options,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "app", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    Lost,
    UnderWay,
}

impl Ending {
    fn of(clues: &[Clue], options: &Options) -> Self {
        let limit = options.max_guesses.get() as usize;
        match clues.last().is_some_and(|clue| clue.pattern().is_win()) {
            true if clues.len() <= limit => Ending::Won,
            false if clues.len() < limit => Ending::UnderWay,
            _ => Ending::Lost,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "app", derive(ts_rs::TS))]
pub struct Reviewed<'a> {
    #[serde(skip)]
    lists: &'a Lists,
    pub mode: Mode,
    pub ending: Ending,
    pub secret: Option<Spelled<'a>>,
    pub rows: Vec<ReviewRow<'a>>,
    /// The guesses that best play needs on average, from the start.
    pub best_mean: f64,
    pub total_inaccuracy: f64,
    pub total_luck: f64,
    /// The best word now, in a game under way.
    pub next_word: Option<Spelled<'a>>,
    /// The game that `solve` would have played. Empty if the secret is not known.
    pub model_game: Vec<SpelledClue<'a>>,
    /// The whole game in a sentence or two.
    pub conclusion: Text,
    /// Lines to share, which give no letter away.
    pub summary: Text,
    /// Says which answers the review assumes.
    pub assumption: Text,
    pub proved: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "app", derive(ts_rs::TS))]
pub struct ReviewRow<'a> {
    #[serde(flatten)]
    pub clue: SpelledClue<'a>,
    pub answers_before: usize,
    pub answers_after: usize,
    pub best_word: Spelled<'a>,
    pub inaccuracy: f64,
    pub luck: f64,
    /// Whether the word loses more games than the best one.
    pub risks_loss: bool,
    pub ignores_clue: bool,
    pub proved: bool,
    /// All of that in plain words.
    pub comment: Text,
}

impl ReviewRequest {
    pub fn run<'a>(
        &self,
        lists: &'a mut Lists,
        control: &Control,
        notices: &dyn Notices,
    ) -> Result<Reviewed<'a>> {
        let (options, game) = (&self.options, self.game(lists.live_mut(), notices)?);
        let (lists, puzzle, clues, secret) = (&*lists, lists.live(), &game.clues, game.secret);
        let review = Reviewer::with(puzzle, options, control, |it, part| it.review(&game, part))?;

        let (turns, ending) = (&review.turns, Ending::of(clues, options));
        let next_word = review.next_word.filter(|_| ending == Ending::UnderWay);
        let row = |(at, turn)| ReviewRow::new(puzzle, turn, &clues[..at]);
        let model = review.model_game.iter().filter_map(|&word| Some(Clue::of(word, secret?)));
        let mut reviewed = Reviewed {
            lists,
            mode: options.mode,
            ending,
            secret: secret.map(|word| Spelled::new(puzzle, word)),
            rows: turns.iter().enumerate().map(row).collect(),
            best_mean: turns[0].best_mean,
            total_inaccuracy: turns.iter().map(|turn| turn.inaccuracy).sum(),
            total_luck: turns.iter().map(|turn| turn.luck).sum(),
            next_word: next_word.map(|word| Spelled::new(puzzle, word)),
            model_game: model.map(|clue| SpelledClue::new(puzzle, clue)).collect(),
            conclusion: Text::default(),
            summary: Text::default(),
            assumption: lists.live_assumption(),
            proved: turns.iter().all(|turn| turn.proved),
        };
        reviewed.conclusion = say::conclusion(&reviewed);
        reviewed.summary = say::summary(&reviewed, options.max_guesses.get());
        Ok(reviewed)
    }
}

impl<'a> ReviewRow<'a> {
    fn new(puzzle: &'a Puzzle, turn: &Turn, earlier: &[Clue]) -> Self {
        let &Turn { clue, answers_before, answers_after, inaccuracy, luck, added_risk, .. } = turn;
        let (grade, slip) = (Grade::of(turn), Slip::of(clue.guess(), earlier));
        let slip = slip.filter(|_| !turn.is_advised);
        let reason = slip.map(|Slip { clue, place, kind }| {
            let (letter, earlier) =
                (&puzzle.tiles(clue.guess())[place], puzzle.spell(clue.guess()));
            say::slip(kind, letter, &earlier, grade.is_mistake())
        });
        let choice = say::choice(grade, &puzzle.spell(turn.best_word), turn);
        let chance = Fortune::of(turn).map(|fortune| say::chance(fortune, turn));
        ReviewRow {
            clue: SpelledClue::new(puzzle, clue),
            answers_before,
            answers_after,
            best_word: Spelled::new(puzzle, turn.best_word),
            inaccuracy,
            luck,
            risks_loss: added_risk > 0.0,
            ignores_clue: slip.is_some(),
            proved: turn.proved,
            comment: Text::join([Some(choice), reason, chance].into_iter().flatten(), " "),
        }
    }
}

impl Reviewed<'_> {
    pub fn document(&self) -> Document {
        let mut document = Document::new(say::title());
        let model_game = Vec::from_iter(self.model_game.iter().map(|it| it.word));
        document
            .data_from(fields!(self: mode, ending, secret, best_mean, total_inaccuracy, total_luck))
            .data_from(fields!(self: next_word, summary, proved))
            .data_from(&serde_json::json!({ "model_game": model_game }))
            .paragraph(self.conclusion.clone());
        self.add_games(&mut document);
        if self.model_game.last().is_some_and(|last| !last.colours.is_win()) {
            document.paragraph(say::answer_is_unlisted());
        }
        document.heading(say::guess_by_guess());
        for (row, number) in self.rows.iter().zip(1..) {
            document.paragraph(say::numbered(number, &row.clue.word.to_string(), &row.comment));
        }
        let words = self.lists.live().may_suggest(&[]).len();
        let unproved = self.rows.iter().zip(1..).filter(|(row, _)| !row.proved).map(|it| it.1);
        document.main_table(self.table()).paragraph(Text::join(
            [say::definitions(), say::verdict(&Vec::from_iter(unproved), words)],
            "\n",
        ));
        self.lists.add_live_assumption(&mut document);
        document.chart(self.chart()).only(Shown::Page);
        document.heading(say::to_share()).paragraph(self.summary.clone());
        document
    }

    /// The player's game beside haselo's.
    fn add_games(&self, document: &mut Document) {
        let own = Vec::from_iter(self.rows.iter().map(|row| row.clue.tiles()));
        let model = Vec::from_iter(self.model_game.iter().map(SpelledClue::tiles));
        let games = [(say::your_game(), own), (say::model_game(), model)];
        let (mut table, mut cards) = (Table::new("games"), Vec::new());
        for (title, rows) in games.into_iter().filter(|(_, rows)| !rows.is_empty()) {
            let mut card = Document::new(title.clone());
            rows.iter().for_each(|row| _ = card.tiles(row.clone()));
            cards.push(card);
            table = table.with(Column::tiles(Name::blank(), rows).label(title));
        }
        document.parts(Layout::Cards, cards).only(Shown::Page).table(table).only(Shown::Terminal);
    }

    fn table(&self) -> Table {
        let rows = || self.rows.iter();
        let flag =
            |key, of: fn(&ReviewRow) -> bool| Column::boolean(Name::data(key), rows().map(of));
        Table::new("guesses")
            .with(Column::text(columns::word(), rows().map(|row| row.clue.word)))
            .with(Column::text(Name::data("colours"), rows().map(|row| row.clue.colours)))
            .with(Column::integer(say::answers_before(), rows().map(|row| row.answers_before)))
            .with(Column::integer(say::answers_after(), rows().map(|row| row.answers_after)))
            .with(Column::text(say::best_word(), rows().map(|row| row.best_word)))
            .with(Column::real(say::inaccuracy(), 6, rows().map(|row| row.inaccuracy)).brief(4))
            .with(Column::real(say::luck(), 6, rows().map(|row| row.luck)).brief(4))
            .with(flag("proved", |row| row.proved))
            .with(flag("risks_loss", |row| row.risks_loss))
            .with(flag("ignores_clue", |row| row.ignores_clue))
    }

    /// The length that the game was expected to have after each guess, and without its luck.
    fn chart(&self) -> Curves {
        let line = |luck_counts: f64| {
            let steps = self.rows.iter().map(move |row| row.inaccuracy - luck_counts * row.luck);
            let lengths = [0.0].into_iter().chain(steps).scan(self.best_mean, |length, step| {
                *length += step;
                Some(*length)
            });
            (0..).map(f64::from).zip(lengths)
        };
        Curves::new(say::chart())
            .axes(say::guess_axis(), say::length_axis())
            .series(say::with_luck(), line(1.0))
            .series(say::without_luck(), line(0.0))
    }
}
