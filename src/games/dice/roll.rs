//! Rolling dice.

use super::die::Die;
use super::expression::Expression;
use super::operator::Operator;
use super::pool::mark;
use super::sum::{Group, Sum, TermKind};
use crate::prob::Random;

/// One roll of an expression.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Roll {
    /// The terms that have dice.
    pub terms: Vec<RolledDice>,
    /// The value of the whole expression.
    pub total: i64,
    /// The two totals, if the whole expression compares them.
    pub compared: Option<[i64; 2]>,
}

/// The dice of one term, as they fell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct RolledDice {
    /// The term, such as `4d6kh3`.
    pub term: String,
    /// Its dice, with an entry for each reroll and explosion.
    pub dice: Vec<Die>,
    /// What it adds to the sum in which it stands.
    pub value: i64,
}

impl Expression {
    /// Rolls the dice once.
    pub fn roll(&self, random: &mut Random) -> Roll {
        let mut terms = Vec::new();
        let mut roll = |sum: &Sum| sum.roll(self.depth, random, &mut terms);
        let (total, compared) = match self.sum.alone() {
            Some(TermKind::Operation(left, operator @ Operator::Compare(_), right)) => {
                let (left, right) = (roll(left), roll(right));
                (operator.of(left, right), Some([left, right]))
            }
            _ => (roll(&self.sum), None),
        };
        Roll { terms, total, compared }
    }
}

impl Sum {
    fn roll(&self, depth: u32, random: &mut Random, record: &mut Vec<RolledDice>) -> i64 {
        let values = self.terms.iter().map(|term| match &term.part {
            TermKind::Dice(pool) => {
                let (dice, value) = pool.roll(depth, random);
                let (sign, value) = (if term.subtracted { "-" } else { "" }, term.signed(value));
                record.push(RolledDice { term: format!("{sign}{pool}"), dice, value });
                value
            }
            TermKind::Operation(left, operator, right) => {
                let left = left.roll(depth, random, record);
                term.signed(operator.of(left, right.roll(depth, random, record)))
            }
            TermKind::Group(group) => term.signed(group.roll(depth, random, record)),
        });
        self.constant + values.sum::<i64>()
    }

    /// The total that [`Sum::roll`] gives, without its record of the dice.
    #[inline(always)]
    pub fn total(&self, depth: u32, random: &mut Random, scratch: &mut Vec<i64>) -> i64 {
        let mut total = self.constant;
        for term in &self.terms {
            total += term.signed(match &term.part {
                TermKind::Dice(pool) => pool.value(depth, random, scratch),
                TermKind::Operation(left, operator, right) => {
                    let left = left.inner_total(depth, random, scratch);
                    operator.of(left, right.inner_total(depth, random, scratch))
                }
                TermKind::Group(group) => group.total(depth, random, scratch),
            });
        }
        total
    }

    /// The recursion goes through here, so that the outermost sum is inlined in a series' loop.
    #[inline(never)]
    fn inner_total(&self, depth: u32, random: &mut Random, scratch: &mut Vec<i64>) -> i64 {
        self.total(depth, random, scratch)
    }
}

impl Group {
    fn roll(&self, depth: u32, random: &mut Random, record: &mut Vec<RolledDice>) -> i64 {
        let (mut totals, mut starts) = (Vec::new(), vec![record.len()]);
        for member in &self.members {
            totals.push(member.roll(depth, random, record));
            starts.push(record.len());
        }
        let worths = self.selection.worths(&totals);
        for (ends, &worth) in starts.windows(2).zip(&worths) {
            record[ends[0]..ends[1]]
                .iter_mut()
                .for_each(|it| mark(&mut it.dice, worth, &self.selection));
        }
        worths.into_iter().flatten().sum()
    }

    fn total(&self, depth: u32, random: &mut Random, scratch: &mut Vec<i64>) -> i64 {
        let totals = self.members.iter().map(|member| member.inner_total(depth, random, scratch));
        self.selection.total(&mut Vec::from_iter(totals))
    }
}
