//! The openings that the search has found, and the score that another has to reach.

use std::ops::ControlFlow;

use super::super::Task;
use super::super::leaderboard::Leaderboard;
use super::cover::Cover;
use super::meter::Meter;
use crate::search::{Found, Members, Scored};

/// Once this many openings have tied for the last place, only better ones are sought. Until then
/// the alphabetically first are kept.
pub const TIES_COMPARED: usize = 100;
/// An offer takes about as long as a look at so many items.
const WORK_PER_OFFER: usize = 32;

pub struct Incumbents<'a> {
    meter: &'a Meter<'a>,
    pub distinct: bool,
    board: Leaderboard<'a>,
    /// The merit of the last place, or 0 while a place is free.
    floor: i32,
    ties: usize,
    most_ties: usize,
}

impl<'a> Incumbents<'a> {
    pub fn new(task: &'a Task, seeds: Vec<Scored>, meter: &'a Meter) -> Self {
        let mut incumbents = Incumbents {
            meter,
            distinct: task.distinct,
            board: Leaderboard::new(task),
            floor: 0,
            ties: 0,
            most_ties: TIES_COMPARED,
        };
        for seed in seeds {
            incumbents.offer(Scored { members: seed.members.sorted(), ..seed });
        }
        incumbents
    }

    /// The least score that is still of interest.
    pub fn need(&self) -> i32 {
        self.floor + i32::from(self.ties >= self.most_ties)
    }

    /// From now on, a full board takes only better openings.
    pub fn stop_comparing_ties(&mut self) {
        self.most_ties = 1;
    }

    /// Offers the openings that take a word from each of the classes.
    pub fn offer_classes(&mut self, cover: &Cover, classes: Members, score: i32) {
        let _ = self.offer_completions(cover, &classes.sorted(), Members::default(), 0, score);
    }

    /// The first class gives a word from place `from` on: a class that is taken twice gives its
    /// words in order.
    fn offer_completions(
        &mut self,
        cover: &Cover,
        classes: &[u32],
        chosen: Members,
        from: usize,
        score: i32,
    ) -> ControlFlow<()> {
        let Some((&class, later)) = classes.split_first() else {
            self.offer(Scored { merit: score.into(), members: chosen.sorted() });
            self.meter.spend(WORK_PER_OFFER)?;
            let is_enough = self.distinct || score < self.need();
            return if is_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        };
        for (place, &member) in cover.members(class).iter().enumerate().skip(from) {
            let from = if later.first() == Some(&class) { place + 1 } else { 0 };
            self.offer_completions(cover, later, chosen.and(member), from, score)?;
        }
        ControlFlow::Continue(())
    }

    fn offer(&mut self, entry: Scored) {
        self.board.offer(entry);
        let Some(last) = self.board.last_merit() else { return };
        if last as i32 > self.floor {
            (self.floor, self.ties) = (last as i32, 0);
        }
        self.ties += usize::from(entry.merit == i64::from(last));
    }

    /// A search that was stopped has seen all openings above its `ceiling`.
    pub fn into_found(self, ceiling: Option<i32>) -> Found {
        Found::exact(self.board.into_vec(), ceiling.map(i64::from))
    }
}
