//! Counting what became of the entries, and judging by the counts whether the file was understood.

use std::cmp::Reverse;

use crate::dictionary::Reason::*;
use crate::dictionary::{Entries, Garble, ReadError, Reason, entry};
use crate::search::OrderBy;
use crate::words::{MAX_LENGTH, MIN_LENGTH, WordError};

/// How many other lengths a refusal offers.
const LENGTHS_NAMED: usize = 3;
/// Real lists have a few garbled entries. A wrong encoding spoils more than one in so many.
const ENTRIES_PER_GARBLED: usize = 20;
const REASONS: [Reason; 8] =
    [Heading, NoWord, NotLetters, Capitalized, OtherLength, OutsideAlphabet, Duplicate, BoundStem];
const GARBLES: [Garble; 3] = [Garble::Encoding, Garble::Markup, Garble::AffixFlags];

/// A count for each length. The last stands for all greater ones.
type Lengths = [usize; MAX_LENGTH + 2];

#[derive(Default)]
pub struct Tally {
    /// Duplicates included.
    pub kept: usize,
    pub lengths: Lengths,
    /// The words that have more code points than letters, by their letters and by their code points.
    marked: [Lengths; 2],
    pub(super) skipped: [Entries; REASONS.len()],
    garbled: [Entries; GARBLES.len()],
    pub lowered: Entries,
}

impl Tally {
    #[inline]
    pub fn skip(&mut self, reason: Reason, entry: &str) {
        self.skipped[reason as usize].add(entry);
    }

    pub(super) fn skip_non_word(&mut self, entry: &str) {
        garble(entry).inspect(|&cause| self.garbled[cause as usize].add(entry));
        self.skip(NotLetters, entry);
    }

    pub(super) fn count_marked(&mut self, letters: usize, code_points: usize) {
        for (counts, length) in self.marked.iter_mut().zip([letters, code_points]) {
            counts[length.min(MAX_LENGTH + 1)] += usize::from(letters != code_points);
        }
    }

    pub(super) fn append(&mut self, later: Tally) {
        self.kept += later.kept;
        let own = self.lengths.iter_mut().chain(self.marked.as_flattened_mut());
        own.zip(later.lengths.iter().chain(later.marked.as_flattened())).for_each(|(a, b)| *a += b);
        let own = self.skipped.iter_mut().chain(&mut self.garbled).chain([&mut self.lowered]);
        let more = later.skipped.into_iter().chain(later.garbled).chain([later.lowered]);
        for (entries, more) in own.zip(more) {
            if entries.example.is_empty() {
                entries.example = more.example;
            }
            entries.count += more.count;
        }
    }

    /// The length of the words, if all have one that words may have.
    pub fn only_length(&self) -> Option<usize> {
        let words: usize = self.lengths.iter().sum();
        (MIN_LENGTH..=MAX_LENGTH).find(|&length| self.lengths[length] == words.max(1))
    }

    /// How many entries there were, without titles and headers.
    pub fn entries(&self) -> usize {
        let others = REASONS.into_iter().filter(|reason| !matches!(reason, Heading | Duplicate));
        self.kept + others.map(|reason| self.skipped[reason as usize].count).sum::<usize>()
    }

    pub fn skipped(&self) -> Vec<(Reason, Entries)> {
        let all = REASONS.into_iter().zip(self.skipped.clone());
        all.filter(|(_, entries)| entries.count > 0).collect()
    }

    /// Refuses a reading that the counts show to be wrong.
    pub fn check(&self, are_tiles_assumed: bool) -> Result<(), ReadError> {
        let (total, words) = (self.entries(), self.lengths.iter().sum::<usize>());
        let mut garbled = GARBLES.into_iter().zip(self.garbled.clone());
        if let Some((cause, entries)) = garbled.find(|it| it.1.count * ENTRIES_PER_GARBLED > total)
        {
            return Err(ReadError::Garbled { cause, entries, total });
        }
        let are_nearly_all = |count: usize| count * 10 > words * 9;
        let by_code_points = |&at: &usize| {
            are_nearly_all(
                (self.lengths[at] + self.marked[1][at]).saturating_sub(self.marked[0][at]),
            )
        };
        let is_uneven = are_tiles_assumed && !self.lengths.into_iter().any(are_nearly_all);
        let even = (MIN_LENGTH..=MAX_LENGTH).find(by_code_points).filter(|_| is_uneven);
        even.map_or(Ok(()), |length| Err(ReadError::UnclearTiles(length)))
    }

    /// Why no word of this length was kept.
    pub(super) fn why_empty(&self, length: usize) -> ReadError {
        let lengths = (MIN_LENGTH..=MAX_LENGTH).map(|length| (length, self.lengths[length]));
        let mut counts = Vec::from_iter(lengths.filter(|&(_, count)| count > 0));
        counts.order_by(|&(_, count)| Reverse(count));
        counts.truncate(LENGTHS_NAMED);
        // Words of the wanted length say more than any number of others.
        let chief = self.skipped().into_iter().max_by_key(|(reason, entries)| {
            (*reason == OutsideAlphabet, *reason != Heading, entries.count)
        });
        match chief {
            Some((OtherLength, _)) if !counts.is_empty() => {
                ReadError::NoWordsOfLength { length, counts }
            }
            Some((reason, entries)) => ReadError::AllSkipped(reason, entries),
            None => WordError::Empty.into(),
        }
    }
}

impl Entries {
    #[inline]
    pub(super) fn add(&mut self, entry: &str) {
        if self.count == 0 {
            self.example = entry::example(entry);
        }
        self.count += 1;
    }
}

/// What is wrong with an entry that is no word, unless it is merely one that no game could use.
fn garble(entry: &str) -> Option<Garble> {
    // What the letters of one code page look like in another. Catalan has the middle dot.
    let is_symbol = |c| {
        matches!(c, '\u{80}'..='\u{bf}' | '×' | '÷' | 'ˇ' | '˘'..='˝' | '†'..='›' | '™' | '\u{fffd}')
            && !"·´ªº«»".contains(c)
    };
    let is_one_word = entry.contains(char::is_alphabetic) && !entry.contains(char::is_whitespace);
    if is_one_word && entry.contains(is_symbol) {
        Some(Garble::Encoding)
    } else if entry.contains(char::is_alphabetic) && entry.contains(|c| "\"\\[]{}<>=".contains(c)) {
        Some(Garble::Markup)
    } else {
        let (stem, flags) = entry.split_once('/')?;
        let has_flags = flags.starts_with(char::is_uppercase) && stem.ends_with(char::is_lowercase);
        (is_one_word && has_flags).then_some(Garble::AffixFlags)
    }
}
