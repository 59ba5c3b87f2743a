//! Labels that are equal exactly when a guess shows the same colours.
//!
//! Take a letter that the guess has m times. Its colours tell which of its places are green (a set
//! S, read as a binary number) and how many copies the answer has, up to m (a number t). The digit
//! t + m S tells these cases apart and is below m 2^m + 1, which is at most 3^m. A label has one
//! such digit per letter, so it is a plain sum of two comparisons per tile, repeats or not.

use std::ops::AddAssign;

use super::{LETTERS, MAX_LENGTH, Simd, compiled_for, copies};

/// Answers are labelled this many at a time.
pub const BLOCK: usize = 256;

/// What one tile adds to the label.
#[derive(Clone, Copy, Default)]
pub(super) struct Term {
    pub letter: u8,
    /// Copies of the letter to the left.
    pub earlier: u8,
    /// Copies of the letter in the whole guess.
    pub copies: u8,
    /// Added when the answer has more copies than `earlier`: the unit of the letter's digit.
    pub lit: u32,
    /// Added when the answer has the letter here.
    pub green: u32,
}

/// How to label answers for one guess.
pub struct Recipe {
    terms: [Term; MAX_LENGTH],
    length: usize,
    range: u32,
}

impl Recipe {
    pub fn new(guess: &[u8]) -> Self {
        let (mut terms, mut range) = ([Term::default(); MAX_LENGTH], 1);
        for (place, &letter) in guess.iter().enumerate() {
            let (earlier, copies) = (copies(letter, &guess[..place]), copies(letter, guess));
            let first = terms[..place].iter().find(|term| term.letter == letter);
            let lit = first.map_or(range, |term| term.lit);
            if earlier == 0 {
                range *= (u32::from(copies) << copies) + 1;
            }
            let green = (lit * u32::from(copies)) << earlier;
            terms[place] = Term { letter, earlier, copies, lit, green };
        }
        Recipe { terms, length: guess.len(), range }
    }

    /// Every label is below this, which is at most 3 to the length of the word.
    pub fn range(&self) -> usize {
        self.range as usize
    }

    pub(super) fn terms(&self) -> &[Term] {
        &self.terms[..self.length]
    }
}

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
        debug_assert!(letters <= LETTERS);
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
    pub fn label(&self, simd: Simd, recipe: &Recipe, block: usize, labels: &mut [u32; BLOCK]) {
        if simd == Simd::SCALAR {
            return self.label_one_by_one(recipe, block, labels);
        }
        compiled_for(
            simd,
            #[inline(always)]
            || match recipe.range {
                ..=0x100 => self.label_in_lanes(recipe, block, labels, |weight| weight as u8),
                0x101..=0x1_0000 => {
                    self.label_in_lanes(recipe, block, labels, |weight| weight as u16);
                }
                _ => self.label_in_lanes(recipe, block, labels, |weight| weight),
            },
        );
    }

    /// The letters at the place, and the counts of the letter.
    #[inline(always)]
    fn pair(&self, block: usize, place: usize, letter: u8) -> (&Block, &Block) {
        let counts = self.length + usize::from(letter).min(self.letters);
        (&self.blocks[place * self.height + block], &self.blocks[counts * self.height + block])
    }

    fn label_one_by_one(&self, recipe: &Recipe, block: usize, labels: &mut [u32; BLOCK]) {
        for (lane, label) in labels.iter_mut().enumerate() {
            let terms = recipe.terms().iter().enumerate().map(|(place, term)| {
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
        recipe: &Recipe,
        block: usize,
        labels: &mut [u32; BLOCK],
        narrow: impl Fn(u32) -> Lane,
    ) {
        let zero = Lane::default();
        let mut sums = [zero; BLOCK];
        for (place, term) in recipe.terms().iter().enumerate() {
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
