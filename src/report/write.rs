//! From a document to the writer of a format.

use std::io::{self, Write};

use super::{Document, Format, Screen, csv, html, json, terminal};
use crate::text::Lang;

/// Writes the document. Only tables look at the screen, and CSV and JSON ignore the language.
pub fn write(
    document: &Document,
    format: Format,
    (lang, screen): (Lang, Screen),
    out: &mut dyn Write,
) -> io::Result<()> {
    match format {
        Format::Table => terminal::write(document, lang, screen, out),
        Format::Csv => csv::write(document, out),
        Format::Json => json::write(document, out),
        Format::Html => html::write(document, lang, out),
    }
}
