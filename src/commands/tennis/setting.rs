//! The format and the score of a match, and the odds that follow for two players.

use crate::commands::Result;
use crate::games::tennis::{FinalSet, Hold, Match, Outlook, Player, Rules, Score};

pub const SERVERS: &[(&str, Player)] =
    &[("a", Player::A), ("b", Player::B), ("1", Player::A), ("2", Player::B)];
pub const FINAL_SETS: &[(&str, FinalSet)] = &[
    ("tiebreak", FinalSet::Tiebreak),
    ("tiebreak10", FinalSet::Tiebreak10),
    ("advantage", FinalSet::Advantage),
    ("match-tiebreak", FinalSet::MatchTiebreak),
];

/// The format, and the score as it is called.
#[derive(Clone)]
pub struct FormatAndScore {
    pub rules: Rules,
    pub sets: String,
    pub games: String,
    pub points: String,
    pub server: Player,
}

/// A figure of something that never ends is NaN.
pub struct MatchOdds {
    pub serve: [f64; 2],
    pub holds: [Hold; 2],
    pub tiebreak: f64,
    pub outlook: Outlook,
    pub importance: f64,
}

impl FormatAndScore {
    pub(super) fn score(&self) -> Result<Score> {
        self.rules.check()?;
        Ok(self.rules.score(&self.sets, &self.games, &self.points, self.server)?)
    }

    /// All that can be refused without any work.
    pub(super) fn checked(&self, serve: [f64; 2]) -> Result<(Score, Match)> {
        Ok((self.score()?, Match::new(serve, self.rules)?))
    }

    pub(super) fn odds(&self, serve: [f64; 2]) -> Result<MatchOdds> {
        let (from, tennis) = self.checked(serve)?;
        Ok(MatchOdds {
            serve,
            holds: [Player::A, Player::B].map(|player| tennis.hold(player)),
            tiebreak: tennis.tiebreak().unwrap_or(f64::NAN),
            outlook: tennis.outlook(from)?,
            importance: tennis.importance(from)?.unwrap_or(f64::NAN),
        })
    }
}
