//! Branch and bound over the guesses of a position.
//!
//! ```text
//! solve(position, limit):
//!     return what is known, if that settles it       (known)
//!     list the guesses, most promising first         (expand)
//!     for each guess whose floor is below the limit: (best_of)
//!         total = the floors of its groups           (attempt)
//!         search groups while total < limit          (raise)
//!         if total < limit: limit = total
//! ```

use std::cmp::Reverse;
use std::sync::{Arc, Mutex};

use super::aspiration::{easy_guesses, likely_guesses, next_window};
use super::candidates::{Candidates, Decision, Scanner};
use super::cost::{Branching, Cost};
use super::lexicon::Id;
use super::plan::{Plan, Step, Valuation};
use super::shared::{Position, Search};
use super::two_ply::TwoPlyBound;
use crate::parallel::lock;
use crate::search::in_order;

/// Trying a guess takes about as long as so many colourings of a scan, for each answer.
const ATTEMPT_WORK: usize = 150;
/// Making a pool takes as long as so many, for each guess that it looks at.
const POOL_WORK: usize = 150;

/// One thread's part in a search.
pub struct Solver<'a> {
    search: &'a Search<'a>,
    pub scanner: Scanner<'a>,
    budget: Option<u64>,
}

/// A group that a guess leaves.
struct Group<'a> {
    position: Position<'a>,
    value: Valuation,
    /// The guesses that it is easily shown to take, once a scan or the saving cache has bounded it.
    easy: Option<u64>,
}

impl<'a> Solver<'a> {
    pub fn new(search: &'a Search<'a>) -> Self {
        Solver { search, scanner: Scanner::new(search), budget: None }
    }

    /// A solver that stops after so many colourings. It takes no help from other threads, so that
    /// it always stops at the same point.
    pub fn with_budget(search: &'a Search<'a>, budget: u64) -> Self {
        Solver { budget: Some(budget), ..Solver::new(search) }
    }

    /// Once this holds, a plan may not be the best, and a bound means nothing.
    pub fn is_stopped(&self) -> bool {
        self.budget.is_some_and(|budget| self.scanner.work > budget)
            || self.search.control.is_stopped()
    }

    /// The value of the position. It is exact if it is below `limit`.
    pub fn solve(&mut self, position: Position, limit: Cost) -> Valuation {
        let known = self.known(position).value;
        if known.is_exact() || known.cost >= limit {
            return known;
        }
        self.expand(position, known.cost, limit)
    }

    /// The value of the position with this guess. It is exact if it is below `limit`.
    pub fn solve_with(&mut self, decision: Decision, guess: Id, limit: Cost) -> Valuation {
        self.attempt(decision, guess, Branching::ANY, limit)
    }

    /// The values of the positions, if together they cost less than `limit`.
    pub fn solve_all(&mut self, positions: &[Position], limit: Cost) -> Option<Vec<Valuation>> {
        let mut groups = Vec::from_iter(positions.iter().map(|&position| self.known(position)));
        let mut total = groups.iter().map(|group| group.value.cost).sum();
        self.search_by_windows(unsolved(&mut groups), &mut total, limit);
        let is_solved = total < limit && !self.is_stopped();
        is_solved.then(|| groups.into_iter().map(|group| group.value).collect())
    }

