//! From a harvest to a list, or to the reason why there is none.

use std::cmp::Reverse;

use super::Harvest;
use crate::dictionary::{Encoding, Entries, Layout, ReadError, Reading, Reason};
use crate::words::{MAX_LENGTH, MIN_LENGTH, WordError, WordList};

impl Harvest {
    /// The length of the entries, if all have one that words may have.
    pub fn only_length(&self) -> Option<usize> {
        let mut lengths = (0..self.lengths.len()).filter(|&length| self.lengths[length] > 0);
        let only = lengths.next().filter(|_| lengths.next().is_none());
        only.filter(|length| (MIN_LENGTH..=MAX_LENGTH).contains(length))
    }

    pub fn into_reading(
        mut self,
        encoding: Encoding,
        encoding_guessed: bool,
        layout: Layout,
    ) -> Result<Reading, ReadError> {
        let list = self.take_list()?;
        let mixed_case = (1..self.kept).contains(&self.lowered.count);
        let skipped = self.skipped_entries().collect();
        let lowered = Some(self.lowered).filter(|lowered| lowered.count > 0);
        Ok(Reading {
            list,
            encoding,
            encoding_guessed,
            layout,
            skipped,
            lowered,
            mixed_case,
            possible_header: None,
        })
    }

    fn take_list(&mut self) -> Result<WordList, ReadError> {
        if self.kept == 0 {
            return Err(self.why_empty());
        }
        let (alphabet, numbers) = self.letters.to_alphabet()?;
        if self.too_many_words {
            return Err(WordError::TooManyWords.into());
        }
        let mut words = std::mem::take(&mut self.words);
        for word in &mut words {
            *word = word.renumbered(&numbers);
        }
        // This sort takes advantage of the long runs in a list that is sorted by other rules.
        words.sort();
        let duplicates = &mut self.skipped[Reason::Duplicate as usize];
        if let Some(pair) = words.windows(2).find(|pair| pair[0] == pair[1]) {
            duplicates.example = alphabet.spell(pair[0]);
        }
        let list = WordList::new(alphabet, words)?;
        duplicates.count = self.kept - list.words().len();
        Ok(list)
    }

    fn skipped_entries(&self) -> impl Iterator<Item = (Reason, Entries)> {
        let all = Reason::ALL.into_iter().zip(self.skipped.clone());
        all.filter(|(_, entries)| entries.count > 0)
    }

    fn why_empty(&self) -> ReadError {
        let count = |reason: Reason| self.skipped[reason as usize].count;
        let others = self.commonest_lengths();
        let remedy = if count(Reason::OutsideAlphabet) > 0 {
            "give --alphabet more letters"
        } else if count(Reason::Capitalized) > count(Reason::OtherLength) {
            "leave out --skip-capitalized"
        } else if !others.is_empty() {
            return ReadError::NoWordsOfLength { length: self.filter.length, others };
        } else {
            "give a list of words of 2 to 12 letters"
        };
        let describe = |(reason, entries): (Reason, Entries)| entries.describe(reason);
        let skipped: Vec<String> = self.skipped_entries().map(describe).collect();
        if skipped.is_empty() {
            return WordError::Empty.into();
        }
        ReadError::AllSkipped { skipped: skipped.join(", "), remedy }
    }

    fn commonest_lengths(&self) -> String {
        let mut lengths: Vec<usize> = (MIN_LENGTH..=MAX_LENGTH).collect();
        lengths.retain(|&length| self.lengths[length] > 0);
        lengths.sort_by_key(|&length| Reverse(self.lengths[length]));
        let describe = |&length: &usize| format!("{} of {length} letters", self.lengths[length]);
        lengths.iter().take(3).map(describe).collect::<Vec<String>>().join(", ")
    }
}
