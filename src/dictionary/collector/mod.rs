//! Judging entries one by one: each is kept as a word or counted as skipped.

mod finish;
mod letter_table;
mod tally;
mod tiles;

use super::filter::Filter;
use super::{Cause, Reason, entry};
use crate::words::{Case, MAX_LIST_WORDS, Word, text};
pub use finish::Collected;
use letter_table::{CAPITAL, Facts, LetterTable, OUTSIDE_ALPHABET, Run, UNKNOWN, UNNUMBERED};
pub use tally::Tally;
use tiles::Tiles;

/// With this many words in hand the duplicates are removed, so that memory stays bounded.
const COMPACTION_SIZE: usize = MAX_LIST_WORDS + MAX_LIST_WORDS / 2;

/// What the entries so far have given.
pub struct Collector<'a> {
    filter: &'a Filter,
    table: LetterTable,
    tiles: Tiles,
    /// Spelt with the numbers of `tiles`, with duplicates.
    words: Vec<Word>,
    numbers: Vec<NumberCell>,
    too_many_words: bool,
    pub tally: Tally,
}

/// What stands beside a word in the place of its weight.
pub struct NumberCell {
    pub word: Word,
    /// Where it stands in the text.
    pub offset: usize,
    pub text: String,
}

impl<'a> Collector<'a> {
    pub fn new(filter: &'a Filter) -> Self {
        Collector {
            filter,
            table: LetterTable::new(),
            tiles: Tiles::default(),
            words: Vec::new(),
            numbers: Vec::new(),
            too_many_words: false,
            tally: Tally::default(),
        }
    }

    /// Whether a limit is passed for certain, so that reading on is of no use.
    pub fn is_hopeless(&self) -> bool {
        self.too_many_words || self.tiles.are_countless()
    }

    /// The case rules that the words so far call for.
    pub fn shown_case(&self) -> Case {
        Case::shown_by(self.tiles.counts())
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

    /// Takes an entry and, if it is kept, the number that stands beside it at this offset.
    pub fn add_with_number(&mut self, entry: &str, offset: usize, number: String) {
        let kept = self.tally.kept;
        self.add(entry);
        if let Some(&word) = self.words.last().filter(|_| self.tally.kept > kept) {
            self.numbers.push(NumberCell { word, offset, text: number });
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
        match self.objection(run.length, run.flags) {
            Some(reason) => self.tally.skip_word(reason, run.length, entry),
            None if run.flags & UNNUMBERED != 0 => return false,
            None => self.keep(&run.letters[..run.length], run.flags, entry),
        }
        true
    }

    /// Takes a trimmed entry by the rule for tiles.
    pub(super) fn add_plainly(&mut self, entry: &str) {
        if entry.is_empty() {
            return;
        }
        let Some(length) = self.filter.length_of(entry) else {
            return self.tally.skip_doubtful(
                Reason::NotLetters,
                Cause::of(entry),
                entry.as_bytes(),
            );
        };
        let (filter, normal) = (self.filter, self.filter.rule.normalize(entry));
        let tiles = || filter.rule.split(&normal);
        let capital = if text::has_capital(entry) { CAPITAL } else { 0 };
        let flags = tiles().fold(capital, |all, tile| all | flags_of(tile, filter));
        if let Some(reason) = self.objection(length, flags) {
            return self.tally.skip_word(reason, length, entry.as_bytes());
        }
        let numbers: Vec<u8> = tiles().map(|tile| self.tiles.admit(tile)).collect();
        self.keep(&numbers, flags, entry.as_bytes());
    }

    /// Why a word of this length, whose letters have these flags, is not wanted.
    #[inline]
    fn objection(&self, length: usize, flags: Facts) -> Option<Reason> {
        if self.filter.skip_capitalized && flags & CAPITAL != 0 {
            Some(Reason::Capitalized)
        } else if length != self.filter.length {
            Some(Reason::OtherLength)
        } else {
            (flags & OUTSIDE_ALPHABET != 0).then_some(Reason::OutsideAlphabet)
        }
    }

    fn learn(&mut self, entry: &str) {
        for character in entry.chars().take(entry::MAX_BYTES) {
            self.table.learn(character, &self.filter.rule, |tile| {
                self.tiles.number(tile).map_or(UNNUMBERED, Facts::from)
                    | flags_of(tile, self.filter)
            });
        }
    }

    #[inline]
    fn keep(&mut self, tiles: &[u8], flags: Facts, entry: &[u8]) {
        if self.words.len() >= COMPACTION_SIZE {
            self.compact();
        }
        self.tally.keep(tiles.len(), flags & CAPITAL != 0, entry);
        self.tiles.count(tiles);
        self.words.push(Word::new(tiles));
    }

    /// Adds what was collected from the text that follows, which had no numbers.
    pub fn append(&mut self, later: Collector) {
        let numbers = self.tiles.absorb(&later.tiles);
        self.words.extend(later.words.iter().map(|word| word.renumbered(&numbers)));
        self.too_many_words |= later.too_many_words;
        self.tally.append(later.tally);
        if self.words.len() >= COMPACTION_SIZE {
            self.compact();
        }
    }

    #[cold]
    fn compact(&mut self) {
        self.words.sort_unstable();
        if let Some(pair) = self.words.windows(2).find(|pair| pair[0] == pair[1]) {
            self.tally.skipped[Reason::Duplicate as usize].example = self.tiles.spell(pair[0]);
        }
        self.words.dedup();
        if self.words.len() > MAX_LIST_WORDS {
            self.too_many_words = true;
            self.words.clear();
        }
    }
}

fn flags_of(tile: &str, filter: &Filter) -> Facts {
    if filter.allows(tile) { 0 } else { OUTSIDE_ALPHABET }
}