    /// What the caches and the answers themselves tell, without a scan of the pool.
    fn known<'p>(&mut self, position: Position<'p>) -> Group<'p> {
        let Position { answers, left, .. } = position;
        let lexicon = self.search.lexicon;
        let weight = lexicon.total_weight(answers);
        let excess = self.search.two_ply_excess(position);
        let earliest = Cost::at_least(weight, 0, lexicon.weight(answers[0]), left);
        let mut value = Valuation::at_least(earliest + excess.unwrap_or_default());
        let mut easy = excess.map(|_| easy_guesses(weight, value.cost));
        if value.cost <= Cost::at_least(weight, 0, 0, left) {
            value = self.by_own_words(position, weight).or_at_least(value.cost);
        }
        if !value.is_exact() {
            if let Some(cached) = self.search.cached(position) {
                value = cached.or_at_least(value.cost);
                easy.get_or_insert_with(|| easy_guesses(weight, value.cost));
            } else if lexicon.is_weighted() || !self.search.is_normal() {
                // Here a scan gives a better floor than a cached saving.
                easy = None;
            }
        }
        Group { position, value, easy }
    }

    /// Tries only the answers as guesses, which settles most small groups. An answer is best if it
    /// leaves only pairs, and costs no more than a guess that tells all apart but cannot win.
    fn by_own_words(&mut self, position: Position, weight: u32) -> Valuation {
        let Position { answers, left, .. } = position;
        let (lexicon, splitter) = (self.search.lexicon, &mut self.scanner.splitter);
        let floor = |repeats, won| Cost::at_least(weight, repeats, won, left);
        if answers.len() <= 2 {
            let cost = floor(0, lexicon.weight(answers[0]));
            return Valuation { cost, plan: Some(Plan::Last(answers[0])) };
        }
        let mut best = Valuation::at_least(floor(0, 0).next());
        for &guess in answers {
            let won = lexicon.weight(guess);
            if floor(0, won) >= best.cost {
                break;
            }
            let repeats = splitter.label(guess, answers, won + 1).min(won + 1);
            if floor(repeats, won) < best.cost {
                let only_pairs = repeats <= won
                    && (repeats <= 1 || splitter.sizes().iter().all(|&size| size <= 2));
                let plan = only_pairs.then_some(Plan::Last(guess));
                best = Valuation { cost: floor(repeats, won), plan };
            }
        }
        Valuation { cost: best.cost.min(floor(0, 0)), ..best }
    }

    /// Searches a position that costs at least `floor`.
    fn expand(&mut self, position: Position, floor: Cost, limit: Cost) -> Valuation {
        if self.is_stopped() {
            return Valuation::at_least(limit);
        }
        let (search, Position { answers, left, .. }) = (self.search, position);
        let own_pool = search.own_pool(position);
        let pool = own_pool.as_ref().unwrap_or(position.pool);
        if own_pool.is_some() {
            let looked_at = if position.last.is_some() { pool } else { position.pool };
            self.scanner.count_work(POOL_WORK * looked_at.guesses().len());
        }
        let decision = Decision::new(search.lexicon, answers, pool, left);
        let survivors = self.two_ply_candidates(decision, floor, limit);
        let mut candidates =
            survivors.unwrap_or_else(|| self.scanner.candidates(decision, search.breadth, limit));
        let floor = floor.max(candidates.branching.least(search.lexicon, answers, left));
        candidates.floor = candidates.floor.max(floor);
        let least = candidates.floor;
        let value = self.best_of(decision, candidates, limit).or_at_least(least);
        if !self.is_stopped() {
            search.store(position, &value);
        }
        value
    }

    /// Where no guess is likely to get below the limit, the two-ply bound goes first and saves the
    /// scan.
    fn two_ply_candidates(
        &mut self,
        decision: Decision,
        floor: Cost,
        limit: Cost,
    ) -> Option<Candidates> {
        let is_worth_it = self.search.is_exact()
            && !self.search.lexicon.is_weighted()
            && decision.answers.len() >= self.search.thresholds.two_ply_first_from
            && decision.left != 1
            && limit <= Cost::new(floor.lost(), likely_guesses(decision.weight, floor));
        let bound = is_worth_it.then(|| TwoPlyBound::new(self.search, decision))??;
        let list = self.scanner.order_survivors(decision, &bound.survivors(limit), limit);
        self.scanner.work += bound.work();
        let floor = list.iter().fold(limit, |floor, candidate| floor.min(candidate.floor));
        Some(Candidates { list, floor, branching: bound.branching(), has_two_ply_floors: true })
    }

    /// The best of the candidates, if it costs less than `limit`.
    fn best_of(&mut self, decision: Decision, candidates: Candidates, limit: Cost) -> Valuation {
        let Candidates { mut list, floor, branching, has_two_ply_floors } = candidates;
        let incumbent = Mutex::new(Incumbent { value: Valuation::at_least(limit), index: 0 });
        let run = |solver: &mut Solver, index: usize, guess: Id, own_floor: Cost| {
            let limit = lock(&incumbent).limit_for(index);
            if own_floor.max(floor) < limit && !solver.is_stopped() {
                let value = solver.attempt(decision, guess, branching, limit);
                lock(&incumbent).offer(value, index);
            }
        };
        // The first guess sets the limit for the others.
        if let Some((first, others)) = list.split_first_mut() {
            run(self, 0, first.guess, first.floor);
            let limit = lock(&incumbent).value.cost;
            if floor < limit && self.search.is_exact() && !has_two_ply_floors && !self.is_stopped()
            {
                self.scanner.work +=
                    TwoPlyBound::raise_if_worth_it(self.search, decision, others, limit);
            }
            let others: Vec<_> = others.iter().filter(|it| it.floor.max(floor) < limit).collect();
            let run = |solver: &mut Solver, at: usize| {
                run(solver, at + 1, others[at].guess, others[at].floor);
                !solver.is_stopped()
            };
            if decision.answers.len() >= self.search.thresholds.threads_from
                && others.len() > 1
                && self.budget.is_none()
            {
                in_order(others.len()).run(|| Solver::new(self.search), run);
            } else {
                let _ = (0..others.len()).all(|at| run(self, at));
            }
        }
        lock(&incumbent).value.clone()
    }

    fn attempt(
        &mut self,
        decision: Decision,
        guess: Id,
        branching: Branching,
        limit: Cost,
    ) -> Valuation {
        let Decision { answers, pool, left, weight } = decision;
        self.scanner.count_work(ATTEMPT_WORK * answers.len());
        let split = self.scanner.splitter.split(guess, answers);
        let (lexicon, next_left) = (self.search.lexicon, left.saturating_sub(1));
        let last = Some(guess).filter(|_| !self.search.is_normal());
        let least = |group: &[Id]| branching.least(lexicon, group, next_left);
        let mut total = Cost::of_turn(weight, split.won, left) + split.groups().map(least).sum();

        // First what is cheap to learn about every group, and only then a search of any.
        let mut groups = Vec::new();
        for answers in split.groups().filter(|group| group.len() > 2) {
            if total >= limit {
                return Valuation::at_least(total);
            }
            let mut group = self.known(Position { answers, pool, last, left: next_left });
            group.value.cost = group.value.cost.max(least(answers));
            total = total - least(answers) + group.value.cost;
            groups.push(group);
        }
        let open = unsolved(&mut groups);
        if self.search.is_exact() && answers.len() >= self.search.thresholds.windows_from {
            self.search_by_windows(open, &mut total, limit);
        } else {
            // The bound is weakest for the largest.
            open.into_iter().for_each(|group| self.raise(group, None, &mut total, limit));
        }
        if total >= limit {
            return Valuation::at_least(total);
        }
        let next = groups.into_iter().filter_map(|group| group.value.plan).collect();
        Valuation { cost: total, plan: Some(Plan::Step(Arc::new(Step { guess, next }))) }
    }

    /// Searches the groups, largest first in `open`, until all are solved or the total is too high.
    fn search_by_windows(&mut self, mut open: Vec<&mut Group>, total: &mut Cost, limit: Cost) {
        if limit.lost() <= total.lost() {
            for group in open.iter_mut().filter(|group| group.easy.is_none()) {
                self.raise(group, Some(Cost::new(0, 1)), total, limit);
                let weight = self.search.lexicon.total_weight(group.position.answers);
                group.easy = Some(easy_guesses(weight, group.value.cost));
            }
        }
        loop {
            open.retain(|group| !group.value.is_exact());
            if *total >= limit || open.is_empty() || self.is_stopped() {
                *total = if open.is_empty() { *total } else { limit.max(*total) };
                return;
            }
            let room = |group: &&mut Group| {
                group.easy.unwrap_or(0).saturating_sub(group.value.cost.guesses())
            };
            let rooms: Vec<u64> = open.iter().map(room).collect();
            let deficit = (limit.lost() == total.lost()).then(|| (limit - *total).guesses());
            match deficit.and_then(|deficit| next_window(&rooms, deficit)) {
                Some((place, window)) => self.raise(open[place], Some(window), total, limit),
                None => {
                    let smallest = open.len() - 1;
                    self.raise(open[smallest], None, total, limit);
                }
            }
        }
    }

    /// Searches the group until it is solved, its bound has risen by `window`, or the total of all
    /// groups reaches the limit.
    fn raise(&mut self, group: &mut Group, window: Option<Cost>, total: &mut Cost, limit: Cost) {
        if *total < limit {
            let (floor, deficit) = (group.value.cost, limit - *total);
            let window = window.map_or(deficit, |window| window.min(deficit));
            group.value = self.expand(group.position, floor, floor + window);
            *total = *total - floor + group.value.cost;
        }
    }
}

/// The groups that have no plan yet, the largest first.
fn unsolved<'g, 'p>(groups: &'g mut [Group<'p>]) -> Vec<&'g mut Group<'p>> {
    let mut open = Vec::from_iter(groups.iter_mut().filter(|it| !it.value.is_exact()));
    open.sort_by_key(|group| Reverse(group.position.answers.len()));
    open
}

/// The best guess so far at a position. Of equals, the one earlier among the candidates leads.
struct Incumbent {
    value: Valuation,
    index: usize,
}

impl Incumbent {
    /// A candidate takes the lead if it costs less than this.
    fn limit_for(&self, index: usize) -> Cost {
        if index < self.index { self.value.cost.next() } else { self.value.cost }
    }

    fn offer(&mut self, value: Valuation, index: usize) {
        if value.is_exact() && value.cost < self.limit_for(index) {
            *self = Incumbent { value, index };
        }
    }
}
