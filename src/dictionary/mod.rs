//! Reading word lists: the built-in ones, and files as people really have them.
//!
//! [`parse`] works out the encoding and the layout, and tells what it skipped:
//!
//! ```
//! use haselo::dictionary::{self, Options, Reason};
//!
//! let file = "słowo;count\r\nKOTEK;12\r\nżółty;7\r\nkot;3\r\n";
//! let reading = dictionary::parse(file.as_bytes(), &Options::default())?;
//! assert_eq!(reading.list.words().len(), 2);
//! let reasons: Vec<Reason> = reading.skipped.iter().map(|(reason, _)| *reason).collect();
//! assert_eq!(reasons, [Reason::Heading, Reason::OtherLength]);
//! # Ok::<(), dictionary::ReadError>(())
//! ```

// The bytes become UTF-8 in `encoding`. `formats` tells their format and has a reader for each,
// which hands the entries to the `collector`. `parsing` runs these steps.
mod affixes;
mod built_in;
mod collector;
mod column;
mod columns;
mod doubt;
mod encoding;
mod entry;
mod error;
mod file_kind;
mod filter;
mod formats;
mod input;
mod layout;
mod lines;
mod options;
mod parsing;
mod reading;
mod signature;
mod skipped;
#[cfg(test)]
mod tests;
mod weights;

pub use affixes::Affixes;
pub use built_in::BuiltIn;
pub use column::{Column, ColumnName, ColumnZero};
pub use doubt::{Cause, Doubt};
pub use encoding::Encoding;
pub use error::{ReadError, WeightError};
pub use file_kind::FileKind;
pub(crate) use formats::{Shape, Value};
pub use input::{Input, affixes_beside};
pub use layout::{Layout, NamedList};
pub use options::Options;
pub use parsing::{parse, parse_weights};
pub use reading::Reading;
pub use skipped::{Entries, Reason};
pub use weights::WeightTable;

use std::path::Path;

use crate::words::WordList;

/// Reads the words of a file with the default options. [`parse`] also tells what was skipped.
pub fn load(path: impl AsRef<Path>) -> Result<WordList, ReadError> {
    let options = Options { affixes: affixes_beside(&path)?, ..Options::default() };
    Ok(parse(&Input::open(path, &options)?, &options)?.list)
}

/// Reads any text file, or standard input for `-`, into a string with LF line ends.
///
/// The encoding is detected as for a word list. Where that fails, bytes that are not UTF-8 become
/// U+FFFD.
pub fn read_text(path: impl AsRef<Path>) -> Result<String, ReadError> {
    let input = Input::open_watched(path.as_ref(), None, |_| Ok(()))?;
    let text = match parsing::decode(&input, None) {
        Err(ReadError::DamagedUtf8 { .. } | ReadError::UnknownEncoding { .. }) => {
            parsing::decode(&input, Some(Encoding::UTF_8))
        }
        decoded => decoded,
    }?;
    Ok(String::from_utf8_lossy(&text.utf8).replace("\r\n", "\n").replace('\r', "\n"))
}
