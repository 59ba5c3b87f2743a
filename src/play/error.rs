//! Why a search is refused.

/// Why a search is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlayError {
    /// The opening has no words.
    NoOpening,
    /// The opening has this word twice.
    RepeatedWord(String),
    /// Too few words are left to choose from.
    NothingToRank,
    /// The tables of an exact search may not fit in memory.
    #[non_exhaustive]
    TooLarge {
        /// What they may take, in megabytes.
        needed: usize,
        /// What they are allowed.
        limit: usize,
    },
    /// Openings of so many words, or with so many given ones, are not ranked by guesses.
    #[non_exhaustive]
    OpeningSize {
        /// The words of an opening.
        words: usize,
        /// How many of them are given.
        given: usize,
    },
    /// This text does not name a shard.
    BadShard(String),
    /// The journal was made for another puzzle or other rules.
    OtherJournal,
}

impl std::error::Error for PlayError {}
