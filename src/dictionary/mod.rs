//! Reading word lists: the built-in ones, and files as people really have them.

mod built_in;
mod error;
mod input;

pub use built_in::BuiltIn;
pub use error::ReadError;
pub use input::{Input, MAX_FILE_BYTES};

use std::path::Path;

use crate::words::WordList;

/// Reads a text file, or standard input for `-`, into a string with LF line ends.
pub fn read_text(path: impl AsRef<Path>) -> Result<String, ReadError> {
    let input = Input::open(path)?;
    let text = String::from_utf8_lossy(&input);
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// Reads a list with a word on each line.
pub fn parse(bytes: &[u8]) -> Result<WordList, ReadError> {
    Ok(WordList::from_words(String::from_utf8_lossy(bytes).split_whitespace())?)
}
