//! The tree of an expression: a sum of dice, and of operations and groups of further sums.

use std::fmt;

use super::operator::Operator;
use super::pool::Pool;
use super::selection::{Keep, Selection};
use super::{DiceError, MAX_TOTAL, extremes};

/// Terms and a number. Brackets that change nothing leave no trace, and a number has no terms.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Sum {
    pub terms: Vec<Term>,
    pub constant: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Term {
    pub subtracted: bool,
    pub part: TermKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum TermKind {
    Dice(Pool),
    Operation(Sum, Operator, Sum),
    Group(Group),
}

/// Two or more totals, which are kept or counted as the dice of a pool are: `{1d8,1d6}kh1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Group {
    pub(super) members: Vec<Sum>,
    pub selection: Selection,
}

impl Sum {
    pub fn number(constant: i64) -> Sum {
        Sum { terms: Vec::new(), constant }
    }

    pub fn of(part: TermKind) -> Sum {
        Sum { terms: vec![Term { subtracted: false, part }], constant: 0 }
    }

    pub fn add(&mut self, other: Sum, subtracted: bool) {
        self.constant += if subtracted { -other.constant } else { other.constant };
        let signed = |term: Term| Term { subtracted: term.subtracted != subtracted, ..term };
        self.terms.extend(other.terms.into_iter().map(signed));
    }

    /// Its one part, if nothing is added to that.
    pub fn alone(&self) -> Option<&TermKind> {
        match &self.terms[..] {
            [Term { subtracted: false, part }] if self.constant == 0 => Some(part),
            _ => None,
        }
    }

    pub fn is_comparison(&self) -> bool {
        matches!(self.alone(), Some(TermKind::Operation(_, Operator::Compare(_), _)))
    }

    /// Whether it only adds up counts of dice.
    pub fn only_counts(&self) -> bool {
        let counts = |term: &Term| {
            !term.subtracted
                && matches!(&term.part, TermKind::Dice(pool) if pool.selection.successes.is_some())
        };
        self.constant == 0 && self.terms.iter().all(counts)
    }

    /// Its parts and all parts within them. Dice come in the order in which they are thrown.
    pub fn parts(&self) -> Vec<&TermKind> {
        let mut parts = Vec::new();
        for Term { part, .. } in &self.terms {
            match part {
                TermKind::Dice(_) => {}
                TermKind::Operation(left, _, right) => {
                    parts.extend([left.parts(), right.parts()].concat())
                }
                TermKind::Group(group) => parts.extend(group.members.iter().flat_map(Sum::parts)),
            }
            parts.push(part);
        }
        parts
    }

    /// No total is lower than the first or higher than the second. Once this has succeeded, no
    /// step of a roll overflows or divides by zero.
    pub fn bounds(&self, depth: u32) -> Result<(i64, i64), DiceError> {
        self.terms.iter().try_fold((self.constant, self.constant), |(low, high), term| {
            let (least, most) = term.part.bounds(depth)?;
            let (a, b) = (term.signed(least), term.signed(most));
            within_limit(low + a.min(b), high + a.max(b))
        })
    }

    fn write_bracketed(&self, f: &mut fmt::Formatter<'_>, is_needed: bool) -> fmt::Result {
        if is_needed { write!(f, "({self})") } else { write!(f, "{self}") }
    }

    /// Whether it can stand beside `*` or `/` as it is.
    fn is_factor(&self) -> bool {
        match self.alone() {
            Some(
                TermKind::Dice(Pool { selection, .. }) | TermKind::Group(Group { selection, .. }),
            ) => selection.successes.is_none(),
            _ => self.terms.is_empty() && self.constant >= 0,
        }
    }
}

fn within_limit(low: i64, high: i64) -> Result<(i64, i64), DiceError> {
    (-MAX_TOTAL <= low && high <= MAX_TOTAL).then_some((low, high)).ok_or(DiceError::TotalTooLarge)
}

impl Term {
    /// What a value of its part adds to the sum.
    #[inline]
    pub fn signed(&self, value: i64) -> i64 {
        if self.subtracted { -value } else { value }
    }
}

