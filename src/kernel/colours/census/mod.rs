//! The group sizes of many guesses at once, without colouring any pair of words.
//!
//! Read a label as a demand: at least these copies of these letters, and these places green. An
//! answer meets only some 3^length demands of all possible guesses, so it is cheap to count the
//! answers that meet each. Inclusion and exclusion among a guess's counts then give its group
//! sizes. The work grows with guesses plus answers, where colouring grows with their product.
//!
//! Demands are counted by their rarest letter, common letters first. Two thirds of a guess's
//! demands name its own rarest letter, so it keeps only a third of its counts until that letter's
//! turn, and is finished right after.

mod rows;
mod spelling;
mod walk;

use std::cmp::Reverse;

use rayon::prelude::*;

use super::Mass;
use crate::parallel;
use rows::CountRows;
use spelling::{Spelling, rarest_first};
use walk::Walk;

/// Longer words have too many demands.
const LONGEST: usize = 7;
/// Guesses that wait for their rarest letter keep at most this many counts (128 MB). A list with
/// more is taken in batches, each of which counts the answers anew.
const WAITING_COUNTS: usize = 1 << 25;
/// Letters are taken in waves that finish about this many counts, which the cache can hold.
const WAVE_COUNTS: usize = 1 << 21;

/// Whether a census beats labelling every answer for every guess.
pub fn census_pays(guesses: usize, answers: usize, length: usize) -> bool {
    length <= LONGEST
        && 4 * census_steps(guesses, answers, length) < guesses as u64 * answers as u64
}

/// How many counts a census of such lists writes.
pub fn census_steps(guesses: usize, answers: usize, length: usize) -> u64 {
    let batches = guesses.div_ceil(batch_size(length)) as u64;
    3u64.pow(length as u32) * (guesses as u64 + batches * answers as u64)
}

fn batch_size(length: usize) -> usize {
    3 * WAITING_COUNTS / 3usize.pow(length as u32)
}

/// The answers of a census, and how it is watched.
pub struct Census<'a, F, G> {
    /// Words of at most 7 letters.
    pub answers: &'a [&'a [u8]],
    /// The mass of the answer with this index.
    pub mass_of: F,
    /// Hears often how many guesses are finished. Once it says false, the census is given up.
    pub goes_on: G,
}

impl<M, F, G> Census<'_, F, G>
where
    M: Mass,
    F: Fn(u32) -> M + Sync,
    G: Fn(usize) -> bool + Sync,
{
    /// Summarises, for each guess, its groups. They come in no useful order, and with empty ones.
    pub fn take<T: Send>(
        &self,
        guesses: &[&[u8]],
        summarise: impl Fn(&[M]) -> T + Sync,
    ) -> Option<Vec<T>> {
        let length = guesses.first().map_or(0, |guess| guess.len());
        self.in_parts(guesses, batch_size(length), WAVE_COUNTS, summarise)
    }

    /// The same, with the guesses of a batch and the counts of a wave given.
    pub(super) fn in_parts<T: Send>(
        &self,
        guesses: &[&[u8]],
        batch_size: usize,
        wave_counts: usize,
        summarise: impl Fn(&[M]) -> T + Sync,
    ) -> Option<Vec<T>> {
        let length = guesses.first().map_or(0, |guess| guess.len());
        let numbers = rarest_first(self.answers);
        let spell =
            |words: &[&[u8]]| parallel::map(words.len(), |it| Spelling::new(words[it], &numbers));
        let (places, answers) = in_order_of_finishing(spell(self.answers));
        let masses: Vec<M> = places.iter().map(|&place| (self.mass_of)(place as u32)).collect();
        let total = masses.iter().copied().fold(M::default(), M::add);
        let wave_size = wave_counts / 3usize.pow(length as u32);
        let mut summaries: Vec<Option<T>> = guesses.iter().map(|_| None).collect();
        for (start, batch) in (0..).step_by(batch_size).zip(guesses.chunks(batch_size)) {
            let (places, guesses) = in_order_of_finishing(spell(batch));
            let ends = wave_ends(&guesses, wave_size);
            let walk = Walk::new(&guesses, &answers, &masses, length);
            let (mut branches, mut rows) = (walk.first_letters(), CountRows::new(&ends, length));
            for end in ends {
                let wave = rows.open_up_to(end);
                let due = branches.split_off(guesses[end - 1].rarest_letter().into());
                walk.count_branches(due, &rows, || (self.goes_on)(start + wave.start))?;
                let finished = parallel::map_with(wave.len(), Vec::new, |groups, index| {
                    let guess = wave.start + index;
                    rows.take(guess, groups);
                    groups[0] = total;
                    keep_exact(groups, &guesses[guess], length);
                    summarise(groups)
                });
                for (&place, summary) in places[wave].iter().zip(finished) {
                    summaries[start + place] = Some(summary);
                }
            }
        }
        summaries.into_iter().collect()
    }
}

/// Puts the words with the commonest rarest letter first, and tells where each stood. Words with the
/// same letters also come together, so that the walk reads and writes its memory in runs.
fn in_order_of_finishing(words: Vec<Spelling>) -> (Vec<usize>, Vec<Spelling>) {
    let mut order: Vec<_> = words.iter().map(|word| Reverse(word.sort_key())).zip(0..).collect();
    order.par_sort_unstable();
    order.into_iter().map(|(_, place)| (place, words[place])).unzip()
}

/// Cuts the sorted guesses between letters, into waves of `size` or of one letter.
fn wave_ends(guesses: &[Spelling], size: usize) -> Vec<usize> {
    let (mut ends, mut start, mut end) = (Vec::new(), 0, 0);
    for letter in guesses.chunk_by(|a, b| a.rarest_letter() == b.rarest_letter()) {
        if end > start && end - start + letter.len() > size {
            ends.push(end);
            start = end;
        }
        end += letter.len();
    }
    ends.push(end);
    ends
}

/// Turns "meets at least this demand" into "has exactly this label", one letter at a time.
fn keep_exact<M: Mass>(counts: &mut [M], guess: &Spelling, length: usize) {
    for letter in guess.tiles[..length].chunk_by(|a, b| a.letter == b.letter) {
        // Short rows are worth unrolling.
        match (usize::from(letter[0].lit), letter.len()) {
            (1, 1) => subtract_stricter(counts, 1, 1),
            (3, 1) => subtract_stricter(counts, 3, 1),
            (9, 1) => subtract_stricter(counts, 9, 1),
            (1, 2) => subtract_stricter(counts, 1, 2),
            (3, 2) => subtract_stricter(counts, 3, 2),
            (unit, copies) => subtract_stricter(counts, unit, copies),
        }
    }
}

/// Along one letter's digit: first those with a further copy, then those with a further green.
#[inline(always)]
fn subtract_stricter<M: Mass>(counts: &mut [M], unit: usize, copies: usize) {
    for block in counts.chunks_exact_mut(unit * ((copies << copies) + 1)) {
        let mut subtract = |digit: usize, stricter: usize| {
            let (low, high) = block.split_at_mut(stricter * unit);
            for (count, stricter) in low[digit * unit..][..unit].iter_mut().zip(high) {
                *count = *count - *stricter;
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
