//! Judging entries one by one: each is kept as a word or counted as skipped.

mod filter;
mod finish;
mod letters;

pub use filter::Filter;

use super::letter_table::{CAPITAL, Facts, LetterTable, Run, UNKNOWN, UNNUMBERED};
use super::{Entries, Reason, entry};
use crate::words::{MAX_LENGTH, MAX_LIST_WORDS, Word, text};
use letters::Letters;

/// With this many words in hand the duplicates are removed, so that memory stays bounded.
const COMPACTION_SIZE: usize = MAX_LIST_WORDS + MAX_LIST_WORDS / 2;

/// What the entries so far have given.
pub struct Harvest {
    filter: Filter,
    table: LetterTable,
    letters: Letters,
    /// Spelled with the numbers of `letters`, in no order, with duplicates.
    words: Vec<Word>,
    /// How many entries were kept, duplicates included.
    kept: usize,
    too_many_words: bool,
    /// How many entries have each length. The last stands for all greater ones.
    lengths: [usize; MAX_LENGTH + 2],
    skipped: [Entries; Reason::ALL.len()],
    lowered: Entries,
}

impl Harvest {
    pub fn new(filter: &Filter) -> Self {
        Harvest {
            filter: filter.clone(),
            table: LetterTable::new(),
            letters: Letters::default(),
            words: Vec::new(),
            kept: 0,
            too_many_words: false,
            lengths: Default::default(),
            skipped: Default::default(),
            lowered: Entries::default(),
        }
    }

    /// Whether a limit is passed for certain, so that reading on is of no use.
    pub fn is_hopeless(&self) -> bool {
        self.too_many_words || self.letters.are_countless()
    }

    /// Takes the first line of the text if it is a bare entry of known letters, and gives its
    /// length in bytes.
    #[inline]
    pub fn add_bare_line(&mut self, text: &[u8]) -> Option<usize> {
        let run = self.table.read(text);
        let is_line = matches!(text.get(run.bytes), None | Some(b'\n' | b'\r'));
        (is_line && self.add_run(&run, &text[..run.bytes])).then_some(run.bytes)
    }

    /// Takes any entry. An empty one is none.
    pub fn add(&mut self, entry: &str) {
        let run = self.table.read(entry.as_bytes());
        if run.bytes < entry.len() || !self.add_run(&run, entry.as_bytes()) {
            let entry = entry::trim(entry);
            self.add_plainly(entry);
            self.learn(entry);
        }
    }

    /// The fast twin of `add_plainly`. Does nothing and says so where the table knows too little.
    #[inline]
    fn add_run(&mut self, run: &Run, entry: &[u8]) -> bool {
        if entry.is_empty() {
            return true;
        }
        if run.flags & UNKNOWN != 0 || entry.len() > entry::MAX_BYTES {
            return false;
        }
        match self.filter.objection(run.length, run.flags) {
            Some(reason) => self.skip_word(reason, run.length, entry),
            None if run.flags & UNNUMBERED != 0 => return false,
            None => self.keep(&run.letters[..run.length], run.flags, entry),
        }
        true
    }

    /// Takes a trimmed entry by Unicode's rules.
    pub(super) fn add_plainly(&mut self, entry: &str) {
        if entry.is_empty() {
            return;
        }
        let Some(length) = entry::length(entry) else {
            return self.skip(Reason::NotLetters, entry.as_bytes());
        };
        let folded = text::fold(entry);
        let capital = if entry::has_capital(entry) { CAPITAL } else { 0 };
        let flags = text::clusters(&folded).fold(capital, |all, l| all | self.filter.flags_of(l));
        if let Some(reason) = self.filter.objection(length, flags) {
            return self.skip_word(reason, length, entry.as_bytes());
        }
        let numbers: Vec<u8> = text::clusters(&folded).map(|l| self.letters.admit(l)).collect();
        self.keep(&numbers, flags, entry.as_bytes());
    }

    fn learn(&mut self, entry: &str) {
        for character in entry.chars().take(entry::MAX_BYTES) {
            self.table.learn(character, |letter| {
                let number = self.letters.number(letter).map_or(UNNUMBERED, Facts::from);
                number | self.filter.flags_of(letter)
            });
        }
    }

    #[inline]
    fn keep(&mut self, letters: &[u8], flags: Facts, entry: &[u8]) {
        self.lengths[letters.len()] += 1;
        self.kept += 1;
        if flags & CAPITAL != 0 {
            self.lowered.count(entry);
        }
        self.letters.count(letters);
        self.words.push(Word::new(letters));
        if self.words.len() >= COMPACTION_SIZE {
            self.compact();
        }
    }

    #[inline]
    fn skip_word(&mut self, reason: Reason, length: usize, entry: &[u8]) {
        self.lengths[length.min(MAX_LENGTH + 1)] += usize::from(reason != Reason::Capitalized);
        self.skip(reason, entry);
    }

    #[inline]
    pub fn skip(&mut self, reason: Reason, entry: &[u8]) {
        self.skipped[reason as usize].count(entry);
    }

    /// Adds the harvest of the text that follows.
    pub fn append(&mut self, later: Harvest) {
        let numbers = self.letters.absorb(&later.letters);
        self.words.extend(later.words.iter().map(|word| word.renumbered(&numbers)));
        self.kept += later.kept;
        self.too_many_words |= later.too_many_words;
        for (count, more) in self.lengths.iter_mut().zip(later.lengths) {
            *count += more;
        }
        for (entries, more) in self.skipped.iter_mut().zip(later.skipped) {
            entries.append(more);
        }
        self.lowered.append(later.lowered);
        if self.words.len() >= COMPACTION_SIZE {
            self.compact();
        }
    }

    #[cold]
    fn compact(&mut self) {
        self.words.sort_unstable();
        if let Some(pair) = self.words.windows(2).find(|pair| pair[0] == pair[1]) {
            self.skipped[Reason::Duplicate as usize].example = self.letters.spell(pair[0]);
        }
        self.words.dedup();
        if self.words.len() > MAX_LIST_WORDS {
            self.too_many_words = true;
            self.words.clear();
        }
    }
}

impl Entries {
    #[inline]
    fn count(&mut self, entry: &[u8]) {
        if self.count == 0 {
            self.example = entry::example(entry);
        }
        self.count += 1;
    }

    fn append(&mut self, later: Entries) {
        if self.example.is_empty() {
            self.example = later.example;
        }
        self.count += later.count;
    }
}
