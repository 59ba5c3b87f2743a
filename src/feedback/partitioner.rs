//! Splitting a list of answers by the colours of words.

use std::sync::OnceLock;

use super::logs::Logs;
use super::{Partition, Summary, heaviest_first};
use crate::kernel::colours::{
    BLOCK, Census, ColourCode, FeatureTable, LetterColumns, Mass, WeightedCount, census_pays,
    census_steps, masses_by_key,
};
use crate::search::Stage;
use crate::words::{MAX_TOTAL_WEIGHT, Word};
use crate::{Control, Simd};

/// A census of so few steps ends within a fraction of a second, so a stop lets it finish.
const BRIEF_CENSUS: u64 = 1 << 24;
const MIXED: &str = "words of different lengths cannot colour each other";

/// A list of answers, ready to be split by many words.
pub(crate) struct Partitioner<'a> {
    answers: &'a [Word],
    weights: Option<&'a [u32]>,
    pub total_weight: u32,
    simd: Simd,
    pub word_length: usize,
    pub features: FeatureTable,
    columns: LetterColumns,
    pub logs: Logs,
    /// The summary of leaving every answer alone in its group.
    pub apart: Summary,
    heaviest_first: OnceLock<Vec<u32>>,
}

impl<'a> Partitioner<'a> {
    /// Takes a weight for each answer, or None when all weigh 1.
    pub fn new(answers: &'a [Word], weights: Option<&'a [u32]>, simd: Simd) -> Self {
        let length = answers.first().map_or(0, |answer| answer.letters().len());
        assert!(answers.iter().all(|answer| answer.letters().len() == length), "{MIXED}");
        let features = FeatureTable::new(answers.iter().map(Word::letters), length.max(1));
        let columns = LetterColumns::new(simd, &features);
        let total_weight = weights.map_or(answers.len() as u32, |it| checked_total(it, answers));
        let logs = Logs::new(answers.len(), total_weight as usize);
        let alone =
            |answer: usize| WeightedCount::new(1, weights.map_or(1, |weights| weights[answer]));
        let apart = Summary::of((0..answers.len()).map(alone), &logs);
        Partitioner {
            answers,
            weights,
            total_weight,
            simd,
            word_length: length,
            features,
            columns,
            logs,
            apart,
            heaviest_first: OnceLock::new(),
        }
    }

    pub fn is_weighted(&self) -> bool {
        self.weights.is_some()
    }

    #[inline]
    pub fn weight(&self, answer: u32) -> u32 {
        self.weights.map_or(1, |weights| weights[answer as usize])
    }

    /// The size and weight of a group.
    pub fn mass(&self, group: &[u32]) -> WeightedCount {
        let size = group.len() as u32;
        let weigh = |weights: &[u32]| group.iter().map(|&answer| weights[answer as usize]).sum();
        WeightedCount::new(size, self.weights.map_or(size, weigh))
    }

    /// Groups the answers by all rows of the words together. A group has its heaviest answer first.
    pub fn partition(&self, words: impl IntoIterator<Item = Word>) -> Partition {
        let weights = (0..self.answers.len() as u32).map(|answer| self.weight(answer));
        let order = self.heaviest_first.get_or_init(|| heaviest_first(weights));
        words.into_iter().fold(Partition::whole(order.clone()), |partition, word| {
            if partition.groups().next().is_none() {
                return partition;
            }
            let code = ColourCode::new(self.checked(&word));
            partition.split(&self.labels(&code), code.range())
        })
    }

    /// The summary of that partition. Where an answer's labels fit one key, none has to be built.
    pub fn summary(&self, words: &[Word]) -> Summary {
        if self.answers.len() < 2 {
            return self.apart;
        }
        let codes = Vec::from_iter(words.iter().map(|word| ColourCode::new(self.checked(word))));
        let mut ranges = codes.iter().map(|code| code.range() as u64);
        let Some(range) = ranges.try_fold(1, u64::checked_mul) else {
            return self.summarise(&self.partition(words.iter().copied()));
        };
        let (mut keys, mut labels) = (vec![0; self.answers.len()], [0; BLOCK]);
        for (block, keys) in keys.chunks_mut(BLOCK).enumerate() {
            let mut unit = 1;
            for code in &codes {
                self.columns.label(self.simd, code, block, &mut labels);
                keys.iter_mut().zip(&labels).for_each(|(key, &it)| *key += unit * u64::from(it));
                unit *= code.range() as u64;
            }
        }
        match self.weights {
            None => self.sum_up(&masses_by_key(&keys, range, |_| 1u32)),
            Some(weights) => self.sum_up(&masses_by_key(&keys, range, mass_in(weights))),
        }
    }

    /// Starts from every answer alone, and puts each group in the place of its members.
    pub(super) fn summarise(&self, partition: &Partition) -> Summary {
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
    fn n_log_n_apart(&self, group: &[u32]) -> i64 {
        self.weights.map_or(0, |weights| {
            group.iter().map(|&answer| self.logs.n_log_n(weights[answer as usize])).sum()
        })
    }

    /// Whether the lists are such that a census is the faster way to summarise so many words.
    pub fn census_pays(&self, words: usize) -> bool {
        census_pays(words, self.answers.len(), self.word_length)
    }

    /// The summary of each word alone, or nothing if a census does not pay or is stopped.
    pub fn census(&self, words: &[Word], control: &Control) -> Option<Vec<Summary>> {
        self.census_pays(words.len()).then_some(())?;
        let words: Vec<&[u8]> = words.iter().map(|word| self.checked(word)).collect();
        let answers = &self.answers.iter().map(Word::letters).collect::<Vec<&[u8]>>();
        let is_brief = census_steps(words.len(), answers.len(), self.word_length) <= BRIEF_CENSUS;
        let goes_on = |finished: usize| {
            control.report(Stage::ScoringWords, finished, words.len());
            is_brief || !control.is_stopped()
        };
        let cells = 3usize.pow(self.word_length as u32);
        let finish = |summary| {
            control.count_work(cells);
            summary
        };
        match self.weights {
            None => Census { answers, mass_of: |_| 1u32, goes_on }
                .take(&words, |groups| finish(self.sum_up(groups))),
            Some(weights) => Census { answers, mass_of: mass_in(weights), goes_on }
                .take(&words, |groups| finish(self.sum_up(groups))),
        }
    }

    fn sum_up<M: Mass>(&self, groups: &[M]) -> Summary {
        Summary::of(groups.iter().copied(), &self.logs)
    }

    fn checked<'w>(&self, word: &'w Word) -> &'w [u8] {
        assert!(word.letters().len() == self.word_length, "{MIXED}");
        word.letters()
    }

    fn labels(&self, code: &ColourCode) -> Vec<u32> {
        let mut blocks = vec![[0; BLOCK]; self.answers.len().div_ceil(BLOCK)];
        for (block, labels) in blocks.iter_mut().enumerate() {
            self.columns.label(self.simd, code, block, labels);
        }
        blocks.into_flattened()
    }
}

fn mass_in(weights: &[u32]) -> impl Fn(u32) -> WeightedCount + Sync {
    |answer| WeightedCount::new(1, weights[answer as usize])
}

fn checked_total(weights: &[u32], answers: &[Word]) -> u32 {
    let total: u64 = weights.iter().copied().map(u64::from).sum();
    assert!(weights.len() == answers.len(), "each answer needs one weight");
    assert!(!weights.contains(&0), "an answer cannot weigh 0");
    assert!(total <= MAX_TOTAL_WEIGHT.into(), "the answers weigh more than {MAX_TOTAL_WEIGHT}");
    total as u32
}
