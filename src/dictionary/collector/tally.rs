//! Counting what became of the entries.

use std::cmp::Reverse;

use crate::dictionary::{Cause, Doubt, Entries, ReadError, Reason, entry};
use crate::words::{MAX_LENGTH, MIN_LENGTH, WordError};

/// How many other lengths a refusal offers.
const LENGTHS_NAMED: usize = 3;

#[derive(Default)]
pub struct Tally {
    /// Duplicates included.
    pub kept: usize,
    /// How many words have each length. The last stands for all greater ones.
    pub lengths: [usize; MAX_LENGTH + 2],
    pub(super) skipped: [Entries; Reason::ALL.len()],
    /// Those of the skipped entries that cast doubt on the reading, by cause.
    doubtful: [Entries; Cause::OF_ENTRIES.len()],
    pub lowered: Entries,
}

impl Tally {
    #[inline]
    pub(super) fn keep(&mut self, length: usize, has_capital: bool, entry: &[u8]) {
        self.lengths[length] += 1;
        self.kept += 1;
        if has_capital {
            count(&mut self.lowered, entry);
        }
    }

    #[inline]
    pub fn skip(&mut self, reason: Reason, entry: &[u8]) {
        count(&mut self.skipped[reason as usize], entry);
    }

    #[inline]
    pub(super) fn skip_word(&mut self, reason: Reason, length: usize, entry: &[u8]) {
        self.lengths[length.min(MAX_LENGTH + 1)] += usize::from(reason != Reason::Capitalized);
        self.skip(reason, entry);
    }

    pub(super) fn skip_doubtful(&mut self, reason: Reason, cause: Cause, entry: &[u8]) {
        count(&mut self.doubtful[cause as usize], entry);
        self.skip(reason, entry);
    }

    /// Counts a row or a record that has nothing in the place of the word.
    pub fn skip_row(&mut self, row: &[u8]) {
        self.skip_doubtful(Reason::NoWord, Cause::EmptyCells, row);
    }

    /// Lets the entries with this cause cast no doubt.
    pub fn excuse(&mut self, cause: Cause) {
        self.doubtful[cause as usize] = Entries::default();
    }

    pub(super) fn append(&mut self, later: Tally) {
        self.kept += later.kept;
        for (count, more) in self.lengths.iter_mut().zip(later.lengths) {
            *count += more;
        }
        let own = self.skipped.iter_mut().chain(&mut self.doubtful).chain([&mut self.lowered]);
        let more = later.skipped.into_iter().chain(later.doubtful).chain([later.lowered]);
        for (entries, more) in own.zip(more) {
            if entries.example.is_empty() {
                entries.example = more.example;
            }
            entries.count += more.count;
        }
    }

    /// The length of the words, if all have one that words may have.
    pub fn only_length(&self) -> Option<usize> {
        let mut lengths = (0..self.lengths.len()).filter(|&length| self.lengths[length] > 0);
        let only = lengths.next().filter(|_| lengths.next().is_none());
        only.filter(|length| (MIN_LENGTH..=MAX_LENGTH).contains(length))
    }

    /// How many entries there were, without titles and headers.
    pub fn entries(&self) -> usize {
        let others = Reason::ALL.into_iter();
        let others = others.filter(|reason| !matches!(reason, Reason::Heading | Reason::Duplicate));
        self.kept + others.map(|reason| self.count_of(reason)).sum::<usize>()
    }

    pub fn skipped(&self) -> Vec<(Reason, Entries)> {
        let all = Reason::ALL.into_iter().zip(self.skipped.clone());
        all.filter(|(_, entries)| entries.count > 0).collect()
    }

    pub fn doubt(&self) -> Option<Doubt> {
        let dropped = self.doubtful.iter().map(|entries| entries.count).sum();
        let causes = Cause::OF_ENTRIES.into_iter().zip(&self.doubtful);
        let (cause, chief) = causes.min_by_key(|(_, entries)| Reverse(entries.count))?;
        Doubt::over(dropped, self.entries(), cause, &chief.example)
    }

    /// Why no word of this length was kept.
    pub(super) fn why_empty(&self, length: usize) -> ReadError {
        let lengths = (MIN_LENGTH..=MAX_LENGTH).map(|length| (length, self.lengths[length]));
        let mut counts: Vec<(usize, usize)> = lengths.filter(|&(_, count)| count > 0).collect();
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts.truncate(LENGTHS_NAMED);
        let chief = if self.count_of(Reason::OutsideAlphabet) > 0 {
            Reason::OutsideAlphabet
        } else if self.count_of(Reason::Capitalized) > self.count_of(Reason::OtherLength) {
            Reason::Capitalized
        } else if self.doubtful[Cause::Digits as usize].count * 2 > self.entries() {
            Reason::NotLetters
        } else if !counts.is_empty() {
            return ReadError::no_words_of_length(length, counts);
        } else {
            Reason::OtherLength
        };
        match self.skipped() {
            entries if entries.is_empty() => WordError::Empty.into(),
            entries => ReadError::all_skipped(entries, chief),
        }
    }

    fn count_of(&self, reason: Reason) -> usize {
        self.skipped[reason as usize].count
    }
}

#[inline]
fn count(entries: &mut Entries, entry: &[u8]) {
    if entries.count == 0 {
        entries.example = entry::example(entry);
    }
    entries.count += 1;
}
