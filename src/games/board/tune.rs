//! A beam search for edits that raise the chance of a target length, and keep the fields in play.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::in_play::share_in_play;
use super::proposal::{Proposal, Standing, allowance};
use super::rules::CheckedRules;
use super::turns::first_throws;
use super::walk::PawnWalk;
use super::{Board, BoardError, Edit, Game, MAX_EDITS, MAX_FIELD, Until};
use crate::parallel;
use crate::search::OrderBy;
use crate::{Control, Stage};

/// About this many multiplications go into choosing each edit.
const BUDGET: f64 = 2e9;
/// Tuning is refused where the budget does not pay for this many boards.
const FEWEST_TRIALS: f64 = 150.0;
/// A board with lost turns or extra throws is given up after this many multiplications.
const MOST_FOR_A_BOARD: u64 = (BUDGET / FEWEST_TRIALS) as u64 * 4;
/// The most boards that are carried on to the next edit.
const WIDEST_BEAM: usize = 24;
/// Finding that a board can last too long is slow, so the choice of an edit stops after so many.
const MOST_TOO_LONG: usize = 5;
/// Progress is reported after this many boards.
const BOARDS_A_REPORT: usize = 32;
/// An edit is worth making if it adds this to the chance or doubles it, and this share to the merit.
const LEAST_GAIN: f64 = 0.001;
/// The share in play takes far longer than the chance, so only this many boards get it for each edit.
const MOST_JUDGED: usize = 300;
const JUDGED_AT_ONCE: usize = 8;

/// An edit that raises the chance.
struct Candidate<'a> {
    parent: &'a Proposal,
    edit: Edit,
    chance: f64,
}

impl Game {
    /// Proposes up to this many edits, each of which raises the chance that the game takes a number
    /// of throws in the target. Edits that keep the fields in play are preferred. The chances are
    /// exact; the choice is the best found, not proved.
    pub fn tune(
        &self,
        target: RangeInclusive<usize>,
        edits: usize,
        control: &Control,
    ) -> Result<Proposal, BoardError> {
        self.tune_within(target, edits, BUDGET, control)
    }

    /// The same, with about so many multiplications for each edit.
    pub(super) fn tune_within(
        &self,
        target: RangeInclusive<usize>,
        edits: usize,
        budget: f64,
        control: &Control,
    ) -> Result<Proposal, BoardError> {
        if !(1..=MAX_EDITS).contains(&edits) {
            return Err(BoardError::Edits(edits));
        }
        let tuner = Tuner::new(self, target, budget)?;
        let share_in_play = share_in_play(&self.board, &self.play, self.board.last).0;
        let before = Standing { chance: tuner.chance(&self.board), share_in_play };
        let mut best =
            Proposal { before, edits: Vec::new(), game: self.clone(), fields: self.board.last };
        let mut beam = vec![best.clone()];
        for step in control.for_search().split_into(&vec![1.0; edits]) {
            beam = tuner.extend(&beam, &step);
            if let Some(leader) = beam.first().filter(|leader| is_better(leader, best.merit())) {
                best = leader.clone();
            }
        }
        Ok(best)
    }
}

fn gains(before: f64, after: f64) -> bool {
    after > before + LEAST_GAIN.min(before).max(1e-12)
}

fn is_better(proposal: &Proposal, merit: f64) -> bool {
    proposal.merit() > merit * (1.0 + LEAST_GAIN)
}

struct Tuner<'a> {
    play: &'a CheckedRules,
    target: RangeInclusive<usize>,
    budget: f64,
    /// A pawn's later throws have no bearing on the target.
    horizon: usize,
    /// Whether lost turns and extra throws bear on the length.
    counts_turns: bool,
    /// How many times as much work that makes of a board.
    slowdown: f64,
}

