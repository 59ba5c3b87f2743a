//! The colour code: labels that are equal exactly when a guess shows the same colours.
//!
//! Take a letter that the guess has m times. Its colours tell which of its places are green (a set
//! S, read as a binary number) and how many copies the answer has, up to m (a number t). The digit
//! t + m S tells these cases apart and is below m 2^m + 1, which is at most 3^m. A label is a
//! mixed-radix number with one such digit per letter, so it is a plain sum of two comparisons per
//! tile, repeats or not.

use super::{MAX_LENGTH, copies};

/// What one tile adds to the label.
#[derive(Clone, Copy, Default)]
pub struct Term {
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

/// The colour code of one guess.
pub struct ColourCode {
    terms: [Term; MAX_LENGTH],
    length: usize,
    range: u32,
}

impl ColourCode {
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
        ColourCode { terms, length: guess.len(), range }
    }

    /// Every label is below this, which is at most 3 to the length of the word.
    pub fn range(&self) -> usize {
        self.range as usize
    }

    /// One for each tile, from the left.
    pub fn terms(&self) -> &[Term] {
        &self.terms[..self.length]
    }
}
