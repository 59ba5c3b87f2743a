//! What the threads of a search share: the rules, the cache, and how positions get their pools.

use super::cache::{Cache, Key, Part};
use super::lexicon::{Id, Lexicon};
use super::pool::Pool;
use super::reach::Reach;
use crate::Control;
use crate::feedback::Mode;

// The unit tests lower these, so that lists small enough for brute force take every path.
/// A search by width keeps only the promising part of a longer pool.
const LONGEST_POOL: usize = if cfg!(test) { 128 } else { 1 << 15 };
/// With this many answers, dropping dominated guesses saves more than it costs.
const THINNING_FROM: usize = if cfg!(test) { 6 } else { 100 };

/// What the threads of one search share.
pub struct Search<'a> {
    pub(super) lexicon: &'a Lexicon<'a>,
    mode: Mode,
    pub(super) reach: Reach,
    pub(super) control: &'a Control,
    pub(super) cache: Cache,
}

/// A point in a game.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    /// What may still be the answer, ascending.
    pub answers: &'a [Id],
    /// The guesses within the limit, or 0 past it.
    pub left: usize,
    /// What could be played before `last`. It holds the answers.
    pub pool: &'a Pool<'a>,
    /// The guess that led here, if the mode has yet to be applied to the pool.
    pub last: Option<Id>,
}

impl<'a> Search<'a> {
    pub fn new(lexicon: &'a Lexicon<'a>, mode: Mode, reach: Reach, control: &'a Control) -> Self {
        Search { lexicon, mode, reach, control, cache: Cache::new() }
    }

    pub fn is_exact(&self) -> bool {
        self.reach == Reach::All
    }

    pub(super) fn is_normal(&self) -> bool {
        self.mode == Mode::Normal
    }

    pub(super) fn key(&self, position: Position) -> Key {
        let Position { answers, left, pool, last } = position;
        let pool = last.map_or(pool.key, |last| pool.key_after(self.mode, last, answers[0]));
        // No game takes more guesses than there are answers, so such a limit is none.
        let left = if left < answers.len() { left as u32 } else { 0 };
        pool + Key::of(Part::Answer, answers.iter().copied()) + Key::of(Part::GuessesLeft, [left])
    }

    /// The pool of the position itself, if it differs from the one that it was given.
    pub(super) fn own_pool<'p>(&self, position: Position<'p>, key: Key) -> Option<Pool<'p>> {
        let Position { answers, pool, last, .. } = position;
        let mut own = last.map(|last| pool.after(self.mode, last, answers));
        let legal = own.as_ref().unwrap_or(pool);
        if !self.is_exact() && legal.guesses().len() > LONGEST_POOL {
            let count = (64 * answers.len()).clamp(LONGEST_POOL / 16, LONGEST_POOL / 2);
            let sample = legal.sample(8 * count, answers);
            own = Some(sample.promising(count, answers, answers, key.sealed()));
        }
        if self.is_normal() && answers.len() >= THINNING_FROM {
            let simd = self.control.simd();
            own = Some(own.as_ref().unwrap_or(pool).undominated(simd, answers, key.sealed()));
        }
        own
    }
}
