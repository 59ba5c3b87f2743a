//! Recognising files that are not plain text.

use memchr::memmem;

use super::{ReadError, encoding};

/// How much of a file tells what it is.
pub const HEAD_BYTES: usize = 4096;

const UNPACK: &str = "unpack it and give the text file inside";
const EXPORT: &str = "save it as CSV or plain text";

/// How a file starts, what it then is, and what to do.
const SIGNATURES: &[(&[u8], &str, &str)] = &[
    (b"PK\x03\x04", "a zip archive", UNPACK),
    (b"PK\x05\x06", "a zip archive", UNPACK),
    (b"\x1f\x8b", "a gzip archive", "unpack it with gunzip and give the text file inside"),
    (b"\xfd7zXZ", "an xz archive", UNPACK),
    (b"BZh9", "a bzip2 archive", UNPACK),
    (b"\x28\xb5\x2f\xfd", "a zstd archive", UNPACK),
    (b"7z\xbc\xaf", "a 7z archive", UNPACK),
    (b"Rar!\x1a", "a rar archive", UNPACK),
    (b"\xd0\xcf\x11\xe0", "an Excel or Word file (xls, doc)", EXPORT),
    (b"%PDF-", "a PDF document", EXPORT),
    (b"{\\rtf", "a rich text document (rtf)", EXPORT),
    (b"<?xml", "an XML document", EXPORT),
    (b"SQLite format 3", "an SQLite database", EXPORT),
    (b"\x89PNG", "a PNG picture", "give a text file"),
    (b"\xff\xd8\xff", "a JPEG picture", "give a text file"),
    (b"\xff\xfe\0\0", "UTF-32", "save it as UTF-8"),
    (b"\0\0\xfe\xff", "UTF-32", "save it as UTF-8"),
    (b"version https://git-lfs", "a Git LFS pointer", "fetch the file with git lfs pull"),
];

/// Office files are zip archives, known by the names in them.
const ZIPPED: &[(&[u8], &str)] = &[
    (b"xl/workbook", "an Excel workbook (xlsx)"),
    (b"word/document", "a Word document (docx)"),
    (b"vnd.oasis.opendocument", "an OpenDocument file (ods, odt)"),
];

/// Refuses what is not plain text.
pub fn check(bytes: &[u8]) -> Result<(), ReadError> {
    identify(bytes).map_or(Ok(()), |(kind, remedy)| Err(ReadError::NotText { kind, remedy }))
}

fn identify(bytes: &[u8]) -> Option<(&'static str, &'static str)> {
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    if head.starts_with(b"PK\x03\x04") {
        let tail = &bytes[bytes.len().saturating_sub(HEAD_BYTES)..];
        let holds = |name| [head, tail].iter().any(|part| memmem::find(part, name).is_some());
        if let Some((_, kind)) = ZIPPED.iter().find(|(name, _)| holds(name)) {
            return Some((kind, EXPORT));
        }
    }
    if let Some((_, kind, remedy)) = SIGNATURES.iter().find(|(start, ..)| head.starts_with(start)) {
        Some((kind, remedy))
    } else if head.get(257..263).is_some_and(|magic| magic == b"ustar\0" || magic == b"ustar ")
        && head.contains(&0)
    {
        Some(("a tar archive", UNPACK))
    } else if is_web_page(head) {
        Some(("a web page", "download the raw file, not the page that shows it"))
    } else if is_binary(head) {
        Some(("a binary file", "give a text file"))
    } else {
        None
    }
}

fn is_web_page(head: &[u8]) -> bool {
    let start = head.trim_ascii_start();
    [&b"<!doctype html"[..], b"<html"]
        .iter()
        .any(|tag| start.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag)))
}

/// Text may have a stray control character; a tenth of random bytes are such.
fn is_binary(head: &[u8]) -> bool {
    let is_control = |byte: &&u8| matches!(byte, 0..=8 | 0x0e..=0x19 | 0x1c..=0x1f);
    let controls = head.iter().filter(is_control).count();
    controls > 1 && controls * 25 > head.len() && encoding::evident(head).is_none()
}
