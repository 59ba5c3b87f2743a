//! Stepping through JSON value by value.

use std::borrow::Cow;

use memchr::memmem;
use serde_json::Value;

use crate::dictionary::{ReadError, entry, lines};

/// Whether the text starts as a list in JSON does.
pub fn starts(text: &[u8]) -> bool {
    let Some((first, rest)) = text.trim_ascii_start().split_first() else { return false };
    matches!(
        (first, skip_filler(rest).first()),
        (b'[', Some(b'"' | b'{' | b'[' | b']')) | (b'{', Some(b'"' | b'}'))
    )
}

/// Python writes these for numbers that JSON cannot hold.
const NOT_NUMBERS: [&[u8]; 3] = [b"NaN", b"Infinity", b"-Infinity"];

/// The text with `null` for each of those that stands after `start` and outside a string.
pub fn with_nulls_for_nan(text: &[u8], start: usize) -> Cow<'_, [u8]> {
    if NOT_NUMBERS.iter().all(|name| memmem::find(text, name).is_none()) {
        return text.into();
    }
    let (mut mended, mut rest, mut in_string) = (text[..start].to_vec(), &text[start..], false);
    while let [byte, ..] = *rest {
        let name = NOT_NUMBERS.iter().find(|name| !in_string && rest.starts_with(name));
        let plain = if byte == b'\\' { rest.len().min(2) } else { 1 };
        let (piece, after) = rest.split_at(name.map_or(plain, |name| name.len()));
        mended.extend(if name.is_some() { b"null" } else { piece });
        (rest, in_string) = (after, byte != b'\n' && in_string != (byte == b'"'));
    }
    mended.into()
}

/// The items of an array, or values that follow one another. They are parsed one at a time, so a
/// long list takes little memory, and comments and a last comma do no harm.
pub struct Items<'a> {
    text: &'a [u8],
    rest: &'a [u8],
    pub in_array: bool,
    ended: bool,
}

impl<'a> Items<'a> {
    pub fn new(text: &'a [u8], start: usize) -> Self {
        let rest = text[start..].trim_ascii_start();
        let inside = rest.strip_prefix(b"[");
        Items { text, rest: inside.unwrap_or(rest), in_array: inside.is_some(), ended: false }
    }

    fn next_item(&mut self) -> Result<Option<Value>, ReadError> {
        self.rest = skip_filler(self.rest);
        match self.rest {
            [] if self.in_array => Err(self.error(1, "the array is not closed")),
            [] => Ok(None),
            [b']', after @ ..] if self.in_array => {
                self.rest = skip_filler(after);
                let is_last = self.rest.is_empty();
                if is_last { Ok(None) } else { Err(self.error(1, "text follows the array")) }
            }
            rest => {
                let mut values = serde_json::Deserializer::from_slice(rest).into_iter::<Value>();
                let value = values.next().transpose().map_err(|error| {
                    let message = error.to_string();
                    let problem = message.split(" at line").next().unwrap_or_default();
                    let item = entry::example(&rest[..lines::first_length(rest)]);
                    self.error(error.line(), &format!("{problem}, in the item {item}"))
                })?;
                self.rest = &rest[values.byte_offset()..];
                Ok(value)
            }
        }
    }

    /// An error on this line of what is left, counted from 1.
    fn error(&self, line: usize, problem: &str) -> ReadError {
        let first = lines::number_at(self.text, self.text.len() - self.rest.len());
        ReadError::Json { line: first + line.saturating_sub(1), problem: problem.to_owned() }
    }
}

impl Iterator for Items<'_> {
    type Item = Result<Value, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = if self.ended { None } else { self.next_item().transpose() };
        self.ended = !matches!(item, Some(Ok(_)));
        item
    }
}

/// Skips what may stand between values: spaces, commas, semicolons and comments.
fn skip_filler(mut text: &[u8]) -> &[u8] {
    loop {
        text = match text.trim_ascii_start() {
            [b',' | b';', rest @ ..] => rest,
            rest @ ([b'#' | b'`', ..] | [b'/', b'/', ..]) => &rest[lines::first_length(rest)..],
            rest => return rest,
        };
    }
}
