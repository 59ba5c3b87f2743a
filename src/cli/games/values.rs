//! Values that several games take.

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use haselo::prob::Random;

/// A whole number, also as `1_000_000`, `1 000 000`, `1,000,000`, `1e6` or `10^6`.
pub fn count(text: &str) -> Result<u64, &'static str> {
    let groups: Vec<&str> = text.trim().split(|c: char| c == ',' || c.is_whitespace()).collect();
    let are_thousands = groups[1..].iter().all(|group| group.len() == 3);
    let digits = if are_thousands { groups.concat().replace('_', "") } else { String::new() };
    let power =
        |base: &str, exponent: &str| base.parse::<u64>().ok()?.checked_pow(exponent.parse().ok()?);
    let number = match (digits.split_once('^'), digits.split_once(['e', 'E'])) {
        (Some((base, exponent)), _) => power(base, exponent),
        (_, Some((factor, exponent))) => {
            power("10", exponent).and_then(|power| power.checked_mul(factor.parse().ok()?))
        }
        _ => digits.parse().ok(),
    };
    number.ok_or("give a whole number from 0 to 10^19, such as 1000 or 10^6")
}

/// A number with a decimal point or comma.
pub fn real(text: &str) -> Result<f64, &'static str> {
    let number = text.trim().replace(',', ".").parse().ok();
    let number = number.filter(|number: &f64| number.is_finite());
    // Adding zero makes -0 a plain 0.
    number.map(|number| number + 0.0).ok_or("give a number, with a decimal point or comma")
}

/// Such a number, a percentage or a fraction.
pub fn share(text: &str) -> Result<f64, &'static str> {
    let share = match (text.trim().strip_suffix('%'), text.split_once('/')) {
        // Moving the point, where dividing would round, makes 65% the same number as 0.65.
        (Some(percent), _) => real(&format!("{}e-2", percent.trim())),
        (_, Some((above, below))) => real(above).and_then(|above| Ok(above / real(below)?)),
        _ => real(text),
    };
    share.ok().filter(|share| share.is_finite()).ok_or("write it like 0.65, 0,65, 65% or 2/3")
}

/// One of these names, as the value beside it.
pub fn one_of<T: Copy + Send + Sync>(
    choices: &'static [(&str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).map(move |given| {
        let choice = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&given));
        choice.expect("only these names are let through").1
    })
}

/// The random source: repeatable with a seed, and otherwise keyed by the system.
pub fn random(seed: Option<u64>) -> Result<Random> {
    let source = seed.map_or_else(Random::from_system, |seed| Ok(Random::from_seed(seed)));
    source.context("the system gives no random numbers; give --seed")
}
