//! Groups of answers that show the same colours.

use std::ops::Range;

use super::{Logs, Summary};
use crate::Simd;
use crate::kernel::colours::{BLOCK, ColourCode, Columns, Mass, Weighed, census, census_pays};
use crate::words::{MAX_TOTAL_WEIGHT, Word};

/// The answers that share their colours with others, as indices, in groups.
pub(crate) struct Partition {
    members: Vec<u32>,
    /// Stretches of `members`, each of two or more. Other answers are alone in their groups.
    groups: Vec<Range<u32>>,
}

impl Partition {
    /// The groups of two or more answers.
    pub fn groups(&self) -> impl Iterator<Item = &[u32]> {
        self.groups.iter().map(|group| &self.members[group.start as usize..group.end as usize])
    }

    pub fn put_largest_first(&mut self) {
        self.groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    }
}

/// A list of answers, ready to be split by many words.
pub(crate) struct Splitter<'a> {
    answers: &'a [Word],
    weights: Option<&'a [u32]>,
    total_weight: u32,
    simd: Simd,
    length: usize,
    letters: usize,
    columns: Columns,
    logs: Logs,
    apart: Summary,
}

impl<'a> Splitter<'a> {
    /// Takes a weight for each answer, or None when all weigh 1.
    pub fn new(answers: &'a [Word], weights: Option<&'a [u32]>, simd: Simd) -> Self {
        let length = answers.first().map_or(0, |answer| answer.letters().len());
        assert!(answers.iter().all(|answer| answer.letters().len() == length), "{MIXED}");
        let used = answers.iter().fold(0, |set, answer| set | answer.letter_set());
        let letters = (u64::BITS - used.leading_zeros()) as usize;
        let columns = Columns::new(answers.iter().map(Word::letters), length, letters);
        let total_weight = weights.map_or(answers.len() as u32, |it| checked_total(it, answers));
        let logs = Logs::new(answers.len(), total_weight as usize);
        let alone = |answer: usize| Weighed::new(1, weights.map_or(1, |weights| weights[answer]));
        let apart = Summary::of((0..answers.len()).map(alone), &logs);
        Splitter { answers, weights, total_weight, simd, length, letters, columns, logs, apart }
    }

    pub fn total_weight(&self) -> u32 {
        self.total_weight
    }

    /// The size and weight of a group.
    pub fn mass(&self, group: &[u32]) -> Weighed {
        let size = group.len() as u32;
        let weigh = |weights: &[u32]| group.iter().map(|&answer| weights[answer as usize]).sum();
        Weighed::new(size, self.weights.map_or(size, weigh))
    }

    pub fn word_length(&self) -> usize {
        self.length
    }

    pub fn logs(&self) -> &Logs {
        &self.logs
    }

    /// These answers, in this order, laid out for labelling.
    pub fn columns_of(&self, indices: &[u32]) -> Columns {
        let answers = indices.iter().map(|&index| self.answers[index as usize].letters());
        Columns::new(answers, self.length, self.letters)
    }

    /// Groups the answers by all rows of the words together.
    pub fn partition(&self, words: impl IntoIterator<Item = Word>) -> Partition {
        let all = 0..self.answers.len() as u32;
        let groups = (all.len() > 1).then(|| all.clone()).into_iter().collect();
        let whole = Partition { members: all.collect(), groups };
        words.into_iter().fold(whole, |partition, word| self.split(&partition, word))
    }

    /// The summary of that partition.
    pub fn summary(&self, words: &[Word]) -> Summary {
        self.summarise(&self.partition(words.iter().copied()))
    }

    pub fn summarise(&self, partition: &Partition) -> Summary {
        // Start from every answer alone, and put each group in the place of its members.
        let mut summary = self.apart;
        for group in partition.groups() {
            let (size, weight) = (group.len() as u32, self.mass(group).weight());
            summary.n_log_n += self.logs.n_log_n(weight) - self.n_log_n_apart(group);
            summary.squares += i64::from(size - 1) * i64::from(weight);
            summary.largest = summary.largest.max(size);
            summary.groups -= size - 1;
        }
        summary
    }

    /// The sum of w log w over the answers' own weights.
    pub fn n_log_n_apart(&self, group: &[u32]) -> i64 {
        self.weights.map_or(0, |weights| {
            group.iter().map(|&answer| self.logs.n_log_n(weights[answer as usize])).sum()
        })
    }

    /// The summary of each word alone, if the lists are such that a census is the faster way.
    pub fn census(&self, words: &[Word]) -> Option<Vec<Summary>> {
        census_pays(words.len(), self.answers.len(), self.length).then(|| {
            let words: Vec<&[u8]> = words.iter().map(|word| self.checked(word)).collect();
            let answers: Vec<&[u8]> = self.answers.iter().map(Word::letters).collect();
            match self.weights {
                None => census(&words, &answers, |_| 1, |groups| self.sum_up::<u32>(groups)),
                Some(weights) => {
                    let mass_of = |answer: u32| Weighed::new(1, weights[answer as usize]);
                    census(&words, &answers, mass_of, |groups| self.sum_up(groups))
                }
            }
        })
    }

    fn sum_up<M: Mass>(&self, groups: &[M]) -> Summary {
        Summary::of(groups.iter().copied(), &self.logs)
    }

    fn checked<'w>(&self, word: &'w Word) -> &'w [u8] {
        assert!(word.letters().len() == self.length, "{MIXED}");
        word.letters()
    }

    /// Sorts each group by its labels, by counting.
    fn split(&self, partition: &Partition, word: Word) -> Partition {
        let mut split = Partition { members: vec![0; partition.members.len()], groups: Vec::new() };
        if partition.groups.is_empty() {
            return split;
        }
        let code = ColourCode::new(self.checked(&word));
        let labels = self.labels(&code);
        let (mut slots, mut seen, mut end) = (vec![0u32; code.range()], Vec::new(), 0);
        for group in partition.groups() {
            for label in group.iter().map(|&answer| labels[answer as usize] as usize) {
                if slots[label] == 0 {
                    seen.push(label);
                }
                slots[label] += 1;
            }
            for &label in &seen {
                let start = end;
                end += std::mem::replace(&mut slots[label], start);
                split.groups.extend((end - start > 1).then_some(start..end));
            }
            for &answer in group {
                let slot = &mut slots[labels[answer as usize] as usize];
                split.members[*slot as usize] = answer;
                *slot += 1;
            }
            seen.drain(..).for_each(|label| slots[label] = 0);
        }
        split
    }

    fn labels(&self, code: &ColourCode) -> Vec<u32> {
        let mut blocks = vec![[0; BLOCK]; self.answers.len().div_ceil(BLOCK)];
        for (block, labels) in blocks.iter_mut().enumerate() {
            self.columns.label(self.simd, code, block, labels);
        }
        blocks.into_flattened()
    }
}

fn checked_total(weights: &[u32], answers: &[Word]) -> u32 {
    let total: u64 = weights.iter().copied().map(u64::from).sum();
    assert!(weights.len() == answers.len(), "each answer needs one weight");
    assert!(!weights.contains(&0), "an answer cannot weigh 0");
    assert!(total <= MAX_TOTAL_WEIGHT.into(), "the answers weigh more than {MAX_TOTAL_WEIGHT}");
    total as u32
}

const MIXED: &str = "words of different lengths cannot colour each other";
