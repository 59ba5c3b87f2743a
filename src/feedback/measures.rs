//! What the colours of an opening reveal.

use rayon::prelude::*;

use super::{ColourMetric, Pattern};
use crate::Control;
use crate::words::Word;

/// How well an opening splits the answers into groups that show the same colours.
#[derive(Clone, Copy, Debug, PartialEq)]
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
    pub fn of(words: &[Word], answers: &[Word]) -> Self {
        let sizes = group_sizes(words, answers);
        let value =
            |metric: ColourMetric| metric.value(metric.merit(sizes.iter().copied()), answers.len());
        Measures {
            entropy: value(ColourMetric::Entropy),
            remaining: value(ColourMetric::Remaining),
            worst: value(ColourMetric::Worst) as usize,
            groups: sizes.len(),
        }
    }

    /// Measures many openings, much faster than one by one. The control gives the SIMD level and
    /// takes the progress; it does not stop this.
    pub fn of_each<O>(openings: &[O], answers: &[Word], _control: &Control) -> Vec<Self>
    where
        O: AsRef<[Word]> + Sync,
    {
        openings.par_iter().map(|words| Measures::of(words.as_ref(), answers)).collect()
    }
}

pub(crate) fn group_sizes(words: &[Word], answers: &[Word]) -> Vec<usize> {
    let rows = |&answer: &Word| words.iter().map(|&word| Pattern::of(word, answer)).collect();
    let mut rows: Vec<Vec<Pattern>> = answers.iter().map(rows).collect();
    rows.sort_unstable();
    rows.chunk_by(|a, b| a == b).map(<[_]>::len).collect()
}
