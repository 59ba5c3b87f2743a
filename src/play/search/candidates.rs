//! Which guesses a position tries, and in which order.

use super::cost::Cost;
use super::lexicon::Id;
use super::pool::Pool;
use super::reach::Width;
use super::solver::Solver;
use crate::kernel::play::{Lists, Pick, Rule, Selection, spread};

/// A search by width scans no more colourings than about this at one position.
const SCAN_BUDGET: usize = 1 << 24;
/// The scan keeps so many times the guesses that are wanted, for a finer measure to choose from.
const OVERSAMPLING: usize = 3;
/// A repeat costs a guess, and weighs in the scan as much as this many pairs of answers.
const REPEAT_WEIGHT: u32 = 16;
/// With two guesses left, a repeat costs a game.
const LOSS_WEIGHT: u32 = 1024;
/// In an estimate, a guess weighs as much as this many bits that are left to find out.
const GUESS_UNITS: u32 = 10;
/// Early in a game, the number of groups says more and their sizes less.
const FIRST_GUESS_UNITS: u32 = 30;

/// A guess, and the least that the position costs with it.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub guess: Id,
    pub floor: Cost,
}

/// The answers of a position, the guesses that it chooses from and how many it has left.
#[derive(Clone, Copy)]
pub struct Choice<'a> {
    pub answers: &'a [Id],
    pub pool: &'a Pool<'a>,
    pub left: usize,
}

struct Rated {
    /// The games that are sure to be lost, and an estimate of the guesses.
    promise: (u64, u64),
    grouping: u64,
    candidate: Candidate,
}

impl<'a> Choice<'a> {
    /// A shorter pool that holds `also`, if a scan of the whole would take too long.
    fn screened(&self, keep: usize, also: &[Id]) -> Option<Pool<'a>> {
        let Choice { answers, pool, .. } = *self;
        let count = (SCAN_BUDGET / answers.len()).max(keep.saturating_mul(4)).max(256);
        (count < pool.guesses().len()).then(|| pool.promising(count, answers, also, pool.key))
    }

    fn least_floor(&self, picks: &[Pick]) -> Option<Cost> {
        picks.iter().map(|pick| self.floor(pick.repeats, pick.is_member)).min()
    }

    fn floor(&self, repeats: u32, is_member: bool) -> Cost {
        Cost::at_least(self.answers.len(), repeats as usize, is_member, self.left)
    }

    fn candidate(&self, pick: Pick) -> Candidate {
        let guess = self.pool.guesses()[pick.column as usize];
        Candidate { guess, floor: self.floor(pick.repeats, pick.is_member) }
    }

    /// The most repeats with which a guess may cost less than `limit`.
    fn most_repeats(&self, limit: Cost) -> u32 {
        let too_many = |&repeats: &u32| self.floor(repeats, true) >= limit;
        let first = (0..self.answers.len() as u32).find(too_many);
        first.unwrap_or(self.answers.len() as u32 - 1).saturating_sub(1)
    }
}

/// The guesses to try, the most promising first, and a cost that none of them is below.
pub struct Candidates {
    pub list: Vec<Candidate>,
    pub floor: Cost,
    /// No guess of the pool makes more groups of the answers, or of a part of them.
    pub most_groups: usize,
}

