//! The probability core that the games share.

mod chain;
mod chi_square;
mod convolution;
mod distribution;
mod random;
mod runs;
mod steps;
mod wide;

pub(crate) use chain::Chain;
pub use chi_square::{Cell, ChiSquare, ChiSquareError};
pub(crate) use convolution::convolve;
pub use distribution::{Distribution, Outcome, Ways};
pub use random::Random;
pub(crate) use runs::chance_of_run;
pub use steps::Steps;
pub(crate) use steps::{MAX_STEPS, NEGLIGIBLE};
pub(crate) use wide::Wide;

/// Asserts that two reals agree to ten digits, or within the rounding of a sum of chances.
#[cfg(test)]
#[track_caller]
pub(crate) fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 1e-10 * expected.abs() + 1e-14, "{found} != {expected}");
}
