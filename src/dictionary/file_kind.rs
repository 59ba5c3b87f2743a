//! The kinds of file that are refused by name.

/// What a file is that is not plain text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "these are the names of the formats")]
pub enum FileKind {
    Zip,
    Gzip,
    Xz,
    Bzip2,
    Zstd,
    SevenZip,
    Rar,
    Tar,
    /// The xls and doc formats, which start alike.
    OldOffice,
    Xlsx,
    Docx,
    OpenDocument,
    Pdf,
    Rtf,
    Xml,
    Sqlite,
    Png,
    Jpeg,
    Utf32,
    GitLfsPointer,
    WebPage,
    Binary,
}
