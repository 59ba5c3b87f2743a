//! The rules of scoring.

use std::hash::{Hash, Hasher};

use super::{MAX_GAMES, MAX_TIEBREAK_POINTS, ScoreFault, TennisError};

/// One of the two players. Pairs of numbers have A's first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub enum Player {
    /// The player whose chances are given.
    #[default]
    A,
    /// The opponent.
    B,
}

impl Player {
    pub(super) fn other(self) -> Player {
        if self == Player::A { Player::B } else { Player::A }
    }

    /// Who has the serve after it has changed hands so many times.
    pub(super) fn after(self, changes: u32) -> Player {
        if changes % 2 == 1 { self.other() } else { self }
    }
}

/// How the deciding set is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub enum FinalSet {
    /// Like the other sets.
    #[default]
    Tiebreak,
    /// A tiebreak to 10, by default at 6-6.
    Tiebreak10,
    /// On until one player is two games clear.
    Advantage,
    /// A tiebreak, by default to 10, in place of the set. It counts as one game.
    MatchTiebreak,
}

/// The format of a match. The default is best of three, with deuce and tiebreaks to 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Rules {
    /// The most sets: 1, 3 or 5.
    pub best_of: u32,
    /// How the deciding set is played.
    pub final_set: FinalSet,
    /// Whether one point decides a game at 40-40.
    pub no_ad: bool,
    /// The games that win a set, if they are two clear: 6, or 4 for short sets.
    pub set_games: u32,
    /// The games that each player has when a tiebreak starts. By default, `set_games`.
    pub tiebreak_at: Option<u32>,
    /// The same for the deciding set, such as 12. By default it is like the others.
    pub final_tiebreak_at: Option<u32>,
    /// The points that win a tiebreak: 7, or 5 in Fast4.
    pub tiebreak_points: u32,
    /// Whether such a tiebreak needs no lead of two. The longer ones of a deciding set always do.
    pub tiebreak_sudden_death: bool,
    /// The points that win a match tiebreak. By default, 10.
    pub match_tiebreak_points: Option<u32>,
}

impl Default for Rules {
    fn default() -> Self {
        Rules {
            best_of: 3,
            final_set: FinalSet::Tiebreak,
            no_ad: false,
            set_games: 6,
            tiebreak_at: None,
            final_tiebreak_at: None,
            tiebreak_points: 7,
            tiebreak_sudden_death: false,
            match_tiebreak_points: None,
        }
    }
}

/// The score before a point. The default is the start of a match, with A to serve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Score {
    /// The sets won.
    pub sets: [u32; 2],
    /// The games won in this set.
    pub games: [u32; 2],
    /// The points won in this game or tiebreak, counted 0, 1, 2, 3 and so on.
    pub points: [u32; 2],
    /// Who serves the next point.
    pub server: Player,
}

/// A simulation looks up thousands of scores, and one word hashes much faster than seven numbers.
impl Hash for Score {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let numbers = [self.sets, self.games, self.points].into_iter().flatten();
        state.write_u64(numbers.fold(self.server as u64, |word, won| (word << 8) ^ u64::from(won)));
    }
}

/// The largest thing that a point ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Unit {
    Point,
    Game,
    Set,
    Match,
}

/// A contest to a goal, which may have to be won by two.
#[derive(Clone, Copy)]
pub(super) struct Contest {
    pub goal: u32,
    pub two_clear: bool,
}

impl Contest {
    pub fn is_over(self, [a, b]: [u32; 2]) -> bool {
        a.max(b) >= self.goal && (!self.two_clear || a.abs_diff(b) >= 2)
    }
}

/// Takes the same even number off both sides of a long level score, down to no less than `floor`.
/// That changes neither the odds nor whose turn it is to serve, and leaves finitely many scores.
fn shortened([a, b]: [u32; 2], floor: u32) -> [u32; 2] {
    let excess = a.min(b).saturating_sub(floor) / 2 * 2;
    [a - excess, b - excess]
}

impl Rules {
    /// Refuses a format in which no match is played.
    pub(crate) fn check(&self) -> Result<(), TennisError> {
        let Rules { best_of, set_games, final_set, .. } = *self;
        if ![1, 3, 5].contains(&best_of) {
            return Err(TennisError::BestOf(best_of));
        }
        if !(1..=MAX_GAMES).contains(&set_games) {
            return Err(TennisError::SetGames(set_games));
        }
        let mut levels = [self.tiebreak_at, self.final_tiebreak_at].into_iter().flatten();
        if let Some(games) = levels.find(|games| !(set_games - 1..=MAX_GAMES).contains(games)) {
            return Err(TennisError::TiebreakAt { games, set_games });
        }
        let has_tiebreak = matches!(final_set, FinalSet::Tiebreak | FinalSet::Tiebreak10);
        if self.final_tiebreak_at.is_some() && !has_tiebreak {
            return Err(TennisError::NoFinalTiebreak);
        }
        let mut goals = [self.tiebreak_points, self.long_tiebreak_points()].into_iter();
        if let Some(points) = goals.find(|points| !(1..=MAX_TIEBREAK_POINTS).contains(points)) {
            return Err(TennisError::TiebreakPoints(points));
        }
        if self.match_tiebreak_points.is_some() && final_set != FinalSet::MatchTiebreak {
            return Err(TennisError::NoMatchTiebreak);
        }
        Ok(())
    }

