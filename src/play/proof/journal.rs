//! What is proved of each first word, as text that only ever grows by whole lines.

use std::collections::HashMap;

use super::settings::Setting;
use super::shard::Shard;
use crate::play::Options;
use crate::play::search::{Cost, Outcome};
use crate::words::{Puzzle, Word};

/// The first line is this and the version.
pub(super) const TITLE: &str = "haselo journal";
const VERSION: &str = "1";

/// Why a text cannot be added to a journal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum JournalError {
    /// It does not start as a journal does.
    NotAJournal,
    /// It is in this version of the format, which is unknown.
    Version(String),
    /// It was made for other lists, weights or rules.
    #[non_exhaustive]
    Differs {
        /// Each setting that differs, with its value in the text and its value now.
        what: Vec<(Setting, String, String)>,
    },
    /// A line makes no sense, or contradicts another.
    #[non_exhaustive]
    BadLine {
        /// From 1.
        line: usize,
    },
}

impl std::error::Error for JournalError {}

/// What is proved of a first word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Finding {
    /// Its best strategy goes like this.
    Exact(Outcome),
    /// No strategy costs less.
    AtLeast(Cost),
}

impl Finding {
    pub fn floor(self) -> Cost {
        match self {
            Finding::Exact(outcome) => outcome.cost,
            Finding::AtLeast(floor) => floor,
        }
    }

    /// What both say together. None if they cannot both hold.
    fn and(self, other: Finding) -> Option<Finding> {
        match (self, other) {
            (Finding::AtLeast(a), Finding::AtLeast(b)) => Some(Finding::AtLeast(a.max(b))),
            (Finding::Exact(a), Finding::Exact(b)) => (a.cost == b.cost).then_some(self),
            (exact @ Finding::Exact(_), bound) | (bound, exact) => {
                (bound.floor() <= exact.floor()).then_some(exact)
            }
        }
    }

    /// `WORD = TOTAL LOST_WEIGHT LOST_GAMES LONGEST_GAME`, or `WORD >= TOTAL [LOST_WEIGHT]`.
    pub fn line(self, puzzle: &Puzzle, word: Word) -> String {
        let (word, total, lost) =
            (letters(puzzle, word), self.floor().guesses(), self.floor().lost());
        match self {
            Finding::Exact(Outcome { failures, longest_game, .. }) => {
                format!("{word} = {total} {lost} {failures} {longest_game}\n")
            }
            Finding::AtLeast(_) if lost == 0 => format!("{word} >= {total}\n"),
            Finding::AtLeast(_) => format!("{word} >= {total} {lost}\n"),
        }
    }

    /// Reads what follows the word of a line.
    fn parse(text: &str) -> Option<Finding> {
        let (sign, numbers) = text.split_once(' ')?;
        let numbers: Option<Vec<u64>> = numbers.split(' ').map(|it| it.parse().ok()).collect();
        Some(match (sign, &numbers?[..]) {
            (">=", &[total]) => Finding::AtLeast(Cost::checked(0, total)?),
            (">=", &[total, lost]) => Finding::AtLeast(Cost::checked(lost, total)?),
            ("=", &[total, lost, failures, longest_game]) => Finding::Exact(Outcome {
                cost: Cost::checked(lost, total)?,
                failures: failures.try_into().ok()?,
                longest_game: longest_game.try_into().ok()?,
            }),
            _ => return None,
        })
    }
}

/// The findings of earlier runs of [`prove_first_words`](super::prove_first_words), for one puzzle
/// and one set of rules. The caller keeps the files.
#[derive(Clone, Debug)]
pub struct Journal {
    /// The value of each of [`Setting::ALL`].
    settings: [String; Setting::ALL.len()],
    words: HashMap<String, Word>,
    findings: HashMap<Word, Finding>,
}

impl Journal {
    /// How the names of its files end, after a dot.
    pub const EXTENSION: &str = "journal";

