//! When so much of a list was dropped that it may have been misread.

use crate::words::text;

/// A reading is doubtful when more entries than this in a hundred are dropped without good reason.
const TOLERATED_PERCENT: usize = 2;

/// More than 2% of a list was dropped for anything but length, repeats or an option.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Doubt {
    /// How many entries were dropped so.
    pub dropped: usize,
    /// How many the list has, without titles and headers.
    pub entries: usize,
    /// What most of those that were dropped are like.
    pub cause: Cause,
    /// One of them, shortened if it is long.
    pub example: String,
}

/// The likely cause of a [`Doubt`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// Symbols stand where letters would, as when the encoding is another.
    Encoding,
    /// Entries have quotes, brackets or escapes, as code that was not recognised does.
    Code,
    /// Entries have flags after a slash, as in a Hunspell file.
    AffixFlags,
    /// Entries have several words, as phrases and rows of a table do.
    Spaces,
    /// Entries have digits.
    Digits,
    /// Entries have apostrophes, hyphens or other signs.
    Signs,
    /// Rows have nothing in the place of the word.
    EmptyCells,
    /// Most words of the file are in lists that were not taken.
    OtherLists,
}

impl Doubt {
    /// The doubt, if the share is large enough for one.
    pub(super) fn over(
        dropped: usize,
        entries: usize,
        cause: Cause,
        example: &str,
    ) -> Option<Self> {
        let is_doubtful = dropped as u64 * 100 > entries as u64 * TOLERATED_PERCENT as u64;
        is_doubtful.then(|| Doubt { dropped, entries, cause, example: example.to_owned() })
    }

    /// The share of the entries that was dropped, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.dropped as f64 / self.entries as f64
    }
}

impl Cause {
    /// The causes that an entry can show, in the order of their numbers.
    pub(super) const OF_ENTRIES: [Cause; 7] = [
        Cause::Encoding,
        Cause::Code,
        Cause::AffixFlags,
        Cause::Spaces,
        Cause::Digits,
        Cause::Signs,
        Cause::EmptyCells,
    ];

    /// Why an entry that is no word may be as it is.
    pub(super) fn of(entry: &str) -> Cause {
        let sign = |character: char| match character {
            _ if character.is_alphabetic() || text::is_apostrophe(character) => Cause::Signs,
            _ if character.is_whitespace() => Cause::Spaces,
            // What the letters of one code page look like in another.
            '\u{80}'..='\u{bf}' | '×' | '÷' | 'ˇ' | '˘'..='˝' | '†'..='›' | '™' | '\u{fffd}' => {
                Cause::Encoding
            }
            '"' | '\\' | '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>' => Cause::Code,
            '/' if entry.starts_with(char::is_alphabetic) => Cause::AffixFlags,
            _ if character.is_numeric() => Cause::Digits,
            _ => Cause::Signs,
        };
        entry.chars().map(sign).min_by_key(|&cause| cause as usize).unwrap_or(Cause::Signs)
    }
}
