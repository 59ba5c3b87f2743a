//! `board`: how long a roll-and-move game lasts, and how to tune it.

mod clock;
mod errors;
mod report;
mod wording;

pub use clock::{Clock, Minutes};
pub use report::{BoardReport, Tuned};
pub use wording::cannot_read;

use super::dice;
use crate::commands::{Notices, Result, ensure};
use crate::games::board::{Analysis, Board, Game, Overshoot, Pairs, Rules, Until};
use crate::{Control, Stage};
use wording as say;

/// Lists of throws go on until this share of the pawns or games has finished.
const LISTED: f64 = 0.9999;
const MAX_TABLE_CELLS: usize = 5_000_000;

pub struct Request {
    /// What the title calls the board.
    pub name: Option<String>,
    pub players: usize,
    pub until: Until,
    pub overshoot: Overshoot,
    pub die: String,
    /// The most extra throws of an exploding die.
    pub depth: Option<u32>,
    pub clock: Clock,
    pub cutoff: Option<f64>,
    pub listing: Option<BoardListing>,
}

/// What comes after the figures.
#[derive(Clone, Copy)]
pub enum BoardListing {
    /// One pawn's probability by throw and field.
    Table,
    /// The probability of every length of the game.
    Lengths,
    /// Up to so many edits.
    Tuning(usize),
}

/// Reads a board. Unless it is said what bare pairs are, they are offsets, with a notice if they
/// look otherwise.
pub fn read(text: &str, pairs: Option<Pairs>, notices: &dyn Notices) -> Result<Board> {
    let reading = Board::read_as(text, pairs.unwrap_or_default())?;
    if !reading.titles.is_empty() {
        notices.tell(&say::titles_skipped(&reading.titles));
    }
    if !reading.ignored_words.is_empty() {
        notices.tell(&say::ignored_words(&reading.ignored_words));
    }
    if let (None, Some((field, number))) = (pairs, reading.from_to_lookalike) {
        notices.tell(&say::from_to_lookalike(field, number));
    }
    Ok(reading.board)
}

impl Request {
    pub fn run(
        &self,
        board: Board,
        control: &Control,
        notices: &dyn Notices,
    ) -> Result<BoardReport> {
        let &Request { players, until, overshoot, clock, cutoff, listing, .. } = self;
        let die = dice::read(&self.die, self.depth, notices)?;
        let rules = Rules { players, die, overshoot, until };
        control.report(Stage::ComputingOdds, 0, 1);
        let game = Game::new(board, &rules)?;
        let edits = if let Some(BoardListing::Tuning(edits)) = listing { edits } else { 0 };
        let work = [1, cutoff.iter().len(), edits, edits.min(1)].map(|steps| steps as f64);
        let [analysing, cutting, tuning, after_tuning] = control.for_search().split(work);
        let exact = game.analyse_with_cutoff(0.0, &analysing)?;
        if clock.target_throws().is_empty() {
            notices.tell(&say::empty_target(clock));
        }
        if exact.game_is_estimated {
            notices.warn(&say::lengths_are_estimates());
        }
        let cut = cutoff.map(|cutoff| game.analyse_with_cutoff(cutoff, &cutting)).transpose()?;
        let (mut longest_listed, mut table, mut tuned) = (None, None, None);
        match listing {
            Some(BoardListing::Table) => {
                table = Some(table_of(&game, cut.as_ref().unwrap_or(&exact), cutoff)?);
            }
            Some(BoardListing::Tuning(edits)) => {
                let proposal = game.tune(clock.target_throws(), edits, &tuning)?;
                let analysis = proposal.game.analyse_with_cutoff(0.0, &after_tuning)?;
                tuned = Some(Tuned { proposal, analysis });
            }
            Some(BoardListing::Lengths) => longest_listed = Some(exact.game.quantile(LISTED)),
            None => {}
        }
        let name = self.name.clone();
        Ok(BoardReport { name, game, rules, clock, exact, cut, longest_listed, table, tuned })
    }
}

fn table_of(game: &Game, analysis: &Analysis, cutoff: Option<f64>) -> Result<Vec<Vec<f64>>> {
    let (throws, fields) = (analysis.one_player.quantile(LISTED), game.board().last_field());
    let fits = throws.saturating_mul(fields) <= MAX_TABLE_CELLS;
    ensure(fits, say::table_too_large(throws, fields))?;
    Ok(game.table(cutoff.unwrap_or(0.0))?.take(throws + 1).collect())
}
