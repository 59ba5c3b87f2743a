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
    #[error(transparent)]
    Words(#[from] WordError),
}
