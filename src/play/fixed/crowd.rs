//! Bounds the large groups of many openings that differ only in their last words.
//!
//! All those groups are parts of the groups of the prefix. So one scan of a group of the prefix
//! bounds every part of it, and the two-ply bound scans hundreds of parts at once.

use std::ops::Range;

use super::{Examiner, Field, LastWord, Prefix};
use crate::kernel::play::{Runs, part_masses};
use crate::play::search::{Candidate, Cost, Decision, Pool, Position, Search, TwoPlyBound};

/// A group is scanned as a whole if it is so many times the size of a large part.
const WHOLE_FACTOR: usize = 4;
/// And if there are so many openings to pay for that.
const WHOLE_FROM: usize = 4;

pub(super) struct Crowd<'a> {
    field: &'a Field<'a>,
    search: &'a Search<'a>,
    pool: &'a Pool<'a>,
    /// The guesses within the limit after the opening.
    left: usize,
    prefix: &'a Prefix,
    /// Each with its gain: what the groups that were bounded here add to its floor.
    open: Vec<(LastWord, Cost)>,
    limit: Cost,
}

/// What the scan of a group of the prefix says about its parts.
#[derive(Clone, Copy)]
pub(super) struct Ceiling {
    /// No guess leaves more of its weight than this at the heads of groups.
    heads: u32,
    /// Smaller parts are bounded in other ways.
    large: usize,
}

impl<'a> Crowd<'a> {
    pub fn new(
        examiner: &Examiner<'a>,
        prefix: &'a Prefix,
        words: &[LastWord],
        limit: Cost,
    ) -> Self {
        let Examiner { field, search, pool, left, .. } = *examiner;
        let open = words.iter().map(|&word| (word, Cost::default())).collect();
        Crowd { field, search, pool, left, prefix, open, limit }
    }

    /// Counts the groups of at least this size: by their weight alone, and then by scans.
    pub fn raise_by_large_groups(&mut self, large: usize) {
        let (Field { table, weights, control, .. }, mut ceilings) = (self.field, Vec::new());
        for group in self.prefix.groups.iter().take_while(|it| it.len() >= WHOLE_FACTOR * large) {
            if self.open.len() < WHOLE_FROM || control.is_stopped() {
                break;
            }
            let runs = [Runs::new([group].into_iter(), weights)];
            let heads = self.field.weight(group) - table.fewest_repeats(control.simd(), &runs)[0];
            control.count_work(group.len() * (table.blocks() + self.open.len()));
            let ceiling = Ceiling { heads, large };
            for (word, gain) in &mut self.open {
                *gain = *gain + ceiling.gain(self.field, group, *word, self.left);
            }
            self.drop_ruled_out();
            ceilings.push(ceiling);
        }
        self.raise_by_two_plies(large..usize::MAX, &ceilings);
    }

    /// Counts the groups of these sizes while the openings are many. That takes the place of the
    /// ceilings of the first groups of the prefix.
    pub fn raise_by_two_plies(&mut self, sizes: Range<usize>, ceilings: &[Ceiling]) {
        let Crowd { field, search, pool, left, prefix, limit, .. } = *self;
        let groups = prefix.groups.iter().take_while(|group| group.len() > sizes.start);
        for (index, group) in groups.enumerate() {
            let is_crowded = self.open.len() >= field.options.thresholds.two_ply_openings;
            if !is_crowded || field.control.is_stopped() {
                return;
            }
            let candidate = |&(word, gain): &(LastWord, Cost)| {
                let counted = ceilings.get(index).map(|it| it.gain(field, group, word, left));
                let floor = word.floor + gain - counted.unwrap_or_default();
                Candidate { guess: field.id(word.column), floor }
            };
            let mut candidates = Vec::from_iter(self.open.iter().map(candidate));
            let answers = &field.answers_of(group);
            let own = search.own_pool(Position { answers, left: left + 1, pool, last: None });
            let pool = own.as_ref().unwrap_or(pool);
            let decision = Decision::new(field.lexicon, answers, pool, left + 1);
            if let Some(bound) = TwoPlyBound::new(search, decision) {
                bound.raise_others(&mut candidates, limit, sizes.clone());
            }
            for ((word, gain), raised) in self.open.iter_mut().zip(candidates) {
                *gain = raised.floor - word.floor;
            }
            self.drop_ruled_out();
        }
    }

    /// Keeps the words whose floors `raise` leaves below the limit that it is given.
    pub fn retain(&mut self, mut raise: impl FnMut(&mut LastWord, Cost) -> bool) {
        self.open.retain_mut(|(word, gain)| raise(word, self.limit - *gain));
    }

    /// The words that are left. Their floors do not hold the gains.
    pub fn into_words(self) -> Vec<LastWord> {
        self.open.into_iter().map(|(word, _)| word).collect()
    }

    fn drop_ruled_out(&mut self) {
        self.open.retain(|&(word, gain)| word.floor + gain < self.limit);
    }
}

impl Ceiling {
    /// What the large parts that the word makes of the group cost beyond their floors.
    fn gain(self, field: &Field, group: &[u16], word: LastWord, left: usize) -> Cost {
        let parts = part_masses(group, field.table.labels(word.column), &field.weights);
        let beyond = |(size, weight): (usize, u32)| {
            u32::from(size >= self.large) * weight.saturating_sub(self.heads)
        };
        Cost::at_least(0, parts.map(beyond).sum(), 0, left)
    }
}
