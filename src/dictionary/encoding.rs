//! Finding a file's encoding and turning its bytes into UTF-8.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use encoding_rs::{ISO_8859_2, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1252};

use super::{ReadError, lines};

/// How much of a file tells what it is.
pub const HEAD_BYTES: usize = 4096;
const POLISH_LETTERS: &str = "ąćęłńóśźżĄĆĘŁŃÓŚŹŻ";

/// A text encoding. It parses from the usual names: `utf-8`, `utf-16`, `cp1250`, `latin2`, ...
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// UTF-8.
    pub const UTF_8: Encoding = Encoding(UTF_8);

    /// The text, with U+FFFD for bytes that make no character.
    pub(super) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        self.0.decode_without_bom_handling(bytes).0
    }

    pub(super) fn is_utf16(self) -> bool {
        self.0 == UTF_16LE || self.0 == UTF_16BE
    }
}

impl FromStr for Encoding {
    type Err = ReadError;

    fn from_str(name: &str) -> Result<Self, ReadError> {
        let dashed = name.to_lowercase().replace('_', "-");
        let spellings = [
            name.to_owned(),
            dashed.replace('-', ""),
            dashed.replace("utf16", "utf-16").replace("16-", "16").replace("-sig", ""),
        ];
        let known =
            |name: &String| encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        let encoding = spellings.iter().find_map(known);
        encoding.map(Encoding).ok_or_else(|| ReadError::NoSuchEncoding(name.to_owned()))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.name().replace("windows", "Windows"))
    }
}

pub struct Text<'a> {
    /// Valid UTF-8. It stays bytes because it is checked piece by piece, in parallel.
    pub utf8: Cow<'a, [u8]>,
    pub encoding: Encoding,
    pub guessed: bool,
}

/// Decodes text. UTF-8 is not copied.
pub fn decode(bytes: &[u8], stated: Option<Encoding>) -> Result<Text<'_>, ReadError> {
    let mark = encoding_rs::Encoding::for_bom(bytes);
    let known = match stated {
        // The name "utf-16" leaves the byte order open.
        Some(stated) if mark.is_none() && stated.0 != UTF_16LE => Some(stated),
        _ => evident(bytes).or(stated),
    };
    let bytes = &bytes[mark.map_or(0, |(_, length)| length)..];
    if known.is_none_or(|known| known == Encoding::UTF_8) && is_utf8(bytes) {
        return Ok(Text { utf8: bytes.into(), encoding: Encoding::UTF_8, guessed: false });
    }
    let encoding = known.map_or_else(|| guess(bytes), Ok)?;
    let text = encoding.decode(bytes).into_owned();
    Ok(Text { utf8: text.into_bytes().into(), encoding, guessed: known.is_none() })
}

/// The encoding that a byte-order mark declares, or UTF-16 where its pattern shows.
pub fn evident(bytes: &[u8]) -> Option<Encoding> {
    if let Some((encoding, _)) = encoding_rs::Encoding::for_bom(bytes) {
        return Some(Encoding(encoding));
    }
    let units = bytes[..bytes.len().min(HEAD_BYTES)].as_chunks::<2>().0;
    let fits = |value: fn([u8; 2]) -> u16| {
        let count = |test: fn(u16) -> bool| units.iter().filter(|&&unit| test(value(unit))).count();
        // Most alphabets lie below U+0900, so the high byte is one that other text does not have.
        let is_alphabetic = count(|unit| matches!(unit, 9 | 10 | 13 | 0x20..0x900)) * 10
            > units.len() * 9
            && count(|unit| unit < 0x80) * 20 > units.len();
        // Other scripts show only in their line ends.
        let has_lines = count(|unit| unit == 10) * 40 > units.len().max(40)
            && count(|unit| matches!(unit, 0..9 | 14..0x20)) == 0;
        is_alphabetic || has_lines
    };
    if fits(u16::from_le_bytes) {
        Some(Encoding(UTF_16LE))
    } else {
        fits(u16::from_be_bytes).then_some(Encoding(UTF_16BE))
    }
}

fn is_utf8(bytes: &[u8]) -> bool {
    let is_valid = |piece: &[u8]| encoding_rs::Encoding::utf8_valid_up_to(piece) == piece.len();
    lines::map_pieces(bytes, is_valid).all(|valid| valid)
}

/// The legacy encoding of text that is not UTF-8: the one in which it has more Polish letters.
fn guess(bytes: &[u8]) -> Result<Encoding, ReadError> {
    let line = lines::number_at(bytes, encoding_rs::Encoding::utf8_valid_up_to(bytes));
    if is_largely_utf8(bytes) {
        return Err(ReadError::DamagedUtf8 { line });
    }
    let mut uses = [0usize; 256];
    for &byte in bytes {
        uses[usize::from(byte)] += 1;
    }
    let count = |test: &dyn Fn(u8) -> bool| -> usize {
        (0x80..=0xff).filter(|&byte| test(byte)).map(|byte| uses[usize::from(byte)]).sum()
    };
    let polish = |encoding| count(&|byte| POLISH_LETTERS.contains(character(encoding, byte)));
    let best = if polish(ISO_8859_2) > polish(WINDOWS_1250) { ISO_8859_2 } else { WINDOWS_1250 };
    let is_foreign = |byte| !POLISH_LETTERS.contains(character(best, byte));
    let is_disputed = |byte| character(best, byte) != character(WINDOWS_1252, byte);
    let foreign_letters = count(&|byte| is_foreign(byte) && character(best, byte).is_alphabetic());
    let doubtful = count(&|byte| is_foreign(byte) && is_disputed(byte));
    let is_polish = doubtful * 4 <= polish(best) && foreign_letters <= polish(best);
    // Other languages pass where a western code page would give the same letters.
    if !is_polish && count(&is_disputed) > 0 {
        return Err(ReadError::UnknownEncoding { line });
    }
    Ok(Encoding(best))
}

/// Legacy text forms a UTF-8 sequence only by accident, as `ÓŁ` and `ęść` do.
fn is_largely_utf8(bytes: &[u8]) -> bool {
    let (mut valid, mut invalid) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        valid += chunk.valid().chars().filter(|c| matches!(c, '\u{c0}'..='\u{45f}')).count();
        invalid += usize::from(!chunk.invalid().is_empty());
    }
    valid * 4 >= invalid
}

fn character(encoding: &'static encoding_rs::Encoding, byte: u8) -> char {
    let bytes = [byte];
    let text = encoding.decode_without_bom_handling(&bytes).0;
    text.chars().next().unwrap_or(char::REPLACEMENT_CHARACTER)
}
