//! The bytes of a file or a pipe.

use std::fs::File;
use std::io::Read;
use std::ops::Deref;
use std::path::Path;

use memmap2::Mmap;

use super::ReadError;

/// The most bytes in a file.
pub const MAX_FILE_BYTES: usize = 1 << 30;

/// The bytes of a file, memory-mapped, or of a pipe, read to its end.
#[derive(Debug)]
pub struct Input(Bytes);

#[derive(Debug)]
enum Bytes {
    Mapped(Mmap),
    Read(Vec<u8>),
}

impl Input {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        let path = path.as_ref();
        if path == Path::new("-") {
            return Input::read(std::io::stdin().lock());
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
            _ => Input::read(file),
        }
    }

    fn read(reader: impl Read) -> Result<Self, ReadError> {
        let mut bytes = Vec::new();
        if reader.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_FILE_BYTES {
            return Err(ReadError::TooLarge);
        }
        Ok(Input(Bytes::Read(bytes)))
    }
}

#[allow(unsafe_code, reason = "mapping a file has no safe form")]
fn map(file: &File) -> std::io::Result<Mmap> {
    // SAFETY: The mapping is read-only. It is sound while no other process rewrites the file in
    // place, which no program that maps files can rule out; the manual says so.
    unsafe { Mmap::map(file) }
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
