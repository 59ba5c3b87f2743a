//! Reading a dice expression, by recursive descent.

use std::str::FromStr;

use super::die::{Condition, DieKind, Explosion, Faces};
use super::error::{Awaited, SyntaxFault};
use super::expression::Expression;
use super::operator::{Comparison, Operator};
use super::pool::Pool;
use super::selection::{Keep, Selection};
use super::sum::{Group, Sum, Term, TermKind};
use super::{DiceError, MAX_DICE, MAX_SIDES, MAX_SPECIAL_SIDES, MAX_TERMS};
use crate::games::{DASHES, excerpt};

/// What a comparison starts with.
const COMPARISONS: [char; 3] = ['<', '>', '='];

/// A place where players may mean something else than was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ambiguity {
    /// A bare `>` or `<`, which includes the number in Roll20.
    Strict { sign: &'static str },
    /// As in `5+1d20>=15`. With the brackets, the total would be compared.
    CountInSum { counted: String, bracketed: String },
    /// As in `3d6!>=10`, which was probably meant to count dice or to compare the total.
    NeverExplodes { pool: String },
    /// `d66` and `d666`, which many games read as digits thrown with six-sided dice.
    Digits { sides: u32 },
}

impl FromStr for Expression {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        Expression::read(text).map(|(dice, _)| dice)
    }
}

impl Expression {
    /// The expression, and what its writer should be told about how it was read. A remark may
    /// come more than once.
    pub(crate) fn read(text: &str) -> Result<(Expression, Vec<Ambiguity>), DiceError> {
        let signs = [('≥', ">="), ('≤', "<="), ('×', "*"), ('·', "*"), ('÷', "/")];
        let plain = text.to_lowercase().replace(DASHES, "-");
        let plain = signs.iter().fold(plain, |plain, (sign, ascii)| plain.replace(*sign, ascii));
        let plain = plain.trim();
        let mut parser = Parser { text, plain, rest: plain, ..Parser::default() };
        let sum = parser.expression()?;
        if !parser.rest.is_empty() {
            return Err(parser.awaited(Awaited::Sign));
        }
        if parser.dice == 0 {
            return Err(parser.fault(SyntaxFault::NoDie));
        }
        Ok((Expression::new(sum)?, parser.ambiguities))
    }
}

#[derive(Default)]
struct Parser<'a> {
    text: &'a str,
    plain: &'a str,
    /// The unread end of `plain`, with no space in front.
    rest: &'a str,
    terms: usize,
    dice: u32,
    open_brackets: usize,
    /// The last pool that counts dice within the innermost brackets, and where its comparison is.
    count: Option<(String, usize)>,
    ambiguities: Vec<Ambiguity>,
}

