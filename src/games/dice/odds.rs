//! The exact odds of an expression, and an estimate of their cost that comes first.

use super::counting::{first_kept, highest, successes, sum};
use super::expression::Expression;
use super::operator::Operator;
use super::pool::Pool;
use super::ranked;
use super::selection::Keep;
use super::sum::{Group, Sum, TermKind};
use super::{DiceError, MAX_TOTALS, extremes};
use crate::prob::Distribution;
use crate::{Control, Stage};

/// The most 64-bit words in all the counts of a distribution: 128 MB.
const MAX_WORDS: f64 = 16e6;
/// The most operations on such words, by estimate: a few seconds.
const MAX_WORK: f64 = 4e9;
/// Making a big integer costs about as much as this many operations.
const OVERHEAD: f64 = 40.0;

/// Upper estimates for a distribution.
#[derive(Clone, Copy)]
struct OddsCost {
    /// The numbers from its lowest value to its highest.
    span: f64,
    /// Those of them that can come up.
    values: f64,
    /// The 64-bit words in the number of its ways.
    words: f64,
    work: f64,
}

impl OddsCost {
    /// The work of one multiplication that adds two such distributions.
    fn of_adding(spans: [f64; 2], words: f64) -> f64 {
        let [short, long] = [spans[0].min(spans[1]) * words, spans[0].max(spans[1]) * words];
        10.0 * long * short.sqrt()
    }

    /// The same with the packing of their counts, which matters where they are small.
    fn of_packing_and_adding(spans: [f64; 2], words: f64) -> f64 {
        OddsCost::of_adding(spans, words) + (10.0 + spans[0] + spans[1]) * 2.0 * OVERHEAD
    }

    /// The work with that of storing the result.
    fn effort(self) -> f64 {
        self.work + self.span * (OVERHEAD + self.words)
    }

    fn checked(self) -> Result<OddsCost, DiceError> {
        match self.span as u64 {
            span if span > MAX_TOTALS => Err(DiceError::TooWide(span)),
            _ if self.span * self.words > MAX_WORDS || self.work > MAX_WORK => {
                Err(DiceError::TooMuchWork)
            }
            _ => Ok(self),
        }
    }
}

impl Expression {
    /// The exact distribution of the total. Dice that pass the limits are refused at once.
    pub fn distribution(&self) -> Result<Distribution, DiceError> {
        self.distribution_with(&Control::default())
    }

    /// What counting the odds is expected to take, in operations. Dice that are refused take none.
    pub(crate) fn counting_work(&self) -> f64 {
        self.sum.cost(self.depth).map_or(0.0, OddsCost::effort)
    }

    /// The same for writing every count in decimal digits.
    #[cfg(feature = "commands")]
    pub(crate) fn writing_work(&self) -> f64 {
        self.sum.cost(self.depth).map_or(0.0, |it| it.values * it.words * (OVERHEAD + it.words))
    }

    /// [`Self::distribution`], with its progress.
    pub(crate) fn distribution_with(&self, control: &Control) -> Result<Distribution, DiceError> {
        let control = control.for_search();
        // A single product may take seconds, and the clock starts with the first report.
        control.report(Stage::ComputingOdds, 0, 1);
        self.sum.distribution(self.depth, &control)
    }
}

impl Sum {
    fn cost(&self, depth: u32) -> Result<OddsCost, DiceError> {
        Ok(self.cost_by_steps(depth)?.0)
    }

    /// The cost, and for each term the work of counting it and then that of adding it.
    fn cost_by_steps(&self, depth: u32) -> Result<(OddsCost, Vec<[f64; 2]>), DiceError> {
        let (mut sum, mut steps) =
            (OddsCost { span: 1.0, values: 1.0, words: 1.0, work: 0.0 }, Vec::new());
        for (i, term) in self.terms.iter().enumerate() {
            let own = term.part.cost(depth)?;
            sum.words += own.words;
            let adding =
                if i > 0 { OddsCost::of_adding([own.span, sum.span], sum.words) } else { 0.0 };
            sum.work += own.work + adding;
            sum.span += own.span - 1.0;
            sum.values = sum.span.min(sum.values * own.values);
            steps.push([own.effort(), adding]);
        }
        Ok((sum.checked()?, steps))
    }

