//! Flags and values that several games take.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use haselo::commands::{Context, Result, values};
use haselo::prob::Random;
use haselo::text::Text;

#[derive(clap::Args)]
pub struct DepthArgs {
    /// The most extra throws of an exploding die [default: enough for six decimals]
    #[arg(long, value_name = "N")]
    pub depth: Option<u32>,
}

pub fn count(text: &str) -> Result<u64, &'static str> {
    values::count(text).ok_or("give a whole number from 0 to 10^19, such as 1000 or 10^6")
}

pub fn share(text: &str) -> Result<f64, &'static str> {
    values::share(text).ok_or("write it like 0.65, 0,65, 65% or 2/3")
}

/// One of these names, as the value beside it.
pub fn one_of<T: Copy + Send + Sync>(
    choices: &'static [(&str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name))
        .map(|given| values::named(choices, &given).expect("only these names are let through"))
}

/// The random source: repeatable with a seed, and otherwise keyed by the system.
pub fn random(seed: Option<u64>) -> Result<Random> {
    seed.map_or_else(Random::from_system, |seed| Ok(Random::from_seed(seed)))
        .during(no_random_numbers)
}

fn no_random_numbers() -> Text {
    Text::new(
        "the system gives no random numbers; give --seed",
        "system nie udostępnia liczb losowych; podaj --seed",
    )
}
