//! The group sizes of many guesses at once, without colouring any pair of words.
//!
//! Read a label as a demand: at least these copies of these letters, and these places green. An
//! answer meets only some 3^length demands of all possible guesses, so it is cheap to count the
//! answers that meet each. Differences between a guess's counts then give its group sizes. The
//! work grows with guesses plus answers, where colouring grows with their product.
//!
//! Demands are counted by their multiset of letters, walking the multisets as a tree. That keeps
//! the counters in the cache, and skips what no guess asks for or no answer has.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rayon::prelude::*;

use super::{LETTERS, Recipe};

const MAX_LENGTH: usize = 7;
/// Guesses are taken in batches of this many counts (32 MB).
const BATCH_CELLS: usize = 1 << 23;
/// Multisets of up to this many letters are separate jobs.
const PARALLEL_DEPTH: usize = 2;

/// Whether a census beats labelling every answer for every guess.
pub fn census_pays(guesses: usize, answers: usize, length: usize) -> bool {
    let (guesses, answers, cells) = (guesses as u64, answers as u64, 3u64.pow(length as u32));
    let batches = (guesses * cells).div_ceil(BATCH_CELLS as u64);
    length <= MAX_LENGTH && 4 * cells * (guesses + batches * answers) < guesses * answers
}

/// Summarises, for each guess, the number of answers with each label. Words have at most 7 letters.
pub fn census<T: Send>(
    guesses: &[&[u8]],
    answers: &[&[u8]],
    summarise: impl Fn(&[u32]) -> T + Sync,
) -> Vec<T> {
    let length = guesses.first().map_or(0, |guess| guess.len());
    let cells = 3usize.pow(length as u32);
    let answers: Vec<Spelling> = answers.par_iter().map(|word| Spelling::new(word)).collect();
    let place_values = std::array::from_fn(|place| (length as i64 + 1).pow(place as u32));
    let mut summaries = Vec::with_capacity(guesses.len());
    for batch in guesses.chunks(BATCH_CELLS / cells) {
        let guesses: Vec<Spelling> = batch.par_iter().map(|word| Spelling::new(word)).collect();
        let zeros = (0..batch.len() * cells).into_par_iter().map(|_| AtomicU32::new(0));
        let counts: Vec<AtomicU32> = zeros.collect();
        Walk { guesses: &guesses, answers: &answers, counts: &counts, length, cells, place_values }
            .run();
        let rows = counts.par_chunks(cells).zip(batch);
        summaries.par_extend(rows.map_init(Vec::new, |sizes, (counts, guess)| {
            let recipe = Recipe::new(guess);
            sizes.clear();
            sizes.extend(counts[..recipe.range()].iter().map(|count| count.load(Relaxed)));
            keep_exact(sizes, &recipe);
            summarise(sizes)
        }));
    }
    summaries
}

/// Turns "meets at least this demand" into "has exactly this label", one letter at a time.
fn keep_exact(counts: &mut [u32], recipe: &Recipe) {
    for term in recipe.terms().iter().filter(|term| term.earlier == 0) {
        // Short rows are worth unrolling.
        match (term.lit as usize, usize::from(term.copies)) {
            (1, 1) => subtract_stricter(counts, 1, 1),
            (3, 1) => subtract_stricter(counts, 3, 1),
            (9, 1) => subtract_stricter(counts, 9, 1),
            (unit, copies) => subtract_stricter(counts, unit, copies),
        }
    }
}

