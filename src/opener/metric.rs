//! The ways to score an opening.

use crate::coverage::{Parts, print_and_parse_by_name};
use crate::feedback::ColourMetric;

/// A way to score an opening.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "app", derive(serde::Deserialize, ts_rs::TS))]
#[non_exhaustive]
pub enum Metric {
    /// Distinct letters of the opening that occur in the answer, summed over the answers.
    Basic,
    /// Positions of the answer that some word turns green, summed over the answers.
    Positional,
    /// The sum of `Basic` and `Positional`.
    #[default]
    Combined,
    /// Bits of information in the colours.
    Entropy,
    /// The expected number of answers left. Lower is better.
    Remaining,
    /// The most answers that can be left. Lower is better.
    Worst,
    /// The number of different colourings.
    Groups,
}

pub(super) enum Family {
    Letters(Parts),
    Colours(ColourMetric),
}

impl Metric {
    /// Every metric, those by letters first.
    pub const ALL: &'static [Metric] = &[
        Metric::Basic,
        Metric::Positional,
        Metric::Combined,
        Metric::Entropy,
        Metric::Remaining,
        Metric::Worst,
        Metric::Groups,
    ];

    /// The metrics that count letters. The others group the answers by their colours.
    pub const BY_LETTERS: [Metric; 3] = [Metric::Basic, Metric::Positional, Metric::Combined];

    pub(super) fn family(self) -> Family {
        match self {
            Metric::Basic => Family::Letters(Parts::LETTERS),
            Metric::Positional => Family::Letters(Parts::GREENS),
            Metric::Combined => Family::Letters(Parts::BOTH),
            Metric::Entropy => Family::Colours(ColourMetric::Entropy),
            Metric::Remaining => Family::Colours(ColourMetric::Remaining),
            Metric::Worst => Family::Colours(ColourMetric::Worst),
            Metric::Groups => Family::Colours(ColourMetric::Groups),
        }
    }

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Metric::Basic => "basic",
            Metric::Positional => "positional",
            Metric::Combined => "combined",
            Metric::Entropy => "entropy",
            Metric::Remaining => "remaining",
            Metric::Worst => "worst",
            Metric::Groups => "groups",
        }
    }
}

print_and_parse_by_name!(Metric);
