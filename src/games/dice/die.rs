//! A kind of die: its faces, which of them are rerolled, and whether it explodes.

use std::collections::BTreeMap;
use std::fmt;

use num_bigint::BigUint;

use super::extremes;
use super::operator::Comparison;
use crate::prob::Random;
use crate::search::OrderBy;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Faces {
    /// From 1 to this number.
    Numbered(u32),
    /// Two ten-sided dice read as tens and units.
    Percentile,
    /// -1, 0 and 1.
    Fudge,
    Listed(Vec<i64>),
}

/// The faces that pass a comparison with a number. A strict one is held as its inclusive equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    AtLeast(i64),
    AtMost(i64),
    Exactly(i64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DieKind {
    pub faces: Faces,
    /// A throw that meets any of these does not stand.
    pub rerolled: Vec<Condition>,
    /// The second throw stands, whatever it shows.
    pub rerolls_once: bool,
    pub explosion: Option<Explosion>,
    /// The lowest and the highest face.
    extremes: (i64, i64),
}

/// The faces that earn another throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Explosion {
    pub faces: Condition,
    /// The extra throw is added to its die, as with `!!`. With `!` it is a die of its own.
    pub compounds: bool,
}

/// A die as it fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Die {
    /// What it shows.
    pub value: i64,
    /// False if it was rerolled or dropped, or is neither a success nor a failure.
    pub counts: bool,
    /// Whether it cancels a success.
    pub failed: bool,
    /// Whether the next entry replaces it.
    pub rerolled: bool,
    /// Whether it earned another throw.
    pub exploded: bool,
    /// For `d%`, what its two dice show, from 0 to 9.
    pub tens_and_units: Option<(u32, u32)>,
}

impl Faces {
    pub fn sides(&self) -> u32 {
        match self {
            Faces::Numbered(sides) => *sides,
            Faces::Percentile => 100,
            Faces::Fudge => 3,
            Faces::Listed(values) => values.len() as u32,
        }
    }

    /// What a side shows. Sides count from 1.
    #[inline]
    fn value(&self, side: u32) -> i64 {
        match self {
            Faces::Numbered(_) | Faces::Percentile => i64::from(side),
            Faces::Fudge => i64::from(side) - 2,
            Faces::Listed(values) => values[side as usize - 1],
        }
    }

    fn values(&self) -> impl Iterator<Item = i64> {
        (1..=self.sides()).map(|side| self.value(side))
    }

    #[inline]
    fn draw_side(&self, random: &mut Random) -> u32 {
        match self {
            Faces::Percentile => match 10 * random.below(10) + random.below(10) {
                0 => 100,
                side => side,
            },
            _ => 1 + random.below(self.sides()),
        }
    }
}

impl Condition {
    pub(super) fn new(comparison: Comparison, face: i64) -> Self {
        match comparison {
            Comparison::AtLeast => Condition::AtLeast(face),
            Comparison::Above => Condition::AtLeast(face + 1),
            Comparison::AtMost => Condition::AtMost(face),
            Comparison::Below => Condition::AtMost(face - 1),
            Comparison::Equal => Condition::Exactly(face),
        }
    }

    /// The least and the most that meet it.
    #[inline]
    pub fn ends(self) -> (i64, i64) {
        match self {
            Condition::AtLeast(face) => (face, i64::MAX),
            Condition::AtMost(face) => (i64::MIN, face),
            Condition::Exactly(face) => (face, face),
        }
    }

    #[inline]
    pub fn is_met(self, value: i64) -> bool {
        let (least, most) = self.ends();
        (least..=most).contains(&value)
    }
}

impl DieKind {
    /// A die that is thrown once. It must have a face.
    pub fn new(faces: Faces) -> Self {
        let extremes = match &faces {
            Faces::Listed(_) => extremes(faces.values()),
            _ => (faces.value(1), faces.value(faces.sides())),
        };
        DieKind { faces, rerolled: Vec::new(), rerolls_once: false, explosion: None, extremes }
    }

    #[inline]
    pub fn is_thrown_once(&self) -> bool {
        self.rerolled.is_empty() && self.explosion.is_none()
    }

