//! Labels a block of answers with their colour codes.

use std::ops::AddAssign;

use super::{ColourCode, MAX_LETTERS, Simd, compiled_for};

/// Answers are labelled this many at a time.
pub const BLOCK: usize = 256;

type Block = [u8; BLOCK];

/// Answers as a column of letters for each place, then a column of counts for each letter.
pub struct Columns {
    blocks: Vec<Block>,
    /// Blocks per column. It is odd, so that the columns spread over the cache.
    height: usize,
    length: usize,
    letters: usize,
}

impl Columns {
    /// Takes words of this length whose letters are below `letters`.
    pub fn new<'a>(
        answers: impl ExactSizeIterator<Item = &'a [u8]>,
        length: usize,
        letters: usize,
    ) -> Self {
        debug_assert!(letters <= MAX_LETTERS);
        // One more column stays zero, for letters that only guesses have.
        let (width, height) = (length + letters + 1, answers.len().div_ceil(BLOCK) | 1);
        let mut blocks = vec![[0; BLOCK]; width * height];
        for (index, answer) in answers.enumerate() {
            let (block, lane) = (index / BLOCK, index % BLOCK);
            for (place, &letter) in answer.iter().enumerate() {
                blocks[place * height + block][lane] = letter;
                blocks[(length + usize::from(letter)) * height + block][lane] += 1;
            }
        }
        Columns { blocks, height, length, letters }
    }

    /// Labels one block. Labels past the last answer mean nothing.
    pub fn label(&self, simd: Simd, code: &ColourCode, block: usize, labels: &mut [u32; BLOCK]) {
        if simd == Simd::SCALAR {
            return self.label_one_by_one(code, block, labels);
        }
        compiled_for(
            simd,
            #[inline(always)]
            || match code.range() {
                ..=0x100 => self.label_in_lanes(code, block, labels, |weight| weight as u8),
                0x101..=0x1_0000 => {
                    self.label_in_lanes(code, block, labels, |weight| weight as u16);
                }
                _ => self.label_in_lanes(code, block, labels, |weight| weight),
            },
        );
    }

    /// The letters at the place, and the counts of the letter.
    #[inline(always)]
    fn pair(&self, block: usize, place: usize, letter: u8) -> (&Block, &Block) {
        let counts = self.length + usize::from(letter).min(self.letters);
        (&self.blocks[place * self.height + block], &self.blocks[counts * self.height + block])
    }

    fn label_one_by_one(&self, code: &ColourCode, block: usize, labels: &mut [u32; BLOCK]) {
        for (lane, label) in labels.iter_mut().enumerate() {
            let terms = code.terms().iter().enumerate().map(|(place, term)| {
                let (letters, counts) = self.pair(block, place, term.letter);
                u32::from(counts[lane] > term.earlier) * term.lit
                    + u32::from(letters[lane] == term.letter) * term.green
            });
            *label = terms.sum();
        }
    }

    #[inline(always)]
    fn label_in_lanes<Lane: Copy + Default + AddAssign + Into<u32>>(
        &self,
        code: &ColourCode,
        block: usize,
        labels: &mut [u32; BLOCK],
        narrow: impl Fn(u32) -> Lane,
    ) {
        let zero = Lane::default();
        let mut sums = [zero; BLOCK];
        for (place, term) in code.terms().iter().enumerate() {
            let (letters, counts) = self.pair(block, place, term.letter);
            let (lit, green) = (narrow(term.lit), narrow(term.green));
            for lane in 0..BLOCK {
                sums[lane] += if counts[lane] as i8 > term.earlier as i8 { lit } else { zero };
                sums[lane] += if letters[lane] == term.letter { green } else { zero };
            }
        }
        for lane in 0..BLOCK {
            labels[lane] = sums[lane].into();
        }
    }
}
