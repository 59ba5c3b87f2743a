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

mod built_in;
mod encoding;
mod entry;
mod error;
mod harvest;
mod input;
mod json;
mod layout;
mod letter_table;
mod lines;
mod options;
mod plain;
mod reading;
mod signature;
mod table;
#[cfg(test)]
mod tests;

pub use built_in::BuiltIn;
pub use encoding::Encoding;
pub use error::ReadError;
pub use input::Input;
pub use options::{Column, Options};
pub use reading::{Entries, Layout, Reading, Reason};

use std::path::Path;

use crate::words::WordList;
use harvest::{Filter, Harvest};
use layout::{Form, Plan};

/// The word length that is taken from a list of several lengths.
const DEFAULT_LENGTH: usize = 5;

/// Reads the words of a file with the default options. [`parse`] also tells what was skipped.
pub fn load(path: impl AsRef<Path>) -> Result<WordList, ReadError> {
    let options = Options::default();
    Ok(parse(&Input::open(path, &options)?, &options)?.list)
}

/// Reads the words of a file's bytes. Large lists are parsed in parallel.
pub fn parse(bytes: &[u8], options: &Options) -> Result<Reading, ReadError> {
    let mut filter = Filter::new(options, options.length.unwrap_or(DEFAULT_LENGTH))?;
    let text = encoding::decode(bytes, options.encoding)?;
    let plan = layout::plan(&text.utf8, options)?;
    let (mut harvest, mut layout) = gather(&text.utf8, &plan, &filter, options)?;
    let only_length = harvest.only_length().filter(|&length| length != filter.length);
    if let (None, Some(length)) = (options.length, only_length) {
        filter = Filter::new(options, length)?;
        (harvest, layout) = gather(&text.utf8, &plan, &filter, options)?;
    }
    for heading in &plan.headings {
        harvest.skip(Reason::Heading, heading.as_bytes());
    }
    let reading = harvest.into_reading(text.encoding, text.guessed, layout)?;
    Ok(Reading { possible_header: plan.possible_header, ..reading })
}

fn gather(
    text: &[u8],
    plan: &Plan,
    filter: &Filter,
    options: &Options,
) -> Result<(Harvest, Layout), ReadError> {
    let body = &text[plan.start..];
    match &plan.form {
        Form::Plain(style) => Ok((plain::read(body, *style, filter), style.layout())),
        Form::Table(table) => Ok((table.read(body, filter), table.layout())),
        Form::Json => json::read(text, plan.start, filter, options),
    }
}

/// Reads any text file, or standard input for `-`, into a string with LF line ends.
///
/// The encoding is detected as for a word list. Where that fails, bytes that are not UTF-8 become
/// U+FFFD.
pub fn read_text(path: impl AsRef<Path>) -> Result<String, ReadError> {
    let input = Input::open_watched(path.as_ref(), |_| Ok(()))?;
    let text = match encoding::decode(&input, None) {
        Err(ReadError::DamagedUtf8 { .. } | ReadError::UnknownEncoding { .. }) => {
            encoding::decode(&input, Some(Encoding::UTF_8))
        }
        decoded => decoded,
    }?;
    Ok(String::from_utf8_lossy(&text.utf8).replace("\r\n", "\n").replace('\r', "\n"))
}
