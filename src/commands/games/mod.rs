//! The commands of the four other games.

pub mod board;
pub mod dice;
pub mod keypad;
pub mod tennis;
#[cfg(test)]
mod tests;
pub mod values;
