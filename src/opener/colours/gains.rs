//! A bound on the entropy that any word adds, from one pass over the answers.
//!
//! A word's colours tell which of its features the answer has. Together they give no more
//! information than the sum of what each gives alone. That holds too when a feature is asked only
//! of the answers that have its prerequisite, since the word reveals the prerequisite as well.
//!
//! That sum counts an answer that dominates its group once for each feature. So such an answer is
//! taken out first, as if every word set it apart.

use super::arrangement::Arrangement;
use super::lists::Lists;
use crate::kernel::colours::{FeatureCounter, Features, Mass};

/// An answer dominates when it has more than one part in so many of its group's weight.
const DOMINANT_SHARE: u32 = 5;

/// For each stage of an arrangement, a bound on its groups and all later ones.
pub struct Gains(Vec<Rest>);

#[derive(Clone)]
struct Rest {
    /// The sum of w log w over the groups' weights, with the dominant answers apart.
    cost: i64,
    /// By how much each feature alone lowers it.
    gains: Vec<i64>,
}

impl Gains {
    pub fn new(lists: &Lists, arrangement: &Arrangement) -> Self {
        let (logs, mut counter) =
            (&lists.partitioner.logs, FeatureCounter::new(&arrangement.features));
        let light = lists.costs().far_above_average();
        let range = Features::range(lists.partitioner.word_length);
        let mut rest = Rest { cost: 0, gains: vec![0; range] };
        let mut rests = vec![rest.clone()];
        for stage in arrangement.stages().rev() {
            for group in stage {
                let (mut weights, mut left) = (arrangement.weights_of(group), group.mass.weight());
                while let [heaviest, lighter @ ..] = weights
                    && *heaviest > (left / DOMINANT_SHARE).max(light)
                {
                    rest.cost += logs.n_log_n(*heaviest);
                    (weights, left) = (lighter, left - heaviest);
                }
                rest.cost += logs.n_log_n(left);
                let (answers, gains) =
                    (group.answers.end - weights.len()..group.answers.end, &mut rest.gains[..]);
                counter.count(answers, weights, |feature, asked, yes| {
                    gains[feature] +=
                        logs.n_log_n(asked) - logs.n_log_n(yes) - logs.n_log_n(asked - yes);
                });
            }
            rests.push(rest.clone());
        }
        rests.reverse();
        Gains(rests)
    }

    /// After the word, the groups from this stage on cost at least this, rounding apart.
    #[inline]
    pub fn least_cost(&self, stage: usize, word: Features) -> i64 {
        let Rest { cost, gains } = &self.0[stage];
        cost - word.tiles().map(|[copy, place]| gains[copy] + gains[place]).sum::<i64>()
    }
}
