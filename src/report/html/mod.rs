//! The writer of self-contained pages.

use std::io::{self, Write};

use super::{Document, Screen, terminal};

pub(super) fn write(document: &Document, out: &mut dyn Write) -> io::Result<()> {
    let mut text = Vec::new();
    terminal::write(document, Screen::default(), &mut text)?;
    let text = String::from_utf8_lossy(&text).replace('&', "&amp;").replace('<', "&lt;");
    writeln!(out, "<!doctype html>\n<meta charset=\"utf-8\">\n<pre>{text}</pre>")
}
