//! What a word is, and which words are wanted.

use std::collections::HashSet;

use super::{Options, ReadError, entry};
use crate::input::literal::Kind;
use crate::words::{Case, MAX_LENGTH, MIN_LENGTH, TileRule, WordError};

/// The word length that is taken from a list of several lengths.
const DEFAULT_LENGTH: usize = 5;
/// These part or enclose the entries of a list, so they cannot be tiles.
const RESERVED_SIGNS: [char; 5] = [';', '|', '"', '[', ']'];

pub struct Filter {
    pub rule: TileRule,
    pub length: usize,
    pub skip_capitalized: bool,
    /// The letters that words may have, folded.
    alphabet: Option<HashSet<String>>,
}

impl Filter {
    pub fn new(options: &Options) -> Result<Self, ReadError> {
        let length = options.length.or(options.game_length).unwrap_or(DEFAULT_LENGTH);
        if !(MIN_LENGTH..=MAX_LENGTH).contains(&length) {
            return Err(WordError::UnsupportedLength(length).into());
        }
        let written = options.alphabet.as_deref();
        let case = options.case.or(written.map(Case::of_alphabet)).unwrap_or_default();
        let mut rule = TileRule::new(options.tiling.unwrap_or_default(), case);
        let tiles = written.map(|written| admit_alphabet(written, &mut rule)).transpose()?;
        let digraphs = options.digraphs.as_ref().map(|it| rule.admit_digraphs(it)).transpose()?;
        if let Some(folds) = &options.fold {
            rule.admit_folds(folds)?;
        }
        let alphabet = tiles.map(|tiles| {
            let all = tiles.iter().chain(digraphs.iter().flatten());
            all.map(|tile| rule.letter_of(tile).into_owned()).collect()
        });
        let game_letters = options.game_letters.clone().filter(|_| options.keeps_to_game_letters);
        let alphabet = game_letters.map(HashSet::from_iter).or(alphabet);
        Ok(Filter { rule, length, skip_capitalized: options.skip_capitalized, alphabet })
    }

    pub fn allows(&self, tile: &str) -> bool {
        self.alphabet.as_ref().is_none_or(|letters| letters.contains(&*self.rule.letter_of(tile)))
    }

    /// The number of tiles, if the entry has some and nothing else.
    pub fn length_of(&self, entry: &str) -> Option<usize> {
        if entry.len() > entry::MAX_BYTES { None } else { self.rule.length(entry) }
    }

    /// Whether the entry is a word of the wanted length.
    pub fn fits(&self, entry: &str) -> bool {
        self.length_of(entry) == Some(self.length)
    }

    /// Whether words are literals of this kind.
    pub fn is_string(&self, kind: Kind) -> bool {
        matches!(kind, Kind::Text | Kind::Split) || kind == Kind::Number && self.rule.has_digits()
    }

    /// Whether the cell is a number in any notation, perhaps with a sign, a unit or a remark.
    ///
    /// Where digits are tiles, an equation is a word, and so is a number of the wanted length.
    pub fn is_number(&self, cell: &str) -> bool {
        let mut parts = cell.split(|c: char| !c.is_alphanumeric() && c != '_');
        let is_word = || match cell.parse::<f64>() {
            Ok(_) => self.fits(cell),
            Err(_) => self.length_of(cell).is_some(),
        };
        parts.any(|part| part.starts_with(char::is_numeric))
            && !(self.rule.has_digits() && is_word())
    }
}

fn admit_alphabet(written: &str, rule: &mut TileRule) -> Result<HashSet<String>, ReadError> {
    let tiles = rule.admit_alphabet(written);
    if tiles.is_empty() || written.contains(RESERVED_SIGNS) || has_range(written) {
        return Err(ReadError::BadAlphabet(written.to_owned()));
    }
    Ok(tiles)
}

/// Whether the alphabet has a stretch such as `a-z`, which would be read as three tiles.
fn has_range(written: &str) -> bool {
    Vec::from_iter(written.chars()).windows(3).any(|window| {
        let &[first, '-', last] = window else { return false };
        let mut between = (first..last).skip(1).peekable();
        first.is_alphanumeric()
            && last.is_alphanumeric()
            && between.peek().is_some()
            && !between.any(|character| written.contains(character))
    })
}
