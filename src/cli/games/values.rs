//! Values that several games take or show.

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use haselo::prob::Random;

/// A whole number, also as `1_000_000`, `1e6` or `10^6`.
pub fn count(text: &str) -> Result<u64, &'static str> {
    let digits = text.trim().replace('_', "");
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

/// A number with a decimal point or comma, or a percentage.
pub fn real(text: &str) -> Result<f64, &'static str> {
    let text = text.trim().replace(',', ".");
    // Moving the point, where dividing would round, makes 65% the same number as 0.65.
    let text = text.strip_suffix('%').map_or(text.clone(), |share| format!("{}e-2", share.trim()));
    let number = text.parse().ok().filter(|number: &f64| number.is_finite());
    number.map(|number| number + 0.0).ok_or("give a number, with a decimal point or comma")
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

pub fn listed(items: impl IntoIterator<Item: ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if items.is_empty() { "none".to_owned() } else { items.join(", ") }
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
