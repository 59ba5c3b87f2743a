//! The columns of a table or the fields of records: which has the words, and which the weights.

pub mod names;
mod numbers;
mod profile;
mod sample;
mod words;

pub use numbers::{possible_weights, weights_column};
pub use profile::{Profile, commonest, usual_length};
pub use sample::{Columns, MAX_COLUMNS, SAMPLE_ROWS, is_named};
pub use words::{MAX_TEXT_COLUMNS, word_column};
