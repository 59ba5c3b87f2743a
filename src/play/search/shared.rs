//! What the threads of a search share: the rules, the caches, and how positions get their pools.

use std::sync::OnceLock;

use super::breadth::Breadth;
use super::cost::Cost;
use super::key::{Key, KeyPart};
use super::layers::Layer;
use super::lexicon::{Id, Lexicon};
use super::plan::Valuation;
use super::pool::Pool;
use super::saving_cache::{SavingCache, SubsetKey};
use super::thresholds::Thresholds;
use super::transposition::TranspositionTable;
use crate::Control;
use crate::feedback::Mode;
use crate::play::Options;

/// What the threads of one search share.
pub struct Search<'a> {
    pub(super) lexicon: &'a Lexicon<'a>,
    mode: Mode,
    pub(super) thresholds: &'static Thresholds,
    pub(super) breadth: Breadth,
    pub(super) control: &'a Control,
    pub(super) layers: Vec<Layer>,
    table: TranspositionTable,
    savings: OnceLock<SavingCache>,
    /// About how many openings will be searched, which sizes the table of savings.
    openings: usize,
}

/// A point in a game.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    /// What may still be the answer.
    pub answers: &'a [Id],
    /// The guesses within the limit, or 0 past it.
    pub left: usize,
    /// What could be played before `last`. It holds the answers.
    pub pool: &'a Pool<'a>,
    /// The guess that led here, if the mode has yet to be applied to the pool.
    pub last: Option<Id>,
}

impl<'a> Search<'a> {
    pub fn new(
        lexicon: &'a Lexicon<'a>,
        options: Options,
        breadth: Breadth,
        control: &'a Control,
    ) -> Self {
        let layers = if breadth == Breadth::All { Layer::stack(lexicon) } else { Vec::new() };
        let Options { mode, thresholds, .. } = options;
        let (table, savings) =
            (TranspositionTable::new(thresholds.shard_capacity), OnceLock::new());
        Search { lexicon, mode, thresholds, breadth, control, layers, table, savings, openings: 1 }
    }

    /// Makes room for what a search of so many openings learns.
    pub fn for_openings(self, openings: usize) -> Self {
        Search { openings, ..self }
    }

    pub fn is_exact(&self) -> bool {
        self.breadth == Breadth::All
    }

    pub(super) fn is_normal(&self) -> bool {
        self.mode == Mode::Normal
    }

    /// The key of the position under this key of its pool.
    fn key_with(&self, position: Position, pool: Key) -> Key {
        let Position { answers, left, .. } = position;
        // No game takes more guesses than there are answers, so such a limit is none.
        let left = if left < answers.len() { left as u32 } else { 0 };
        pool + Key::of(KeyPart::Answer, answers.iter().copied())
            + Key::of(KeyPart::GuessesLeft, [left])
    }

    fn pool_key(&self, position: Position) -> Key {
        let Position { answers, pool, last, .. } = position;
        last.map_or(pool.key, |last| pool.key_after(self.mode, last, answers[0]))
    }

    /// The keys of the cost and of the plan. An exact cost does not depend on which dominated
    /// guesses were dropped on the way, so all ways to a position share it.
    fn cache_keys(&self, position: Position) -> (Key, Key) {
        let pool = self.pool_key(position);
        let legal = if self.is_exact() && self.is_normal() { position.pool.legal } else { pool };
        (self.key_with(position, legal), pool)
    }

    pub fn cached(&self, position: Position) -> Option<Valuation> {
        let (key, pool) = self.cache_keys(position);
        self.table.get(key, pool)
    }

    pub fn store(&self, position: Position, value: &Valuation) {
        let (key, pool) = self.cache_keys(position);
        self.table.put(key, pool, value);
    }

    pub(super) fn savings(&self) -> &SavingCache {
        self.savings.get_or_init(|| {
            let pairs =
                self.lexicon.puzzle.answers().len() as u64 * self.lexicon.playable.len() as u64;
            let entries = pairs / 32 * (1 + self.openings.ilog2() as u64);
            SavingCache::new(entries.clamp(1, self.thresholds.most_savings) as usize)
        })
    }

    /// What the saving cache shows the position to cost beyond the ideal, in which the heaviest
    /// answer is won at once and all others at the next guess.
    pub fn two_ply_excess(&self, position: Position) -> Option<Cost> {
        let Position { answers, left, pool, .. } = position;
        let smallest = self.thresholds.two_ply_smallest_group;
        let savings = self.savings.get().filter(|_| answers.len() >= smallest)?;
        let (mut subset, mut excess) = (SubsetKey::empty(pool.legal), None);
        for layer in &self.layers {
            let more = &answers[subset.size()..layer.size(self.lexicon, answers)];
            subset = more.iter().fold(subset, |subset, &answer| subset + SubsetKey::single(answer));
            if subset.size() >= smallest
                && let Some(best_saving) = savings.get(subset)
            {
                excess = Some(
                    excess.unwrap_or_default() + layer.excess(subset.size(), best_saving, left),
                );
            }
        }
        excess
    }

    /// The pool of the position itself, if it differs from the one that it was given.
    pub fn own_pool<'p>(&self, position: Position<'p>) -> Option<Pool<'p>> {
        let Position { answers, pool, last, .. } = position;
        let key = || self.key_with(position, self.pool_key(position)).sealed();
        let mut own = last.map(|last| pool.after(self.mode, last, answers));
        let legal = own.as_ref().unwrap_or(pool);
        let longest = self.thresholds.longest_pool;
        if !self.is_exact() && legal.guesses().len() > longest {
            let count = (64 * answers.len()).clamp(longest / 16, longest / 2);
            let sample = legal.sample(8 * count, answers);
            own = Some(sample.promising(count, answers, answers, key()));
        }
        if self.is_normal() && answers.len() >= self.thresholds.dominance_from {
            let simd = self.control.simd();
            own = Some(own.as_ref().unwrap_or(pool).undominated(simd, answers, key()));
        }
        own
    }
}
