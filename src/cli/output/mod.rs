//! Where results go. Everything is opened before long work, so that a bad path is refused first.

mod draft;
mod file;
mod folder;
mod place;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use haselo::commands::{Context, Result, ensure};
use haselo::report::{Document, Format};
use haselo::text::files;

use super::console::Console;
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
        let path = self.output.as_deref().unwrap_or(Path::new("-"));
        let file = OutputFile::open(path, &mut claims)?;
        let format = self.format.or(Format::of_file(path));
        let format = format.ok_or_else(|| files::unknown_format(path))?;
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
        ensure(!is_shared || self.format == Format::Table, files::shared_stdout())
            .during(|| files::cannot_write(path))?;
        Ok(file)
    }

    /// The same for bytes that cannot share a stream with the result.
    pub fn binary_file(&mut self, path: &Path) -> Result<OutputFile> {
        let file = OutputFile::open(path, &mut self.claims)?;
        let is_shared = matches!((&self.file, &file), (OutputFile::Stdout, OutputFile::Stdout));
        ensure(!is_shared, files::is_another_output()).during(|| files::cannot_write(path))?;
        Ok(file)
    }

    pub fn write(self, document: &Document) -> Result<()> {
        self.file.write_document(document, self.format)
    }

    /// The same for a search that Ctrl-C may have stopped. That result is printed rather than put
    /// in the place of an earlier one.
    pub fn write_found(self, document: &Document, console: &Console) -> Result<()> {
        let file = self.file.unless_interrupted(console).unwrap_or(OutputFile::Stdout);
        file.write_document(document, self.format)
    }

    /// Writes something that is not a document.
    pub fn write_raw(self, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        self.file.write(content)
    }
}

/// Shows a document on standard output at once.
pub fn print(document: &Document) -> Result<()> {
    OutputFile::Stdout.write_document(document, Format::Table)
}

/// Shows text, such as a prompt, on standard output at once and as it is.
pub fn print_text(text: &str) -> Result<()> {
    OutputFile::Stdout.write(|out| out.write_all(text.as_bytes()))
}
