//! The odds of a tennis match, from each player's chance of winning a point on serve.
//!
//! ```
//! use haselo::games::tennis::{Match, Rules, Score};
//!
//! let outlook = Match::new([0.65, 0.60], Rules::default())?.outlook(Score::default())?;
//! assert_eq!(format!("{:.6}", outlook.win), "0.736502");
//! # Ok::<(), haselo::games::tennis::TennisError>(())
//! ```

mod hold;
mod odds;
mod parse;
mod score;
mod simulation;
#[cfg(test)]
mod tests;

pub use hold::Hold;
pub use odds::{FinalScore, Match, Outlook};
pub use score::{FinalSet, Player, Rules, Score};
pub use simulation::Simulation;

/// The most points that a simulation may be expected to play.
const MAX_SIMULATED_POINTS: u64 = 2_000_000_000;

/// Why a match has no odds.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case is")]
pub enum TennisError {
    #[error("{0} is not a probability; give one from 0 to 1, as 0.65 or 65%")]
    NotAProbability(f64),
    #[error("a match cannot be best of {0} sets; choose 1, 3 or 5")]
    BestOf(u32),
    #[error("cannot read the {part} {text:?}; write A's first, as in {example}")]
    #[non_exhaustive]
    Unreadable { part: &'static str, text: String, example: &'static str },
    #[error("impossible score: {0}")]
    Impossible(String),
    #[error(
        "this match never ends: the server wins every point, or none, so nobody gets two clear; give a chance between 0 and 1"
    )]
    NeverEnds,
    #[error(
        "the limit of a simulation is {MAX_SIMULATED_POINTS} points, which is {0} of these matches; simulate at least one and at most that many"
    )]
    SimulationSize(u64),
}
