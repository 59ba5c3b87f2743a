//! Letters, words and word lists. Word length and alphabet come from the list.

mod alphabet;
mod case;
mod error;
mod estimate;
mod folding;
mod list;
mod puzzle;
pub(crate) mod text;
mod tile_rule;
mod word;

pub use alphabet::Alphabet;
pub(crate) use alphabet::too_many_letters;
pub use case::Case;
pub use error::WordError;
pub use list::WordList;
pub use puzzle::{Puzzle, Tier};
pub(crate) use tile_rule::TileRule;
pub use tile_rule::Tiling;
pub use word::Word;
pub(crate) use word::first_repeat;

/// The most letters that an alphabet has: a set of letters is one 64-bit mask.
pub const MAX_LETTERS: usize = crate::kernel::MAX_LETTERS;
/// The fewest letters in a word.
pub const MIN_LENGTH: usize = 2;
/// The most letters in a word.
pub const MAX_LENGTH: usize = crate::kernel::MAX_LENGTH;
/// The most words in a list.
pub const MAX_LIST_WORDS: usize = 2_000_000;
/// The most that the answers of a puzzle weigh together, so that no score overflows.
pub const MAX_TOTAL_WEIGHT: u32 = MAX_LIST_WORDS as u32;
