//! The commands about fixed openings: `rank`, `next`, `score`, `letters` and `catalog`.

mod args;
pub mod catalog;
pub mod letters;
pub mod next;
pub mod rank;
pub mod score;

pub use args::{CountingArgs, SharedArgs};
