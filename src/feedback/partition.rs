//! Groups of answers that show the same colours.

use std::iter::repeat_n;
use std::ops::Range;

use super::{Summary, logs};
use crate::Simd;
use crate::kernel::colours::{BLOCK, Columns, Recipe, census, census_pays};
use crate::words::Word;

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
    simd: Simd,
    length: usize,
    letters: usize,
    columns: Columns,
    n_log_n: Vec<i64>,
}

impl<'a> Splitter<'a> {
    pub fn new(answers: &'a [Word], simd: Simd) -> Self {
        let length = answers.first().map_or(0, |answer| answer.letters().len());
        assert!(answers.iter().all(|answer| answer.letters().len() == length), "{MIXED}");
        let used = answers.iter().fold(0, |set, answer| set | answer.letter_set());
        let letters = (u64::BITS - used.leading_zeros()) as usize;
        let columns = Columns::new(answers.iter().map(Word::letters), length, letters);
        let n_log_n = logs::n_log_n_table(answers.len());
        Splitter { answers, simd, length, letters, columns, n_log_n }
    }

    pub fn answers(&self) -> &'a [Word] {
        self.answers
    }

    pub fn word_length(&self) -> usize {
        self.length
    }

    /// The table of n log n, up to the number of answers.
    pub fn n_log_n(&self) -> &[i64] {
        &self.n_log_n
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
        let sizes = || partition.groups.iter().map(|group| group.len() as u32);
        let alone = self.answers.len() - sizes().sum::<u32>() as usize;
        Summary::of(sizes().chain(repeat_n(1, alone)), &self.n_log_n)
    }

    /// The summary of each word alone, if the lists are such that a census is the faster way.
    pub fn census(&self, words: &[Word]) -> Option<Vec<Summary>> {
        census_pays(words.len(), self.answers.len(), self.length).then(|| {
            let words: Vec<&[u8]> = words.iter().map(|word| self.checked(word)).collect();
            let answers: Vec<&[u8]> = self.answers.iter().map(Word::letters).collect();
            census(&words, &answers, |sizes| Summary::of(sizes.iter().copied(), &self.n_log_n))
        })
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
        let recipe = Recipe::new(self.checked(&word));
        let labels = self.labels(&recipe);
        let (mut slots, mut seen, mut end) = (vec![0u32; recipe.range()], Vec::new(), 0);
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

    fn labels(&self, recipe: &Recipe) -> Vec<u32> {
        let mut blocks = vec![[0; BLOCK]; self.answers.len().div_ceil(BLOCK)];
        for (block, labels) in blocks.iter_mut().enumerate() {
            self.columns.label(self.simd, recipe, block, labels);
        }
        blocks.into_flattened()
    }
}

const MIXED: &str = "words of different lengths cannot colour each other";
