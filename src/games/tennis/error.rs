//! Why a match is refused. The wording is in `text`.

/// Why a match has no odds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum TennisError {
    /// A player's chance is not from 0 to 1.
    NotAProbability(f64),
    /// A match cannot have so many sets.
    BestOf(u32),
    /// A part of the score cannot be read.
    #[non_exhaustive]
    Unreadable {
        /// Which part, in English.
        part: &'static str,
        /// The start of its text.
        text: String,
        /// How it may be written.
        example: &'static str,
    },
    /// No point is played at this score, for this reason in English.
    Impossible(String),
    /// Nobody ever gets two clear.
    NeverEnds,
    /// A simulation has from one to this many matches.
    SimulationSize(u64),
    /// A set cannot be won with so many games.
    SetGames(u32),
    /// A set does not reach this level score, or it passes the limit.
    #[non_exhaustive]
    TiebreakAt {
        /// The games of each player at the tiebreak.
        games: u32,
        /// The games that win a set.
        set_games: u32,
    },
    /// The deciding set has a score for its tiebreak, but no tiebreak or no games.
    NoFinalTiebreak,
}

/// What is wrong with a score. [`TennisError`] has this only as English text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ScoreFault {
    Unreadable(ScorePart, String),
    AdvantageNotAgainst40,
    MatchOver { best_of: u32, sets: [u32; 2] },
    GamesInMatchTiebreak,
    SetOver([u32; 2]),
    TiebreakOver([u32; 2]),
    AdvantageWithNoAd,
    GameOver([u32; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScorePart {
    Sets,
    Games,
    Points,
    TiebreakPoints,
}
