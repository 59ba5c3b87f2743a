//! The rules of scoring.

use super::TennisError;

/// One of the two players. Pairs of numbers have A's first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
}

/// How the deciding set is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum FinalSet {
    /// Like the other sets: a tiebreak to 7 at 6-6.
    #[default]
    Tiebreak,
    /// A tiebreak to 10 at 6-6.
    Tiebreak10,
    /// On until one player is two games clear.
    Advantage,
    /// A tiebreak to 10 in place of the set. It counts as one game.
    MatchTiebreak,
}

/// The format of a match. The default is best of three, with deuce and tiebreaks to 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// The most sets: 1, 3 or 5.
    pub best_of: u32,
    /// How the deciding set is played.
    pub final_set: FinalSet,
    /// Whether one point decides a game at 40-40.
    pub no_ad: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Rules { best_of: 3, final_set: FinalSet::Tiebreak, no_ad: false }
    }
}

/// The score before a point. The default is the start of a match, with A to serve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
struct Race {
    goal: u32,
    margin: u32,
}

const SET: Race = Race { goal: 6, margin: 2 };

impl Race {
    fn is_over(self, [a, b]: [u32; 2]) -> bool {
        a.max(b) >= self.goal && a.abs_diff(b) >= self.margin
    }
}

/// Takes the same even number off both sides of a long level score, down to no less than `floor`.
/// That changes neither the odds nor whose turn it is to serve, and leaves finitely many scores.
fn shortened([a, b]: [u32; 2], floor: u32) -> [u32; 2] {
    let excess = a.min(b).saturating_sub(floor) / 2 * 2;
    [a - excess, b - excess]
}

impl Rules {
    /// How the set at this score is played.
    pub(super) fn set_at(&self, score: Score) -> FinalSet {
        if score.sets == [self.best_of / 2; 2] { self.final_set } else { FinalSet::Tiebreak }
    }

    /// The points that win the tiebreak, if one is being played.
    pub(super) fn tiebreak_at(&self, score: Score) -> Option<u32> {
        match (self.set_at(score), score.games) {
            (FinalSet::MatchTiebreak, _) | (FinalSet::Tiebreak10, [6, 6]) => Some(10),
            (FinalSet::Tiebreak, [6, 6]) => Some(7),
            _ => None,
        }
    }

    fn game_at(&self, score: Score) -> Race {
        match self.tiebreak_at(score) {
            Some(goal) => Race { goal, margin: 2 },
            None => Race { goal: 4, margin: if self.no_ad { 1 } else { 2 } },
        }
    }

    /// The score after a point, and what the point ended.
    pub(super) fn play(&self, mut score: Score, winner: Player) -> (Score, Unit) {
        let (game, in_tiebreak) = (self.game_at(score), self.tiebreak_at(score).is_some());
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
        if !in_tiebreak && !SET.is_over(score.games) {
            score.games = shortened(score.games, SET.goal);
            return (score, Unit::Game);
        }
        score.games = [0, 0];
        score.sets[winner as usize] += 1;
        (
            score,
            if score.sets[winner as usize] > self.best_of / 2 { Unit::Match } else { Unit::Set },
        )
    }

    /// Refuses a score at which no point of such a match is played.
    pub(super) fn checked(&self, score: Score) -> Result<Score, TennisError> {
        let Score { sets, games, points, .. } = score;
        let (set, game, best_of) = (self.set_at(score), self.game_at(score), self.best_of);
        let show = |[a, b]: [u32; 2]| format!("{a}-{b}");
        let too_long = set != FinalSet::Advantage && games[0].max(games[1]) > SET.goal;
        let problem = if sets[0].max(sets[1]) > best_of / 2 {
            format!(
                "a match of best of {best_of} is over by {} in sets; check --best-of",
                show(sets)
            )
        } else if set == FinalSet::MatchTiebreak && games != [0, 0] {
            "a match tiebreak has no games; give its score with --points".to_owned()
        } else if SET.is_over(games) || too_long {
            format!("this set is over by {} in games; count it in --sets", show(games))
        } else if !game.is_over(points) {
            let (games, points) = (shortened(games, SET.goal), shortened(points, game.goal - 1));
            return Ok(Score { games, points, ..score });
        } else if self.tiebreak_at(score).is_some() {
            format!("this tiebreak is over by {}; count it in --sets", show(points))
        } else if self.no_ad {
            "with --no-ad the point at 40-40 ends the game; count it in --games".to_owned()
        } else {
            format!("a game is over by {} in points; count it in --games", show(points))
        };
        Err(TennisError::Impossible(problem))
    }
}
