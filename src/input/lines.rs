//! Cutting text into lines and into pieces for the threads. LF, CRLF and CR all end a line.

use memchr::{memchr2, memchr2_iter};

use super::DELIMITERS;
use crate::parallel;

/// A list of one piece is read without waking any thread.
const PIECE_BYTES: usize = 1 << 19;
/// Pieces are worked on this many at a time, which bounds the results that wait in memory.
const BATCH_PIECES: usize = 32;

/// The length of the first line, without its end.
pub fn first_length(text: &[u8]) -> usize {
    memchr2(b'\n', b'\r', text).unwrap_or(text.len())
}

/// A line that is not empty, without its end.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// Its offset in the text.
    pub start: usize,
    pub text: &'a str,
}

/// The lines that are not empty.
pub fn numbered(text: &str) -> impl Iterator<Item = Line<'_>> {
    let (mut next, mut count) = (0, 0);
    let ends = memchr2_iter(b'\n', b'\r', text.as_bytes()).chain([text.len()]);
    ends.filter_map(move |end| {
        let (start, number) = (std::mem::replace(&mut next, end + 1), count + 1);
        count += usize::from(!text[end..].starts_with("\r\n"));
        (start < end).then(|| Line { number, start, text: &text[start..end] })
    })
}

/// The number of the line that holds this offset, counted from 1.
pub fn number_at(text: &[u8], offset: usize) -> usize {
    let ends = memchr2_iter(b'\n', b'\r', &text[..offset]);
    1 + ends.filter(|&end| !text[end..].starts_with(b"\r\n")).count()
}

/// The line without its comment. The fence around copied code counts as one. In `#2,domek`,
/// `Day #2: domek` and `#,word` the sign is text.
pub fn uncommented(line: &str) -> &str {
    if ["//", "```"].iter().any(|mark| line.trim_start().starts_with(mark)) {
        return "";
    }
    let is_mark = |&at: &usize| {
        (at == 0 || line[..at].ends_with(char::is_whitespace))
            && !line[at + 1..].starts_with(|c: char| c.is_ascii_digit() || DELIMITERS.contains(&c))
    };
    line.match_indices('#').map(|(at, _)| at).find(is_mark).map_or(line, |at| &line[..at])
}

/// Works on pieces of whole lines in parallel. The results come in order, and the pieces do not
/// depend on the number of threads.
pub fn map_pieces<T: Send>(
    mut text: &str,
    work: impl Fn(&str) -> T + Sync,
) -> impl Iterator<Item = T> {
    let mut pieces = std::iter::from_fn(move || {
        let (least, piece) = (text.len().min(PIECE_BYTES), text);
        text = &text[least + first_length(&text.as_bytes()[least..])..];
        Some(&piece[..piece.len() - text.len()]).filter(|piece| !piece.is_empty())
    });
    let batches = std::iter::from_fn(move || {
        match pieces.by_ref().take(BATCH_PIECES).collect::<Vec<&str>>()[..] {
            [] => None,
            [piece] => Some(vec![work(piece)]),
            ref batch => Some(parallel::map(batch.len(), |it| work(batch[it]))),
        }
    });
    batches.flatten()
}
