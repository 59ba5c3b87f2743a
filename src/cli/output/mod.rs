//! Where results go. Everything is opened before long work, so that a bad path is refused first.

mod file;
mod folder;
mod place;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::report::{Document, Format};
pub use file::OutputFile;
pub use folder::Folder;
use place::Claims;

/// The inputs of a command that reads no file.
pub const NO_INPUTS: [&Path; 0] = [];

#[derive(clap::Args)]
pub struct OutputArgs {
    /// How to write the result [default: table, or as the extension of -o says]
    #[arg(long, value_enum, ignore_case = true)]
    #[arg(help_heading = "Output")]
    format: Option<Format>,
    /// Write the result to a .csv, .json, .html or .txt file
    #[arg(short, long, value_name = "FILE")]
    #[arg(help_heading = "Output")]
    output: Option<PathBuf>,
}

impl OutputArgs {
    /// Checks that the result can be written, and not over one of the files that the command reads.
    pub fn open(&self, inputs: impl IntoIterator<Item: AsRef<Path>>) -> Result<Output> {
        let mut claims = Claims::of_inputs(inputs);
        let Some(path) = &self.output else {
            let format = self.format.unwrap_or(Format::Table);
            return Ok(Output { file: OutputFile::Stdout, format, claims });
        };
        let file = OutputFile::open(path, &mut claims)?;
        let format = self.format.or(Format::of_file(path)).with_context(|| {
            let path = path.display();
            format!("cannot tell a format from the name {path}; end it in .csv, .json, .html or .txt, or give --format")
        })?;
        Ok(Output { file, format, claims })
    }
}

/// The place and the format of a command's result.
pub struct Output {
    file: OutputFile,
    format: Format,
    claims: Claims,
}

impl Output {
    pub fn format(&self) -> Format {
        self.format
    }

    /// Opens a further file of the same command.
    pub fn side_file(&mut self, path: &Path) -> Result<OutputFile> {
        let file = OutputFile::open(path, &mut self.claims)?;
        let is_shared = matches!((&self.file, &file), (OutputFile::Stdout, OutputFile::Stdout));
        ensure!(
            !is_shared || self.format == Format::Table,
            "cannot write {}: the result goes to standard output too; give one of them a file",
            path.display()
        );
        Ok(file)
    }

    pub fn write(self, document: &Document) -> Result<()> {
        let screen = self.file.screen();
        self.file.write(|out| document.write(self.format, screen, out))
    }

    /// Writes something that is not a document.
    pub fn write_raw(self, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        self.file.write(content)
    }
}

/// Shows a document on standard output at once.
pub fn print(document: &Document) -> Result<()> {
    let screen = OutputFile::Stdout.screen();
    OutputFile::Stdout.write(|out| document.write(Format::Table, screen, out))
}

/// Shows text, such as a prompt, on standard output at once and as it is.
pub fn print_text(text: &str) -> Result<()> {
    OutputFile::Stdout.write(|out| out.write_all(text.as_bytes()))
}
