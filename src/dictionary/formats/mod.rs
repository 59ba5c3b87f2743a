//! The formats that a list may have. A new one is a file with a `Format`, and a line in `detect`.

mod code;
mod detect;
mod format;
mod hunspell;
mod plain;
mod sample;
mod table;
mod titles;

pub use code::{Shape, Value};
pub use detect::{Detected, detect};
