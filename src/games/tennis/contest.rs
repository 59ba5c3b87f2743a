//! The odds of a game, a set or a match from those of its points, games or sets.
//!
//! A game that starts at 0-0 has the same odds wherever it stands in the match, and so has a set.
//! So each kind is solved once, and the next level up uses it as a single step.

use std::cell::OnceCell;

use super::{FinalSet, Player, Rules, Score};
use crate::prob::Wide;

/// Who wins a point, a game, a set or a match, and how long it is on average.
#[derive(Clone, Copy, Default)]
pub(super) struct Stretch {
    pub won: [Wide; 2],
    pub points: Wide,
    pub games: Wide,
    pub sets: Wide,
}

/// A stretch with the chance of each of its final scores.
#[derive(Clone, Default)]
pub(super) struct Course {
    pub whole: Stretch,
    pub ends: Vec<([u32; 2], Wide)>,
}

impl Stretch {
    /// Dividing by the whole, which is 1 but for rounding, keeps a certain win exactly 1.
    pub fn share_of_a(&self) -> f64 {
        (self.won[0] / (self.won[0] + self.won[1])).to_f64()
    }
}

impl Course {
    /// Counts the length of a part that is played so many times on average.
    fn play(&mut self, part: &Stretch, times: Wide) {
        self.whole.points += times * part.points;
        self.whole.games += times * part.games;
        self.whole.sets += times * part.sets;
    }

    fn end(&mut self, score: [u32; 2], chance: Wide) {
        if !chance.is_zero() {
            self.whole.won[usize::from(score[1] > score[0])] += chance;
            self.ends.push((score, chance));
        }
    }

    /// Follows a game or a set from a score to its end. `part` gives the point or game that is played
    /// at a score. From `deuce`-all on, it goes on until one player wins two parts in a row.
    ///
    /// Like everything here, it gives `None` if play may go on for ever. Nothing is subtracted, so
    /// chances near 0 or 1 keep their precision.
    fn of(
        from: [u32; 2],
        is_over: &dyn Fn([u32; 2]) -> bool,
        deuce: u32,
        part: &dyn Fn([u32; 2]) -> Option<Stretch>,
    ) -> Option<Course> {
        let (mut course, mut scores, mut next) =
            (Course::default(), vec![(from, Wide::from(1.0))], Vec::new());
        while !scores.is_empty() {
            for (score @ [a, b], chance) in scores.drain(..).filter(|(_, chance)| !chance.is_zero())
            {
                if is_over(score) {
                    course.end(score, chance);
                } else if a == b && a >= deuce && score != from {
                    // The first part may be under way, and so unlike the later ones.
                    course.play_from_deuce(a, chance, [part(score)?, part([a + 1, b])?])?;
                } else {
                    let part = part(score)?;
                    course.play(&part, chance);
                    // The scores are in order from A's worst, so equal ones are neighbours.
                    match next.last_mut() {
                        Some((last, sum)) if *last == [a, b + 1] => *sum += chance * part.won[1],
                        _ => next.push(([a, b + 1], chance * part.won[1])),
                    }
                    next.push(([a + 1, b], chance * part.won[0]));
                }
            }
            std::mem::swap(&mut scores, &mut next);
        }
        Some(course)
    }

    /// Pairs of parts are played until one player wins both. Every pair has the same two servers.
    fn play_from_deuce(&mut self, level: u32, chance: Wide, pair: [Stretch; 2]) -> Option<()> {
        let [by_a, by_b] = [0, 1].map(|player| pair[0].won[player] * pair[1].won[player]);
        let pairs = chance / Some(by_a + by_b).filter(|decides| !decides.is_zero())?;
        pair.iter().for_each(|part| self.play(part, pairs));
        self.end([level + 2, level], pairs * by_a);
        self.end([level, level + 2], pairs * by_b);
        Some(())
    }
}

/// The odds of two players under some rules, with the games and sets that have been solved.
pub(super) struct Solver {
    serve: [f64; 2],
    rules: Rules,
    /// From 0-0, by server: a game, a tiebreak, and the tiebreak of the deciding set.
    games: [[OnceCell<Option<Stretch>>; 2]; 3],
    /// From 0-0, by server: a set, and the deciding set.
    sets: [[OnceCell<Option<Course>>; 2]; 2],
}

