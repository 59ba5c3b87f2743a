//! `review --from`: how well a player plays, over many games.

mod document;
mod file;
mod wording;

use std::collections::HashMap;

use serde::Serialize;

use super::grade::Grade;
use super::{Ending, ReviewRequest};
use crate::analysis::{Played, Reviewer, Slip, Turn};
use crate::commands::lists::Lists;
use crate::commands::spelled::Spelled;
use crate::commands::squares::SquareReader;
use crate::commands::{Context, Notices, Result, ensure};
use crate::play::Options;
use crate::search::in_order;
use crate::text::Text;
use crate::words::{Puzzle, Word};
use crate::{Control, Stage};
use wording as say;

const MISTAKES_NAMED: usize = 3;

#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "app", derive(serde::Deserialize, ts_rs::TS), serde(default))]
pub struct HistoryRequest {
    /// Oldest first.
    pub games: Vec<PastGame>,
    pub options: Options,
}

#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "app", derive(serde::Deserialize, ts_rs::TS), serde(default))]
pub struct PastGame {
    pub date: Option<String>,
    pub played: Vec<String>,
    /// The answer of a lost game.
    pub secret: Option<String>,
    /// Words that the game did not take.
    pub refused: Vec<String>,
    /// Where a file has it.
    #[cfg_attr(feature = "app", serde(skip))]
    pub line: Option<usize>,
}

/// A lost game counts in the means as one guess more than was played.
#[derive(Serialize)]
#[cfg_attr(feature = "app", derive(ts_rs::TS))]
pub struct History<'a> {
    #[serde(skip)]
    lists: &'a Lists,
    /// The findings as paragraphs, the main one first.
    pub summary: Vec<Text>,
    pub games_won: usize,
    pub mean_guesses: f64,
    /// What the same luck would have given without any inaccuracy.
    pub best_play_mean: f64,
    pub mean_luck: f64,
    /// Dearest first. Together they are the gap between the two means.
    pub costs: Vec<PhaseCost>,
    /// Dearest first.
    pub mistakes: Vec<Mistake<'a>>,
    /// None if the player's own openers are as good.
    pub better_opener: Option<BetterOpener<'a>>,
    pub rows: Vec<HistoryRow<'a>>,
    /// Says which answers the review assumes.
    pub assumption: Text,
}

#[derive(Serialize)]
#[cfg_attr(feature = "app", derive(ts_rs::TS))]
pub struct HistoryRow<'a> {
    pub date: Option<String>,
    pub answer: Spelled<'a>,
    pub guesses: usize,
    pub won: bool,
    pub inaccuracy: f64,
    pub luck: f64,
    /// What it counts as in the means.
    #[serde(skip)]
    length: f64,
}

/// The kinds of guesses among which the inaccuracy is shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "app", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Opener,
    SecondGuess,
    Endgame,
    /// At any turn: a guess that could not win, and told too little to make up for that.
    WastedGuesses,
}

#[derive(Serialize)]
#[cfg_attr(feature = "app", derive(ts_rs::TS))]
pub struct PhaseCost {
    pub phase: Phase,
    /// In the average game.
    pub guesses: f64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "app", derive(ts_rs::TS))]
pub struct Mistake<'a> {
    /// The numbers of the game and of the guess, from 1.
    pub game: usize,
    pub guess: usize,
    pub word: Spelled<'a>,
    pub best_word: Spelled<'a>,
    pub inaccuracy: f64,
    pub comment: Text,
}

#[derive(Serialize)]
#[cfg_attr(feature = "app", derive(ts_rs::TS))]
pub struct BetterOpener<'a> {
    pub word: Spelled<'a>,
    /// The player's most frequent one.
    pub usual: Spelled<'a>,
    /// Guesses in the average game.
    pub saves: f64,
}

impl HistoryRequest {
    /// The games of a file.
    pub fn read(
        text: &str,
        options: Options,
        squares: &SquareReader,
        lists: &Lists,
    ) -> Result<Self> {
        let mut games = file::games(text, lists.live())?;
        for (game, number) in games.iter_mut().zip(1..) {
            game.played = squares.clone().rows(&game.played).during(|| game.place(number))?;
        }
        Ok(HistoryRequest { games, options })
    }

    /// A stop leaves out the later games, with a notice.
    pub fn run<'a>(
        &self,
        lists: &'a mut Lists,
        control: &Control,
        notices: &dyn Notices,
    ) -> Result<History<'a>> {
        ensure(!self.games.is_empty(), say::no_games())?;
        let parse = |(game, number): (&PastGame, usize)| {
            game.played(&self.options, lists.live_mut(), notices).during(|| game.place(number))
        };
        let games: Vec<(Played, Word)> =
            self.games.iter().zip(1..).map(parse).collect::<Result<_>>()?;
        let (lists, puzzle) = (&*lists, lists.live());
        let reviews = Reviewer::with(puzzle, &self.options, control, |reviewer, control| {
            let review = |(): &mut (), index: usize| {
                control.report(Stage::ReviewingGuesses, index, games.len());
                let turns = reviewer.turns(&games[index].0);
                (index == 0 || !control.is_stopped()).then_some(turns)
            };
            in_order(games.len()).until_stopped(control).map(|| (), review)
        })?;
        if reviews.len() < games.len() {
            notices.tell(&say::fewer_games(reviews.len(), games.len()));
        }
        let row = |((past, (game, answer)), turns): ((&PastGame, &(Played, Word)), &Vec<Turn>)| {
            let is_found = game.clues.last().is_some_and(|clue| clue.pattern().is_win());
            HistoryRow {
                date: past.date.clone(),
                answer: Spelled::new(puzzle, *answer),
                guesses: turns.len(),
                won: Ending::of(&game.clues, &self.options) == Ending::Won,
                inaccuracy: turns.iter().map(|turn| turn.inaccuracy).sum(),
                luck: turns.iter().map(|turn| turn.luck).sum(),
                length: (turns.len() + usize::from(!is_found)) as f64,
            }
        };
        let rows = self.games.iter().zip(&games).zip(&reviews).map(row).collect();
        Ok(History::of(lists, rows, &reviews))
    }
}

