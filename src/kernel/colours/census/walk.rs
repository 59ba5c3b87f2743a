//! Counts the answers that meet each demand.
//!
//! Demands are taken by their multiset of letters, walking the multisets as a tree. That keeps the
//! counters in the cache, and skips what no guess asks for or no answer has.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::super::{MAX_LETTERS, Mass};
use super::{CountRows, LONGEST, Spelling};
use crate::parallel;

/// A word that holds the multiset in hand.
#[derive(Clone, Copy)]
struct Holder {
    word: u32,
    /// The label that demands the multiset and no greens.
    label: u16,
    /// The tiles whose letters are in the multiset, as bits.
    tiles: u8,
    /// The first tile that may extend the multiset.
    next: u8,
}

/// The holders of one multiset.
#[derive(Clone, Default)]
pub struct Multiset {
    guesses: Vec<Holder>,
    answers: Vec<Holder>,
}

impl Multiset {
    fn is_needed(&self) -> bool {
        !self.guesses.is_empty() && !self.answers.is_empty()
    }
}

/// What one job reuses from node to node.
struct Scratch<M> {
    /// Answers per choice of greens, counted up from `zero`.
    counters: Vec<M>,
    /// No earlier node has raised a counter above this, so none has to be cleared.
    zero: M,
    /// Rows of empty nodes.
    spare: Vec<Vec<Multiset>>,
}

pub struct Walk<'a, M> {
    guesses: &'a [Spelling],
    answers: &'a [Spelling],
    masses: &'a [M],
    length: usize,
    place_values: [usize; LONGEST],
    /// Those that no job is using.
    scratches: Mutex<Vec<Scratch<M>>>,
}

impl<'a, M: Mass> Walk<'a, M> {
    pub fn new(
        guesses: &'a [Spelling],
        answers: &'a [Spelling],
        masses: &'a [M],
        length: usize,
    ) -> Self {
        let place_values = std::array::from_fn(|place| (length + 1).pow(place as u32));
        Walk { guesses, answers, masses, length, place_values, scratches: Mutex::default() }
    }

    /// For each letter, the branch of the multisets in which it is the rarest.
    pub fn first_letters(&self) -> Vec<Multiset> {
        let holder = |word| Holder { word, label: 0, tiles: 0, next: 0 };
        let all = |words: &[Spelling]| (0..words.len() as u32).map(holder).collect();
        self.children(&Multiset { guesses: all(self.guesses), answers: all(self.answers) })
    }

    /// Fills in the counts of these branches' demands, unless `goes_on` says no on the way. No two
    /// nodes write the same count.
    pub fn count_branches(
        &self,
        branches: Vec<Multiset>,
        rows: &CountRows<M>,
        goes_on: impl Fn() -> bool + Sync,
    ) -> Option<()> {
        let is_stopped = AtomicBool::new(false);
        let needed = |mut nodes: Vec<Multiset>| {
            nodes.retain(Multiset::is_needed);
            nodes.into_iter()
        };
        parallel::for_each(needed(branches), |branch| {
            if is_stopped.load(Relaxed) {
                return;
            }
            let count = || self.with_scratch(|scratch| self.count(&branch, rows, scratch));
            let (children, ()) = parallel::join(|| self.children(&branch), count);
            parallel::for_each(needed(children), |child| match goes_on() {
                true => self.with_scratch(|scratch| self.visit(&child, rows, scratch)),
                false => is_stopped.store(true, Relaxed),
            });
        });
        (!is_stopped.into_inner()).then_some(())
    }

    fn children(&self, node: &Multiset) -> Vec<Multiset> {
        let mut children = vec![Multiset::default(); MAX_LETTERS];
        self.branch(node, &mut children);
        children
    }

    fn with_scratch(&self, job: impl FnOnce(&mut Scratch<M>)) {
        let unused = parallel::lock(&self.scratches).pop();
        let mut scratch = unused.unwrap_or_else(|| Scratch {
            counters: vec![M::default(); (self.length + 1).pow(self.length as u32)],
            zero: M::default(),
            spare: Vec::new(),
        });
        job(&mut scratch);
        parallel::lock(&self.scratches).push(scratch);
    }

    fn visit(&self, node: &Multiset, rows: &CountRows<M>, scratch: &mut Scratch<M>) {
        self.count(node, rows, scratch);
        let mut children =
            scratch.spare.pop().unwrap_or_else(|| vec![Multiset::default(); MAX_LETTERS]);
        let mut used = self.branch(node, &mut children);
        while used != 0 {
            let child = &mut children[used.trailing_zeros() as usize];
            if child.is_needed() {
                self.visit(child, rows, scratch);
            }
            child.guesses.clear();
            child.answers.clear();
            // This clears the lowest bit.
            used &= used - 1;
        }
        scratch.spare.push(children);
    }

