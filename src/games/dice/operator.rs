//! What joins two sums: `*`, `/` or a comparison.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Times,
    /// Rounds down, also below zero.
    Over,
    /// Gives 1 or 0.
    Compare(Comparison),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Comparison {
    AtLeast,
    AtMost,
    Above,
    Below,
    Equal,
}

impl Operator {
    pub fn of(self, left: i64, right: i64) -> i64 {
        match self {
            Operator::Times => left.saturating_mul(right),
            Operator::Over => (left * right.signum()).div_euclid(right.abs()),
            Operator::Compare(comparison) => comparison.holds(left, right).into(),
        }
    }
}

impl Comparison {
    /// Each sign stands before those that it starts with.
    pub const ALL: [Comparison; 5] =
        [Self::AtLeast, Self::AtMost, Self::Above, Self::Below, Self::Equal];

    pub fn sign(self) -> &'static str {
        match self {
            Comparison::AtLeast => ">=",
            Comparison::AtMost => "<=",
            Comparison::Above => ">",
            Comparison::Below => "<",
            Comparison::Equal => "=",
        }
    }

    #[inline]
    pub fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Comparison::AtLeast => left >= right,
            Comparison::AtMost => left <= right,
            Comparison::Above => left > right,
            Comparison::Below => left < right,
            Comparison::Equal => left == right,
        }
    }
}
