//! Groups of answers that show the same colours.

use std::cell::Cell;
use std::ops::Range;

use crate::kernel::colours::in_batches_with;

/// The answers that share their colours with others, as indices, in groups.
pub(crate) struct Partition {
    members: Vec<u32>,
    /// Stretches of `members`, each of two or more. Other answers are alone in their groups.
    groups: Vec<Range<u32>>,
}

impl Partition {
    /// One group of these answers. Groups keep their order when they are split.
    pub(super) fn whole(members: Vec<u32>) -> Self {
        let groups = (members.len() > 1).then_some(0..members.len() as u32).into_iter().collect();
        Partition { members, groups }
    }

    /// The groups of two or more answers.
    pub fn groups(&self) -> impl Iterator<Item = &[u32]> {
        self.groups.iter().map(|group| &self.members[group.start as usize..group.end as usize])
    }

    /// Takes each answer's label, which is below `range`. Each group gets a counting sort, in steps
    /// that keep each loop's loads apart from its stores.
    pub(super) fn split(&self, labels: &[u32], range: usize) -> Self {
        let labels: Vec<u32> = self.members.iter().map(|&answer| labels[answer as usize]).collect();
        let mut places: Vec<u32> = (0..labels.len() as u32).collect();
        let (mut slots, mut groups) = (vec![0u32; range], Vec::new());
        let mut seen = vec![0; range.min(labels.len()) + 1];
        for group in &self.groups {
            let answers = group.start as usize..group.end as usize;
            let (labels, places) = (&labels[answers.clone()], &mut places[answers]);
            let found = rank_in_cells(labels, places, &mut slots, &mut seen);
            let mut end = group.start;
            for &label in &seen[..found] {
                let start = end;
                end += std::mem::replace(&mut slots[label], start);
                groups.extend((end - start > 1).then_some(start..end));
            }
            places.iter_mut().zip(labels).for_each(|(place, &it)| *place += slots[it as usize]);
            seen[..found].iter().for_each(|&label| slots[label] = 0);
        }
        let mut members = vec![0; places.len()];
        in_batches_with(&places, &self.members, |place, &answer| members[place] = answer);
        Partition { members, groups }
    }
}

/// Gives each label the number of equal ones before it, and leaves their totals in `sizes`, which
/// were all 0. Lists the labels that occur in `seen`, and returns how many there are.
fn rank_in_cells(
    labels: &[u32],
    ranks: &mut [u32],
    sizes: &mut [u32],
    seen: &mut [usize],
) -> usize {
    in_batches_with(labels, Cell::from_mut(ranks).as_slice_of_cells(), |label, rank| {
        rank.set(sizes[label]);
        sizes[label] += 1;
    });
    // To save a branch, every candidate is written to the list, and kept only if it belongs there.
    let mut found = 0;
    let mut offer = |label: usize, is_new: bool| {
        seen[found] = label;
        found += usize::from(is_new);
    };
    if labels.len() > sizes.len() {
        sizes.iter().enumerate().for_each(|(label, &size)| offer(label, size > 0));
    } else {
        labels.iter().zip(ranks).for_each(|(&label, rank)| offer(label as usize, *rank == 0));
    }
    found
}
