//! The fast way to read a word: one table look-up for each byte, and no branch on its value.
//!
//! The table starts empty and learns from the plain reader, `add_plainly`. It
//! takes only characters below U+0800 that are one letter wherever they stand, so decomposed
//! accents and everything else that needs Unicode's rules stay with the plain reader.

use std::collections::BTreeMap;

use crate::words::{MAX_LENGTH, TileRule};

/// What is known of a character: its letter's number in the low byte, and these flags.
pub type Facts = u16;

const ENDS_LETTER: Facts = 1 << 8;
pub const UNKNOWN: Facts = 1 << 9;
pub const CAPITAL: Facts = 1 << 10;
pub const OUTSIDE_ALPHABET: Facts = 1 << 11;
/// No word that was kept has the letter yet.
pub const UNNUMBERED: Facts = 1 << 12;
/// It has been looked at, and is left to the plain reader.
const UNFIT: Facts = 1 << 13;

/// Room for the 256 single bytes and the 2,048 two-byte characters, as a power of two.
const SLOTS: usize = 4096;
const TWO_BYTE_LEADS: std::ops::Range<usize> = 0xc2..0xe0;

/// A byte's slot is its value plus the offset of the byte before it.
const OFFSETS: [u16; 256] = {
    let mut offsets = [0; 256];
    let mut lead = TWO_BYTE_LEADS.start;
    while lead < TWO_BYTE_LEADS.end {
        offsets[lead] = 0x80 + ((lead as u16 & 0x1f) << 6);
        lead += 1;
    }
    offsets
};

/// The bytes up to the first space, digit or punctuation mark.
pub struct Run {
    pub bytes: usize,
    /// The flags of all its characters together. The rest has no meaning with `UNKNOWN`.
    pub flags: Facts,
    pub length: usize,
    /// The numbers of its letters, if there are at most `MAX_LENGTH`.
    pub letters: [u8; MAX_LENGTH.next_power_of_two()],
}

pub struct LetterTable {
    facts: Box<[Facts; SLOTS]>,
    /// What the rule has said of each character, as asking it is slow.
    tiles: BTreeMap<char, Option<String>>,
}

impl LetterTable {
    pub fn new() -> Self {
        let mut slots = Box::new([UNKNOWN; SLOTS]);
        slots[TWO_BYTE_LEADS].fill(0);
        LetterTable { facts: slots, tiles: BTreeMap::new() }
    }

    /// Reads the run with which valid UTF-8 starts.
    #[inline]
    pub fn read(&self, text: &[u8]) -> Run {
        let mut run = Run { bytes: 0, flags: 0, length: 0, letters: Default::default() };
        let mut offset = 0;
        for &byte in text.iter().take_while(|&&byte| byte >= b'A') {
            let facts = self.facts[(offset + usize::from(byte)) % SLOTS];
            offset = usize::from(OFFSETS[usize::from(byte)]);
            run.letters[run.length % run.letters.len()] = facts as u8;
            run.length += usize::from(facts & ENDS_LETTER != 0);
            run.flags |= facts;
            run.bytes += 1;
        }
        run
    }

    /// Learns the character if it is a tile wherever it stands. `describe` gets that tile.
    pub fn learn(
        &mut self,
        character: char,
        rule: &TileRule,
        describe: impl FnOnce(&str) -> Facts,
    ) {
        let slot = match character as usize {
            code @ ..0x80 => code,
            code @ ..0x800 => 0x100 + code,
            _ => return,
        };
        if self.facts[slot] & (UNKNOWN | UNNUMBERED) == 0 || self.facts[slot] & UNFIT != 0 {
            return;
        }
        let known = self.tiles.entry(character).or_insert_with(|| rule.lone_tile(character));
        let capital = if character.to_lowercase().eq([character]) { 0 } else { CAPITAL };
        self.facts[slot] = match known {
            Some(tile) => ENDS_LETTER | capital | describe(tile),
            None => UNKNOWN | UNFIT,
        };
    }
}