impl<'a> Tuner<'a> {
    fn new(game: &'a Game, target: RangeInclusive<usize>, budget: f64) -> Result<Self, BoardError> {
        let play = &game.play;
        let horizon = match play.until {
            Until::First => target.end().div_ceil(play.players),
            Until::All => target.end().saturating_sub(play.players - 1),
        };
        let counts_turns =
            play.until == Until::First && play.players > 1 && !game.board.effects.is_empty();
        let mut tuner = Tuner { play, target, budget, horizon, counts_turns, slowdown: 1.0 };
        if counts_turns {
            let counted = first_throws(&game.board, play, *tuner.target.end(), MOST_FOR_A_BOARD);
            let (_, work) = counted.ok_or(BoardError::TooLargeToTune)?;
            tuner.slowdown = (work as f64 * tuner.trials(&game.board) / budget).max(1.0);
        }
        let is_affordable = tuner.trials(&game.board) >= FEWEST_TRIALS;
        is_affordable.then_some(tuner).ok_or(BoardError::TooLargeToTune)
    }

    /// How many boards of this size can be tried for each edit.
    fn trials(&self, board: &Board) -> f64 {
        let walking = (board.last + 50) * self.play.throws.len().max(6) + 6 * board.jumps.len();
        let summing = if self.play.until == Until::All { self.horizon } else { self.play.players };
        self.budget
            / self.slowdown
            / ((self.horizon as f64 + 4.0) * (walking as f64 + summing as f64))
    }

    fn chance(&self, board: &Board) -> f64 {
        let one_player = || PawnWalk::new(board, self.play, 0.0).first_throws(self.horizon);
        let most = *self.target.end();
        let game = match self.play.until {
            Until::First if self.counts_turns => {
                first_throws(board, self.play, most, MOST_FOR_A_BOARD).map(|(throws, _)| throws)
            }
            Until::First => Some(one_player().race(self.play.players).0),
            Until::All => one_player().sum_of(self.play.players, most),
        };
        game.map_or(0.0, |game| game.within(self.target.clone()))
    }

    /// The best playable boards that are one more edit away, best first.
    fn extend(&self, beam: &[Proposal], control: &Control) -> Vec<Proposal> {
        let mut candidates = Vec::new();
        for (parent, control) in beam.iter().zip(control.split_into(&vec![1.0; beam.len()])) {
            let trials = self.trials(&parent.game.board) / beam.len() as f64;
            let gainful = self.options(parent, trials, &control).into_iter();
            let gainful = gainful.filter(|&(_, chance)| gains(parent.after().chance, chance));
            candidates.extend(gainful.map(|(edit, chance)| Candidate { parent, edit, chance }));
        }
        let (mut next, mut too_long) = (Vec::new(), 0);
        for proposal in self.judged(candidates) {
            let board = &proposal.game.board;
            let width = (self.trials(board) / (board.last as f64).powi(2)) as usize;
            if next.len() >= width.clamp(1, WIDEST_BEAM) || too_long == MOST_TOO_LONG {
                break;
            }
            match proposal.game.analyse_within(0.0, 0, &control.silent()) {
                Ok(_) => next.push(proposal),
                Err(_) => too_long += 1,
            }
        }
        next
    }

    /// The most promising boards without a trap, with their shares in play, by falling merit.
    fn judged(&self, mut candidates: Vec<Candidate>) -> Vec<Proposal> {
        candidates.order_by(|&Candidate { parent, edit, chance }| {
            rank(chance * parent.allowance() * allowance(edit, parent.fields), edit)
        });
        let boards = candidates.iter().map(|it| (it, it.parent.game.board.edited(it.edit)));
        let mut seen = HashSet::new();
        let mut boards =
            boards.filter(|(_, board)| seen.insert(board.clone())).take(MOST_JUDGED).peekable();
        let judge = |&(&Candidate { parent, edit, chance }, ref board): &(&Candidate, Board)| {
            let game = Game::with_play(board.clone(), self.play.clone()).ok()?;
            let (share_in_play, work) = share_in_play(&game.board, self.play, parent.fields);
            let edits = [&parent.edits[..], &[(edit, Standing { chance, share_in_play })]].concat();
            Some((Proposal { edits, game, ..*parent }, parent.merit(), work))
        };
        let (mut judged, mut spent) = (Vec::new(), 0.0);
        while spent < self.budget && boards.peek().is_some() {
            let some = Vec::from_iter(boards.by_ref().take(JUDGED_AT_ONCE));
            let verdicts = parallel::map(some.len(), |it| judge(&some[it]));
            for (proposal, earlier, work) in verdicts.into_iter().flatten() {
                spent += work as f64;
                judged.extend(is_better(&proposal, earlier).then_some(proposal));
            }
        }
        judged.order_by(|it| rank(it.merit(), it.edits[it.edits.len() - 1].0));
        judged
    }

