//! A race on a board with lost turns and extra throws.
//!
//! Such fields do not change which throws a pawn makes, only in which rounds. So one pawn is
//! followed round by round. Pawns are independent, and the race follows from that.

use std::collections::{BTreeMap, VecDeque};

use super::layout::Effect;
use super::rules::CheckedRules;
use super::walk::{PawnWalk, TRACE, report_walk};
use super::{Board, BoardError, Game};
use crate::prob::{MAX_STEPS, NEGLIGIBLE, Steps, convolve};
use crate::{Control, Stage};

/// The most multiplications for the mean and the seats' chances: some seconds.
const MAX_WORK: u64 = 20_000_000_000;
/// Besides its multiplications, a throw of a walk costs about this many.
const THROW_OVERHEAD: u64 = 200;
const ROUNDS_A_REPORT: usize = 32;
/// A race that has neither ended nor settled is given up after so many rounds, and more for each field.
const MAX_ROUNDS: usize = 200_000;
const MAX_ROUNDS_A_FIELD: usize = 100;
/// Whether a race has settled is checked after this many rounds, and one more for each field.
pub(super) const CHECK_EVERY: usize = 1000;
/// A pawn's chances that change less than this in a round have settled, but for rounding.
const SETTLED: f64 = 1e-14;

/// A race, counted in rounds. All of this is exact.
pub(super) struct Race {
    pub mean_throws: f64,
    pub seat_wins: Vec<f64>,
    /// The turns of all players together, lost ones included, until the race ends or has settled.
    turns: Steps,
    mean_turns: f64,
    /// Once it has settled: the chance that a turn ends it.
    ending_share: Option<f64>,
    rounds: usize,
}

impl Race {
    /// Follows a pawn until the race is sure to be over, or until its chances only shrink from round
    /// to round. The rest is then a geometric series.
    pub fn new(game: &Game, check_every: usize, control: &Control) -> Result<Race, BoardError> {
        let Game { board, play, .. } = game;
        let (mut pawn, players) = (Pawn::new(board, play, false), play.players as i32);
        let (mut finishes, mut mean_throws, mut before) = (Vec::new(), 0.0, 1.0f64);
        let most_rounds = MAX_STEPS.min(MAX_ROUNDS + MAX_ROUNDS_A_FIELD * board.last);
        let mut settled = None;
        while before.powi(players) >= NEGLIGIBLE && settled.is_none() {
            if finishes.len() == most_rounds || pawn.work > MAX_WORK {
                return Err(BoardError::TooManyRounds(finishes.len()));
            }
            if finishes.len() % ROUNDS_A_REPORT == 0 {
                report_walk(control, before.powi(players), pawn.work as f64 / MAX_WORK as f64);
            }
            let is_checked = (finishes.len() + 1).is_multiple_of(check_every + board.last);
            let earlier = is_checked.then(|| pawn.whereabouts());
            let round = pawn.play_round();
            let (finished, after) = (round.finished.sum(), round.unfinished.sum());
            // A seat throws if those before it are unfinished after this round, and the others
            // were after the last one.
            let gets_its_turn = |seat| after.powi(seat) * before.powi(players - 1 - seat);
            mean_throws += round.mean_throws * (0..players).map(gets_its_turn).sum::<f64>();
            finishes.push(finished);
            let share = finished / before;
            let has_only_shrunk = |it| change(it, pawn.whereabouts(), share) < SETTLED * after;
            if share > 0.0 && earlier.is_some_and(has_only_shrunk) {
                settled = Some((share, round.mean_throws / before));
            }
            before = after;
        }
        let rounds = finishes.len();
        let (turns, seat_wins) = Steps::new(1, finishes, before).race(play.players);
        let mean_turns = turns.mean();
        let mut race =
            Race { mean_throws, seat_wins, turns, mean_turns, ending_share: None, rounds };
        if let Some((share, throws_a_turn)) = settled {
            race.add_tail(share, throws_a_turn);
        }
        Ok(race)
    }

    /// From here on, every turn ends the race with the same chance, whoever has it.
    fn add_tail(&mut self, share: f64, throws_a_turn: f64) {
        let (left, players) = (self.turns.unfinished, self.seat_wins.len());
        let gets_its_turn = |seat: usize| (1.0 - share).powi(seat as i32);
        let turns_a_round: f64 = (0..players).map(gets_its_turn).sum();
        for (seat, wins) in self.seat_wins.iter_mut().enumerate() {
            *wins += left * gets_its_turn(seat) / turns_a_round;
        }
        self.mean_throws += left * throws_a_turn / share;
        self.mean_turns += left * ((self.rounds * players) as f64 + 1.0 / share);
        self.rounds +=
            ((NEGLIGIBLE / left).ln() / (-share).ln_1p() / players as f64).ceil() as usize;
        self.ending_share = Some(share);
    }

