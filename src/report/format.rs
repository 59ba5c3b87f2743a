//! The output formats, and which parts of a document each one shows.

use std::path::Path;

/// A way to write a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    Table,
    Csv,
    Json,
    Html,
}

impl Format {
    pub(super) fn is_for_readers(self) -> bool {
        matches!(self, Format::Table | Format::Html)
    }

    /// The format that a file's extension asks for. A name without one gets a table.
    pub fn of_file(path: &Path) -> Option<Format> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str()? {
            "" | "txt" => Some(Format::Table),
            "csv" => Some(Format::Csv),
            "json" => Some(Format::Json),
            "html" | "htm" => Some(Format::Html),
            _ => None,
        }
    }
}

/// The formats in which a block or a column appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    Everywhere,
    /// The terminal and the page.
    Readers,
    /// CSV and JSON.
    Data,
    Terminal,
    Page,
    Csv,
    Json,
}

impl Shown {
    pub(super) fn includes(self, format: Format) -> bool {
        match self {
            Shown::Everywhere => true,
            Shown::Readers => format.is_for_readers(),
            Shown::Data => !format.is_for_readers(),
            Shown::Terminal => format == Format::Table,
            Shown::Page => format == Format::Html,
            Shown::Csv => format == Format::Csv,
            Shown::Json => format == Format::Json,
        }
    }
}