    /// Single edits with their chances: all of them if there are no more than `trials`. Otherwise
    /// those on a grid, and on ever finer grids around the best.
    fn options(&self, parent: &Proposal, trials: f64, control: &Control) -> Vec<(Edit, f64)> {
        let board = &parent.game.board;
        let mut stride = (board.last as f64 / trials.sqrt()).ceil().max(1.0) as usize;
        let grid = || (0..=board.last).rev().step_by(stride);
        let changed = board.jumps().step_by(board.jumps.len().div_ceil(grid().count()).max(1));
        let changes = changed.flat_map(|(from, _)| grid().chain([from]).map(move |to| (from, to)));
        let additions = grid().chain([1]).filter(|from| !board.jumps.contains_key(from));
        let additions = additions.flat_map(|from| grid().map(move |to| (from, to)));
        let jumps = changes.chain(additions).filter_map(|(from, to)| board.redirection(from, to));
        let lasts = self.last_fields(board);
        let last_stride = (lasts.clone().count() as f64 / trials * 4.0).ceil().max(1.0) as usize;
        let lasts = lasts.step_by(last_stride).map(|to| Edit::MoveLast { was: board.last, to });
        let mut options = self.tried(parent, jumps.chain(lasts).collect(), control);
        stride = stride.max(last_stride);
        while stride > 1
            && let Some(&(best, _)) = options.iter().max_by(|a, b| a.1.total_cmp(&b.1))
        {
            stride = stride.div_ceil(2);
            options.extend(self.tried(parent, self.near(board, best, stride), &control.silent()));
        }
        options
    }

    /// No pawn walks farther than the horizon allows.
    fn last_fields(&self, board: &Board) -> RangeInclusive<usize> {
        let farthest = board.last + self.horizon * self.play.longest_throw;
        board.least_last_field()..=farthest.min(MAX_FIELD)
    }

    fn near(&self, board: &Board, edit: Edit, stride: usize) -> Vec<Edit> {
        let around = |field: usize| [field.saturating_sub(stride), field, field + stride];
        match edit {
            Edit::MoveLast { was, to } => {
                let fit = around(to).into_iter().filter(|to| self.last_fields(board).contains(to));
                fit.map(|to| Edit::MoveLast { was, to }).collect()
            }
            Edit::Add { from, to } | Edit::Change { from, to, .. } => {
                let pairs =
                    around(from).into_iter().flat_map(|from| around(to).map(|to| (from, to)));
                pairs.filter_map(|(from, to)| board.redirection(from, to)).collect()
            }
            Edit::Remove { .. } => Vec::new(),
        }
    }

    /// Leaves out edits of what has been edited: two of those are one edit.
    fn tried(
        &self,
        parent: &Proposal,
        mut edits: Vec<Edit>,
        control: &Control,
    ) -> Vec<(Edit, f64)> {
        edits.retain(|edit| parent.edits.iter().all(|(made, _)| made.field() != edit.field()));
        let (done, total) = (AtomicUsize::new(0), edits.len());
        let with_chance = |edit| {
            let done = done.fetch_add(1, Ordering::Relaxed);
            if done.is_multiple_of(BOARDS_A_REPORT) {
                control.report(Stage::TuningBoard, done, total);
            }
            (edit, self.chance(&parent.game.board.edited(edit)))
        };
        parallel::map(total, |it| with_chance(edits[it]))
    }
}

/// Orders edits by falling score. Of those that differ only by rounding, the smallest comes first.
fn rank(score: f64, edit: Edit) -> (Reverse<u32>, usize) {
    (Reverse((score as f32).to_bits()), size(edit))
}

/// By how many fields an edit moves something.
fn size(edit: Edit) -> usize {
    match edit {
        Edit::Remove { .. } => 0,
        Edit::Add { from: was, to } | Edit::Change { was, to, .. } | Edit::MoveLast { was, to } => {
            was.abs_diff(to)
        }
    }
}
