//! The answers of a base that are not alone, side by side in the order in which they are scored.

use std::cmp::Reverse;
use std::ops::Range;

use super::lists::Lists;
use crate::feedback::{ColourMetric, Partition};
use crate::kernel::colours::{BLOCK, FeatureTable, Mass, WeightedCount};

/// A stage has at least one answer for so many in the stages before it.
const STAGE_GROWTH: usize = 4;

/// The answers, group after group. In a group the heaviest come first.
pub struct Arrangement {
    pub features: FeatureTable,
    pub weights: Vec<u32>,
    pub groups: Vec<Group>,
    /// Runs of groups. Scoring asks after each whether the word still has a chance.
    stages: Vec<Range<usize>>,
}

pub struct Group {
    pub answers: Range<usize>,
    pub mass: WeightedCount,
}

impl Arrangement {
    pub fn new(lists: &Lists, partition: &Partition) -> Self {
        let costs = lists.costs();
        let mut ordered = Vec::from_iter(partition.groups().map(|it| (it, costs.mass(it))));
        ordered.sort_unstable_by_key(|(_, mass)| match lists.task.metric {
            // The bound on the groups to come is loosest for heavy answers and for small groups.
            ColourMetric::Entropy => (Reverse(mass.weight() / mass.size()), mass.size()),
            ColourMetric::Remaining | ColourMetric::Worst | ColourMetric::Groups => {
                (Reverse(mass.size()), 0)
            }
        });
        let mut answers = Vec::with_capacity(lists.task.answers.len());
        let (mut groups, mut stages, mut first) = (Vec::new(), Vec::new(), 0);
        for (index, &(group, mass)) in ordered.iter().enumerate() {
            groups.push(Group { answers: answers.len()..answers.len() + group.len(), mass });
            answers.extend(group);
            let before = groups[first].answers.start;
            let is_full = answers.len() - before >= BLOCK.max(before / STAGE_GROWTH);
            if is_full || index + 1 == ordered.len() {
                stages.push(first..index + 1);
                first = index + 1;
            }
        }
        let weights = match lists.task.weights.filter(|_| costs.is_weighted()) {
            Some(weights) => answers.iter().map(|&answer| weights[answer as usize]).collect(),
            None => vec![1; answers.len()],
        };
        let features = lists.partitioner.features.subset(&answers);
        Arrangement { features, weights, groups, stages }
    }

    pub fn stages(&self) -> impl DoubleEndedIterator<Item = &[Group]> + ExactSizeIterator {
        self.stages.iter().map(|stage| &self.groups[stage.clone()])
    }

    pub fn weights_of(&self, group: &Group) -> &[u32] {
        &self.weights[group.answers.clone()]
    }
}
