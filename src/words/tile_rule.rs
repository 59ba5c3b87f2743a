//! The one rule for what a tile is, in lists, arguments, clues and trees.
//!
//! Text is first [normalised](TileRule::normalize), then [split](TileRule::split) into tiles as
//! they are spelt. Each of those [counts as](TileRule::letter_of) a letter of the alphabet.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::folding::Folding;
use super::{Case, WordError, text};
use crate::search::OrderBy;

/// How much text goes on one tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Tiling {
    /// A letter with all its marks: a grapheme cluster.
    #[default]
    Letters,
    /// A code point after NFC, so that a vowel sign is a tile. Hangul syllables split into jamo.
    CodePoints,
}

/// What a tile is in one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TileRule {
    tiling: Tiling,
    pub case: Case,
    /// Longest first.
    digraphs: Vec<String>,
    /// The tiles that are no letters.
    signs: BTreeSet<String>,
    /// The apostrophe that is a tile. Every other kind is read as this one.
    apostrophe: Option<char>,
    folding: Folding,
}

impl TileRule {
    pub fn new(tiling: Tiling, case: Case) -> Self {
        TileRule { tiling, case, ..TileRule::default() }
    }

    /// Makes tiles of the digits and signs in a written alphabet, and gives all its tiles.
    ///
    /// This comes before the digraphs, or the `ij` of `ghijk` would be taken for one.
    pub fn admit_alphabet(&mut self, alphabet: &str) -> HashSet<String> {
        self.apostrophe = alphabet.chars().find(|&character| text::is_apostrophe(character));
        // A capital sigma stands for both small ones.
        let alphabet = self.normalize(&alphabet.replace('Σ', "σς"));
        let tiles = items(&alphabet).flat_map(|item| self.split(item));
        let tiles: HashSet<String> = tiles.map(str::to_owned).collect();
        self.signs = tiles.iter().filter(|tile| !self.is_tile(tile)).cloned().collect();
        tiles
    }

    /// Makes one tile of each group of letters in a text such as `ch,ll`, and gives them.
    pub fn admit_digraphs(&mut self, digraphs: &str) -> Result<Vec<String>, WordError> {
        let mut groups: Vec<String> = items(digraphs).map(|item| self.normalize(item)).collect();
        let is_group = |group: &String| self.length(group).is_some_and(|length| length > 1);
        if groups.is_empty() || !groups.iter().all(is_group) {
            return Err(WordError::BadDigraphs(digraphs.to_owned()));
        }
        groups.order_by(|group| Reverse(group.len()));
        self.digraphs.clone_from(&groups);
        Ok(groups)
    }

    /// Makes letters equal by a text such as `accents` or `ם=מ,ן=נ`.
    pub fn admit_folds(&mut self, folds: &str) -> Result<(), WordError> {
        for fold in folds.split(',').map(str::trim) {
            if fold.eq_ignore_ascii_case("accents") {
                self.folding.accents = true;
                continue;
            }
            let sides: Vec<String> = fold.split('=').map(|it| self.normalize(it.trim())).collect();
            if sides.len() < 2 || sides.iter().any(|side| self.length(side) != Some(1)) {
                return Err(WordError::BadFold(fold.to_owned()));
            }
            sides.windows(2).for_each(|pair| self.folding.equate(&pair[0], &pair[1]));
        }
        Ok(())
    }

    /// The text in lower case and in the one form that [`split`](Self::split) takes.
    pub fn normalize(&self, text: &str) -> String {
        let mut normal = text::fold(&self.case.lower_exceptions(text));
        if let Some(apostrophe) = self.apostrophe {
            normal = normal.replace(text::is_apostrophe, apostrophe.encode_utf8(&mut [0; 4]));
        }
        if self.tiling == Tiling::Letters && self.digraphs.is_empty() {
            return normal;
        }
        normal.chars().map(|character| self.parts_of(character)).collect()
    }

    /// The jamo of a syllable where those are tiles, and the digraph of a ligature such as `ĳ`.
    fn parts_of(&self, character: char) -> String {
        let parts: String = std::iter::once(character).nfkd().collect();
        if self.tiling == Tiling::CodePoints && text::HANGUL_SYLLABLES.contains(&character) {
            return parts;
        }
        let parts: String = parts.nfc().collect();
        if self.is_digraph(&parts) { parts } else { character.into() }
    }

