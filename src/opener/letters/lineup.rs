//! The guesses by falling score, laid out for the kernel.

use std::ops::Range;

use rayon::prelude::*;

use super::Task;
use super::singles::keys;
use crate::kernel::letters::{BLOCK, Grid, Rows};

/// The guesses by falling score. A word never adds more than its own score, so a scan in this
/// order can end early.
pub struct Lineup {
    /// The index of each word among the guesses.
    pub indices: Vec<u32>,
    pub words: Rows,
}

impl Lineup {
    pub fn new(task: &Task) -> Self {
        let mut keys = keys(task);
        keys.par_sort_unstable();
        let indices: Vec<u32> = keys.into_iter().map(|key| key as u32).collect();
        Lineup { words: task.rows(1, &indices), indices }
    }

    pub fn block_count(&self) -> usize {
        self.indices.len().div_ceil(BLOCK)
    }

    pub fn block(&self, number: usize) -> Range<usize> {
        number * BLOCK..self.indices.len().min((number + 1) * BLOCK)
    }

    /// A block of words, against those rows, of falling score, that could reach `floor` with it.
    pub fn grid<'a>(
        &'a self,
        task: &'a Task,
        rows: &'a Rows,
        block: usize,
        floor: u32,
    ) -> Grid<'a> {
        let word_range = self.block(block);
        let best_word = self.words.scores[word_range.start];
        let row_range = 0..rows.scores.partition_point(|&score| score + best_word >= floor);
        Grid { worth: task.weights.worth(), rows, row_range, words: &self.words, word_range }
    }
}