    /// Fills the multisets that have one more letter, and returns the set of those letters.
    fn branch(&self, node: &Multiset, children: &mut [Multiset]) -> u64 {
        self.hand_on(self.guesses, &node.guesses, |letter, it| children[letter].guesses.push(it))
            | self.hand_on(self.answers, &node.answers, |letter, it| {
                children[letter].answers.push(it)
            })
    }

    fn hand_on(
        &self,
        words: &[Spelling],
        holders: &[Holder],
        mut take: impl FnMut(usize, Holder),
    ) -> u64 {
        let mut used = 0;
        for &Holder { word, label, tiles, next } in holders {
            // The tiles from `next` on, as bits. Only the first copy of each letter is handed on, so
            // that a multiset is reached one way.
            let mut rest = (1u8 << self.length) - (1 << next);
            while rest != 0 {
                let index = rest.trailing_zeros() as u8;
                let tile = words[word as usize].tiles[usize::from(index)];
                let (label, tiles) = (label + tile.lit, tiles | tile.twins);
                take(usize::from(tile.letter), Holder { word, label, tiles, next: index + 1 });
                used |= 1 << tile.letter;
                rest &= !tile.twins;
            }
        }
        used
    }

    /// Counts the answers by every choice of greens, and gives each guess its counts.
    fn count(&self, node: &Multiset, rows: &CountRows<M>, scratch: &mut Scratch<M>) {
        let (counters, zero) = (&mut scratch.counters[..], scratch.zero);
        for holder in &node.answers {
            let mass = self.masses[holder.word as usize];
            scratch.zero = scratch.zero + mass;
            self.choose_greens(self.answers, holder, |key, _| {
                counters[key] = counters[key].max(zero) + mass;
            });
        }
        for holder in &node.guesses {
            let counts = rows.of(holder.word as usize);
            self.choose_greens(self.guesses, holder, |key, label| {
                (counters[key].max(zero) - zero).store(&counts[label]);
            });
        }
    }

    /// Gives every subset of the holder's tiles, as a key and a label. The key has a digit per
    /// place, which says which letter of the multiset is green there, if any.
    #[inline(always)]
    fn choose_greens(&self, words: &[Spelling], holder: &Holder, take: impl FnMut(usize, usize)) {
        let word = &words[holder.word as usize];
        match holder.tiles.count_ones() {
            0 => self.choose_among::<0>(word, holder, take),
            1 => self.choose_among::<1>(word, holder, take),
            2 => self.choose_among::<2>(word, holder, take),
            3 => self.choose_among::<3>(word, holder, take),
            4 => self.choose_among::<4>(word, holder, take),
            5 => self.choose_among::<5>(word, holder, take),
            6 => self.choose_among::<6>(word, holder, take),
            _ => self.choose_among::<LONGEST>(word, holder, take),
        }
    }

    /// With the number of tiles known, these loops unroll.
    #[inline(always)]
    fn choose_among<const TILES: usize>(
        &self,
        word: &Spelling,
        holder: &Holder,
        mut take: impl FnMut(usize, usize),
    ) {
        let (mut rest, mut digit, mut previous) = (holder.tiles, 0, u8::MAX);
        let mut greens = [(0, 0); TILES];
        for green in &mut greens {
            let tile = word.tiles[rest.trailing_zeros() as usize];
            digit += usize::from(tile.letter != previous);
            (rest, previous) = (rest & (rest - 1), tile.letter);
            *green = (digit * self.place_values[usize::from(tile.place)], usize::from(tile.green));
        }
        // The first three tiles are chosen in the inner loop, which is always short enough to unroll.
        let add = |start: (usize, usize), greens: &[(usize, usize)], chosen: usize| {
            let chosen = greens.iter().enumerate().filter(|(tile, _)| chosen >> tile & 1 == 1);
            chosen.fold(start, |sum, (_, green)| (sum.0 + green.0, sum.1 + green.1))
        };
        let (inner, outer) = greens.split_at(TILES.min(3));
        for chosen in 0..1 << outer.len() {
            let start = add((0, usize::from(holder.label)), outer, chosen);
            for chosen in 0..1 << inner.len() {
                let (key, label) = add(start, inner, chosen);
                take(key, label);
            }
        }
    }
}
