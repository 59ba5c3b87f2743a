//! The commands about fixed openings: `rank`, `next`, `score`, `letters` and `catalog`.

mod catalog;
mod entry;
mod first_word;
mod letters;
mod listing;
mod next;
mod page;
mod rank;
mod ranked;
mod scope;
mod score;
mod scores;
mod spares;
mod spelled;
#[cfg(test)]
mod tests;
mod words_left;

pub use catalog::{Catalog, CatalogPlan, CatalogRequest, PAGE_FILE};
pub use entry::CatalogEntry;
pub use first_word::FirstWord;
pub use letters::{LetterRow, Letters, LettersRequest};
pub use listing::Listing;
pub use next::{Next, NextRequest};
pub use rank::{Rank, RankRequest};
pub use ranked::{Ranked, RankedRow};
pub use score::{AgainstSecret, Placing, Score, ScoreRequest, SecretRow};
pub use scores::Scores;
pub use spelled::{Spelled, SpelledClue};
pub use words_left::{WordLeft, WordsLeft};
