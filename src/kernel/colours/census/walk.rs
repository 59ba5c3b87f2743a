//! Counts the answers that meet each demand.
//!
//! Demands are taken by their multiset of letters, walking the multisets as a tree. That keeps the
//! counters in the cache, and skips what no guess asks for or no answer has.

use rayon::prelude::*;

use super::super::{LETTERS, Mass};
use super::{MAX_LENGTH, Spelling};

/// Fills 3^length counts for each guess, by label. They have to start at zero.
pub fn count_demands<M: Mass>(
    guesses: &[Spelling],
    answers: &[Spelling],
    mass_of: impl Fn(u32) -> M + Sync,
    length: usize,
    counts: &[M::Shared],
) {
    let place_values = std::array::from_fn(|place| (length + 1).pow(place as u32));
    let cells = 3usize.pow(length as u32);
    let walk = Walk { guesses, answers, mass_of, counts, length, cells, place_values };
    let all = |words: &[Spelling]| {
        (0..words.len() as u32).map(|word| Holder { word, label: 0, tiles: 0, next: 0 }).collect()
    };
    let root = Node { guesses: all(guesses), answers: all(answers) };
    walk.count(&root, &mut walk.scratch());
    let mut branches = vec![Node::default(); LETTERS];
    walk.branch(&root, &mut branches);
    let needed = branches.into_par_iter().with_max_len(1).filter(Node::is_needed);
    needed.for_each(|branch| walk.visit(&branch, &mut walk.scratch()));
}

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
struct Node {
    guesses: Vec<Holder>,
    answers: Vec<Holder>,
}

impl Node {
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
    spare: Vec<Vec<Node>>,
}

struct Walk<'a, M: Mass, F> {
    guesses: &'a [Spelling],
    answers: &'a [Spelling],
    mass_of: F,
    /// Each is written by one node only.
    counts: &'a [M::Shared],
    length: usize,
    cells: usize,
    place_values: [usize; MAX_LENGTH],
}

impl<M: Mass, F: Fn(u32) -> M> Walk<'_, M, F> {
    fn scratch(&self) -> Scratch<M> {
        let counters = vec![M::default(); (self.length + 1).pow(self.length as u32)];
        Scratch { counters, zero: M::default(), spare: Vec::new() }
    }

    fn visit(&self, node: &Node, scratch: &mut Scratch<M>) {
        self.count(node, scratch);
        let mut children = scratch.spare.pop().unwrap_or_else(|| vec![Node::default(); LETTERS]);
        let mut used = self.branch(node, &mut children);
        while used != 0 {
            let child = &mut children[used.trailing_zeros() as usize];
            if child.is_needed() {
                self.visit(child, scratch);
            }
            child.guesses.clear();
            child.answers.clear();
            used &= used - 1;
        }
        scratch.spare.push(children);
    }

    /// Fills the multisets that have one more letter, and returns the set of those letters.
    fn branch(&self, node: &Node, children: &mut [Node]) -> u64 {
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
            let mut rest = (1u8 << self.length) - (1 << next);
            while rest != 0 {
                let index = rest.trailing_zeros() as u8;
                let tile = words[word as usize].0[usize::from(index)];
                let (label, tiles) = (label + tile.lit, tiles | tile.twins);
                take(usize::from(tile.letter), Holder { word, label, tiles, next: index + 1 });
                used |= 1 << tile.letter;
                rest &= !tile.twins;
            }
        }
        used
    }

    /// Counts the answers by every choice of greens, and gives each guess its counts.
    fn count(&self, node: &Node, scratch: &mut Scratch<M>) {
        let (counters, zero) = (&mut scratch.counters[..], scratch.zero);
        for holder in &node.answers {
            let mass = (self.mass_of)(holder.word);
            scratch.zero = scratch.zero + mass;
            self.choose_greens(self.answers, holder, |key, _| {
                counters[key] = counters[key].max(zero) + mass;
            });
        }
        for holder in &node.guesses {
            let counts = &self.counts[holder.word as usize * self.cells..][..self.cells];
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
            _ => self.choose_among::<MAX_LENGTH>(word, holder, take),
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
            let tile = word.0[rest.trailing_zeros() as usize];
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
