//! A task's lists in the forms that the kernels take.

use std::sync::OnceLock;

use super::Task;
use super::costs::Costs;
use crate::Control;
use crate::feedback::{Partition, Partitioner, Summary};
use crate::kernel::colours::{FeatureTable, Features, LabelCounter};
use crate::search::{Members, Scored};
use crate::words::Word;

/// What all steps of one search share.
pub struct Lists<'a> {
    pub task: Task<'a>,
    /// For stopping. Each step reports its progress to a control of its own.
    pub control: Control,
    pub partitioner: Partitioner<'a>,
    /// None where the guesses are the answers, whose table the partitioner has. A census needs neither.
    guess_features: OnceLock<Option<FeatureTable>>,
}

impl<'a> Lists<'a> {
    pub fn new(task: &Task<'a>, control: &Control) -> Self {
        let partitioner = Partitioner::new(task.answers, task.weights, control.simd());
        let control = control.silent();
        Lists { task: *task, control, partitioner, guess_features: OnceLock::new() }
    }

    /// The index of every guess.
    pub fn guesses(&self) -> std::ops::Range<u32> {
        0..self.task.guesses.len() as u32
    }

    #[inline]
    pub fn features_of(&self, guess: u32) -> Features<'_> {
        let own = self.guess_features.get_or_init(|| {
            let Task { guesses, answers, .. } = self.task;
            let letters = guesses.iter().map(Word::letters);
            (guesses != answers).then(|| FeatureTable::new(letters, self.partitioner.word_length))
        });
        own.as_ref().unwrap_or(&self.partitioner.features).of(guess as usize)
    }

    #[inline]
    pub fn costs(&self) -> Costs<'_> {
        Costs { metric: self.task.metric, partitioner: &self.partitioner }
    }

    /// How many words to try between two looks at the clock and at other threads' results.
    pub fn stride(&self) -> usize {
        ((1 << 23) / self.task.answers.len()).clamp(1, 256)
    }

    /// How many openings can be measured within a fraction of a second, and so after a stop.
    pub fn rows_after_stop(&self) -> usize {
        let Task { answers, given, words, .. } = self.task;
        ((1 << 25) / (answers.len() * (given.len() + words))).clamp(1, 10_000)
    }

    pub fn counter(&self) -> LabelCounter {
        LabelCounter::new(self.costs().most_cells())
    }

    /// The answers as the given words and these split them.
    pub fn partition(&self, members: Members) -> Partition {
        self.partitioner.partition(self.opening(members))
    }

    pub fn summary(&self, members: Members) -> Summary {
        self.partitioner.summary(&self.opening(members))
    }

    pub fn entry(&self, members: Members) -> Scored {
        Scored { merit: self.task.metric.merit(self.summary(members)), members }
    }

    /// The given words and these, which are about to colour every answer.
    fn opening(&self, members: Members) -> Vec<Word> {
        let chosen = members.iter().map(|&index| self.task.guesses[index as usize]);
        let words: Vec<Word> = self.task.given.iter().copied().chain(chosen).collect();
        self.control.count_work(words.len() * self.task.answers.len());
        words
    }
}
