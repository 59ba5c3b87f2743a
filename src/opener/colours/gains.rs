//! A bound on the entropy that any word adds, from one pass over the answers.
//!
//! A word's colours tell which of its features the answer has. Together they give no more
//! information than the sum of what each gives alone. That holds too when a feature is asked only
//! of the answers that have its source, since the word reveals the source as well.

use super::lists::Lists;
use crate::feedback::Partition;
use crate::kernel::colours::{Features, Source};

/// By how much each feature alone lowers the sum of n log n of a partition.
pub struct Gains(Vec<i64>);

impl Gains {
    pub fn new(lists: &Lists, partition: &Partition) -> Self {
        let n_log_n = lists.splitter.n_log_n();
        let range = Features::range(lists.splitter.word_length());
        let (mut gains, mut counts) = (vec![0; range], vec![0u32; range]);
        let mut present = vec![0; range + 1];
        for group in partition.groups() {
            let mut found = 0;
            for &answer in group {
                for feature in lists.answer_features[answer as usize].iter() {
                    // Written every time and kept only the first, which saves a branch.
                    present[found] = feature;
                    found += usize::from(counts[feature] == 0);
                    counts[feature] += 1;
                }
            }
            for &feature in &present[..found] {
                let yes = counts[feature] as usize;
                let asked = match Features::source(feature) {
                    Source::All => group.len(),
                    Source::ThoseWith(source) => counts[source] as usize,
                };
                gains[feature] += n_log_n[asked] - n_log_n[yes] - n_log_n[asked - yes];
            }
            present[..found].iter().for_each(|&feature| counts[feature] = 0);
        }
        Gains(gains)
    }

    /// The word lowers the sum by no more than this, rounding apart.
    pub fn of(&self, word: &Features) -> i64 {
        word.iter().map(|feature| self.0[feature]).sum()
    }
}
