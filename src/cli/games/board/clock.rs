//! Between throws and minutes.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::cli::games::values::real;

/// A throw takes from a millisecond to a day.
const SECONDS: RangeInclusive<f64> = 0.001..=86_400.0;
const MAX_MINUTES: f64 = 1e9;

#[derive(Clone, Copy)]
pub struct Clock {
    pub seconds: f64,
    pub target: Minutes,
}

/// A range of minutes, with both ends.
#[derive(Clone, Copy)]
pub struct Minutes {
    pub from: f64,
    pub to: f64,
}

impl Clock {
    pub fn minutes(self, throws: f64) -> f64 {
        throws * self.seconds / 60.0
    }

    /// A number of throws that ends on a bound is inside, whatever the rounding.
    pub fn target_throws(self) -> RangeInclusive<usize> {
        let throws = |minutes: f64| minutes * 60.0 / self.seconds;
        (throws(self.target.from) - 1e-7).ceil() as usize..=(throws(self.target.to) + 1e-7) as usize
    }
}

pub fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = real(text.trim_end_matches('s')).ok().filter(|seconds| SECONDS.contains(seconds));
    seconds.ok_or("give the seconds that one throw takes, from 0.001 to 86400")
}

impl FromStr for Minutes {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim_end_matches("min");
        let ends = text.split_once(['-', '–']).or_else(|| text.split_once(".."));
        match ends.map(|(from, to)| (real(from), real(to))) {
            Some((Ok(from), Ok(to))) if (0.0..=to).contains(&from) && to <= MAX_MINUTES => {
                Ok(Minutes { from, to })
            }
            _ => Err("give the fewest and the most minutes, as in 30-40; the limit is 10^9"),
        }
    }
}

impl fmt::Display for Minutes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {} min", self.from, self.to)
    }
}
