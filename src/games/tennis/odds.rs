//! A match as a Markov chain over its scores. Every figure is a sum over the points that may be
//! played, each weighted by how often it is played on average.

use std::collections::BTreeMap;

use super::score::Unit;
use super::{FinalSet, Hold, Player, Rules, Score, TennisError};
use crate::prob::{Chain, Wide};

/// Two players and the rules. Points are independent, and only the serve changes their odds.
#[derive(Clone, Copy, Debug)]
pub struct Match {
    pub(super) serve: [f64; 2],
    pub(super) rules: Rules,
}

/// What is to be expected from a score on.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Outlook {
    /// The chance that A wins the match.
    pub win: f64,
    /// The chance that A wins the current set.
    pub set: f64,
    /// The chance that A wins the current game or tiebreak.
    pub game: f64,
    /// The points still to play. Like the games, they are infinite if they pass 10^308.
    pub expected_points: f64,
    /// The games still to play, with the current one. A tiebreak is one game.
    pub expected_games: f64,
    /// The sets still to play, with the current one.
    pub expected_sets: f64,
    /// How the current set ends, in games, from A's best result to A's worst.
    pub set_scores: Vec<FinalScore>,
    /// How the match ends, in sets, in the same order.
    pub match_scores: Vec<FinalScore>,
}

/// One way for a set or match to end.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct FinalScore {
    /// What A and B have won.
    pub score: [u32; 2],
    /// Whether this stands also for all longer scores of an advantage set.
    pub or_longer: bool,
    /// Its chance.
    pub probability: f64,
}

/// A point with its winner, and how often that happens on average.
struct Point {
    before: Score,
    winner: Player,
    ends: Unit,
    times: f64,
}

impl Match {
    /// A match in which A and B win these shares of the points on their own serve.
    pub fn new(serve: [f64; 2], rules: Rules) -> Result<Self, TennisError> {
        if let Some(&chance) = serve.iter().find(|chance| !(0.0..=1.0).contains(*chance)) {
            return Err(TennisError::NotAProbability(chance));
        }
        rules.check()?;
        Ok(Match { serve, rules })
    }

    /// The chances that a player wins a service game.
    pub fn hold(&self, server: Player) -> Hold {
        Hold::new(self.serve[server as usize], self.rules.no_ad)
    }

    /// The chance that A wins a tiebreak to 7, whoever serves first. `None` if it never ends.
    pub fn tiebreak(&self) -> Option<f64> {
        let ordinary = Match { rules: Rules::default(), ..*self };
        ordinary.chance(Score { games: [6, 6], ..Score::default() }, Unit::Game).ok()
    }

    /// The exact odds and the expected length from this score on.
    pub fn outlook(&self, from: Score) -> Result<Outlook, TennisError> {
        let start = self.rules.checked(from)?;
        let (in_match, in_set) = (self.points(start, Unit::Match)?, self.points(start, Unit::Set)?);
        let count = |unit| ending(&in_match, unit).map(|point| point.times).sum();
        let set_games = self.rules.set_games;
        let set_scores = if self.rules.set_at(from) == FinalSet::Advantage {
            // Such a set may go on for ever, so all its long scores count as 8-6.
            let mut scores = tally(&in_set, Unit::Set, |score| score.games, set_games);
            lengthen(&mut scores, from.games, set_games);
            scores
        } else {
            tally(&in_set, Unit::Set, |score| score.games, u32::MAX)
        };
        Ok(Outlook {
            win: share_of_a(&in_match, Unit::Match),
            set: share_of_a(&in_set, Unit::Set),
            game: self.chance(start, Unit::Game)?,
            expected_points: count(Unit::Point),
            expected_games: count(Unit::Game),
            expected_sets: count(Unit::Set),
            set_scores,
            match_scores: tally(&in_match, Unit::Match, |score| score.sets, u32::MAX),
        })
    }

    /// The importance of the next point: A's chance of the match if A wins it, less that if A loses
    /// it. It is the same for B. `None` if one of the two leads to a match that never ends.
    pub fn importance(&self, at: Score) -> Result<Option<f64>, TennisError> {
        let score = self.rules.checked(at)?;
        let [won, lost] =
            [Player::A, Player::B].map(|winner| match self.rules.play(score, winner) {
                (_, Unit::Match) => Some(f64::from(winner == Player::A)),
                (next, _) => self.chance(next, Unit::Match).ok(),
            });
        Ok(won.zip(lost).map(|(won, lost)| (won - lost).max(0.0)))
    }

    fn chance(&self, start: Score, unit: Unit) -> Result<f64, TennisError> {
        Ok(share_of_a(&self.points(start, unit)?, unit))
    }

    /// Every point that may be played before the current game, set or match is over.
    fn points(&self, start: Score, until: Unit) -> Result<Vec<Point>, TennisError> {
        let winners = |score: Score| {
            let held = self.serve[score.server as usize];
            [(score.server, held), (score.server.other(), 1.0 - held)]
        };
        let chain = Chain::explore(start, |score| {
            winners(score).map(|(winner, chance)| {
                let (next, ends) = self.rules.play(score, winner);
                ((ends < until).then_some(next), chance)
            })
        });
        let visits = chain.visits().ok_or(TennisError::NeverEnds)?;
        let points = visits.into_iter().flat_map(|(before, visits)| {
            winners(before).map(|(winner, chance)| {
                let (_, ends) = self.rules.play(before, winner);
                Point { before, winner, ends, times: (visits * Wide::from(chance)).to_f64() }
            })
        });
        Ok(points.filter(|point| point.times > 0.0).collect())
    }
}

fn ending(points: &[Point], unit: Unit) -> impl Iterator<Item = &Point> {
    points.iter().filter(move |point| point.ends >= unit)
}

/// Dividing by the whole, which is 1 but for rounding, keeps a certain win exactly 1.
fn share_of_a(points: &[Point], unit: Unit) -> f64 {
    let mut won = [0.0; 2];
    ending(points, unit).for_each(|point| won[point.winner as usize] += point.times);
    won[0] / (won[0] + won[1])
}

/// A score in which the loser has more than `most` counts as the one with that many.
fn tally(points: &[Point], unit: Unit, part: fn(Score) -> [u32; 2], most: u32) -> Vec<FinalScore> {
    let mut chances = BTreeMap::<[u32; 2], f64>::new();
    for point in ending(points, unit) {
        let mut score = part(point.before);
        score[point.winner as usize] += 1;
        let excess = score[0].min(score[1]).saturating_sub(most);
        *chances.entry(score.map(|won| won - excess)).or_default() += point.times;
    }
    let entry = |(score, chance)| FinalScore {
        score,
        or_longer: false,
        probability: f64::min(chance, 1.0),
    };
    let mut scores: Vec<_> = chances.into_iter().map(entry).collect();
    scores.sort_by_key(
        |&FinalScore { score: [a, b], .. }| {
            if a > b { (0, i64::from(b)) } else { (1, -i64::from(a)) }
        },
    );
    scores
}

/// Names the long scores of an advantage set by the shortest that can still come.
fn lengthen(scores: &mut [FinalScore], games: [u32; 2], set_games: u32) {
    for end in scores.iter_mut().filter(|end| end.score.contains(&(set_games + 2))) {
        let loser = usize::from(end.score[0] > end.score[1]);
        let played = games[loser].saturating_sub(set_games);
        end.score = end.score.map(|won| won.saturating_add(played));
        end.or_longer = true;
    }
}