    /// A journal without findings.
    pub fn new(puzzle: &Puzzle, options: &Options) -> Self {
        Journal {
            settings: Setting::ALL.map(|setting| setting.value(puzzle, options)),
            words: puzzle.choices().iter().map(|&word| (letters(puzzle, word), word)).collect(),
            findings: HashMap::new(),
        }
    }

    /// The file that a run writes, so that shards can share a folder.
    pub fn file_name(shard: Option<Shard>) -> String {
        let name = |shard: Shard| format!("shard-{}-of-{}", shard.index(), shard.count());
        format!("{}.{}", shard.map_or("all".to_owned(), name), Journal::EXTENSION)
    }

    /// The lines that a file starts with.
    pub fn header(&self) -> String {
        let line = |(setting, value): (&Setting, &String)| format!("{} {value}\n", setting.key());
        let lines: String = Setting::ALL.iter().zip(&self.settings).map(line).collect();
        format!("{TITLE} {VERSION}\n{lines}")
    }

    /// Adds the findings of a file, or of several that were joined, and returns the length of its
    /// whole lines. What follows them was torn off, and has to go before the file grows.
    ///
    /// It returns 0 for a file that lacks a part of its header. After an error nothing is added.
    pub fn read(&mut self, bytes: &[u8]) -> Result<usize, JournalError> {
        let length = memchr::memrchr(b'\n', bytes).map_or(0, |end| end + 1);
        if length == 0 {
            let is_torn = format!("{TITLE} {VERSION}\r").as_bytes().starts_with(bytes);
            return if is_torn { Ok(0) } else { Err(JournalError::NotAJournal) };
        }
        let text = String::from_utf8_lossy(&bytes[..length]);
        let mut lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
        let title = lines.next().map_or("", |(_, line)| line);
        if !self.read_header(title, &mut lines)? {
            return Ok(0);
        }
        let mut findings = self.findings.clone();
        while let Some((number, line)) = lines.next() {
            if line.starts_with(TITLE) {
                self.read_header(line, &mut lines)?;
            } else if !line.trim().is_empty() {
                self.add(line, &mut findings).ok_or(JournalError::BadLine { line: number })?;
            }
        }
        self.findings = findings;
        Ok(length)
    }

    /// Whether the header is whole.
    fn read_header<'t>(
        &self,
        title: &str,
        lines: &mut impl Iterator<Item = (usize, &'t str)>,
    ) -> Result<bool, JournalError> {
        match title.strip_prefix(TITLE).map(str::trim) {
            Some(VERSION) => {}
            Some(other) => return Err(JournalError::Version(other.chars().take(20).collect())),
            None => return Err(JournalError::NotAJournal),
        }
        let (mut what, mut read) = (Vec::new(), 0);
        for ((setting, own), (line, text)) in
            Setting::ALL.into_iter().zip(&self.settings).zip(lines)
        {
            let value = text.strip_prefix(setting.key()).ok_or(JournalError::BadLine { line })?;
            if value.trim() != own {
                what.push((setting, value.trim().to_owned(), own.clone()));
            }
            read += 1;
        }
        if what.is_empty() {
            Ok(read == Setting::ALL.len())
        } else {
            Err(JournalError::Differs { what })
        }
    }

    fn add(&self, line: &str, findings: &mut HashMap<Word, Finding>) -> Option<()> {
        let (word, rest) = line.trim_end().split_once(' ')?;
        let finding = Finding::parse(rest)?;
        let known = findings.entry(*self.words.get(word)?).or_insert(finding);
        *known = known.and(finding)?;
        Some(())
    }

    pub(super) fn findings(&self) -> &HashMap<Word, Finding> {
        &self.findings
    }

    /// Whether its findings hold for this puzzle and these rules.
    pub(super) fn serves(&self, puzzle: &Puzzle, options: &Options) -> bool {
        self.findings.is_empty()
            || Setting::ALL.map(|setting| setting.value(puzzle, options)) == self.settings
    }
}

/// The word by the letters that its tiles count as, which is the same however a list spells it.
fn letters(puzzle: &Puzzle, word: Word) -> String {
    puzzle.alphabet().letters_of(word).collect()
}
