//! A bound on the entropy that any word adds, from one pass over the answers.
//!
//! A word's colours tell which of its features the answer has. Together they give no more
//! information than the sum of what each gives alone. That holds too when a feature is asked only
//! of the answers that have its source, since the word reveals the source as well.

use super::lists::Lists;
use crate::feedback::Partition;
use crate::kernel::colours::{Features, Mass, Source};

/// From this size on, it is faster to look at every count than to note those that change.
const LARGE_GROUP: usize = 48;

/// By how much each feature alone lowers the sum of w log w over the weights of a partition.
pub struct Gains(Vec<i64>);

impl Gains {
    pub fn new(lists: &Lists, partition: &Partition) -> Self {
        let (costs, features, logs) =
            (lists.costs(), lists.answer_features(), lists.splitter.logs());
        let range = Features::range(lists.splitter.word_length());
        let (mut gains, mut counts) = (vec![0; range], vec![0u32; range]);
        let mut present = vec![0; range + 1];
        for group in partition.groups() {
            let words = group.iter().map(|&it| (&features[it as usize], costs.weight(it)));
            let weight = costs.mass(group).weight();
            let present = count_features(words, &mut counts, &mut present);
            for &feature in present {
                let yes = counts[feature];
                let asked = match Features::source(feature) {
                    Source::All => weight,
                    Source::ThoseWith(source) => counts[source],
                };
                gains[feature] +=
                    logs.n_log_n(asked) - logs.n_log_n(yes) - logs.n_log_n(asked - yes);
            }
            present.iter().for_each(|&feature| counts[feature] = 0);
        }
        Gains(gains)
    }

    /// The word lowers the sum by no more than this, rounding apart.
    pub fn of(&self, word: &Features) -> i64 {
        word.iter().map(|feature| self.0[feature]).sum()
    }
}

/// Adds the words' weights to counts of zero, and returns the features that occur. To save a
/// branch, each candidate is written to the list and kept only if it belongs there.
fn count_features<'a, 'b>(
    words: impl ExactSizeIterator<Item = (&'a Features, u32)>,
    counts: &mut [u32],
    present: &'b mut [usize],
) -> &'b [usize] {
    let mut found = 0;
    if words.len() < LARGE_GROUP {
        for (word, weight) in words {
            for feature in word.iter() {
                present[found] = feature;
                found += usize::from(counts[feature] == 0);
                counts[feature] += weight;
            }
        }
    } else {
        for (word, weight) in words {
            word.iter().for_each(|feature| counts[feature] += weight);
        }
        for (feature, &count) in counts.iter().enumerate() {
            present[found] = feature;
            found += usize::from(count > 0);
        }
    }
    &present[..found]
}
