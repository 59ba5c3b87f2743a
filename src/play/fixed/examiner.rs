//! Raises the floors of openings in three steps, each dearer than the last, until they reach the
//! limit or are exact.
//!
//! 1. A small group costs more than its floor unless one of its own answers tells all apart.
//! 2. A scan of every word finds the fewest repeats that a next guess leaves in a large group.
//! 3. The [`Solver`] searches the groups.
//!
//! Where many openings differ only in their last words, a [`Crowd`] thins them out on the way.

use std::collections::HashMap;

use super::crowd::Crowd;
use super::{Column, Field, LastWord, Prefix};
use crate::kernel::play::{Groups, Refiner, Runs};
use crate::play::search::{Cost, Id, Outcome, Pool, Position, Search, Solver, Valuation};

/// Two answers always cost their floor.
const SMALLEST_OPEN_GROUP: u32 = 3;
/// A large group is so many times the size of a medium one.
const LARGE_FACTOR: usize = 3;
/// Some word tells nearly every smaller group apart.
const SMALLEST_SCANNED_GROUP: u32 = 5;
/// The openings whose groups are scanned together.
const OPENINGS_PER_BATCH: usize = 512;

/// Who hears of solved openings.
pub trait Standings {
    /// An opening that costs this much is of no interest. It never rises.
    fn limit(&self) -> Cost;
    fn add(&self, columns: &[Column], outcome: Outcome);
}

/// An opening that may still cost less than the limit.
struct Survivor {
    word: LastWord,
    /// Those that are worth a scan, the largest first.
    groups: Groups,
    scanned: usize,
}

/// One thread's means to settle openings of one length.
pub struct Examiner<'a> {
    pub(super) field: &'a Field<'a>,
    pub(super) search: &'a Search<'a>,
    pub(super) pool: &'a Pool<'a>,
    /// The guesses within the limit after the opening.
    pub(super) left: usize,
    /// A group of this size is no longer small.
    medium: usize,
    solver: Solver<'a>,
    refiner: Refiner,
}

impl<'a> Examiner<'a> {
    pub fn new(field: &'a Field, search: &'a Search, pool: &'a Pool, words: usize) -> Self {
        let (left, solver) = (field.options.left_after(words), Solver::new(search));
        let medium = 2 * field.options.thresholds.two_ply_smallest_group;
        Examiner { field, search, pool, left, medium, solver, refiner: Refiner::default() }
    }

    /// Gives the standings each of the openings that costs less than their limit, unless stopped.
    pub fn settle(&mut self, prefix: &Prefix, mut words: Vec<LastWord>, standings: &dyn Standings) {
        let limit = standings.limit();
        if limit < Cost::UNLIMITED {
            let (mut crowd, medium) = (Crowd::new(self, prefix, &words, limit), self.medium);
            crowd.raise_by_large_groups(medium * LARGE_FACTOR);
            crowd.retain(|word, limit| self.by_own_words(prefix, word, limit));
            crowd.raise_by_two_plies(medium..medium * LARGE_FACTOR, &[]);
            words = crowd.into_words();
        }
        words.sort_unstable();
        for batch in words.chunks(OPENINGS_PER_BATCH) {
            let mut open = batch.to_vec();
            if limit < Cost::UNLIMITED {
                let survivors = batch.iter().map(|&word| self.survivor(prefix, word)).collect();
                open = self.by_scans(survivors, standings.limit());
                open.sort_unstable();
            }
            for word in open {
                if word.floor < standings.limit() && !self.solver.is_stopped() {
                    self.solve(&[&prefix.columns[..], &[word.column]].concat(), standings);
                }
            }
            if self.solver.is_stopped() {
                return;
            }
        }
    }

    /// Raises the floor by the small groups, and says whether it is still below the limit.
    fn by_own_words(&mut self, prefix: &Prefix, word: &mut LastWord, limit: Cost) -> bool {
        let (labels, mut parts) = (self.field.table.labels(word.column), Groups::default());
        // The small ones gain the most for their size.
        for group in prefix.groups.iter().rev() {
            let known = parts.len();
            self.refiner.split(group, labels, SMALLEST_OPEN_GROUP, &mut parts);
            for part in (known..parts.len()).map(|index| parts.get(index)) {
                word.floor = word.floor + (self.unscanned_floor(part) - self.ideal(part));
            }
            if word.floor >= limit {
                return false;
            }
        }
        !self.solver.is_stopped()
    }

    fn survivor(&mut self, prefix: &Prefix, word: LastWord) -> Survivor {
        let (labels, mut parts) = (self.field.table.labels(word.column), Groups::default());
        for group in prefix.groups.iter() {
            self.refiner.split(group, labels, SMALLEST_SCANNED_GROUP, &mut parts);
        }
        Survivor { word, groups: parts.largest_first(), scanned: 0 }
    }

