//! Which guesses a position tries, and in which order.

use super::cost::Cost;
use super::lexicon::Id;
use super::pool::Pool;
use super::solver::Solver;
use crate::kernel::play::{Lists, Pick, Rule, Selection, spread};

/// A search by width scans no more colourings than about this at one position.
const SCAN_BUDGET: usize = 1 << 24;

pub fn tune(index: usize, default: usize) -> usize {
    static T: std::sync::OnceLock<Vec<Option<usize>>> = std::sync::OnceLock::new();
    T.get_or_init(|| {
        (0..20).map(|i| std::env::var(format!("T{i}")).ok().map(|s| s.parse().unwrap())).collect()
    })[index]
        .unwrap_or(default)
}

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

impl Choice<'_> {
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

impl Solver<'_> {
    /// Every guess that may cost less than `limit`, the most promising first; and a cost that no
    /// guess is below.
    pub(super) fn all_candidates(&mut self, choice: Choice, limit: Cost) -> (Vec<Candidate>, Cost) {
        let selection = self.scan(choice, choice.most_repeats(limit), usize::MAX, true);
        let mut picks = selection.picks;
        let floor = |pick: &Pick| choice.floor(pick.repeats, pick.is_member);
        let least = picks.iter().map(floor).min();
        let least = least.unwrap_or(choice.floor(selection.least_repeats, true));
        picks.retain(|pick| floor(pick) < limit);
        picks.sort_unstable_by_key(|pick| u64::from(pick.rank) << 32 | u64::from(pick.column));
        (picks.into_iter().map(|pick| choice.candidate(pick)).collect(), least)
    }

    /// The `width` most promising guesses, the best first. With `are_distinct`, no two of them
    /// split the answers in the same way.
    pub(super) fn best_candidates(
        &mut self,
        choice: Choice,
        width: usize,
        is_inner: bool,
    ) -> Vec<Candidate> {
        let Choice { answers, pool, left } = choice;
        let keep = width.saturating_mul(tune(0, 3));
        let affordable = (SCAN_BUDGET / answers.len()).max(keep.saturating_mul(4)).max(256);
        let screened = (affordable < pool.guesses().len()).then(|| {
            pool.promising(affordable, answers, &answers[..usize::from(is_inner)], pool.key)
        });
        let choice = Choice { pool: screened.as_ref().unwrap_or(pool), ..choice };
        let most_repeats = answers.len() as u32 - if is_inner { 2 } else { 1 };
        let mut rated = Vec::new();
        for pick in self.scan(choice, most_repeats, keep, is_inner).picks {
            let candidate = choice.candidate(pick);
            self.splitter.label(candidate.guess, answers, usize::MAX);
            let estimate = estimate(self.splitter.sizes(), pick.is_member, left);
            rated.push((
                (candidate.floor.failures(), estimate, pick.column),
                self.splitter.grouping(),
                candidate,
            ));
        }
        rated.sort_unstable_by_key(|&(order, ..)| order);
        if is_inner && self.search.is_normal() {
            let mut seen = std::collections::HashSet::new();
            rated.retain(|&(order, grouping, candidate)| {
                let _ = order;
                seen.insert((grouping, answers.binary_search(&candidate.guess).is_ok()))
            });
        }
        rated.into_iter().take(width).map(|(.., candidate)| candidate).collect()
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
            // With two guesses left, every repeat is a lost game.
            repeat_weight: if left == 2 { 1024 } else { tune(1, 8) as u32 },
            outsider_weight: tune(1, 8) as u32,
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

/// What groups of these sizes are likely to cost, in 64ths of a guess.
fn estimate(sizes: &[u32], is_member: bool, _left: usize) -> u64 {
    let group = |&size: &u32| {
        let beyond_floor = spread(size).saturating_sub(tune(3, 2) as u32 * (size - 1));
        64 * u64::from(2 * size - 1) + tune(2, 12) as u64 * u64::from(beyond_floor)
    };
    sizes.iter().map(group).sum::<u64>() - 64 * u64::from(is_member)
}
