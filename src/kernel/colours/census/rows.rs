//! Where the guesses keep their counts, by label.

use std::iter::repeat_with;
use std::ops::Range;

use super::super::Mass;
use crate::parallel;

/// Full rows for the guesses of the wave in hand, and short ones for those of later waves.
///
/// A guess's rarest letter is the highest digit of its labels, so the demands without that letter
/// lie in the first third of its row.
pub struct CountRows<M: Mass> {
    width: usize,
    wave: Range<usize>,
    open: Vec<M::Shared>,
    /// The first guess that has to wait. Those of the first wave never do.
    first_waiting: usize,
    waiting: Vec<M::Shared>,
}

impl<M: Mass> CountRows<M> {
    /// Takes the guess at which each wave ends.
    pub fn new(ends: &[usize], length: usize) -> Self {
        let width = 3usize.pow(length as u32);
        let (first_waiting, guesses) = (ends[0], ends[ends.len() - 1]);
        let widest = ends.windows(2).map(|ends| ends[1] - ends[0]).fold(ends[0], usize::max);
        let zeros = |count: usize| repeat_with(M::Shared::default).take(count).collect();
        let (open, waiting) = parallel::join(
            || zeros(widest * width),
            || zeros((guesses - first_waiting) * width / 3),
        );
        CountRows { width, wave: 0..0, open, first_waiting, waiting }
    }

    /// Starts the next wave, and returns its guesses.
    pub fn open_up_to(&mut self, end: usize) -> Range<usize> {
        self.wave = self.wave.end..end;
        self.wave.clone()
    }

    /// The row of a guess that is not finished.
    #[inline(always)]
    pub fn of(&self, guess: usize) -> &[M::Shared] {
        if guess < self.wave.end {
            &self.open[(guess - self.wave.start) * self.width..][..self.width]
        } else {
            self.short_row(guess)
        }
    }

    #[inline(always)]
    fn short_row(&self, guess: usize) -> &[M::Shared] {
        let width = self.width / 3;
        &self.waiting[(guess - self.first_waiting) * width..][..width]
    }

    /// Moves all counts of a guess of the wave out, which leaves its row clear for the next wave.
    pub fn take(&self, guess: usize, counts: &mut Vec<M>) {
        let row = self.of(guess);
        counts.clear();
        counts.extend(row.iter().map(M::load));
        row.iter().for_each(|count| M::default().store(count));
        if guess >= self.first_waiting {
            for (count, early) in counts.iter_mut().zip(self.short_row(guess)) {
                *count = *count + M::load(early);
            }
        }
    }
}
