//! Recognising files that are not plain text.

use memchr::memmem;

use super::FileKind;
use super::encoding::{self, Encoding, HEAD_BYTES};

/// How a file starts, and what it then is.
const SIGNATURES: &[(&[u8], FileKind)] = &[
    (b"PK\x03\x04", FileKind::Zip),
    (b"PK\x05\x06", FileKind::Zip),
    (b"\x1f\x8b", FileKind::Gzip),
    (b"\xfd7zXZ", FileKind::Xz),
    (b"BZh9", FileKind::Bzip2),
    (b"\x28\xb5\x2f\xfd", FileKind::Zstd),
    (b"7z\xbc\xaf", FileKind::SevenZip),
    (b"Rar!\x1a", FileKind::Rar),
    (b"\xd0\xcf\x11\xe0", FileKind::OldOffice),
    (b"%PDF-", FileKind::Pdf),
    (b"{\\rtf", FileKind::Rtf),
    (b"<?xml", FileKind::Xml),
    (b"SQLite format 3", FileKind::Sqlite),
    (b"\x89PNG", FileKind::Png),
    (b"\xff\xd8\xff", FileKind::Jpeg),
    (b"\xff\xfe\0\0", FileKind::Utf32),
    (b"\0\0\xfe\xff", FileKind::Utf32),
    (b"version https://git-lfs", FileKind::GitLfsPointer),
];

/// Office files are zip archives, known by the names in them.
const ZIPPED: &[(&[u8], FileKind)] = &[
    (b"xl/workbook", FileKind::Xlsx),
    (b"word/document", FileKind::Docx),
    (b"vnd.oasis.opendocument", FileKind::OpenDocument),
];

/// What the file is, if it is not plain text. Text that is stated to be UTF-16 may have any bytes.
pub fn identify(bytes: &[u8], stated: Option<Encoding>) -> Option<FileKind> {
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    if head.starts_with(b"PK\x03\x04") {
        let tail = &bytes[bytes.len().saturating_sub(HEAD_BYTES)..];
        let holds = |name| [head, tail].iter().any(|part| memmem::find(part, name).is_some());
        if let Some((_, kind)) = ZIPPED.iter().find(|(name, _)| holds(name)) {
            return Some(*kind);
        }
    }
    if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| head.starts_with(start)) {
        Some(*kind)
    } else if head.get(257..263).is_some_and(|magic| magic == b"ustar\0" || magic == b"ustar ")
        && head.contains(&0)
    {
        Some(FileKind::Tar)
    } else if is_web_page(head) {
        Some(FileKind::WebPage)
    } else if is_binary(head) && !stated.is_some_and(Encoding::is_utf16) {
        Some(FileKind::Binary)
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
