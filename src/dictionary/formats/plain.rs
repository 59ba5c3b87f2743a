//! Lists without columns. Their lines are independent, so they are read in parallel.

use super::format::Format;
use crate::dictionary::collector::Collector;
use crate::dictionary::filter::Filter;
use crate::dictionary::{Layout, ReadError, entry, lines};

pub struct Plain<'a> {
    text: &'a [u8],
    separator: Separator,
}

/// What stands between the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    LineEnd,
    /// Commas or the like.
    Punctuation,
    Space,
}

impl From<Option<char>> for Separator {
    fn from(delimiter: Option<char>) -> Self {
        match delimiter {
            None => Separator::LineEnd,
            Some(' ') => Separator::Space,
            Some(_) => Separator::Punctuation,
        }
    }
}

impl<'a> Plain<'a> {
    pub fn new(text: &'a [u8], separator: Separator) -> Self {
        Plain { text, separator }
    }
}

impl Format for Plain<'_> {
    fn layout(&self) -> Layout {
        match self.separator {
            Separator::LineEnd => Layout::Lines,
            Separator::Punctuation | Separator::Space => Layout::Separated,
        }
    }

    fn read<'f>(&self, filter: &'f Filter, _: Option<usize>) -> Result<Collector<'f>, ReadError> {
        let is_spaced = self.separator == Separator::Space;
        Ok(read_lines(self.text, filter, |line, collector| {
            add_words(lines::uncommented(line), is_spaced, filter, collector);
        }))
    }
}

/// Takes the words of a line.
///
/// Unless `is_spaced` says that spaces separate them, "ice cream" is one entry and gives no "cream".
pub fn add_words(line: &str, is_spaced: bool, filter: &Filter, collector: &mut Collector) {
    for part in line.split(entry::SEPARATORS) {
        let has_space = part.trim().contains(char::is_whitespace);
        let splits = has_space && (is_spaced || entry::tokens(part).all(|it| filter.fits(it)));
        for entry in part.split(|character: char| splits && character.is_whitespace()) {
            if collector.is_hopeless() {
                return;
            }
            collector.add(entry.trim());
        }
    }
}

/// Reads lines in parallel. `read_line` gets those that are more than a bare word.
pub fn read_lines<'f>(
    text: &[u8],
    filter: &'f Filter,
    read_line: impl Fn(&str, &mut Collector) + Sync,
) -> Collector<'f> {
    let mut pieces = lines::map_pieces(text, |mut piece| {
        let mut collector = Collector::new(filter);
        while !piece.is_empty() {
            let length = collector.add_bare_line(piece).unwrap_or_else(|| {
                let line = &piece[..lines::first_length(piece)];
                read_line(&String::from_utf8_lossy(line), &mut collector);
                line.len()
            });
            piece = piece.get(length + 1..).unwrap_or_default();
        }
        collector
    });
    let mut collector = pieces.next().unwrap_or_else(|| Collector::new(filter));
    while !collector.is_hopeless()
        && let Some(later) = pieces.next()
    {
        collector.append(later);
    }
    collector
}
