//! Like dice that are thrown together.

use std::fmt;

use super::die::{Die, DieKind, Faces};
use super::selection::{Keep, Selection};
use crate::prob::Random;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pool {
    pub dice: u32,
    pub die: DieKind,
    pub selection: Selection,
}

impl Pool {
    /// How many dice add to the value if none explodes.
    #[inline]
    pub fn kept(&self) -> u32 {
        self.selection.kept(self.dice)
    }

    /// Whether extra throws are kept or counted as dice of their own.
    #[inline]
    pub fn grows(&self) -> bool {
        self.die.adds_dice() && self.selection != Selection::default()
    }

    /// How many dice are ranked where their number is not fixed, and whether those are dropped.
    pub fn ranked_dice(&self, depth: u32) -> (u32, bool) {
        match self.selection.keep {
            Keep::AllButLowest(dropped) | Keep::AllButHighest(dropped) => (dropped, true),
            _ => (self.selection.kept(self.dice * (depth + 1)), false),
        }
    }

    /// No value is lower than the first or higher than the second.
    pub fn bounds(&self, depth: u32) -> (i64, i64) {
        let (extra_dice, depth) = if self.grows() { (self.dice * depth, 0) } else { (0, depth) };
        let (low, high) = self.selection.worth_bounds(self.die.bounds(depth));
        let [fewest, most] =
            [self.kept(), self.selection.kept(self.dice + extra_dice)].map(i64::from);
        ((fewest * low).min(most * low), (fewest * high).max(most * high))
    }

    /// The expected value, if the pool is a plain sum.
    pub fn plain_mean(&self) -> Option<f64> {
        let is_plain = self.die.is_plain() && self.selection == Selection::default();
        is_plain.then(|| f64::from(self.dice) * (f64::from(self.die.faces.sides()) + 1.0) / 2.0)
    }

    /// Throws the dice, and gives every throw and the value.
    pub fn roll(&self, depth: u32, random: &mut Random) -> (Vec<Die>, i64) {
        let mut throws = Vec::new();
        (0..self.dice).for_each(|_| _ = self.die.throw(depth, random, |it| throws.push(it)));
        let goes_on = |throw: &Die, _: &Die| throw.rerolled || (throw.exploded && !self.grows());
        let value = |die: &[Die]| die.iter().filter(|it| !it.rerolled).map(|it| it.value).sum();
        let worths = self.selection.worths(&Vec::from_iter(throws.chunk_by(goes_on).map(value)));
        for (die, &worth) in throws.chunk_by_mut(goes_on).zip(&worths) {
            mark(die, worth, &self.selection);
        }
        (throws, worths.into_iter().flatten().sum())
    }

    /// The value that [`Pool::roll`] gives, without its record of the dice.
    #[inline(always)]
    pub fn value(&self, depth: u32, random: &mut Random, scratch: &mut Vec<i64>) -> i64 {
        match self.die.faces {
            // The commonest dice get loops of their own, which roll them thrice as fast.
            Faces::Numbered(sides) if self.die.is_thrown_once() => {
                self.value_of((0..self.dice).map(|_| i64::from(1 + random.below(sides))), scratch)
            }
            _ => self.value_of_any_dice(depth, random, scratch),
        }
    }

    fn value_of_any_dice(&self, depth: u32, random: &mut Random, scratch: &mut Vec<i64>) -> i64 {
        if !self.grows() {
            let values = (0..self.dice).map(|_| self.die.throw(depth, random, |_| ()));
            return self.value_of(values, scratch);
        }
        scratch.clear();
        for _ in 0..self.dice {
            self.die.throw(depth, random, |it| scratch.extend((!it.rerolled).then_some(it.value)));
        }
        self.selection.total(scratch)
    }

    #[inline(always)]
    fn value_of(&self, values: impl Iterator<Item = i64>, scratch: &mut Vec<i64>) -> i64 {
        if self.selection.keep == Keep::All {
            return self.selection.worth_of(values);
        }
        scratch.clear();
        scratch.extend(values);
        self.selection.total(scratch)
    }
}

/// Notes on the throws of one die what [`Selection::worths`] made of it.
pub(super) fn mark(throws: &mut [Die], worth: Option<i64>, selection: &Selection) {
    for throw in throws {
        throw.counts &= worth.is_some();
        throw.failed |= selection.failures.is_some() && worth == Some(-1);
        throw.failed &= throw.counts;
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Pool { dice, die, selection } = self;
        write!(f, "{dice}{die}")?;
        if let Some(explosion) = die.explosion {
            f.write_str(if explosion.compounds { "!!" } else { "!" })?;
            // A count that came right after the sign would be read as the faces that explode.
            let count_follows = selection.keep == Keep::All && selection.successes.is_some();
            if count_follows || explosion.faces != die.highest_face() {
                explosion.faces.fmt(f)?;
            }
        }
        selection.fmt(f)
    }
}