    /// The points that win the tiebreak of a deciding set that has one of its own.
    pub(crate) fn long_tiebreak_points(&self) -> u32 {
        self.match_tiebreak_points.unwrap_or(10)
    }

    pub(super) fn is_deciding(&self, score: Score) -> bool {
        score.sets == [self.best_of / 2; 2]
    }

    /// How the set at this score is played.
    pub(super) fn set_at(&self, score: Score) -> FinalSet {
        if self.is_deciding(score) { self.final_set } else { FinalSet::Tiebreak }
    }

    /// The games of each player at which the set at this score has its tiebreak, if it has one.
    pub(super) fn tiebreak_level(&self, score: Score) -> Option<u32> {
        let own = self.final_tiebreak_at.filter(|_| self.is_deciding(score));
        match self.set_at(score) {
            FinalSet::Advantage => None,
            FinalSet::MatchTiebreak => Some(0),
            FinalSet::Tiebreak | FinalSet::Tiebreak10 => {
                Some(own.or(self.tiebreak_at).unwrap_or(self.set_games))
            }
        }
    }

    /// The tiebreak, if one is being played.
    pub(super) fn tiebreak(&self, score: Score) -> Option<Contest> {
        (score.games == [self.tiebreak_level(score)?; 2]).then(|| match self.set_at(score) {
            FinalSet::Tiebreak => {
                Contest { goal: self.tiebreak_points, two_clear: !self.tiebreak_sudden_death }
            }
            _ => Contest { goal: self.long_tiebreak_points(), two_clear: true },
        })
    }

    pub(super) fn set(&self) -> Contest {
        Contest { goal: self.set_games, two_clear: true }
    }

    /// Only an advantage set has endless scores.
    fn shortened_games(&self, score: Score) -> [u32; 2] {
        shortened(score.games, self.tiebreak_level(score).unwrap_or(self.set_games))
    }

    pub(super) fn game_at(&self, score: Score) -> Contest {
        self.tiebreak(score).unwrap_or(Contest { goal: 4, two_clear: !self.no_ad })
    }

    /// The score after a point, and what the point ended.
    pub(super) fn play(&self, mut score: Score, winner: Player) -> (Score, Unit) {
        let (game, in_tiebreak) = (self.game_at(score), self.tiebreak(score).is_some());
        let earlier_points = score.points[0] + score.points[1];
        score.points[winner as usize] += 1;
        if !game.is_over(score.points) {
            if in_tiebreak && earlier_points.is_multiple_of(2) {
                score.server = score.server.other();
            }
            score.points = shortened(score.points, game.goal - 1);
            return (score, Unit::Point);
        }
        // The next game is served by the player who received first in this one.
        if !in_tiebreak || matches!(earlier_points % 4, 0 | 3) {
            score.server = score.server.other();
        }
        score.points = [0, 0];
        score.games[winner as usize] += 1;
        if !in_tiebreak && !self.set().is_over(score.games) {
            score.games = self.shortened_games(score);
            return (score, Unit::Game);
        }
        score.games = [0, 0];
        score.sets[winner as usize] += 1;
        let is_over = score.sets[winner as usize] > self.best_of / 2;
        (score, if is_over { Unit::Match } else { Unit::Set })
    }

    /// Refuses a score at which no point of such a match is played.
    pub(super) fn checked(&self, score: Score) -> Result<Score, ScoreFault> {
        let Score { sets, games, points, .. } = score;
        let (game, best_of) = (self.game_at(score), self.best_of);
        let is_past = |level| games[0].max(games[1]) > level;
        Err(if sets[0].max(sets[1]) > best_of / 2 {
            ScoreFault::MatchOver { best_of, sets }
        } else if self.set_at(score) == FinalSet::MatchTiebreak && games != [0, 0] {
            ScoreFault::GamesInMatchTiebreak
        } else if self.set().is_over(games) || self.tiebreak_level(score).is_some_and(is_past) {
            ScoreFault::SetOver(games[0], games[1])
        } else if !game.is_over(points) {
            let (games, points) = (self.shortened_games(score), shortened(points, game.goal - 1));
            return Ok(Score { games, points, ..score });
        } else if self.tiebreak(score).is_some() {
            ScoreFault::TiebreakOver(points[0], points[1])
        } else if self.no_ad {
            ScoreFault::AdvantageWithNoAd
        } else {
            ScoreFault::GameOver(points[0], points[1])
        })
    }
}
