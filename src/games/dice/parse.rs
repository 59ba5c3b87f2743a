//! Reading a dice expression.

use std::str::FromStr;

use super::expression::{Expression, Pool, Reading};
use super::{DiceError, MAX_DICE, MAX_SIDES, MAX_TERMS};
use crate::games::{DASHES, excerpt};

impl FromStr for Expression {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        let plain = text.to_lowercase().replace(DASHES, "-").replace('≥', ">=").replace('≤', "<=");
        Parser { text, rest: plain.trim() }.expression()
    }
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
}

impl Parser<'_> {
    fn expression(&mut self) -> Result<Expression, DiceError> {
        let mut expression = Expression { pools: Vec::new(), constant: 0 };
        let mut subtracted = self.sign().unwrap_or(false);
        for _ in 0..MAX_TERMS {
            self.term(subtracted, &mut expression)?;
            if self.rest.is_empty() {
                return self.checked(expression);
            }
            if self.rest.starts_with(['<', '>', '=']) {
                return Err(self.fault("a comparison counts single dice, not a total"));
            }
            subtracted = self.sign().ok_or_else(|| self.expected("+ or -"))?;
        }
        Err(DiceError::TooManyTerms)
    }

    fn checked(&self, expression: Expression) -> Result<Expression, DiceError> {
        if expression.pools.is_empty() {
            return Err(self.fault("there is no die in it"));
        }
        if expression.constant.unsigned_abs() > u64::from(MAX_SIDES) {
            return Err(DiceError::NumberTooLarge);
        }
        Ok(expression)
    }

    fn term(&mut self, subtracted: bool, sum: &mut Expression) -> Result<(), DiceError> {
        let number = self.number()?;
        if !self.eat("d") && !self.eat("k") {
            let number = i64::from(number.ok_or_else(|| self.expected("dice or a number"))?);
            sum.constant += if subtracted { -number } else { number };
            return Ok(());
        }
        let dice = number.unwrap_or(1);
        if sum.dice() + dice > MAX_DICE {
            return Err(DiceError::TooManyDice);
        }
        let percentile = self.eat("%");
        let sides = if percentile { 100 } else { self.required("the number of sides")? };
        if dice == 0 || sides == 0 {
            return Err(self.fault("there must be at least one die, with at least one side"));
        }
        let pool = Pool { subtracted, dice, sides, percentile, reading: self.reading()? };
        if !(1..=dice).contains(&pool.kept()) {
            return Err(self.fault(format!("cannot keep {} of {dice} dice", pool.kept())));
        }
        sum.pools.push(pool);
        Ok(())
    }

    fn reading(&mut self) -> Result<Reading, DiceError> {
        let signs = ["kh", "kl", ">=", "<=", ">", "<", "="];
        Ok(match signs.into_iter().find(|sign| self.eat(sign)) {
            None => Reading::Sum,
            Some("kh") => Reading::Highest(self.number()?.unwrap_or(1)),
            Some("kl") => Reading::Lowest(self.number()?.unwrap_or(1)),
            Some(sign) => match (sign, self.required("a face")?) {
                (">=", face) => Reading::AtLeast(face),
                (">", face) => Reading::AtLeast(face + 1),
                ("<=", face) => Reading::AtMost(face),
                ("<", face) => Reading::AtMost(face.saturating_sub(1)),
                (_, face) => Reading::Exactly(face),
            },
        })
    }

    /// Whether the sign, if there is one, is a minus.
    fn sign(&mut self) -> Option<bool> {
        ["+", "-"].into_iter().find(|sign| self.eat(sign)).map(|sign| sign == "-")
    }

    fn eat(&mut self, token: &str) -> bool {
        self.rest.strip_prefix(token).map(|rest| self.rest = rest.trim_start()).is_some()
    }

    fn number(&mut self) -> Result<Option<u32>, DiceError> {
        let rest = self.rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &self.rest[..self.rest.len() - rest.len()];
        self.rest = rest.trim_start();
        match digits.parse() {
            Ok(number @ ..=MAX_SIDES) => Ok(Some(number)),
            _ if digits.is_empty() => Ok(None),
            _ => Err(DiceError::NumberTooLarge),
        }
    }

    fn required(&mut self, what: &str) -> Result<u32, DiceError> {
        self.number()?.ok_or_else(|| self.expected(what))
    }

    fn expected(&self, what: &str) -> DiceError {
        self.fault(match self.rest {
            "" => format!("{what} should come at the end"),
            rest => format!("{what} should come before {:?}", excerpt(rest)),
        })
    }

    fn fault(&self, problem: impl Into<String>) -> DiceError {
        DiceError::Syntax { text: excerpt(self.text), problem: problem.into() }
    }
}