impl Group {
    /// How many members add to the value.
    pub(super) fn kept(&self) -> u32 {
        self.selection.kept(self.members.len() as u32)
    }

    /// The name by which it is written, if it is the highest or the lowest member.
    fn function(&self) -> Option<&'static str> {
        let functions = [("max", Keep::Highest(1)), ("min", Keep::Lowest(1))];
        functions.into_iter().find(|it| self.selection == Selection::keeping(it.1)).map(|it| it.0)
    }

    /// The lower bounds of the members, and their upper ones.
    pub(super) fn member_bounds(&self, depth: u32) -> Result<(Vec<i64>, Vec<i64>), DiceError> {
        self.members.iter().map(|member| member.bounds(depth)).collect()
    }

    fn bounds(&self, depth: u32) -> Result<(i64, i64), DiceError> {
        let (mut lows, mut highs) = self.member_bounds(depth)?;
        if self.selection.successes.is_some() {
            let ((low, high), kept) = (self.selection.worth_bounds((0, 0)), i64::from(self.kept()));
            return Ok((kept * low, kept * high));
        }
        // The sum of those that are kept rises with every member.
        within_limit(self.selection.total(&mut lows), self.selection.total(&mut highs))
    }
}

impl TermKind {
    pub fn bounds(&self, depth: u32) -> Result<(i64, i64), DiceError> {
        let (left, operator, right) = match self {
            TermKind::Dice(pool) => return Ok(pool.bounds(depth)),
            TermKind::Group(group) => return group.bounds(depth),
            TermKind::Operation(left, operator, right) => (left, *operator, right),
        };
        let ((a, b), (c, d)) = (left.bounds(depth)?, right.bounds(depth)?);
        match operator {
            Operator::Compare(_) => Ok((0, 1)),
            Operator::Over if (c..=d).contains(&0) => Err(DiceError::DivisionByZero),
            // Both rise or fall steadily with each operand, so their extremes are at the corners.
            Operator::Times | Operator::Over => {
                let corners = [(a, c), (a, d), (b, c), (b, d)].map(|(x, y)| operator.of(x, y));
                let (low, high) = extremes(corners);
                within_limit(low, high)
            }
        }
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let members = Vec::from_iter(self.members.iter().map(Sum::to_string)).join(",");
        match self.function() {
            Some(name) => write!(f, "{name}({members})"),
            None => write!(f, "{{{members}}}{}", self.selection),
        }
    }
}

impl fmt::Display for TermKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            TermKind::Dice(pool) => pool.fmt(f),
            TermKind::Group(group) => group.fmt(f),
            TermKind::Operation(left, Operator::Compare(comparison), right) => {
                // Directly after dice, the comparison would count them.
                let is_call =
                    matches!(left.alone(), Some(TermKind::Group(it)) if it.function().is_some());
                left.write_bracketed(f, left.constant == 0 && !left.terms.is_empty() && !is_call)?;
                f.write_str(comparison.sign())?;
                right.write_bracketed(f, right.is_comparison())
            }
            TermKind::Operation(left, operator, right) => {
                let goes_on = matches!(left.alone(), Some(TermKind::Operation(..)));
                left.write_bracketed(f, left.is_comparison() || !(goes_on || left.is_factor()))?;
                f.write_str(if *operator == Operator::Times { "*" } else { "/" })?;
                right.write_bracketed(f, !right.is_factor())
            }
        }
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (i, Term { subtracted, part }) in self.terms.iter().enumerate() {
            let sign = match (subtracted, i) {
                (true, _) => "-",
                (false, 0) => "",
                (false, _) => "+",
            };
            let needs_brackets = match part {
                TermKind::Dice(_) | TermKind::Group(_) => false,
                TermKind::Operation(_, Operator::Compare(_), _) => self.alone().is_none(),
                // A leading minus would go with the first factor, which changes the rounding.
                TermKind::Operation(..) => *subtracted && i == 0,
            };
            if needs_brackets { write!(f, "{sign}({part})") } else { write!(f, "{sign}{part}") }?;
        }
        match self.constant {
            number if self.terms.is_empty() => write!(f, "{number}"),
            0 => Ok(()),
            number => write!(f, "{number:+}"),
        }
    }
}