impl Solver<'_> {
    /// Every guess that may cost less than `limit`.
    pub(super) fn all_candidates(&mut self, choice: Choice, limit: Cost) -> Candidates {
        let selection = self.scan(choice, choice.most_repeats(limit), usize::MAX, true);
        let mut picks = selection.picks;
        let floor = choice.least_floor(&picks);
        let floor = floor.unwrap_or(choice.floor(selection.least_repeats, true));
        picks.retain(|pick| choice.floor(pick.repeats, pick.is_member) < limit);
        picks.sort_unstable_by_key(Pick::order);
        let list = picks.into_iter().map(|pick| choice.candidate(pick)).collect();
        Candidates {
            list,
            floor,
            most_groups: choice.answers.len() - selection.least_repeats as usize,
        }
    }

    /// The most promising guesses, unless none of them can cost less than `limit`.
    ///
    /// The limit must not choose among them, or the result would depend on the order of the work.
    pub(super) fn best_candidates(
        &mut self,
        choice: Choice,
        width: Width,
        limit: Cost,
    ) -> Candidates {
        let (count, keep) = (choice.answers.len(), width.most().saturating_mul(OVERSAMPLING));
        let screened = choice.screened(keep, &choice.answers[..1]);
        let choice = Choice { pool: screened.as_ref().unwrap_or(choice.pool), ..choice };
        let selection = self.scan(choice, count as u32 - 2, keep, true);
        let groups = count - selection.least_repeats as usize;
        let most_groups = if screened.is_some() { count } else { groups };
        let width = width.at(count, groups);
        let picks = selection.into_best(width.saturating_mul(OVERSAMPLING));
        let floor = choice.least_floor(&picks).unwrap_or(limit);
        if floor >= limit {
            return Candidates { list: Vec::new(), floor, most_groups };
        }
        let mut rated = self.rate(choice, &picks, GUESS_UNITS);
        if self.search.is_normal() {
            // In the other modes, guesses that split alike may still allow different later ones.
            rated.dedup_by_key(|rated| (rated.promise, rated.grouping));
        }
        let list = rated.iter().take(width).map(|rated| rated.candidate).collect();
        Candidates { list, floor, most_groups }
    }

    /// The most promising guesses of the pool, without looking ahead.
    pub fn shortlist(&mut self, choice: Choice, count: usize) -> Vec<Id> {
        let keep = count.saturating_mul(OVERSAMPLING);
        let screened = choice.screened(keep, &[]);
        let choice = Choice { pool: screened.as_ref().unwrap_or(choice.pool), ..choice };
        let picks = self.scan(choice, u32::MAX, keep, false).picks;
        let rated = self.rate(choice, &picks, FIRST_GUESS_UNITS);
        rated.iter().take(count).map(|rated| rated.candidate.guess).collect()
    }

    /// Orders the picks by a finer measure than the scan has time for.
    fn rate(&mut self, choice: Choice, picks: &[Pick], guess: u32) -> Vec<Rated> {
        let mut rate = |&pick: &Pick| {
            let candidate = choice.candidate(pick);
            self.splitter.label(candidate.guess, choice.answers, usize::MAX);
            let estimate = estimate(self.splitter.sizes(), pick.is_member, guess);
            let promise = (candidate.floor.failures(), estimate);
            Rated { promise, grouping: self.splitter.grouping(), candidate }
        };
        let mut rated: Vec<Rated> = picks.iter().map(&mut rate).collect();
        rated.sort_unstable_by_key(|rated| (rated.promise, rated.grouping, rated.candidate.guess));
        rated
    }

    fn scan(
        &mut self,
        choice: Choice,
        most_repeats: u32,
        keep: usize,
        stop_at_perfect: bool,
    ) -> Selection {
        let Choice { answers, pool, left } = choice;
        let column = |answer| pool.guesses().binary_search(answer).ok().map(|column| column as u32);
        let members: Vec<u32> = answers.iter().filter_map(column).collect();
        let control = self.search.control;
        let rule = Rule {
            members: &members,
            repeat_weight: if left == 2 { LOSS_WEIGHT } else { REPEAT_WEIGHT },
            outsider_weight: REPEAT_WEIGHT,
            most_repeats,
            keep,
            stop_at_perfect,
            is_stopped: &|| control.is_stopped(),
        };
        let (features, stride) = pool.telling_rows(answers);
        let answers = Lists { features: &features, stride };
        pool.table().select(control.simd(), answers, &rule, &mut self.scratch)
    }
}

/// What groups of these sizes are likely to cost, in units of which `guess` make one guess: the
/// least possible, and for a large group a little more.
fn estimate(sizes: &[u32], is_member: bool, guess: u32) -> u64 {
    let group = |&size: &u32| guess * (2 * size - 1) + spread(size).saturating_sub(2 * (size - 1));
    sizes.iter().map(group).map(u64::from).sum::<u64>() - u64::from(is_member) * u64::from(guess)
}