    /// Whether it shows each number from 1 to its sides equally often.
    pub fn is_plain(&self) -> bool {
        self.is_thrown_once() && matches!(self.faces, Faces::Numbered(_) | Faces::Percentile)
    }

    /// Whether its extra throws are dice of their own.
    #[inline]
    pub fn adds_dice(&self) -> bool {
        self.explosion.is_some_and(|explosion| !explosion.compounds)
    }

    pub fn highest_face(&self) -> Condition {
        Condition::Exactly(self.extremes.1)
    }

    /// No value is lower than the first or higher than the second.
    pub fn bounds(&self, depth: u32) -> (i64, i64) {
        let ((lowest, highest), (least, most)) = (self.extremes, self.exploding_bounds());
        (lowest + i64::from(depth) * least.min(0), highest + i64::from(depth) * most.max(0))
    }

    /// The same for a face that explodes.
    fn exploding_bounds(&self) -> (i64, i64) {
        let on_die = |face: i64| face.clamp(self.extremes.0, self.extremes.1);
        let ends = self.explosion.map(|explosion| explosion.faces.ends());
        ends.map_or((0, 0), |(least, most)| (on_die(least), on_die(most)))
    }

    #[inline]
    pub fn explodes_on(&self, value: i64) -> bool {
        self.explosion.is_some_and(|explosion| explosion.faces.is_met(value))
    }

    fn is_rerolled(&self, value: i64) -> bool {
        self.rerolled.iter().any(|condition| condition.is_met(value))
    }

    fn rerolled_sides(&self) -> u64 {
        self.faces.values().filter(|&value| self.is_rerolled(value)).count() as u64
    }

    /// The ways for each side to be the one that stands after the rerolls.
    fn standing_ways(&self) -> impl Iterator<Item = (i64, u64)> {
        let (sides, rerolled) = (u64::from(self.faces.sides()), self.rerolled_sides());
        self.faces.values().map(move |value| {
            let stands = u64::from(!self.is_rerolled(value));
            (value, if self.rerolls_once { stands * sides + rerolled } else { stands })
        })
    }

    /// The ways of one throw after its rerolls, by what its value is worth, from the lowest.
    pub fn throw_ways(&self, worth: &dyn Fn(i64) -> Option<i64>) -> Vec<(i64, u64)> {
        let sides = self.standing_ways().filter(|&(_, ways)| ways > 0);
        let mut sides =
            Vec::from_iter(sides.filter_map(|(value, ways)| Some((worth(value)?, ways))));
        sides.order_by(|&(worth, _)| worth);
        let joined = |alike: &[(i64, u64)]| (alike[0].0, alike.iter().map(|it| it.1).sum());
        sides.chunk_by(|a, b| a.0 == b.0).map(joined).collect()
    }

    /// The ways for a face that explodes to stand, and for any.
    fn exploding_and_all_ways(&self) -> (u64, u64) {
        self.standing_ways().fold((0, 0), |(exploding, all), (value, ways)| {
            (exploding + u64::from(self.explodes_on(value)) * ways, all + ways)
        })
    }

    /// Whether every face that can come up calls for another throw.
    pub fn is_endless(&self) -> bool {
        let (exploding, all) = self.exploding_and_all_ways();
        exploding == all
    }

    pub fn chance_to_explode(&self) -> f64 {
        if self.explosion.is_none() {
            return 0.0;
        }
        let (exploding, all) = self.exploding_and_all_ways();
        exploding as f64 / all as f64
    }

    /// The throws that one die takes on average.
    pub fn mean_throws(&self, depth: u32) -> f64 {
        if self.is_thrown_once() {
            return 1.0;
        }
        let rerolled = self.rerolled_sides() as f64 / f64::from(self.faces.sides());
        let to_stand = if self.rerolls_once { 1.0 + rerolled } else { 1.0 / (1.0 - rerolled) };
        let explodes = self.chance_to_explode();
        to_stand * (1.0 - explodes.powi(depth as i32 + 1)) / (1.0 - explodes)
    }

