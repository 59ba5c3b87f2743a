//! Why a file cannot be read.

use crate::words::WordError;

/// Why a file cannot be read. The messages leave naming the file to the caller.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case is")]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("it is a folder; name a file in it")]
    Folder,
    #[error("it is larger than the limit of 1 GiB; use a smaller file")]
    TooLarge,
    #[error("it looks like {kind}, not a plain text file; {remedy}")]
    #[non_exhaustive]
    NotText { kind: &'static str, remedy: &'static str },
    #[error("{0:?} is not a known encoding; try utf-8, utf-16, windows-1250 or iso-8859-2")]
    NoSuchEncoding(String),
    #[error(
        "line {line} is not UTF-8, and the text is not Polish in a legacy encoding; save it as UTF-8, or name its encoding, as in --encoding windows-1252"
    )]
    #[non_exhaustive]
    UnknownEncoding { line: usize },
    #[error(
        "it is UTF-8, but line {line} is damaged or in another encoding; mend that line, or skip such entries with --encoding utf-8"
    )]
    #[non_exhaustive]
    DamagedUtf8 { line: usize },
    #[error("its JSON is broken on line {line} ({problem}); mend it, or save a word per line")]
    #[non_exhaustive]
    Json { line: usize, problem: String },
    #[error(
        "the words could be in {candidates}; choose with --column, or take them all with --column all"
    )]
    #[non_exhaustive]
    AmbiguousColumn { candidates: String },
    #[error("it has no column {wanted}; give --column one of {columns}")]
    #[non_exhaustive]
    NoSuchColumn { wanted: String, columns: String },
    #[error("none of its columns holds words; check the file, or choose one with --column")]
    NoWordColumn,
    #[error("the alphabet {0:?} is not a row of letters; write it like --alphabet aąbcć")]
    BadAlphabet(String),
    #[error("it has no words of {length} letters, but {others}; choose a length with --length")]
    #[non_exhaustive]
    NoWordsOfLength { length: usize, others: String },
    #[error("it has no words left after skipping {skipped}; {remedy}")]
    #[non_exhaustive]
    AllSkipped { skipped: String, remedy: &'static str },
    #[error(transparent)]
    Words(#[from] WordError),
}
