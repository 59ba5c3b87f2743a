//! Absorbing Markov chains.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

use super::Wide;

/// The states that a random process can reach before it ends, and the moves between them.
pub(crate) struct Chain<S> {
    /// In the order of a breadth-first walk, so the start comes first.
    states: Vec<S>,
    rows: Vec<Transitions>,
}

#[derive(Clone, Default)]
struct Transitions {
    moves: Vec<(usize, Wide)>,
    end: Wide,
}

impl<S: Copy + Eq + Hash> Chain<S> {
    /// `moves` gives each next state, or `None` for the end, with its probability.
    pub fn explore<M>(start: S, mut moves: impl FnMut(S) -> M) -> Self
    where
        M: IntoIterator<Item = (Option<S>, f64)>,
    {
        let mut numbers = HashMap::from([(start, 0)]);
        let (mut states, mut rows) = (vec![start], Vec::new());
        while let Some(&state) = states.get(rows.len()) {
            let mut row = Transitions::default();
            for (next, chance) in moves(state).into_iter().filter(|&(_, chance)| chance > 0.0) {
                let chance = Wide::from(chance);
                let Some(next) = next else {
                    row.end += chance;
                    continue;
                };
                let number = numbers.entry(next).or_insert_with(|| {
                    states.push(next);
                    states.len() - 1
                });
                row.moves.push((*number, chance));
            }
            rows.push(row);
        }
        Chain { states, rows }
    }

    /// The fewest moves from the start to the end. If the process may not end, the error has the
    /// states from which it never does.
    pub fn fewest_steps(&self) -> Result<usize, Vec<S>> {
        let sources = self.sources();
        let mut distances = vec![None; self.rows.len()];
        let ending = (0..self.rows.len()).filter(|&state| !self.rows[state].end.is_zero());
        let mut queue: VecDeque<_> = ending.map(|state| (state, 1)).collect();
        while let Some((state, distance)) = queue.pop_front() {
            if distances[state].is_none() {
                distances[state] = Some(distance);
                queue.extend(sources[state].iter().map(|&source| (source, distance + 1)));
            }
        }
        let trapped = self.states.iter().zip(&distances).filter(|(_, distance)| distance.is_none());
        let traps = Vec::from_iter(trapped.map(|(&state, _)| state));
        distances[0].filter(|_| traps.is_empty()).ok_or(traps)
    }

    fn sources(&self) -> Vec<Vec<usize>> {
        let mut sources = vec![Vec::new(); self.rows.len()];
        for (from, row) in self.rows.iter().enumerate() {
            row.moves.iter().for_each(|&(to, _)| sources[to].push(from));
        }
        sources
    }
}

/// The plain twin of the games' own ways to their means.
#[cfg(test)]
impl<S: Copy + Eq + Hash> Chain<S> {
    /// How often each state is visited on average, or `None` if the process may not end.
    ///
    /// States are removed from the last, and moves into each are led on to where it leads. This is
    /// the elimination of Grassmann, Taksar and Heyman: it never subtracts, so a loop that is left
    /// once in 10^20 rounds costs no precision. Nor does one left once in 10^400, as numbers are wide.
    pub fn visits(mut self) -> Option<Vec<(S, Wide)>> {
        let mut sources = self.sources();
        let mut entries = vec![Vec::new(); self.rows.len()];
        let mut leaving = vec![Wide::default(); self.rows.len()];
        for state in (0..self.rows.len()).rev() {
            let mut row = std::mem::take(&mut self.rows[state]);
            row.take(state);
            leaving[state] = row.end + row.moves.iter().map(|&(_, chance)| chance).sum();
            if leaving[state].is_zero() {
                return None;
            }
            for from in std::mem::take(&mut sources[state]).into_iter().filter(|&s| s < state) {
                let share = self.rows[from].take(state) / leaving[state];
                entries[state].push((from, share));
                self.rows[from].end += share * row.end;
                for &(to, chance) in &row.moves {
                    if self.rows[from].add(to, share * chance) {
                        sources[to].push(from);
                    }
                }
            }
        }
        let mut visits = vec![Wide::from(1.0) / leaving[0]];
        for entries in &entries[1..] {
            visits.push(entries.iter().map(|&(from, share)| visits[from] * share).sum());
        }
        Some(self.states.into_iter().zip(visits).collect())
    }
}

#[cfg(test)]
impl Transitions {
    /// Removes the moves to a state, and gives their probability.
    fn take(&mut self, state: usize) -> Wide {
        self.moves.extract_if(.., |(to, _)| *to == state).map(|(_, chance)| chance).sum()
    }

    /// Adds to the probability of a move, and says whether the move is new.
    fn add(&mut self, state: usize, chance: Wide) -> bool {
        let known = self.moves.iter_mut().find(|(to, _)| *to == state);
        let is_new = known.map(|(_, sum)| *sum += chance).is_none();
        if is_new {
            self.moves.push((state, chance));
        }
        is_new
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::prob::assert_close;

    #[test]
    fn a_fair_gambler_lasts_the_product_of_the_two_purses() {
        let playing = |purse: i32| (0 < purse && purse < 10).then_some(purse);
        let chain = Chain::explore(3, |purse| [1, -1].map(|won| (playing(purse + won), 0.5)));
        assert_eq!(chain.fewest_steps(), Ok(3));
        assert_close(chain.visits().unwrap().iter().map(|(_, visits)| visits.to_f64()).sum(), 21.0);
    }

    #[test]
    fn a_loop_that_is_hardly_ever_left_keeps_its_precision() {
        let chain = Chain::explore(false, |side| [(Some(!side), 1.0), (None, 1e-30)]);
        assert_close(chain.visits().unwrap()[1].1.to_f64(), 5e29);
    }

    #[test]
    fn a_trap_is_named_and_has_no_mean() {
        let moves = |state| [((state > 0).then_some(2), 0.5), (Some(1), 0.5), (Some(7), 0.0)];
        let chain = Chain::explore(0, moves);
        assert_eq!(chain.fewest_steps(), Err(vec![1, 2]));
        assert!(chain.visits().is_none());
    }
}
