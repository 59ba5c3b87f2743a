//! Groups of answers that show the same colours.

use std::ops::Range;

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

    pub fn put_largest_first(&mut self) {
        self.groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    }

    /// Takes each answer's label, which is below `range`. Each group gets a counting sort.
    pub(super) fn split(&self, labels: &[u32], range: usize) -> Self {
        let mut split = Partition { members: vec![0; self.members.len()], groups: Vec::new() };
        let (mut slots, mut end) = (vec![0u32; range], 0);
        let mut seen = vec![0; range.min(self.members.len()) + 1];
        for group in self.groups() {
            // To save a branch, every label is written to the list, and kept only if it is new.
            let mut found = 0;
            for label in group.iter().map(|&answer| labels[answer as usize] as usize) {
                seen[found] = label;
                found += usize::from(slots[label] == 0);
                slots[label] += 1;
            }
            for &label in &seen[..found] {
                let start = end;
                end += std::mem::replace(&mut slots[label], start);
                split.groups.extend((end - start > 1).then_some(start..end));
            }
            for &answer in group {
                let slot = &mut slots[labels[answer as usize] as usize];
                split.members[*slot as usize] = answer;
                *slot += 1;
            }
            seen[..found].iter().for_each(|&label| slots[label] = 0);
        }
        split
    }
}