    fn distribution(&self, depth: u32, control: &Control) -> Result<Distribution, DiceError> {
        let (_, steps) = self.cost_by_steps(depth)?;
        let controls = control.split_into(&Vec::from_iter(steps.iter().map(|it| it[0] + it[1])));
        let mut sum: Option<Distribution> = None;
        for ((term, step), control) in self.terms.iter().zip(steps).zip(controls) {
            let [counting, adding] = control.split(step);
            let odds = term.part.distribution(depth, &counting)?;
            let odds = if term.subtracted { odds.negated() } else { odds };
            drop(counting);
            adding.report(Stage::ComputingOdds, 0, 1);
            sum = Some(sum.map(|sum| sum.plus(&odds)).unwrap_or(odds));
        }
        Ok(sum.unwrap_or_else(|| Distribution::new(0, vec![1u32.into()])).shifted(self.constant))
    }
}

impl TermKind {
    fn cost(&self, depth: u32) -> Result<OddsCost, DiceError> {
        let (low, high) = self.bounds(depth)?;
        let span = (high - low + 1) as f64;
        let (left, operator, right) = match self {
            TermKind::Dice(pool) => return Ok(pool.cost(span, depth)),
            TermKind::Group(group) => return group.cost(span, depth),
            TermKind::Operation(left, operator, right) => (left, operator, right),
        };
        let (left, right) = (left.cost(depth)?, right.cost(depth)?);
        let pairs = left.values * right.values;
        let products = match operator {
            Operator::Compare(_) => left.values + right.values,
            Operator::Times | Operator::Over => pairs,
        };
        let work = left.work + right.work + products * (5.0 * OVERHEAD + left.words * right.words);
        Ok(OddsCost { span, values: span.min(pairs), words: left.words + right.words, work })
    }

    fn distribution(&self, depth: u32, control: &Control) -> Result<Distribution, DiceError> {
        let (left, operator, right) = match self {
            TermKind::Dice(pool) => return Ok(pool.distribution(depth, control)),
            TermKind::Group(group) => return group.distribution(depth, control),
            TermKind::Operation(left, operator, right) => (left, *operator, right),
        };
        let [of_left, of_right] = [left.cost(depth)?, right.cost(depth)?];
        let joining = self.cost(depth)?.effort() - of_left.work - of_right.work;
        let [on_left, on_right, joining] =
            control.split([of_left.effort(), of_right.effort(), joining]);
        let (left, right) =
            (left.distribution(depth, &on_left)?, right.distribution(depth, &on_right)?);
        Ok(match operator {
            Operator::Compare(_) => {
                let by_order = [-1, 0, 1].map(|difference| operator.of(difference, 0));
                Distribution::of_values(by_order.into_iter().zip(left.compared(&right)))
            }
            Operator::Times | Operator::Over => {
                left.combined(&right, |a, b| operator.of(a, b), reporting_to(&joining))
            }
        })
    }
}

fn reporting_to(control: &Control) -> impl Fn(usize, usize) {
    |done, total| control.report(Stage::ComputingOdds, done, total)
}

impl Group {
    fn cost(&self, span: f64, depth: u32) -> Result<OddsCost, DiceError> {
        let costs = self.members.iter().map(|member| member.cost(depth));
        let costs: Vec<OddsCost> = costs.collect::<Result<_, _>>()?;
        let sum = |of: fn(&OddsCost) -> f64| costs.iter().map(of).sum::<f64>();
        let (members, kept, words) =
            (costs.len() as f64, f64::from(self.kept()), 1.0 + sum(|it| it.words - 1.0));
        // A member's sums are needed only where more than one is kept.
        let own = match self.selection.successes {
            _ if kept == 1.0 => 1.0,
            Some(_) => 3.0,
            None => costs.iter().map(|it| it.span).fold(0.0, f64::max) / 2.0,
        };
        let spans = [own, 1.0 + own * (kept - 2.0).max(0.0) / 2.0];
        let adding = OddsCost::of_packing_and_adding(spans, words / 2.0);
        let (lows, highs) = self.member_bounds(depth)?;
        let (lowest, highest) = extremes(lows.into_iter().chain(highs));
        let thresholds = sum(|it| it.values).min((highest - lowest + 1) as f64);
        let work = sum(|it| it.effort()) + thresholds * members * kept * adding;
        Ok(OddsCost { span, values: span, words, work })
    }

    fn distribution(&self, depth: u32, control: &Control) -> Result<Distribution, DiceError> {
        let mut controls = control.split_into(&vec![1.0; self.members.len() + 1]);
        let members = self.members.iter().zip(controls.drain(1..));
        let members = members.map(|(member, control)| member.distribution(depth, &control));
        let members: Vec<Distribution> = members.collect::<Result<_, _>>()?;
        Ok(ranked::of_group(&members, &self.selection, &controls[0]))
    }
}