impl PastGame {
    /// The game, and its answer.
    fn played(
        &self,
        options: &Options,
        puzzle: &mut Puzzle,
        notices: &dyn Notices,
    ) -> Result<(Played, Word)> {
        let PastGame { played, secret, refused, .. } = self.clone();
        let mut game =
            ReviewRequest { played, secret, refused, options: *options }.game(puzzle, notices)?;
        // One word more than the game allows is the answer that it showed at the end.
        let is_shown = game.clues.len() == options.max_guesses.get() as usize + 1;
        game.clues.pop_if(|last| is_shown && last.pattern().is_win());
        let answer = game.secret.ok_or_else(say::not_one_answer)?;
        Ok((game, answer))
    }

    fn place(&self, number: usize) -> Text {
        self.line.map_or_else(|| say::in_game(number), say::on_line)
    }
}

impl<'a> History<'a> {
    fn of(lists: &'a Lists, rows: Vec<HistoryRow<'a>>, reviews: &[Vec<Turn>]) -> Self {
        let (puzzle, count) = (lists.live(), rows.len() as f64);
        let mean = |of: fn(&HistoryRow) -> f64| rows.iter().map(of).sum::<f64>() / count;
        let mut history = History {
            lists,
            summary: Vec::new(),
            games_won: rows.iter().filter(|row| row.won).count(),
            mean_guesses: mean(|row| row.length),
            best_play_mean: mean(|row| row.length - row.inaccuracy),
            mean_luck: mean(|row| row.luck),
            costs: costs(reviews),
            mistakes: mistakes(puzzle, &rows, reviews),
            better_opener: better_opener(puzzle, reviews),
            assumption: lists.live_assumption(),
            rows,
        };
        history.summary = say::summary(&history);
        history
    }
}

fn costs(reviews: &[Vec<Turn>]) -> Vec<PhaseCost> {
    let phases = [Phase::Opener, Phase::SecondGuess, Phase::Endgame, Phase::WastedGuesses];
    let mut costs = Vec::from(phases.map(|phase| PhaseCost { phase, guesses: 0.0 }));
    for turns in reviews {
        let clues = Vec::from_iter(turns.iter().map(|turn| turn.clue));
        for (place, turn) in turns.iter().enumerate() {
            let cannot_win = Slip::of(turn.clue.guess(), &clues[..place]).is_some();
            let phase = match place {
                _ if cannot_win && Grade::of(turn).is_mistake() => Phase::WastedGuesses,
                0 => Phase::Opener,
                1 => Phase::SecondGuess,
                _ => Phase::Endgame,
            };
            costs[phase as usize].guesses += turn.inaccuracy / reviews.len() as f64;
        }
    }
    costs.sort_by(|a, b| b.guesses.total_cmp(&a.guesses));
    costs
}

/// An opener is a habit, so it counts as a mistake only once.
fn mistakes<'a>(
    puzzle: &'a Puzzle,
    rows: &[HistoryRow],
    reviews: &[Vec<Turn>],
) -> Vec<Mistake<'a>> {
    let mut mistakes: Vec<Mistake> = Vec::new();
    for ((row, turns), game) in rows.iter().zip(reviews).zip(1..) {
        for (turn, guess) in turns.iter().zip(1..).filter(|it| Grade::of(it.0).is_mistake()) {
            let [word, best_word] =
                [turn.clue.guess(), turn.best_word].map(|it| Spelled::new(puzzle, it));
            if guess > 1 || !mistakes.iter().any(|it| it.guess == 1 && it.word.word == word.word) {
                let (inaccuracy, comment) = (turn.inaccuracy, Text::default());
                let mistake = Mistake { game, guess, word, best_word, inaccuracy, comment };
                let place = mistakes.partition_point(|it| it.inaccuracy >= inaccuracy);
                mistakes.insert(place, Mistake { comment: say::mistake(&mistake, row), ..mistake });
                mistakes.truncate(MISTAKES_NAMED);
            }
        }
    }
    mistakes
}

fn better_opener<'a>(puzzle: &'a Puzzle, reviews: &[Vec<Turn>]) -> Option<BetterOpener<'a>> {
    let openings = || reviews.iter().map(|turns| &turns[0]);
    let best = openings().find(|turn| turn.inaccuracy > 0.0)?.best_word;
    let mut counts: HashMap<Word, usize> = HashMap::new();
    openings().for_each(|turn| *counts.entry(turn.clue.guess()).or_default() += 1);
    // Of equally frequent openers, the latest.
    let usual = openings().map(|turn| turn.clue.guess()).max_by_key(|word| counts[word])?;
    let saves = openings().map(|turn| turn.inaccuracy).sum::<f64>() / reviews.len() as f64;
    let [word, usual] = [best, usual].map(|word| Spelled::new(puzzle, word));
    (saves > 0.0).then_some(BetterOpener { word, usual, saves })
}