    /// The throws of all players together, unless that takes more than this much work.
    pub fn throws(&self, game: &Game, budget: u64, control: &Control) -> Option<Steps> {
        let mut count = ThrowCount::new(&game.board, &game.play, usize::MAX);
        for done in 0..self.rounds {
            control.report(Stage::ComputingOdds, done, self.rounds);
            let rounds_left = (self.rounds - 1 - done) as u64;
            let before = count.pawn.work;
            count.play_round();
            // Later rounds are seldom much cheaper, so a hopeless count ends early.
            if count.pawn.work + (count.pawn.work - before) * rounds_left / 2 > budget {
                return None;
            }
        }
        Some(Steps::new(count.game.first, count.game.chances, 0.0))
    }

    /// An estimate of the same, in which every turn takes the mean number of throws.
    pub fn estimated_throws(&self) -> Steps {
        let throws_a_turn = self.mean_throws / self.mean_turns;
        let throws = self.turns.stretched(throws_a_turn);
        match self.ending_share {
            Some(share) => throws.with_geometric_tail(-((-share).ln_1p() / throws_a_turn).exp_m1()),
            None => throws,
        }
    }
}

/// A pawn's chances by the rounds that it still waits, and its field.
type Whereabouts = BTreeMap<(usize, usize), f64>;

/// How far a round did more than take this share off every chance.
fn change(before: Whereabouts, mut after: Whereabouts, share: f64) -> f64 {
    before
        .into_iter()
        .for_each(|(at, chance)| *after.entry(at).or_default() -= chance * (1.0 - share));
    after.values().map(|difference| difference.abs()).sum()
}

/// The throws of all players together until the first finishes, as far as `most` throws, and the
/// work that it took. `None` if that is more than the budget.
pub(super) fn first_throws(
    board: &Board,
    play: &CheckedRules,
    most: usize,
    budget: u64,
) -> Option<(Steps, u64)> {
    let mut count = ThrowCount::new(board, play, most);
    while count.may_go_on() {
        count.play_round();
        if count.pawn.work > budget {
            return None;
        }
    }
    let unfinished = (1.0 - count.game.sum()).max(0.0);
    Some((Steps::new(count.game.first, count.game.chances, unfinished), count.pawn.work))
}

/// The throws of a whole race, added up over the rounds in which it may end.
struct ThrowCount<'a> {
    pawn: Pawn<'a>,
    most: usize,
    /// One pawn that is unfinished after the last round.
    unfinished: ByThrows,
    game: ByThrows,
}

impl<'a> ThrowCount<'a> {
    fn new(board: &'a Board, play: &'a CheckedRules, most: usize) -> Self {
        let unfinished = ByThrows { first: 0, chances: vec![1.0] };
        ThrowCount {
            pawn: Pawn::new(board, play, true),
            most,
            unfinished,
            game: ByThrows::default(),
        }
    }

    fn may_go_on(&self) -> bool {
        let players = self.pawn.play.players;
        self.unfinished.first * players < self.most
            && self.unfinished.sum().powi(players as i32) >= NEGLIGIBLE
    }

    /// With A and B the polynomials of an unfinished pawn after this round and before it, and F
    /// that of one that finishes in it, seat s wins with A^s F B^(players - 1 - s). Horner's rule
    /// sums that over the seats.
    fn play_round(&mut self) {
        let PawnRound { finished, unfinished, .. } = self.pawn.play_round();
        let (mut this_seat, mut all_seats) = (finished.clone(), finished);
        for _ in 1..self.pawn.play.players {
            this_seat = this_seat.times(&unfinished, self.most, &mut self.pawn.work);
            all_seats = all_seats.times(&self.unfinished, self.most, &mut self.pawn.work);
            all_seats.add_all(&this_seat);
        }
        self.game.add_all(&all_seats);
        self.unfinished = unfinished;
    }
}

/// One pawn, with a walk for each number of throws that it may have made.
struct Pawn<'a> {
    board: &'a Board,
    play: &'a CheckedRules,
    /// Without this, every round starts from no throws, and there is one walk between rounds.
    counts_throws: bool,
    /// The throws that the first walk has made. Each next one has made one more.
    throws: usize,
    walks: VecDeque<PawnWalk<'a>>,
    /// Empty walks, kept for their memory.
    spare: Vec<PawnWalk<'a>>,
    /// Who plays again in the next round, who in the one after it, and so on.
    waiting: VecDeque<Vec<Waiting>>,
    work: u64,
}

struct Waiting {
    throws: usize,
    field: usize,
    chance: f64,
}

/// What a round does to one pawn.
#[derive(Default)]
struct PawnRound {
    /// The chance to finish in it, by the throws made in all.
    finished: ByThrows,
    /// The chance to be unfinished after it, likewise.
    unfinished: ByThrows,
    /// The throws made in it, on average.
    mean_throws: f64,
}

impl<'a> Pawn<'a> {
    fn new(board: &'a Board, play: &'a CheckedRules, counts_throws: bool) -> Self {
        let (walks, waiting) = ([PawnWalk::new(board, play, 0.0)].into(), VecDeque::new());
        Pawn { board, play, counts_throws, throws: 0, walks, spare: Vec::new(), waiting, work: 0 }
    }