impl Parser<'_> {
    fn expression(&mut self) -> Result<Sum, DiceError> {
        let left = self.sum()?;
        let Some(comparison) = self.comparison() else { return Ok(left) };
        let right = self.sum()?;
        if self.rest.starts_with(COMPARISONS) {
            return Err(self.fault(SyntaxFault::TwoComparisons));
        }
        operation(left, Operator::Compare(comparison), right)
    }

    fn sum(&mut self) -> Result<Sum, DiceError> {
        let (start, outer_count) = (self.position(), self.count.take());
        let mut sum = self.product()?;
        while let Some(subtracted) = self.sign() {
            sum.add(self.product()?, subtracted);
        }
        if let Some((counted, at)) = std::mem::replace(&mut self.count, outer_count)
            && !sum.only_counts()
        {
            let (total, test) = (self.plain[start..at].trim(), &self.plain[at..self.position()]);
            let bracketed = format!("({total}){}", test.trim());
            self.ambiguities.push(Ambiguity::CountInSum { counted, bracketed });
        }
        within_limit(sum)
    }

    fn product(&mut self) -> Result<Sum, DiceError> {
        let mut product = self.signed_factor()?;
        while let Some(sign) = self.one_of(&["*", "/"]) {
            let operator = if sign == "*" { Operator::Times } else { Operator::Over };
            product = operation(product, operator, self.signed_factor()?)?;
        }
        Ok(product)
    }

    fn signed_factor(&mut self) -> Result<Sum, DiceError> {
        let minuses = std::iter::from_fn(|| self.sign()).filter(|&is_minus| is_minus).count();
        let mut signed = Sum::default();
        signed.add(self.factor()?, minuses % 2 == 1);
        Ok(signed)
    }

    fn factor(&mut self) -> Result<Sum, DiceError> {
        if self.terms == MAX_TERMS || self.open_brackets == MAX_TERMS {
            return Err(DiceError::TooManyTerms);
        }
        if self.eat("(") {
            let inner = self.inner()?;
            return self.expect(")", Awaited::Bracket).map(|()| inner);
        }
        if let Some(name) = self.one_of(&["max", "min"]) {
            return self.extreme(if name == "max" { Keep::Highest(1) } else { Keep::Lowest(1) });
        }
        if self.eat("{") {
            return self.group();
        }
        self.terms += 1;
        let number = self.number()?;
        if self.one_of(&["d", "k"]).is_some() {
            return self.pool(number.unwrap_or(1));
        }
        number.map(|number| Sum::number(number.into())).ok_or_else(|| self.awaited(Awaited::Term))
    }

    /// An expression within brackets or braces.
    fn inner(&mut self) -> Result<Sum, DiceError> {
        self.open_brackets += 1;
        let inner = self.expression()?;
        self.open_brackets -= 1;
        Ok(inner)
    }

    /// One item or more, with commas or semicolons between them, and the sign that ends them.
    fn list<T>(
        &mut self,
        item: fn(&mut Self) -> Result<T, DiceError>,
        end: &str,
        awaited: Awaited,
    ) -> Result<Vec<T>, DiceError> {
        let mut items = vec![item(self)?];
        while self.one_of(&[",", ";"]).is_some() {
            items.push(item(self)?);
        }
        self.expect(end, awaited).map(|()| items)
    }

    /// What follows `max` or `min`.
    fn extreme(&mut self, keep: Keep) -> Result<Sum, DiceError> {
        self.expect("(", Awaited::Members)?;
        Ok(grouped(self.list(Self::inner, ")", Awaited::Bracket)?, Selection::keeping(keep)))
    }

    /// What follows an opening brace.
    fn group(&mut self) -> Result<Sum, DiceError> {
        let mut members = self.list(Self::inner, "}", Awaited::Brace)?;
        let mut selection = Selection::default();
        while self.select(&mut selection)? {}
        if members.len() == 1 && selection != Selection::default() {
            // Around a single sum, braces keep the best of its dice.
            let pools = plain_pools(members.remove(0)).filter(|_| selection.successes.is_none());
            let mut pools = pools.ok_or_else(|| self.fault(SyntaxFault::GroupOfOne))?;
            if pools.len() == 1 {
                return self.selected(Pool { selection, ..pools.remove(0) });
            }
            if pools.iter().any(|pool| pool.die.adds_dice()) {
                return Err(self.fault(SyntaxFault::GroupOfOne));
            }
            self.terms += pools.iter().map(|pool| pool.dice as usize - 1).sum::<usize>();
            if self.terms > MAX_TERMS {
                return Err(DiceError::TooManyTerms);
            }
            for pool in pools {
                let one_die = Sum::of(TermKind::Dice(Pool { dice: 1, ..pool.clone() }));
                members.extend(std::iter::repeat_n(one_die, pool.dice as usize));
            }
        }
        selection.keep = self.fitted(selection.keep, members.len() as u32, false)?;
        Ok(grouped(members, selection))
    }

    fn pool(&mut self, dice: u32) -> Result<Sum, DiceError> {
        self.dice += dice;
        if self.dice > MAX_DICE {
            return Err(DiceError::TooManyDice);
        }
        let faces = self.faces()?;
        if dice == 0 || faces.sides() == 0 {
            return Err(self.fault(SyntaxFault::NoSides));
        }
        if let Faces::Numbered(sides @ (66 | 666)) = faces {
            self.ambiguities.push(Ambiguity::Digits { sides });
        }
        let mut pool = Pool { dice, die: DieKind::new(faces), selection: Selection::default() };
        let mut last_modifier = self.position();
        loop {
            let at = self.position();
            if let Some(sign) = self.one_of(&["ro", "r"]) {
                self.reroll(&mut pool.die, sign == "ro")?;
            } else if pool.die.explosion.is_none()
                && let Some(sign) = self.one_of(&["!!", "!"])
            {
                let faces = self.exploding_faces()?.unwrap_or(pool.die.highest_face());
                pool.die.explosion = Some(Explosion { faces, compounds: sign == "!!" });
            } else if !self.select(&mut pool.selection)? {
                break;
            }
            last_modifier = at;
        }
        if !pool.die.is_plain() && pool.die.faces.sides() > MAX_SPECIAL_SIDES {
            return Err(DiceError::TooManySides);
        }
        if !pool.die.is_plain() && pool.die.is_endless() {
            return Err(self.fault(SyntaxFault::Endless));
        }
        if pool.die.explosion.is_some() && pool.die.chance_to_explode() == 0.0 {
            self.ambiguities.push(Ambiguity::NeverExplodes { pool: pool.to_string() });
        }
        let ends_in_count = self.plain[last_modifier..self.position()].starts_with(COMPARISONS);
        let sum = self.selected(pool)?;
        if ends_in_count {
            self.count = Some((sum.to_string(), last_modifier));
        }
        Ok(sum)
    }

    /// A pool whose modifiers have all been read.
    fn selected(&self, mut pool: Pool) -> Result<Sum, DiceError> {
        pool.selection.keep = self.fitted(pool.selection.keep, pool.dice, pool.die.adds_dice())?;
        Ok(Sum::of(TermKind::Dice(pool)))
    }

    fn faces(&mut self) -> Result<Faces, DiceError> {
        Ok(match self.one_of(&["%", "f", "{"]) {
            None => Faces::Numbered(self.number()?.ok_or_else(|| self.awaited(Awaited::Sides))?),
            Some("%") => Faces::Percentile,
            Some("f") => Faces::Fudge,
            Some(_) => Faces::Listed(self.list(Self::face, "}", Awaited::Brace)?),
        })
    }

    fn reroll(&mut self, die: &mut DieKind, once: bool) -> Result<(), DiceError> {
        if !die.rerolled.is_empty() && die.rerolls_once != once {
            return Err(self.fault(SyntaxFault::MixedRerolls));
        }
        if die.rerolled.len() == MAX_TERMS {
            return Err(DiceError::TooManyTerms);
        }
        die.rerolled.push(self.condition()?);
        die.rerolls_once = once;
        Ok(())
    }

    /// The faces that are named right after `!`, if any are.
    fn exploding_faces(&mut self) -> Result<Option<Condition>, DiceError> {
        let is_face = self.is_joined() && self.rest.starts_with(|c: char| c.is_ascii_digit());
        (is_face || self.rest.starts_with(COMPARISONS)).then(|| self.condition()).transpose()
    }

    /// Reads one more thing that is kept or counted, and says whether there was one.
    fn select(&mut self, selection: &mut Selection) -> Result<bool, DiceError> {
        if selection.keep == Keep::All
            && let Some(keep) = self.keep()?
        {
            selection.keep = keep;
        } else if selection.successes.is_none() && self.rest.starts_with(COMPARISONS) {
            selection.successes = Some(self.successes()?);
        } else if selection.failures.is_none() && self.eat("f") {
            let successes =
                selection.successes.ok_or_else(|| self.fault(SyntaxFault::FailuresAlone))?;
            let failures = self.condition()?;
            let ((a, b), (c, d)) = (successes.ends(), failures.ends());
            if a.max(c) <= b.min(d) {
                return Err(self.fault(SyntaxFault::SuccessAndFailure));
            }
            selection.failures = Some(failures);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn keep(&mut self) -> Result<Option<Keep>, DiceError> {
        // After a space, a bare `k` or `d` is more likely a die that lacks its plus.
        let (is_joined, sign) = (self.is_joined(), self.one_of(&["kh", "kl", "dh", "dl"]));
        let keep = match sign.or_else(|| is_joined.then(|| self.one_of(&["k", "d"]))?) {
            None => return Ok(None),
            Some("kh" | "k") => Keep::Highest,
            Some("kl") => Keep::Lowest,
            Some("dh") => Keep::AllButHighest,
            Some(_) => Keep::AllButLowest,
        };
        Ok(Some(keep(self.number()?.unwrap_or(1))))
    }

    /// What is kept of so many dice. Where explosions add dice, more than that may be kept.
    fn fitted(&self, keep: Keep, dice: u32, adds_dice: bool) -> Result<Keep, DiceError> {
        match keep {
            Keep::Highest(count) | Keep::Lowest(count)
                if count == 0 || (count > dice && !adds_dice) =>
            {
                Err(self.fault(SyntaxFault::CannotKeep { count, dice }))
            }
            Keep::AllButLowest(count) | Keep::AllButHighest(count) if count >= dice => {
                Err(self.fault(SyntaxFault::CannotDrop { count, dice }))
            }
            Keep::AllButLowest(0) | Keep::AllButHighest(0) if adds_dice => Ok(Keep::All),
            Keep::AllButLowest(count) if !adds_dice => Ok(Keep::Highest(dice - count)),
            Keep::AllButHighest(count) if !adds_dice => Ok(Keep::Lowest(dice - count)),
            _ => Ok(keep),
        }
    }

    fn successes(&mut self) -> Result<Condition, DiceError> {
        let other_side = self.rest.trim_start_matches(COMPARISONS).trim_start();
        let mut letters = other_side.trim_start_matches(|c: char| c.is_ascii_digit()).chars();
        if other_side.starts_with(['(', '{', 'm'])
            || (matches!(letters.next(), Some('d' | 'k'))
                && !matches!(letters.next(), Some('h' | 'l')))
        {
            return Err(self.fault(SyntaxFault::DiceAgainstDice));
        }
        self.condition()
    }

    /// A comparison with a face, or a face alone.
    fn condition(&mut self) -> Result<Condition, DiceError> {
        let comparison = self.comparison().unwrap_or(Comparison::Equal);
        Ok(Condition::new(comparison, self.face()?))
    }

    fn comparison(&mut self) -> Option<Comparison> {
        let found = Comparison::ALL.into_iter().find(|comparison| self.eat(comparison.sign()))?;
        match found {
            Comparison::Above | Comparison::Below => {
                self.ambiguities.push(Ambiguity::Strict { sign: found.sign() });
            }
            Comparison::Equal => _ = self.eat("="),
            Comparison::AtLeast | Comparison::AtMost => {}
        }
        Some(found)
    }

    /// Whether the sign, if there is one, is a minus.
    fn sign(&mut self) -> Option<bool> {
        self.one_of(&["+", "-"]).map(|sign| sign == "-")
    }

    fn face(&mut self) -> Result<i64, DiceError> {
        let is_negative = self.sign() == Some(true);
        let size = i64::from(self.number()?.ok_or_else(|| self.awaited(Awaited::Face))?);
        Ok(if is_negative { -size } else { size })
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

    fn expect(&mut self, token: &str, what: Awaited) -> Result<(), DiceError> {
        if self.eat(token) { Ok(()) } else { Err(self.awaited(what)) }
    }

    fn one_of(&mut self, tokens: &[&'static str]) -> Option<&'static str> {
        tokens.iter().copied().find(|token| self.eat(token))
    }

    fn eat(&mut self, token: &str) -> bool {
        self.rest.strip_prefix(token).map(|rest| self.rest = rest.trim_start()).is_some()
    }

    /// Whether no space stands before the rest.
    fn is_joined(&self) -> bool {
        !self.plain[..self.position()].ends_with(char::is_whitespace)
    }

    fn position(&self) -> usize {
        self.plain.len() - self.rest.len()
    }

    fn awaited(&self, what: Awaited) -> DiceError {
        self.fault(match self.rest {
            "" => SyntaxFault::Unfinished(what),
            rest => SyntaxFault::Missing { what, before: excerpt(rest) },
        })
    }

    fn fault(&self, fault: SyntaxFault) -> DiceError {
        DiceError::Syntax { text: excerpt(self.text), fault }
    }
}

/// A group that selects nothing is a sum.
fn grouped(members: Vec<Sum>, selection: Selection) -> Sum {
    if members.len() > 1 && selection != Selection::default() {
        return Sum::of(TermKind::Group(Group { members, selection }));
    }
    let mut sum = Sum::default();
    members.into_iter().for_each(|member| sum.add(member, false));
    sum
}

/// The pools of a sum that does nothing but add up dice.
fn plain_pools(sum: Sum) -> Option<Vec<Pool>> {
    let pool = |Term { subtracted, part }| match part {
        TermKind::Dice(pool) if !subtracted && pool.selection == Selection::default() => Some(pool),
        _ => None,
    };
    (sum.constant == 0 && !sum.terms.is_empty())
        .then(|| sum.terms.into_iter().map(pool).collect())?
}

/// Two plain numbers are worked out at once.
fn operation(left: Sum, operator: Operator, right: Sum) -> Result<Sum, DiceError> {
    if operator == Operator::Over && right == Sum::number(0) {
        return Err(DiceError::DivisionByZero);
    }
    if left.terms.is_empty() && right.terms.is_empty() {
        return within_limit(Sum::number(operator.of(left.constant, right.constant)));
    }
    Ok(Sum::of(TermKind::Operation(left, operator, right)))
}

fn within_limit(sum: Sum) -> Result<Sum, DiceError> {
    let fits = sum.constant.unsigned_abs() <= u64::from(MAX_SIDES);
    fits.then_some(sum).ok_or(DiceError::NumberTooLarge)
}
