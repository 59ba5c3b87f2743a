//! Picking the sets of features that can still be part of an opening.

use super::{Simd, compiled_for};

/// The sets that are tested at once.
const STRIDE: usize = 32;

/// Sets of features, each with a loss.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Masks {
    pub masks: Vec<u64>,
    pub losses: Vec<i32>,
}

/// What a set has to be like.
#[derive(Clone, Copy, Default)]
pub struct Filter {
    pub required: u64,
    pub barred: u64,
    /// It has at least `fewest` of these.
    pub wanted: u64,
    pub fewest: u32,
    pub most_loss: i32,
}

impl Filter {
    #[inline(always)]
    pub fn admits(&self, mask: u64, loss: i32) -> bool {
        (mask & (self.required | self.barred) == self.required)
            & (u64::from((mask & self.wanted).count_ones()) >= u64::from(self.fewest))
            & (loss <= self.most_loss)
    }

    /// Puts the sets that it admits in the place of those in `kept`.
    pub fn apply(self, simd: Simd, sets: &Masks, kept: &mut Masks) {
        kept.masks.clear();
        kept.losses.clear();
        compiled_for(
            simd,
            #[inline(always)]
            || {
                for (masks, losses) in sets.masks.chunks(STRIDE).zip(sets.losses.chunks(STRIDE)) {
                    // Few pass, so the tests run without a branch and leave a bit each.
                    let mut passed = 0u64;
                    for (place, (&mask, &loss)) in masks.iter().zip(losses).enumerate() {
                        passed |= u64::from(self.admits(mask, loss)) << place;
                    }
                    while passed != 0 {
                        let place = passed.trailing_zeros() as usize;
                        kept.masks.push(masks[place]);
                        kept.losses.push(losses[place]);
                        passed &= passed - 1;
                    }
                }
            },
        );
    }
}
