//! One entry of a list: the text in the place of a word.

use crate::input::{self, DELIMITERS};
use crate::words::text;

/// Longer entries are not worth normalising: they are no words.
pub const MAX_BYTES: usize = 512;

const EXAMPLE_CHARACTERS: usize = 24;

/// The entry without the spaces, quotes and brackets around it.
pub fn trim(entry: &str) -> &str {
    let entry = entry.trim_matches(|character: char| {
        character.is_whitespace()
            || character.is_ascii_control()
            || text::is_invisible(character)
            || "\"„“”[]".contains(character)
    });
    // A lone apostrophe belongs to the entry. The other two are Markdown's.
    let inside = |mark| entry.strip_prefix(mark)?.strip_suffix(mark);
    ["'", "**", "`"].into_iter().find_map(inside).unwrap_or(input::unguarded(entry))
}

/// The parts of a line between spaces and separators.
pub fn tokens(line: &str) -> impl Iterator<Item = &str> + Clone {
    let parts = line.split(|c: char| c.is_whitespace() || DELIMITERS.contains(&c));
    parts.map(trim).filter(|token| !token.is_empty())
}

/// The entry, short enough for a message.
pub fn example(entry: &str) -> String {
    let end = entry.char_indices().nth(EXAMPLE_CHARACTERS);
    end.map_or_else(|| entry.to_owned(), |(end, _)| format!("{}…", &entry[..end]))
}
