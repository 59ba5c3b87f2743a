//! Letters that a game counts as one tile, such as `ã` and `a`.

use std::borrow::Cow;
use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

/// Letters whose mark Unicode does not take apart from them.
const STROKED: [(char, char); 4] = [('ł', 'l'), ('ø', 'o'), ('đ', 'd'), ('ħ', 'h')];

/// Which letters count as another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Folding {
    pub accents: bool,
    /// Each letter that was named, and the one that stands for it. These keep their accents.
    equals: BTreeMap<String, String>,
}

impl Folding {
    pub fn is_none(&self) -> bool {
        !self.accents && self.equals.is_empty()
    }

    /// Makes the letter, and all that equal it already, count as the other.
    pub fn equate(&mut self, letter: &str, other: &str) {
        let [from, to] = [letter, other]
            .map(|named| self.equals.entry(named.to_owned()).or_insert(named.to_owned()).clone());
        for target in self.equals.values_mut().filter(|target| **target == from) {
            target.clone_from(&to);
        }
    }

    /// The letter that this one counts as.
    pub fn apply<'a>(&'a self, letter: &'a str) -> Cow<'a, str> {
        if let Some(equal) = self.equals.get(letter) {
            return equal.into();
        }
        if !self.accents || letter.is_ascii() {
            return letter.into();
        }
        let bare: String = letter.nfd().filter(|&c| !is_accent(c)).map(unstroked).nfc().collect();
        match self.equals.get(&bare) {
            Some(equal) => equal.into(),
            None if bare.is_empty() => letter.into(),
            None => bare.into(),
        }
    }
}

/// The marks of Latin, Greek and Cyrillic, and the optional ones of Hebrew and Arabic. The vowel
/// signs of Indic scripts are no accents.
fn is_accent(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36f}' | '\u{591}'..='\u{5c7}' | '\u{64b}'..='\u{65f}')
}

fn unstroked(character: char) -> char {
    STROKED.iter().find(|(stroked, _)| *stroked == character).map_or(character, |pair| pair.1)
}