    fn play_round(&mut self) -> PawnRound {
        for Waiting { throws, field, chance } in self.waiting.pop_front().unwrap_or_default() {
            self.walk_after(throws).add(field, chance);
        }
        let (mut round, mut stopped) = (PawnRound::default(), Vec::new());
        // An extra throw moves probability to the next walk, whose turn is still to come.
        let mut index = 0;
        while let Some(walk) = self.walks.get_mut(index) {
            let throws = self.throws + index + 1;
            round.mean_throws += walk.alive();
            round.finished.add(throws, walk.throw_to_effects(&mut stopped));
            round.unfinished.add(throws, walk.alive());
            self.work += walk.take_work() + THROW_OVERHEAD;
            for (field, effect, chance) in stopped.drain(..) {
                match effect {
                    Effect::Again => self.walk_after(throws).add(field, chance),
                    Effect::Skip(turns) => {
                        self.waiting.resize_with(self.waiting.len().max(turns + 1), Vec::new);
                        let throws = if self.counts_throws { throws } else { 0 };
                        self.waiting[turns].push(Waiting { throws, field, chance });
                    }
                }
            }
            index += 1;
        }
        self.throws += 1;
        self.put_away_empty_walks();
        let mut still_waiting = 0.0;
        for waiting in &self.waiting {
            self.work += 4 * waiting.len() as u64;
            match self.counts_throws {
                true => waiting.iter().for_each(|it| round.unfinished.add(it.throws, it.chance)),
                false => still_waiting += waiting.iter().map(|it| it.chance).sum::<f64>(),
            }
        }
        if !self.counts_throws {
            round.unfinished.add(0, still_waiting);
            self.forget_throws();
        }
        round
    }

    fn whereabouts(&self) -> Whereabouts {
        let mut all = Whereabouts::new();
        let mut add = |at, chance| *all.entry(at).or_default() += chance;
        for walk in &self.walks {
            walk.fields().iter().enumerate().for_each(|(field, &chance)| add((0, field), chance));
        }
        for (rounds, waiting) in self.waiting.iter().enumerate() {
            waiting.iter().for_each(|it| add((rounds, it.field), it.chance));
        }
        all
    }

    /// The walk of the pawns that have made so many throws.
    fn walk_after(&mut self, throws: usize) -> &mut PawnWalk<'a> {
        if self.walks.is_empty() {
            self.throws = throws;
        }
        while throws < self.throws || throws >= self.throws + self.walks.len() {
            let walk = self.spare.pop().unwrap_or_else(|| {
                self.work += 8 * self.board.last as u64 + THROW_OVERHEAD;
                PawnWalk::empty(self.board, self.play)
            });
            if throws < self.throws {
                self.walks.push_front(walk);
                self.throws -= 1;
            } else {
                self.walks.push_back(walk);
            }
        }
        &mut self.walks[throws - self.throws]
    }

    fn put_away_empty_walks(&mut self) {
        while self.walks.back().is_some_and(PawnWalk::is_empty) {
            self.spare.extend(self.walks.pop_back());
        }
        while self.walks.front().is_some_and(PawnWalk::is_empty) {
            self.spare.extend(self.walks.pop_front());
            self.throws += 1;
        }
    }

    /// Joins the walks into one, for figures that do not need the throws so far.
    fn forget_throws(&mut self) {
        while self.walks.len() > 1
            && let Some(mut walk) = self.walks.pop_back()
        {
            self.walks[0].take_all(&mut walk);
            self.spare.push(walk);
        }
        self.throws = 0;
    }
}

/// Chances by the number of throws: a polynomial, from its lowest power.
#[derive(Clone, Default)]
struct ByThrows {
    first: usize,
    chances: Vec<f64>,
}

impl ByThrows {
    fn sum(&self) -> f64 {
        self.chances.iter().sum()
    }

    fn add(&mut self, throws: usize, chance: f64) {
        if chance <= TRACE {
            return;
        }
        if self.chances.is_empty() {
            self.first = throws;
        } else if throws < self.first {
            self.chances.splice(..0, vec![0.0; self.first - throws]);
            self.first = throws;
        }
        let index = throws - self.first;
        self.chances.resize(self.chances.len().max(index + 1), 0.0);
        self.chances[index] += chance;
    }

    fn add_all(&mut self, other: &ByThrows) {
        (other.first..).zip(&other.chances).for_each(|(throws, &chance)| self.add(throws, chance));
    }

    /// The throws of two independent groups of pawns together, as far as `most`.
    fn times(&self, other: &ByThrows, most: usize, work: &mut u64) -> ByThrows {
        *work += (self.chances.len() * other.chances.len()) as u64 + THROW_OVERHEAD;
        let (first, mut chances) =
            (self.first + other.first, convolve(&other.chances, &self.chances));
        chances.truncate(most.saturating_add(1).saturating_sub(first));
        chances.truncate(chances.iter().rposition(|&chance| chance > TRACE).map_or(0, |i| i + 1));
        let leading = chances.iter().take_while(|&&chance| chance <= TRACE).count();
        chances.drain(..leading);
        ByThrows { first: first + leading, chances }
    }
}