    /// The pieces of normalised text, whether or not they are [tiles](Self::is_tile).
    pub fn split<'a>(&self, mut normal: &'a str) -> impl Iterator<Item = &'a str> {
        std::iter::from_fn(move || {
            let digraph = self.digraphs.iter().find(|digraph| self.starts_with(normal, digraph));
            let length = digraph.map(String::len).or_else(|| self.unit_lengths(normal).next())?;
            let (piece, rest) = normal.split_at(length);
            normal = rest;
            Some(piece)
        })
    }

    /// The lengths in bytes of the letters or code points.
    fn unit_lengths(&self, mut normal: &str) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let length = match self.tiling {
                Tiling::Letters => normal.graphemes(true).next()?.len(),
                Tiling::CodePoints => normal.chars().next()?.len_utf8(),
            };
            normal = &normal[length..];
            Some(length)
        })
    }

    /// Whether the text starts with the digraph, and no mark sits on its last letter.
    fn starts_with(&self, normal: &str, digraph: &str) -> bool {
        normal.starts_with(digraph)
            && self.unit_lengths(digraph).zip(self.unit_lengths(normal)).all(|(a, b)| a == b)
    }

    /// Whether a piece of text may be on a tile.
    pub fn is_tile(&self, piece: &str) -> bool {
        let is_letter = |first: char| {
            first.is_alphabetic() && !text::is_apostrophe(first)
                || self.tiling == Tiling::CodePoints && is_combining_mark(first)
        };
        piece.starts_with(is_letter) || self.signs.contains(piece) || self.is_digraph(piece)
    }

    /// The number of tiles, if the text has some and nothing else.
    pub fn length(&self, text: &str) -> Option<usize> {
        let length = if text.is_ascii() && self.signs.is_empty() && self.digraphs.is_empty() {
            text.bytes().all(|byte| byte.is_ascii_alphabetic()).then_some(text.len())
        } else {
            let normal = self.normalize(text);
            self.split(&normal).try_fold(0, |count, piece| self.is_tile(piece).then_some(count + 1))
        };
        length.filter(|&length| length > 0)
    }

    /// The tiles of a normalised word, which has to have `length` of them and nothing else.
    pub fn split_word<'a>(&self, word: &'a str, length: usize) -> Result<Vec<&'a str>, WordError> {
        let tiles: Vec<&str> = self.split(word).collect();
        if let Some(&other) = tiles.iter().find(|piece| !self.is_tile(piece)) {
            return Err(WordError::NotLetters { word: self.join(word), character: other.into() });
        }
        if tiles.len() != length {
            let (word, found) = (self.join(word), tiles.len());
            return Err(WordError::WrongLength { word, found, expected: length });
        }
        Ok(tiles)
    }

    /// Normalised text as it is shown: jamo join into syllables again.
    pub fn join(&self, normal: impl Into<String>) -> String {
        match self.tiling {
            Tiling::Letters => normal.into(),
            Tiling::CodePoints => normal.into().nfc().collect(),
        }
    }

    /// The letter of the alphabet that a tile counts as.
    pub fn letter_of<'a>(&'a self, tile: &'a str) -> Cow<'a, str> {
        self.folding.apply(tile)
    }

    /// Whether some tile counts as another.
    pub fn folds(&self) -> bool {
        !self.folding.is_none()
    }

    pub fn is_digraph(&self, piece: &str) -> bool {
        self.digraphs.iter().any(|digraph| digraph == piece)
    }

    /// Whether the character is a digit or a sign that is a tile here.
    pub fn is_sign(&self, character: char) -> bool {
        self.signs.contains(&*character.encode_utf8(&mut [0; 4]))
            || self.apostrophe.is_some() && text::is_apostrophe(character)
    }

    /// Whether numbers are words here, as in Primel.
    pub fn has_digits(&self) -> bool {
        self.signs.iter().any(|sign| sign.starts_with(char::is_numeric))
    }

    /// The tile that the character is wherever it stands, if there is one. An accent joins its
    /// neighbour, `Σ` changes with its place, and the `i` of `ij` depends on what follows.
    pub fn lone_tile(&self, character: char) -> Option<String> {
        let tile = self.normalize(character.encode_utf8(&mut [0; 4]));
        let around = self.normalize(&String::from_iter([character, 'a', character]));
        let is_lone = tile.chars().count() == 1
            && self.is_tile(&tile)
            && self.split(&around).eq([&tile[..], "a", &tile[..]])
            && !self.digraphs.iter().any(|digraph| digraph.starts_with(&tile));
        is_lone.then_some(tile)
    }
}

/// The parts of an option between commas and spaces.
fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c == ',' || c.is_whitespace()).filter(|item| !item.is_empty())
}