    /// Scans the groups of each opening from the largest on, more in each round.
    fn by_scans(&mut self, mut survivors: Vec<Survivor>, limit: Cost) -> Vec<LastWord> {
        let (mut open, mut share) = (Vec::new(), 1usize);
        while !survivors.is_empty() && !self.solver.is_stopped() {
            let mut wanted: HashMap<&[u16], Vec<usize>> = HashMap::new();
            let mut progress =
                Vec::from_iter(survivors.iter().map(|it| (it.word.floor, it.scanned)));
            for (index, (floor, scanned)) in progress.iter_mut().enumerate() {
                let (groups, mut asked) = (&survivors[index].groups, 0);
                while *floor < limit && asked < share && *scanned < groups.len() {
                    let group = groups.get(*scanned);
                    *scanned += 1;
                    match self.known(group) {
                        Some(known) => *floor = *floor + self.gain(group, known),
                        None => {
                            wanted.entry(group).or_default().push(index);
                            asked += 1;
                        }
                    }
                }
            }
            let groups = Vec::from_iter(wanted.keys().copied());
            for (group, cost) in groups.iter().zip(self.scan(&groups)) {
                let gain = self.gain(group, cost);
                wanted[group].iter().for_each(|&at| progress[at].0 = progress[at].0 + gain);
            }
            for (survivor, progress) in survivors.iter_mut().zip(progress) {
                (survivor.word.floor, survivor.scanned) = progress;
            }
            survivors.retain(|it| it.word.floor < limit);
            let done = survivors.extract_if(.., |it| it.scanned == it.groups.len());
            open.extend(done.map(|it| it.word));
            share += share.div_ceil(2);
        }
        open
    }

    /// What an earlier scan or search has shown that the group costs.
    fn known(&self, group: &[u16]) -> Option<Cost> {
        let answers = self.field.answers_of(group);
        let by_savings =
            || Some(self.ideal(group) + self.search.two_ply_excess(self.position(&answers))?);
        self.search.cached(self.position(&answers)).map(|known| known.cost).or_else(by_savings)
    }

    /// The least that each group costs, by the best next guess. The search keeps these floors.
    fn scan(&mut self, groups: &[&[u16]]) -> Vec<Cost> {
        let Field { table, weights, control, .. } = self.field;
        let runs = Vec::from_iter(groups.iter().map(|&it| Runs::new([it].into_iter(), weights)));
        let floor = |(&group, fewest): (&&[u16], u32)| {
            let floor = self.floor(group, fewest);
            self.search
                .store(self.position(&self.field.answers_of(group)), &Valuation::at_least(floor));
            control.count_work(group.len() * table.blocks());
            floor
        };
        groups.iter().zip(table.fewest_repeats(control.simd(), &runs)).map(floor).collect()
    }

    /// What a group that costs at least `cost` adds to the floor of the first step.
    fn gain(&mut self, group: &[u16], cost: Cost) -> Cost {
        let counted = self.unscanned_floor(group);
        cost.max(counted) - counted
    }

    /// The heaviest answer is won at once, and all others at the next guess.
    fn ideal(&self, group: &[u16]) -> Cost {
        Cost::at_least(self.field.weight(group), 0, self.field.weight(&group[..1]), self.left)
    }

    fn unscanned_floor(&mut self, group: &[u16]) -> Cost {
        if group.len() >= self.medium { self.ideal(group) } else { self.floor(group, 0) }
    }

    /// The least that a group costs, if no guess leaves it fewer repeats than `fewest`.
    fn floor(&mut self, group: &[u16], fewest: u32) -> Cost {
        let (Field { table, weights, answer_columns, .. }, left) = (self.field, self.left);
        let weight = self.field.weight(group);
        let mut least = Cost::at_least(weight, fewest, 0, left);
        for place in group.iter().map(|&place| usize::from(place)) {
            if Cost::at_least(weight, fewest, weights[place], left) >= least {
                break;
            }
            let repeats = self.refiner.repeats(group, table.labels(answer_columns[place]), weights);
            least = least.min(Cost::at_least(weight, repeats, weights[place], left));
        }
        least
    }

    /// Gives the opening to the standings, if it costs less than their limit.
    pub fn solve(&mut self, columns: &[Column], standings: &dyn Standings) {
        let (field, limit) = (self.field, standings.limit());
        let mut groups = Vec::from_iter(field.groups.iter().map(|group| field.answers_of(group)));
        for &column in columns {
            let split = |group: &Vec<Id>| {
                let split = self.solver.scanner.splitter.split(field.id(column), group);
                Vec::from_iter(split.groups().map(<[Id]>::to_vec))
            };
            groups = groups.iter().flat_map(split).collect();
        }
        let words = [field.given, &field.in_cheapest_order(columns)].concat();
        let mut outcome = Outcome::default();
        for (&word, guess) in words.iter().zip(1..) {
            if let weight @ 1.. = field.lexicon.weight_as_answer(word) {
                let cost = field.winning_at(guess, weight);
                let failures = outcome.failures + usize::from(cost.lost() > 0);
                outcome = Outcome { cost: outcome.cost + cost, failures, longest_game: guess };
            }
        }
        // A search past the limit counts no lost games, so those are charged here.
        let weight = groups.iter().map(|group| field.lexicon.total_weight(group)).sum();
        let mut cost = outcome.cost + field.winning_at(words.len() + 1, weight);
        cost = cost - Cost::new(0, weight.into());
        let positions = Vec::from_iter(groups.iter().map(|group| self.position(group)));
        let Some(values) = self.solver.solve_all(&positions, limit.max(cost) - cost) else {
            return;
        };
        for (group, plan) in groups.iter().zip(values.into_iter().filter_map(|it| it.plan)) {
            let own = plan.outcome(group, self.left, &mut self.solver.scanner.splitter);
            cost = cost + own.cost;
            outcome.failures += if self.left == 0 { group.len() } else { own.failures };
            outcome.longest_game = outcome.longest_game.max(words.len() + own.longest_game);
        }
        standings.add(columns, Outcome { cost, ..outcome });
    }

    fn position<'p>(&self, answers: &'p [Id]) -> Position<'p>
    where
        'a: 'p,
    {
        Position { answers, left: self.left, pool: self.pool, last: None }
    }
}
