//! The colours that a guess shows, and what they tell.

mod clue;
mod pattern;

pub use clue::{Clue, Mode};
pub use pattern::{Colour, Pattern};