    /// At most so many bits are in the number of its ways.
    pub fn bits(&self, depth: u32) -> f64 {
        let throws = if self.explosion.is_some() { f64::from(depth + 1) } else { 1.0 };
        f64::from(self.faces.sides()).log2() * throws * if self.rerolls_once { 2.0 } else { 1.0 }
    }

    /// At most so many products make up its [`ways`](Self::ways) by value.
    pub fn products(&self, depth: u32) -> f64 {
        let depth = if self.explosion.is_some() { f64::from(depth) } else { 0.0 };
        let (least, most) = self.exploding_bounds();
        f64::from(self.faces.sides()) * (depth + 1.0) * (1.0 + (most - least) as f64 * depth / 2.0)
    }

    /// The ways of every sum of the worths of its throws, from the lowest.
    pub fn ways(&self, depth: u32, worth: &dyn Fn(i64) -> i64) -> BTreeMap<i64, BigUint> {
        let depth = if self.explosion.is_some() { depth } else { 0 };
        let [exploding, ending] = [true, false].map(|explodes| {
            self.throw_ways(&|value| (self.explodes_on(value) == explodes).then(|| worth(value)))
        });
        let all = BigUint::from(self.exploding_and_all_ways().1);
        let (mut going_on, mut ended) =
            (BTreeMap::from([(0, BigUint::from(1u32))]), BTreeMap::new());
        for throws_left in (0..=depth).rev() {
            // The throws that were not needed may show anything, so that all cases weigh alike.
            let unused = all.pow(throws_left);
            for (so_far, ways) in std::mem::take(&mut going_on) {
                let ended_ways = &ways * &unused;
                for (worth, more) in &ending {
                    *ended.entry(so_far + worth).or_default() += &ended_ways * more;
                }
                let sums = if throws_left > 0 { &mut going_on } else { &mut ended };
                for (worth, more) in &exploding {
                    *sums.entry(so_far + worth).or_default() += &ways * more;
                }
            }
        }
        ended
    }

    /// Throws one die to its end, and gives its value. Every throw goes to `record`.
    #[inline]
    pub fn throw(&self, depth: u32, random: &mut Random, mut record: impl FnMut(Die)) -> i64 {
        let (mut sum, mut explosions, mut may_reroll) = (0, 0, true);
        loop {
            let face = self.faces.draw_side(random);
            let value = self.faces.value(face);
            let rerolled = may_reroll && self.is_rerolled(value);
            let exploded = self.explodes_on(value) && !rerolled && explosions < depth;
            let is_percentile = matches!(self.faces, Faces::Percentile);
            let tens_and_units = is_percentile.then_some((face / 10 % 10, face % 10));
            let counts = !rerolled;
            record(Die { value, counts, failed: false, rerolled, exploded, tens_and_units });
            if counts && !exploded {
                return sum + value;
            }
            may_reroll = !(rerolled && self.rerolls_once);
            if exploded {
                (sum, explosions) = (sum + value, explosions + 1);
            }
        }
    }
}

/// `{:#}` is for the place after a letter, where a face needs no `=`.
impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Condition::Exactly(face @ 0..) if f.alternate() => write!(f, "{face}"),
            Condition::AtLeast(face) => write!(f, ">={face}"),
            Condition::AtMost(face) => write!(f, "<={face}"),
            Condition::Exactly(face) => write!(f, "={face}"),
        }
    }
}

/// The faces and the rerolls. How an explosion is written depends on the pool.
impl fmt::Display for DieKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.faces {
            Faces::Numbered(sides) => write!(f, "d{sides}"),
            Faces::Percentile => f.write_str("d%"),
            Faces::Fudge => f.write_str("dF"),
            Faces::Listed(values) => {
                let values: Vec<String> = values.iter().map(i64::to_string).collect();
                write!(f, "d{{{}}}", values.join(","))
            }
        }?;
        let sign = if self.rerolls_once { "ro" } else { "r" };
        self.rerolled.iter().try_for_each(|faces| write!(f, "{sign}{faces:#}"))
    }
}
