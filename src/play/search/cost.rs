//! What a strategy costs, and what it has to cost at least.

use std::iter::Sum;
use std::ops::{Add, Sub};

/// Lost games, then guesses, in one integer that compares and adds as the pair does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(u64);

const FAILURE_SHIFT: u32 = 36;

impl Cost {
    /// More than any strategy costs.
    pub const UNLIMITED: Cost = Cost(1 << 62);

    pub fn new(failures: usize, guesses: usize) -> Self {
        Cost(((failures as u64) << FAILURE_SHIFT) + guesses as u64)
    }

    pub fn failures(self) -> u64 {
        self.0 >> FAILURE_SHIFT
    }

    pub fn guesses(self) -> u64 {
        self.0 & ((1 << FAILURE_SHIFT) - 1)
    }

    /// The least cost that is more than this.
    pub fn next(self) -> Self {
        Cost(self.0 + 1)
    }

    /// The guess itself. Games are charged as lost at the last guess within the limit, so past
    /// it, where `left` is 0, only guesses count.
    pub fn of_turn(answers: usize, is_member: bool, left: usize) -> Self {
        let failures = if left == 1 { answers - usize::from(is_member) } else { 0 };
        Cost::new(failures, answers)
    }

    /// The least that a position costs after a guess with so many repeats: the next guess wins
    /// one answer of each group, and the others need one more.
    pub fn at_least(answers: usize, repeats: usize, is_member: bool, left: usize) -> Self {
        let failures = if left == 2 { repeats } else { 0 };
        let later = answers - usize::from(is_member) + repeats;
        Cost::of_turn(answers, is_member, left) + Cost::new(failures, later)
    }

    /// The least that a position costs if no guess, now or later, makes more than `groups` groups,
    /// a win included: then t guesses win at most `groups`^(t - 1) games.
    pub fn with_branching(answers: usize, groups: usize, left: usize) -> Self {
        let (mut cost, mut won, mut played) = (Cost::new(0, answers), 1, 1);
        while won < answers {
            let open = answers - won;
            cost = cost + Cost::new(if played == left { open } else { 0 }, open);
            (won, played) = (won.saturating_mul(groups.max(2)), played + 1);
        }
        cost
    }
}

impl Add for Cost {
    type Output = Cost;

    fn add(self, other: Cost) -> Cost {
        Cost(self.0 + other.0)
    }
}

impl Sub for Cost {
    type Output = Cost;

    fn sub(self, other: Cost) -> Cost {
        Cost(self.0 - other.0)
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Cost>>(costs: I) -> Cost {
        costs.fold(Cost::default(), Add::add)
    }
}
