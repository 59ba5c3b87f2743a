//! Why dice are refused. The wording is in `text`.

/// Why dice cannot be read, counted or rolled.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DiceError {
    /// The text is no expression.
    #[non_exhaustive]
    Syntax {
        /// Its start.
        text: String,
        /// The fault, in English.
        problem: String,
        /// The fault.
        fault: SyntaxFault,
    },
    /// The expression passes the limit of terms.
    TooManyTerms,
    /// It passes the limit of dice.
    TooManyDice,
    /// One of its numbers passes the limit.
    NumberTooLarge,
    /// It has this many totals, too many to count their odds.
    TooManyTotals(u64),
    /// Its odds would take too much time or memory.
    TooMuchWork,
    /// A series has no rolls, or too many.
    RollsOutOfRange,
    /// A series would throw too many dice.
    TooManyThrown,
    /// Its totals, or those of a part, are spread over this many numbers, too many for their odds.
    TooWide(u64),
    /// A total can pass the limit.
    TotalTooLarge,
    /// A divisor can be zero, or can have either sign.
    DivisionByZero,
    /// A die that is rerolled, explodes or has listed faces passes its limit of sides.
    TooManySides,
    /// One roll would take too many rerolls or explosions.
    TooManyRerolls,
    /// The depth of explosions passes the limit.
    TooDeep,
}

/// What is wrong with the text of an expression.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SyntaxFault {
    /// Something else should stand at some place.
    #[non_exhaustive]
    Missing {
        /// What should.
        what: Awaited,
        /// The text from there on. It is empty at the end.
        before: String,
    },
    /// There are only numbers.
    NoDie,
    /// There are no dice in a pool, or they have no sides.
    NoSides,
    /// No die would be kept, or more than there are.
    #[non_exhaustive]
    CannotKeep {
        /// Whether the count is of the dropped dice.
        drops: bool,
        /// How many are to be kept or dropped.
        count: u32,
        /// How many there are.
        dice: u32,
    },
    /// Every face is rerolled or explodes.
    Endless,
    /// One pool has both `r` and `ro`.
    MixedRerolls,
    /// A comparison of totals follows another.
    TwoComparisons,
    /// A comparison that counts dice has no plain number after it.
    DiceAgainstDice,
}

/// A piece of an expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Awaited {
    /// Dice or a number.
    Term,
    /// A sign between two terms.
    Sign,
    /// The number of sides.
    Sides,
    /// The number on a face.
    Face,
    /// A closing bracket.
    Bracket,
    /// The brace that closes a list of faces.
    Brace,
}
