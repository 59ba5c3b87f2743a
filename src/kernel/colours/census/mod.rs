//! The group sizes of many guesses at once, without colouring any pair of words.
//!
//! Read a label as a demand: at least these copies of these letters, and these places green. An
//! answer meets only some 3^length demands of all possible guesses, so it is cheap to count the
//! answers that meet each. Differences between a guess's counts then give its group sizes. The
//! work grows with guesses plus answers, where colouring grows with their product.

mod spelling;
mod walk;

use rayon::prelude::*;

use super::Mass;
use spelling::{Spelling, rarest_first};

const MAX_LENGTH: usize = 7;
/// Guesses are taken in batches of this many counts (32 MB).
const BATCH_CELLS: usize = 1 << 23;

/// Whether a census beats labelling every answer for every guess.
pub fn census_pays(guesses: usize, answers: usize, length: usize) -> bool {
    let (guesses, answers, cells) = (guesses as u64, answers as u64, 3u64.pow(length as u32));
    let batches = (guesses * cells).div_ceil(BATCH_CELLS as u64);
    length <= MAX_LENGTH && 4 * cells * (guesses + batches * answers) < guesses * answers
}

/// Summarises, for each guess, the sizes of its groups. They come in no useful order, and with
/// zeros. Words have at most 7 letters.
pub fn census<M: Mass, T: Send>(
    guesses: &[&[u8]],
    answers: &[&[u8]],
    mass_of: impl Fn(u32) -> M + Sync,
    summarise: impl Fn(&[M]) -> T + Sync,
) -> Vec<T> {
    let length = guesses.first().map_or(0, |guess| guess.len());
    let (cells, numbers) = (3usize.pow(length as u32), rarest_first(answers));
    let spell = |words: &[&[u8]]| -> Vec<Spelling> {
        words.par_iter().map(|word| Spelling::new(word, &numbers)).collect()
    };
    let answers = spell(answers);
    let mut summaries = Vec::with_capacity(guesses.len());
    for guesses in guesses.chunks(BATCH_CELLS / cells).map(spell) {
        let zeros = (0..guesses.len() * cells).into_par_iter().map(|_| M::Shared::default());
        let counts: Vec<M::Shared> = zeros.collect();
        walk::count_demands(&guesses, &answers, &mass_of, length, &counts);
        let rows = counts.par_chunks(cells).zip(&guesses);
        summaries.par_extend(rows.map_init(Vec::new, |sizes, (counts, guess)| {
            sizes.clear();
            sizes.extend(counts.iter().map(M::load));
            keep_exact(sizes, guess, length);
            summarise(sizes)
        }));
    }
    summaries
}

/// Turns "meets at least this demand" into "has exactly this label", one letter at a time.
fn keep_exact<M: Mass>(counts: &mut [M], guess: &Spelling, length: usize) {
    for letter in guess.0[..length].chunk_by(|a, b| a.letter == b.letter) {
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