impl Pool {
    /// Whether one of the formulas for numbered dice applies.
    fn has_formula(&self) -> bool {
        let counts_all = self.kept() == self.dice && self.selection.failures.is_none();
        self.die.is_plain() && (self.selection.successes.is_none() || counts_all)
    }

    /// Whether it keeps or drops some of a number of dice that is not fixed.
    fn ranks_extra_dice(&self) -> bool {
        self.grows() && self.selection.keep != Keep::All
    }

    fn cost(&self, span: f64, depth: u32) -> OddsCost {
        let (bits, (low, high)) = (self.die.bits(depth), self.die.bounds(depth));
        let (kept, words) = (f64::from(self.kept()), f64::from(self.dice) * bits / 64.0);
        let products = match self.grows() {
            // A counted throw is worth -1, 0 or 1.
            true => f64::from(self.die.faces.sides()) + 6.0 * f64::from(depth + 1).powi(2),
            false => self.die.products(depth),
        };
        let listing = products * (5.0 * OVERHEAD + bits / 64.0);
        let faces = products.min((high - low + 1) as f64);
        let work = match (self.has_formula(), self.kept() < self.dice) {
            _ if self.ranks_extra_dice() => self.ranking_work(span, words, depth),
            // These formulas cost no more than their result.
            (true, false) => 0.0,
            (true, true) => {
                faces * (kept * kept * (OVERHEAD + words * (2.0 + kept / 128.0)) + words * words)
            }
            (false, false) if self.dice == 1 => listing,
            (false, false) => listing + OddsCost::of_adding([span / 2.0; 2], words + 0.5),
            (false, true) => {
                let sums = span * (OVERHEAD + words * words / 16.0) / 6.0;
                listing + faces * kept * kept * (sums + 5.0 * OVERHEAD + words * words)
            }
        };
        let values = if self.grows() { span } else { span.min(faces.powf(kept)) };
        OddsCost { span, values, words, work }
    }

    /// At each face, one die is built up throw by throw, and the pool by squaring.
    fn ranking_work(&self, span: f64, words: f64, depth: u32) -> f64 {
        let (dice, sides) = (f64::from(self.dice), f64::from(self.die.faces.sides()));
        let (places, drops) = self.ranked_dice(depth);
        let (one_die, half_pool) =
            if drops { (span / dice, span / 2.0) } else { (span / 4.0, span / 6.0) };
        let (places, throws) = (f64::from(places), f64::from(depth + 1));
        let throwing = OddsCost::of_packing_and_adding([one_die, one_die.min(sides)], words / dice);
        let squaring = OddsCost::of_packing_and_adding([half_pool; 2], words);
        sides
            * (sides * 5.0 * OVERHEAD
                + throws * places.min(throws) * throwing
                + places * (places + 1.0) * squaring)
    }

    fn distribution(&self, depth: u32, control: &Control) -> Distribution {
        let (dice, sides, kept) = (self.dice, self.die.faces.sides(), self.kept());
        match self.selection.successes {
            _ if self.ranks_extra_dice() => ranked::of_growing_pool(self, depth, control),
            _ if !self.has_formula() => self.distribution_by_values(depth, control),
            Some(condition) => {
                let (least, most) = condition.ends();
                successes(dice, sides, (most.min(sides.into()) - least.max(1) + 1).max(0) as u32)
            }
            None if kept == dice => sum(dice, sides),
            None if self.selection.prefers_low() => {
                let mirror = i64::from(kept) * (i64::from(sides) + 1);
                highest(dice, sides, kept, control).negated().shifted(mirror)
            }
            None => highest(dice, sides, kept, control),
        }
    }

    /// For any die, from the list of its values.
    pub(super) fn distribution_by_values(&self, depth: u32, control: &Control) -> Distribution {
        let worth = |value| self.selection.worth(value);
        let mut values = match self.grows() {
            true => Vec::from_iter(self.die.ways(depth, &worth)),
            false => {
                let by_value = self.die.ways(depth, &|value| value).into_iter();
                by_value.map(|(value, ways)| (worth(value), ways)).collect()
            }
        };
        if self.kept() == self.dice {
            return Distribution::of_values(values).repeated(self.dice, reporting_to(control));
        }
        if !self.selection.prefers_low() {
            values.reverse();
        }
        first_kept(self.dice, self.kept(), &values, control)
    }
}
