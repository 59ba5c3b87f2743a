//! A neutral document and its writers: a command says what it found, and this module how it looks.

mod chart;
mod csv;
mod document;
mod format;
mod html;
mod json;
mod lang;
mod table;
mod terminal;
#[cfg(test)]
mod tests;
mod value;

pub use chart::{Bars, BoardChart, Curves, HeatMap, Keyboard};
pub use document::{Document, Fact, Layout};
pub use format::{Format, Shown};
pub use lang::Lang;
pub use table::{Column, Table};
pub use terminal::{Screen, printable};
pub use value::Tiles;
