//! What a proof knows of the pairs or triples so far, and the lines that it writes about them.

use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock};

use super::{Finding, Journal};
use crate::parallel::lock;
use crate::play::fixed::{Column, Field, Standings};
use crate::play::search::{Cost, Outcome};
use crate::play::shortlist::in_rank_order;
use crate::play::{PlayError, RankedOpening};
use crate::words::Word;

pub(super) struct Board<'a> {
    field: &'a Field<'a>,
    top: usize,
    journal: &'a Journal,
    record: &'a (dyn Fn(&str) + Sync),
    state: Mutex<State>,
    refutation: OnceLock<PlayError>,
}

struct State {
    /// The best `top` openings that this run has solved, by their chosen words in order of play.
    leaders: BTreeMap<(Cost, Vec<Word>), Outcome>,
    /// By lead: the least cost of its solved openings.
    cheapest: Vec<Cost>,
    /// By lead: whether this run has been through all its openings.
    is_closed: Vec<bool>,
}

impl<'a> Board<'a> {
    pub fn new(
        field: &'a Field<'a>,
        top: usize,
        journal: &'a Journal,
        record: &'a (dyn Fn(&str) + Sync),
    ) -> Self {
        let state = Mutex::new(State {
            leaders: BTreeMap::new(),
            cheapest: vec![Cost::UNLIMITED; field.choices],
            is_closed: vec![false; field.choices],
        });
        Board { field, top, journal, record, state, refutation: OnceLock::new() }
    }

    /// What the journal says that every opening of the lead costs at least.
    pub fn journal_floor(&self, lead: Column) -> Option<Cost> {
        self.journal.finding(&[self.field.word(lead)]).map(Finding::floor)
    }

    /// Whether the journal alone rules out the lead's openings. It never does for a lead of the
    /// top, so those are always searched again, and no line depends on another.
    pub fn rests_on_journal(&self, lead: Column) -> bool {
        let is_closed = lock(&self.state).is_closed[lead];
        !is_closed && self.journal_floor(lead).is_some_and(|floor| floor >= self.limit())
    }

    pub fn is_open(&self, lead: Column) -> bool {
        let is_closed = lock(&self.state).is_closed[lead];
        !is_closed && !self.rests_on_journal(lead)
    }

    /// Every opening of the lead has been solved, or costs at least a limit that once held.
    pub fn close(&self, lead: Column) {
        let (limit, mut state) = (self.limit(), lock(&self.state));
        state.is_closed[lead] = true;
        let floor = limit.min(state.cheapest[lead]);
        if self.journal_floor(lead).is_none_or(|known| known < floor) && !self.is_refuted() {
            (self.record)(&self.journal.line(&[self.field.word(lead)], Finding::AtLeast(floor)));
        }
    }

    pub fn is_refuted(&self) -> bool {
        self.refutation.get().is_some()
    }

    /// Fails if a line of the journal has turned out false.
    pub fn rows(&self) -> Result<Vec<RankedOpening>, PlayError> {
        let row = |((_, words), outcome): (&(Cost, Vec<Word>), &Outcome)| {
            RankedOpening::of([self.field.given, words].concat(), outcome)
        };
        let rows = lock(&self.state).leaders.iter().map(row).collect();
        self.refutation.get().cloned().map_or(Ok(in_rank_order(rows)), Err)
    }

    fn check(&self, lead: Column, words: &[Word], cost: Cost) -> Result<(), PlayError> {
        self.journal.check(&[self.field.word(lead)], cost)?;
        match self.journal.finding(words) {
            Some(Finding::Exact(known)) if known.cost != cost => Err(self.journal.refuted(words)),
            _ => Ok(()),
        }
    }
}

impl Standings for Board<'_> {
    /// Ties with the last of the top are solved too, so the rows do not depend on the order of work.
    fn limit(&self) -> Cost {
        let leaders = &lock(&self.state).leaders;
        let last = leaders.last_key_value().filter(|_| leaders.len() == self.top);
        last.map_or(Cost::UNLIMITED, |((cost, _), _)| cost.next())
    }

    fn add(&self, columns: &[Column], outcome: Outcome) {
        let lead = columns.iter().copied().fold(Column::MAX, Column::min);
        let key = (outcome.cost, self.field.in_cheapest_order(columns));
        if let Err(error) = self.check(lead, &key.1, outcome.cost) {
            _ = self.refutation.set(error);
            return;
        }
        let mut state = lock(&self.state);
        state.cheapest[lead] = state.cheapest[lead].min(outcome.cost);
        let is_new = state.leaders.insert(key.clone(), outcome).is_none();
        if state.leaders.len() > self.top {
            state.leaders.pop_last();
        }
        let is_written = matches!(self.journal.finding(&key.1), Some(Finding::Exact(_)));
        if is_new && state.leaders.contains_key(&key) && !is_written && !self.is_refuted() {
            (self.record)(&self.journal.line(&key.1, Finding::Exact(outcome)));
        }
    }
}
