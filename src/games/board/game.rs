//! A board with its rules, and how long it takes.

use super::rules::CheckedRules;
use super::turns::{CHECK_EVERY, Race};
use super::walk::PawnWalk;
use super::{Board, BoardError, MAX_MOVES, Rules, Until};
use crate::Control;
use crate::prob::{Chain, Steps};

/// The most multiplications for the exact length of a race with lost or extra turns: about a second.
const EXACT_LENGTH_WORK: u64 = 3_000_000_000;

/// A board and rules under which every pawn finishes in the end.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) board: Board,
    pub(super) play: CheckedRules,
    fewest_throws: usize,
}

/// How many throws a game takes, and who wins it.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Analysis {
    /// The throws that take one pawn to the end.
    pub one_player: Steps,
    /// The throws of all players together.
    pub game: Steps,
    /// Whether `game` is an estimate, as on a very large board with lost turns or extra throws.
    /// Everything else is always exact.
    pub game_is_estimated: bool,
    /// Their mean. Until all finish, that is the players times one player's mean.
    pub mean_throws: f64,
    /// Each seat's chance to finish first, in the order of play.
    pub seat_wins: Vec<f64>,
    /// How much of a player's probability a cutoff dropped.
    pub lost: f64,
}

impl Game {
    /// Checks the rules, and that no pawn can get into a trap.
    pub fn new(board: Board, rules: &Rules) -> Result<Self, BoardError> {
        Game::with_play(board, CheckedRules::new(rules)?)
    }

    pub(super) fn with_play(board: Board, play: CheckedRules) -> Result<Self, BoardError> {
        if board.last * play.throws.len() > MAX_MOVES {
            return Err(BoardError::TooManyMoves);
        }
        let fewest_throws = chain(&board, &play).fewest_steps().map_err(|mut traps| {
            traps.sort_unstable();
            BoardError::Trap(traps)
        })?;
        Ok(Game { board, play, fewest_throws })
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The fewest throws that take a pawn to the end.
    pub fn fewest_throws(&self) -> usize {
        self.fewest_throws
    }

    /// The usual guess at one player's throws: the last field over the mean of the die.
    pub fn rule_of_thumb(&self) -> f64 {
        self.board.last as f64 / self.play.mean_throw
    }

    /// The distribution of the length of the game.
    pub fn analyse(&self) -> Result<Analysis, BoardError> {
        self.analyse_with_cutoff(0.0, &Control::default())
    }

    /// The same, but no pawn goes on from a field that has a probability of at most `cutoff`.
    ///
    /// Nothing is renormalised, so the means come out too low. This exists to reproduce figures
    /// that were computed that way.
    pub fn analyse_with_cutoff(
        &self,
        cutoff: f64,
        control: &Control,
    ) -> Result<Analysis, BoardError> {
        self.analyse_within(cutoff, EXACT_LENGTH_WORK, &control.for_search())
    }

    /// The length of a race with effects is estimated if it takes more work than the budget.
    pub(super) fn analyse_within(
        &self,
        cutoff: f64,
        budget: u64,
        control: &Control,
    ) -> Result<Analysis, BoardError> {
        let CheckedRules { players, until, .. } = self.play;
        let has_turns = !self.board.effects.is_empty() && players > 1;
        let turns = f64::from(has_turns);
        let [walking, racing, counting] = control.split([1.0, turns, turns]);
        let one_player = self.walk(cutoff)?.all_throws(&walking)?;
        drop(walking);
        let mut game_is_estimated = false;
        let (race, mean_of_race, seat_wins) = if !has_turns {
            let (race, seat_wins) = one_player.race(players);
            let mean = race.mean();
            (race, mean, seat_wins)
        } else if cutoff > 0.0 && until == Until::First {
            return Err(BoardError::CutoffWithTurns);
        } else {
            let race = Race::new(self, CHECK_EVERY, &racing)?;
            drop(racing);
            let budget = if until == Until::First { budget } else { 0 };
            let throws = race.throws(self, budget, &counting);
            game_is_estimated = throws.is_none() && until == Until::First;
            (throws.unwrap_or_else(|| race.estimated_throws()), race.mean_throws, race.seat_wins)
        };
        let (mean_throws, game) = match until {
            Until::First => (mean_of_race, race),
            Until::All => {
                let sum = one_player.sum_of(players, usize::MAX).ok_or(BoardError::TooLong)?;
                (players as f64 * one_player.mean(), sum)
            }
        };
        let lost = one_player.unfinished;
        Ok(Analysis { one_player, game, game_is_estimated, mean_throws, seat_wins, lost })
    }

    /// For throw 0, 1, 2 and so on without end: the chance that this throw leaves a pawn on each
    /// field. For the last field, that is the chance to finish with this very throw.
    pub fn table(&self, cutoff: f64) -> Result<impl Iterator<Item = Vec<f64>> + '_, BoardError> {
        let (mut walk, mut finished) = (self.walk(cutoff)?, 0.0);
        Ok(std::iter::repeat_with(move || {
            let row = [walk.fields(), &[finished]].concat();
            finished = walk.throw();
            row
        }))
    }

    fn walk(&self, cutoff: f64) -> Result<PawnWalk<'_>, BoardError> {
        if !(0.0..1.0).contains(&cutoff) {
            return Err(BoardError::Cutoff(cutoff));
        }
        Ok(PawnWalk::new(&self.board, &self.play, cutoff))
    }
}

pub(super) fn chain(board: &Board, play: &CheckedRules) -> Chain<usize> {
    Chain::explore(0, |field| {
        play.throws.iter().map(move |&(throw, chance)| {
            let next = play.destination(board, field, throw);
            ((next != board.last).then_some(next), chance)
        })
    })
}
