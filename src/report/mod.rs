//! A neutral document and its writers: a command says what it found, and this module how it looks.
//!
//! Every command calls the builders many times, so they are `#[inline(never)]` to keep the build short.

mod cell;
mod chart;
mod column;
mod csv;
mod document;
mod fact;
mod format;
mod html;
mod json;
mod printable;
mod sheet;
mod table;
mod terminal;
#[cfg(test)]
mod tests;
mod tiles;
mod wording;
mod write;

pub use chart::{Bars, BoardChart, Curves, HeatMap, Keyboard};
pub use column::Column;
pub(crate) use document::fields;
pub use document::{Document, Layout};
pub use fact::Fact;
pub use format::{Format, Shown};
pub use printable::printable;
pub use sheet::{SheetGroup, SheetRow};
pub use table::Table;
pub use terminal::Screen;
pub use tiles::Tiles;
pub use write::write;