impl Solver {
    pub fn new(serve: [f64; 2], rules: Rules) -> Self {
        Solver { serve, rules, games: Default::default(), sets: Default::default() }
    }

    /// The rest of the current game or tiebreak.
    pub fn game(&self, from: Score) -> Option<Stretch> {
        let (game, first_server) = (self.rules.game_at(from), self.first_server(from));
        let in_tiebreak = self.rules.tiebreak(from).is_some();
        let point = |[a, b]: [u32; 2]| {
            let server = first_server.after(if in_tiebreak { (a + b).div_ceil(2) } else { 0 });
            let held = self.serve[server as usize];
            let won = if server == Player::A { [held, 1.0 - held] } else { [1.0 - held, held] };
            Some(Stretch { won: won.map(Wide::from), points: 1.0.into(), ..Stretch::default() })
        };
        let deuce = if game.two_clear { game.goal - 1 } else { u32::MAX };
        let course = Course::of(from.points, &|points| game.is_over(points), deuce, &point)?;
        Some(Stretch { games: 1.0.into(), ..course.whole })
    }

    /// The rest of the current set.
    pub fn set(&self, from: Score) -> Option<Course> {
        let (set, first_server) = (self.rules.set(), self.first_server(from));
        let game = |games: [u32; 2]| {
            if games == from.games {
                return self.game(from);
            }
            let server = first_server.after(games_between(from.games, games));
            let start = Score { games, points: [0, 0], server, ..from };
            let is_deciding = self.rules.is_deciding(start);
            let kind = self.rules.tiebreak(start).map_or(0, |_| 1 + usize::from(is_deciding));
            *self.games[kind][server as usize].get_or_init(|| self.game(start))
        };
        let tiebreak = self.rules.tiebreak_level(from);
        let is_over = |games: [u32; 2]| {
            set.is_over(games) || tiebreak.is_some_and(|level| games[0].max(games[1]) > level)
        };
        let deuce =
            if self.rules.set_at(from) == FinalSet::Advantage { set.goal } else { u32::MAX };
        let mut course = Course::of(from.games, &is_over, deuce, &game)?;
        course.whole.sets = 1.0.into();
        Some(course)
    }

    /// The rest of the match. A set passes the serve on if it has an odd number of games.
    pub fn whole_match(&self, from: Score) -> Option<Course> {
        let (mut course, most) = (Course::default(), self.rules.best_of / 2);
        // By A's sets, B's sets, and who serves first in the next set.
        let mut chances = [[[Wide::default(); 2]; 4]; 4];
        let mut start = Some((from, self.set(from)?));
        for sets @ [a, b] in (0..16).map(|cell| [cell / 4, cell % 4]) {
            let [by_a, by_b] = chances[a as usize][b as usize];
            if a.max(b) > most {
                course.end(sets, by_a + by_b);
                continue;
            }
            let mut play = |from: Score, set: &Course, chance: Wide| {
                course.play(&set.whole, chance);
                for &(games, ending) in &set.ends {
                    let server = self.first_server(from).after(games_between(from.games, games));
                    let [a, b] = if games[0] > games[1] { [a + 1, b] } else { [a, b + 1] };
                    chances[a as usize][b as usize][server as usize] += chance * ending;
                }
            };
            if let Some((from, set)) = start.take_if(|(from, _)| from.sets == sets) {
                play(from, &set, 1.0.into());
            }
            for (server, chance) in [(Player::A, by_a), (Player::B, by_b)] {
                if !chance.is_zero() {
                    let from = Score { sets, server, ..Score::default() };
                    let set =
                        &self.sets[usize::from(self.rules.is_deciding(from))][server as usize];
                    play(from, set.get_or_init(|| self.set(from)).as_ref()?, chance);
                }
            }
        }
        Some(course)
    }

    /// Who served the first point of the current game or tiebreak.
    fn first_server(&self, score: Score) -> Player {
        let [a, b] = score.points;
        score.server.after(self.rules.tiebreak(score).map_or(0, |_| (a + b).div_ceil(2)))
    }
}

fn games_between(earlier: [u32; 2], later: [u32; 2]) -> u32 {
    later[0] + later[1] - earlier[0] - earlier[1]
}
