//! Questions about play that build on the strategy search: how a game went, and which answers are hard.

mod difficulty;
mod family;
mod review;
mod slip;
#[cfg(test)]
mod tests;

pub use difficulty::{Hardness, hardness};
pub use family::{Family, Splitters, families};
pub use review::{Turn, review};
pub use slip::{Slip, SlipKind};
