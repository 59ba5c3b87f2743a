//! Branch and bound over the guesses of a position.

use std::cmp::Reverse;
use std::sync::{Arc, Mutex};

use super::candidates::{Candidates, Choice};
use super::cost::Cost;
use super::lexicon::Id;
use super::plan::{Plan, Step, Value};
use super::pool::Pool;
use super::reach::Reach;
use super::shared::{Position, Search};
use super::split::Splitter;
use super::threads::in_order;
use crate::kernel::play::Scratch;
use crate::search::lock;

/// With this many answers, the threads share the guesses of a position. The unit tests lower it.
const SHARING_FROM: usize = if cfg!(test) { 8 } else { 40 };

/// One thread's part in a search.
pub struct Solver<'a> {
    pub(super) search: &'a Search<'a>,
    pub(super) splitter: Splitter<'a>,
    pub(super) scratch: Scratch,
}

impl<'a> Solver<'a> {
    pub fn new(search: &'a Search<'a>) -> Self {
        Solver { search, splitter: Splitter::new(search.lexicon), scratch: Scratch::default() }
    }

    /// The value of the position. It is exact if it is below `limit`.
    ///
    /// Once the search is stopped, a plan may not be the best, and a bound means nothing.
    pub fn solve(&mut self, position: Position, limit: Cost) -> Value {
        let known = self.known(position);
        if known.is_exact() || known.cost >= limit {
            return known;
        }
        self.expand(position, known.cost, limit)
    }

    /// The first guess of a plan.
    pub fn first_guess(&mut self, plan: &Plan, answers: &[Id]) -> Id {
        plan.guess(answers, &mut self.splitter)
    }

    /// Reports the game that the plan plays for each answer.
    pub fn play(&mut self, plan: &Plan, answers: &[Id], report: impl FnMut(&[Id])) {
        plan.play(answers, &mut self.splitter, report);
    }

    /// What the answers themselves and the cache tell, without a scan of the pool.
    fn known(&mut self, position: Position) -> Value {
        let Position { answers, left, .. } = position;
        let floor = |repeats, is_member| Cost::at_least(answers.len(), repeats, is_member, left);
        let (mut best, mut least_repeats) = (answers[0], if answers.len() > 2 { 2 } else { 0 });
        for &guess in answers {
            if least_repeats == 0 {
                break;
            }
            let repeats = self.splitter.label(guess, answers, least_repeats);
            if repeats < least_repeats {
                (best, least_repeats) = (guess, repeats);
            }
        }
        let (inside, outside) = (floor(least_repeats, true), floor(0, false));
        if least_repeats < 2 && inside <= outside {
            return Value { cost: inside, plan: Some(Plan::Last(best)) };
        }
        let cached = self.search.cache.get(self.search.key(position));
        cached.unwrap_or(Value::at_least(inside.min(outside)))
    }

    /// Searches a position that costs at least `floor`.
    fn expand(&mut self, position: Position, floor: Cost, limit: Cost) -> Value {
        let search = self.search;
        if search.control.is_stopped() {
            return Value::at_least(limit);
        }
        let Position { answers, left, .. } = position;
        let key = search.key(position);
        let own_pool = search.own_pool(position, key);
        let choice = Choice { answers, left, pool: own_pool.as_ref().unwrap_or(position.pool) };
        let candidates = self.candidates(choice, limit);
        let floor = floor.max(candidates.floor);
        let mut value = self.race(choice, &candidates, floor, limit);
        if !search.control.is_stopped() {
            value.cost = value.cost.max(floor);
            search.cache.put(key, &value);
        }
        value
    }

    /// The best of the candidates, if it costs less than `limit`.
    fn race(&mut self, choice: Choice, candidates: &Candidates, floor: Cost, limit: Cost) -> Value {
        let Candidates { list: candidates, most_groups, .. } = candidates;
        let leader = Mutex::new(Leader { value: Value::at_least(limit), index: 0 });
        let run = |solver: &mut Solver, index: usize| {
            let candidate = candidates[index];
            let limit = lock(&leader).limit_for(index);
            if candidate.floor.max(floor) < limit
                && !solver.search.control.is_stopped()
                && let Some(value) = solver.attempt(choice, candidate.guess, *most_groups, limit)
            {
                lock(&leader).offer(value, index);
            }
        };
        if choice.answers.len() >= SHARING_FROM && candidates.len() > 2 {
            // The first guess sets the limit for the others.
            run(self, 0);
            let solver = || Solver::new(self.search);
            in_order(candidates.len() - 1, solver, |solver, index| run(solver, index + 1));
        } else {
            (0..candidates.len()).for_each(|index| run(self, index));
        }
        lock(&leader).value.clone()
    }

    fn candidates(&mut self, choice: Choice, limit: Cost) -> Candidates {
        // The last guess within the limit has to be one that can win.
        let answers = choice.answers;
        if choice.left == 1 {
            let pool = &Pool::of(self.search.lexicon, answers.to_vec(), answers);
            let winners = self.candidates_from(Choice { pool, ..choice }, limit);
            return Candidates { most_groups: answers.len(), ..winners };
        }
        self.candidates_from(choice, limit)
    }

    fn candidates_from(&mut self, choice: Choice, limit: Cost) -> Candidates {
        match self.search.reach {
            Reach::All => self.all_candidates(choice, limit),
            Reach::Limited(width) => self.best_candidates(choice, width, limit),
        }
    }

    /// The value of the position with this guess, if that is below `limit`.
    fn attempt(
        &mut self,
        choice: Choice,
        guess: Id,
        most_groups: usize,
        limit: Cost,
    ) -> Option<Value> {
        let Choice { answers, pool, left } = choice;
        let split = self.splitter.split(guess, answers);
        let last = Some(guess).filter(|_| !self.search.is_normal());
        let after = |answers| Position { answers, pool, last, left: left.saturating_sub(1) };
        let least =
            |group: &[Id]| Cost::with_branching(group.len(), most_groups, left.saturating_sub(1));
        let mut total = Cost::of_turn(answers.len(), split.is_member, left);
        total = total + split.groups().map(least).sum();

        // First what is cheap to learn about every group, then a search of each, the largest first:
        // that is where the bound is weakest.
        let mut groups = Vec::new();
        for group in split.groups().filter(|group| group.len() > 2) {
            if total >= limit {
                return None;
            }
            let mut value = self.known(after(group));
            value.cost = value.cost.max(least(group));
            total = total - least(group) + value.cost;
            groups.push((group, value));
        }
        let mut open: Vec<_> = groups.iter_mut().filter(|(_, value)| !value.is_exact()).collect();
        open.sort_by_key(|(group, _)| Reverse(group.len()));
        for (group, value) in open {
            if total >= limit {
                return None;
            }
            let others = total - value.cost;
            *value = self.expand(after(group), value.cost, limit - others);
            total = others + value.cost;
        }
        if total >= limit {
            return None;
        }
        let next = groups.into_iter().filter_map(|(_, value)| value.plan).collect();
        let plan = Some(Plan::Step(Arc::new(Step { guess, next })));
        Some(Value { cost: total, plan })
    }
}

/// The best guess so far at a position. Of equals, the one earlier among the candidates leads.
struct Leader {
    value: Value,
    index: usize,
}

impl Leader {
    /// A candidate takes the lead if it costs less than this.
    fn limit_for(&self, index: usize) -> Cost {
        if index < self.index { self.value.cost.next() } else { self.value.cost }
    }

    fn offer(&mut self, value: Value, index: usize) {
        if value.cost < self.limit_for(index) {
            *self = Leader { value, index };
        }
    }
}
