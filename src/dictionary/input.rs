//! The bytes of a file or a pipe.

use std::fs::File;
use std::io::Read;
use std::ops::Deref;
use std::path::Path;

use memmap2::Mmap;

use super::encoding::HEAD_BYTES;
use super::{Affixes, Encoding, Options, ReadError, lines, parsing, signature};
use crate::words::{MAX_LIST_WORDS, MIN_LENGTH, WordError};

/// The most bytes in a file.
const MAX_FILE_BYTES: usize = 1 << 30;
/// Beyond this, reading on to the limit is quicker than parsing what has come.
const MAX_WATCHED_BYTES: usize = 48 << 20;

type Verdict = Result<(), ReadError>;

/// The bytes of a file, memory-mapped, or of a pipe, read to its end. The limit is 1 GiB.
#[derive(Debug)]
pub struct Input(Bytes);

#[derive(Debug)]
enum Bytes {
    Mapped(Mmap),
    Read(Vec<u8>),
}

impl Input {
    /// Opens a word list: a file, or standard input for `-`.
    ///
    /// A pipe may never end, so it is refused as soon as it shows not to be text, or to hold too
    /// many words when read with these options.
    pub fn open(path: impl AsRef<Path>, options: &Options) -> Result<Self, ReadError> {
        Input::open_watched(path.as_ref(), options.encoding, |start| {
            if start.len() < MAX_LIST_WORDS * MIN_LENGTH {
                return Ok(());
            }
            match parsing::parse(lines::whole(start), options) {
                Err(error @ ReadError::Words(WordError::TooManyWords)) => Err(error),
                _ => Ok(()),
            }
        })
    }

    /// Opens any text. Now and then `watch` sees what a pipe has given so far, and may refuse it.
    pub(super) fn open_watched(
        path: &Path,
        encoding: Option<Encoding>,
        watch: impl Fn(&[u8]) -> Verdict,
    ) -> Result<Self, ReadError> {
        let watch = |start: &[u8]| match signature::identify(start, encoding) {
            Some(file) => Err(ReadError::not_text(file)),
            None if start.len() < MAX_WATCHED_BYTES => watch(start),
            None => Ok(()),
        };
        if path == Path::new("-") {
            return Input::read(std::io::stdin().lock(), watch);
        }
        if path.is_dir() {
            return Err(ReadError::Folder);
        }
        let file = File::open(path)?;
        let metadata = file.metadata()?;
        if metadata.len() > MAX_FILE_BYTES as u64 {
            return Err(ReadError::TooLarge);
        }
        let mappable = metadata.is_file() && metadata.len() > 0;
        match mappable.then(|| map(&file)) {
            Some(Ok(mapping)) => Ok(Input(Bytes::Mapped(mapping))),
            _ => Input::read(file, watch),
        }
    }

    fn read(mut reader: impl Read, watch: impl Fn(&[u8]) -> Verdict) -> Result<Self, ReadError> {
        let mut bytes = Vec::new();
        let mut goal = HEAD_BYTES;
        loop {
            let missing = goal + 1 - bytes.len();
            bytes.try_reserve_exact(missing).map_err(std::io::Error::from)?;
            if reader.by_ref().take(missing as u64).read_to_end(&mut bytes)? < missing {
                return Ok(Input(Bytes::Read(bytes)));
            }
            if bytes.len() > MAX_FILE_BYTES {
                return Err(ReadError::TooLarge);
            }
            watch(&bytes)?;
            goal = MAX_FILE_BYTES.min(2 * goal);
        }
    }
}

/// Reads the `.aff` file that lies beside a Hunspell `.dic` file, if the path names one.
pub fn affixes_beside(path: impl AsRef<Path>) -> Result<Option<Affixes>, ReadError> {
    let path = path.as_ref();
    let is_dic = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("dic"));
    let mut beside = ["aff", "AFF"].map(|extension| path.with_extension(extension)).into_iter();
    let Some(aff) = beside.find(|aff| is_dic && aff.is_file()) else { return Ok(None) };
    Ok(Some(Affixes::parse(&Input::open_watched(&aff, None, |_| Ok(()))?)))
}

#[allow(unsafe_code, reason = "mapping a file has no safe form")]
fn map(file: &File) -> std::io::Result<Mmap> {
    // SAFETY: The mapping is read-only. It is sound while no other process rewrites the file in
    // place, which no program that maps files can rule out; the manual says so.
    unsafe { Mmap::map(file) }
}

impl From<Vec<u8>> for Input {
    fn from(bytes: Vec<u8>) -> Self {
        Input(Bytes::Read(bytes))
    }
}

impl Deref for Input {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match &self.0 {
            Bytes::Mapped(mapping) => mapping,
            Bytes::Read(bytes) => bytes,
        }
    }
}
