//! What the colours of an opening reveal.

use super::{Partitioner, Summary, logs};
use crate::parallel;
use crate::search::Stage;
use crate::words::Word;
use crate::{Control, Simd};

/// Openings between two reports of progress.
const BATCH: usize = 1024;

/// How well an opening splits the answers into groups that show the same colours.
///
/// ```
/// use haselo::feedback::Measures;
/// use haselo::words::{Puzzle, WordList};
///
/// let mut puzzle = Puzzle::new(WordList::from_words(["kotek", "lotek", "motek", "sarna"])?);
/// let opening = [puzzle.parse_word("kotek")?];
/// let measures = Measures::of(&opening, puzzle.answers());
/// assert_eq!((measures.entropy, measures.worst, measures.groups), (1.5, 2, 3));
/// # Ok::<(), haselo::words::WordError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "app", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Measures {
    /// The information gained, in bits. Higher is better.
    pub entropy: f64,
    /// The expected number of answers left. Lower is better.
    pub remaining: f64,
    /// The size of the largest group. Lower is better.
    pub worst: usize,
    /// The number of groups. Higher is better.
    pub groups: usize,
}

impl Measures {
    /// Measures one opening: all rows of its words together.
    ///
    /// # Panics
    ///
    /// If the words and answers are not all of one length, as those of a puzzle are.
    pub fn of(words: &[Word], answers: &[Word]) -> Self {
        Measures::weighted(words, answers, None)
    }

    /// The same for answers with weights, such as a puzzle's or those of [`Candidates`]. An answer
    /// is as likely as it weighs; `worst` and `groups` go on counting words.
    ///
    /// # Panics
    ///
    /// As [`of`](Self::of) does, and on weights that a puzzle with these answers could not have.
    ///
    /// [`Candidates`]: super::Candidates
    pub fn weighted(words: &[Word], answers: &[Word], weights: Option<&[u32]>) -> Self {
        let partitioner = Partitioner::new(answers, weights, Simd::default());
        Measures::new(partitioner.summary(words), &partitioner)
    }

    /// Measures many openings, much faster than one by one. The control gives the SIMD level and
    /// takes the progress; it does not stop this.
    ///
    /// # Panics
    ///
    /// As [`of`](Self::of) does.
    pub fn of_each<O: AsRef<[Word]>>(
        openings: &[O],
        answers: &[Word],
        control: &Control,
    ) -> Vec<Self> {
        Measures::of_each_weighted(openings, answers, None, control)
    }

    /// The same for answers with weights.
    ///
    /// # Panics
    ///
    /// As [`weighted`](Self::weighted) does.
    pub fn of_each_weighted<O: AsRef<[Word]>>(
        openings: &[O],
        answers: &[Word],
        weights: Option<&[u32]>,
        control: &Control,
    ) -> Vec<Self> {
        let openings = Vec::from_iter(openings.iter().map(O::as_ref));
        Measures::of_slices(&openings, &Partitioner::new(answers, weights, control.simd()), control)
    }

    /// Not generic, so that the parallel loop is compiled once.
    fn of_slices(openings: &[&[Word]], partitioner: &Partitioner, control: &Control) -> Vec<Self> {
        let single = |words: &&[Word]| (words.len() == 1).then(|| words[0]);
        let singles: Option<Vec<Word>> = openings.iter().map(single).collect();
        let control = control.for_search();
        let census = singles.and_then(|words| partitioner.census(&words, &control.unstoppable()));
        let summaries = census.unwrap_or_else(|| {
            let mut summaries = Vec::with_capacity(openings.len());
            for batch in openings.chunks(BATCH) {
                control.report(Stage::Measuring, summaries.len(), openings.len());
                summaries.extend(parallel::map(batch.len(), |it| partitioner.summary(batch[it])));
            }
            summaries
        });
        summaries.into_iter().map(|summary| Measures::new(summary, partitioner)).collect()
    }

    pub(crate) fn new(summary: Summary, partitioner: &Partitioner) -> Self {
        let weight = partitioner.total_weight;
        let gain = partitioner.logs.n_log_n(weight) - summary.n_log_n;
        Measures {
            entropy: logs::bits(gain, weight as usize),
            remaining: summary.squares as f64 / f64::from(weight.max(1)),
            worst: summary.largest as usize,
            groups: summary.groups as usize,
        }
    }
}
