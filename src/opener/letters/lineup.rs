//! The guesses by falling score, laid out for the kernel.

use super::Task;
use crate::feedback::heaviest_first;
use crate::kernel::letters::{BLOCK, Grid, TileRows};

/// The guesses by falling score. A word never adds more than its own score, so a scan in this
/// order can end early.
pub struct Lineup {
    /// The index of each word among the guesses.
    pub indices: Vec<u32>,
    pub words: TileRows,
}

impl Lineup {
    pub fn new(task: &Task) -> Self {
        let indices = heaviest_first(task.guesses.iter().map(|&word| task.weights.of_word(word)));
        Lineup { words: task.rows(1, &indices), indices }
    }

    /// A block of rows of falling score, against the words that could reach `floor` with one.
    pub fn grid<'a>(
        &'a self,
        task: &'a Task,
        rows: &'a TileRows,
        block: usize,
        floor: u32,
    ) -> Grid<'a> {
        let row_range = block * BLOCK..rows.scores.len().min((block + 1) * BLOCK);
        let best_row = rows.scores[row_range.start];
        let word_range = 0..self.words.scores.partition_point(|&score| score + best_row >= floor);
        Grid { worth: task.weights.worth(), words: &self.words, word_range, rows, row_range }
    }
}