/// Along one letter's digit: first those with a further copy, then those with a further green.
#[inline(always)]
fn subtract_stricter(counts: &mut [u32], unit: usize, copies: usize) {
    for block in counts.chunks_exact_mut(unit * ((copies << copies) + 1)) {
        let mut subtract = |digit: usize, stricter: usize| {
            let (low, high) = block.split_at_mut(stricter * unit);
            for (count, stricter) in low[digit * unit..][..unit].iter_mut().zip(high) {
                *count -= *stricter;
            }
        };
        subtract(0, 1);
        for greens in 0..1 << copies {
            (1..copies)
                .map(|lit| lit + copies * greens)
                .for_each(|digit| subtract(digit, digit + 1));
        }
        for green in (0..copies).map(|copy| 1 << copy) {
            for greens in (0..1 << copies).filter(|greens| greens & green == 0) {
                for digit in (1..=copies).map(|lit| lit + copies * greens) {
                    subtract(digit, digit + copies * green);
                }
            }
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Tile {
    letter: u8,
    place: u8,
    lit: u16,
    green: u16,
}

/// A word's tiles, sorted by letter.
struct Spelling([Tile; MAX_LENGTH]);

impl Spelling {
    fn new(word: &[u8]) -> Self {
        let mut tiles = [Tile::default(); MAX_LENGTH];
        for (place, term) in Recipe::new(word).terms().iter().enumerate() {
            let (lit, green) = (term.lit as u16, term.green as u16);
            tiles[place] = Tile { letter: term.letter, place: place as u8, lit, green };
        }
        tiles[..word.len()].sort_unstable_by_key(|tile| tile.letter);
        Spelling(tiles)
    }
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
struct Scratch {
    /// Answers per choice of greens. Zero between nodes.
    counters: Vec<u32>,
    keys: Vec<u32>,
    /// Rows of empty nodes.
    spare: Vec<Vec<Node>>,
}

struct Walk<'a> {
    guesses: &'a [Spelling],
    answers: &'a [Spelling],
    /// Each is written by one node only.
    counts: &'a [AtomicU32],
    length: usize,
    cells: usize,
    place_values: [i64; MAX_LENGTH],
}

impl Walk<'_> {
    fn run(&self) {
        let all = |words: &[Spelling]| {
            (0..words.len() as u32)
                .map(|word| Holder { word, label: 0, tiles: 0, next: 0 })
                .collect()
        };
        let root = Node { guesses: all(self.guesses), answers: all(self.answers) };
        self.visit(&root, 0, &mut self.scratch());
    }

    fn scratch(&self) -> Scratch {
        let counters = vec![0; (self.length + 1).pow(self.length as u32)];
        Scratch { counters, keys: Vec::new(), spare: Vec::new() }
    }

    fn visit(&self, node: &Node, depth: usize, scratch: &mut Scratch) {
        self.count(node, scratch);
        let mut children = scratch.spare.pop().unwrap_or_else(|| vec![Node::default(); LETTERS]);
        let mut used = self.extend(self.guesses, &node.guesses, |letter, holder| {
            children[letter].guesses.push(holder);
        });
        used |= self.extend(self.answers, &node.answers, |letter, holder| {
            children[letter].answers.push(holder);
        });
        if depth < PARALLEL_DEPTH {
            let needed = children.into_par_iter().with_max_len(1).filter(Node::is_needed);
            return needed.for_each(|child| self.visit(&child, depth + 1, &mut self.scratch()));
        }
        while used != 0 {
            let child = &mut children[used.trailing_zeros() as usize];
            if child.is_needed() {
                self.visit(child, depth + 1, scratch);
            }
            child.guesses.clear();
            child.answers.clear();
            used &= used - 1;
        }
        scratch.spare.push(children);
    }

    /// Hands each holder on to the multisets that have one more of its letters, and returns the
    /// set of those letters.
    fn extend(
        &self,
        words: &[Spelling],
        holders: &[Holder],
        mut hand_on: impl FnMut(usize, Holder),
    ) -> u64 {
        let mut used = 0;
        for holder in holders {
            let tiles = &words[holder.word as usize].0[..self.length];
            let mut index = usize::from(holder.next);
            while let Some(tile) = tiles.get(index) {
                let copies = tiles[index..].iter().take_while(|t| t.letter == tile.letter).count();
                let child = Holder {
                    word: holder.word,
                    label: holder.label + tile.lit,
                    tiles: holder.tiles | ((1u8 << copies) - 1) << index,
                    next: index as u8 + 1,
                };
                hand_on(usize::from(tile.letter), child);
                used |= 1 << tile.letter;
                index += copies;
            }
        }
        used
    }

    /// Counts the answers by every choice of greens, and gives each guess its counts.
    fn count(&self, node: &Node, scratch: &mut Scratch) {
        let (counters, keys) = (&mut scratch.counters[..], &mut scratch.keys);
        for holder in &node.answers {
            keys.extend(self.choose_greens(self.answers, holder).map(|(key, _)| key));
        }
        keys.iter().for_each(|&key| counters[key as usize] += 1);
        for holder in &node.guesses {
            let counts = &self.counts[holder.word as usize * self.cells..][..self.cells];
            self.choose_greens(self.guesses, holder).for_each(|(key, label)| {
                counts[label as usize].store(counters[key as usize], Relaxed);
            });
        }
        keys.drain(..).for_each(|key| counters[key as usize] = 0);
    }

    /// Every subset of the holder's tiles, as a key and a label. The key has a digit per place,
    /// which says which letter of the multiset is green there, if any.
    #[inline(always)]
    fn choose_greens(
        &self,
        words: &[Spelling],
        holder: &Holder,
    ) -> impl Iterator<Item = (u32, u32)> {
        let tiles = &words[holder.word as usize].0;
        let mut changes = [0i64; MAX_LENGTH + 1];
        let (mut rest, mut count) = (holder.tiles, 0);
        let (mut digit, mut previous) = (0, u8::MAX);
        while rest != 0 {
            let tile = tiles[rest.trailing_zeros() as usize];
            digit += i64::from(tile.letter != previous);
            let key = digit * self.place_values[usize::from(tile.place)];
            changes[count] = key << 32 | i64::from(tile.green);
            (rest, count, previous) = (rest & (rest - 1), count + 1, tile.letter);
        }
        // In Gray code order, each step puts one tile in or takes it out.
        let mut both = i64::from(holder.label);
        (1..(1u32 << count) + 1).map(move |step| {
            let choice = ((both >> 32) as u32, both as u32);
            let change = &mut changes[step.trailing_zeros() as usize % (MAX_LENGTH + 1)];
            both += *change;
            *change = -*change;
            choice
        })
    }
}
