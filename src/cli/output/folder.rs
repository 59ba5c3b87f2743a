//! Several files that belong together.

use std::fs;
use std::path::Path;

use haselo::commands::{Context, Result};
use haselo::report::{self, Document, Format, Screen};
use haselo::text::files;

use super::draft::Draft;
use super::file::OutputFile;
use super::place::Claims;
use crate::cli::console;

/// Named files in one folder, checked and not yet touched.
pub struct Folder {
    files: Vec<(String, OutputFile)>,
}

impl Folder {
    /// Creates the folder if need be, and checks that the named files can be written in it.
    pub fn open(
        path: &Path,
        names: impl IntoIterator<Item: AsRef<str>>,
        inputs: impl IntoIterator<Item: AsRef<Path>>,
    ) -> Result<Self> {
        fs::create_dir_all(path).during(|| files::cannot_create_folder(path))?;
        let mut claims = Claims::of_inputs(inputs);
        let mut files = Vec::new();
        for name in names {
            // One trial file is enough for the whole folder.
            let open = if files.is_empty() { OutputFile::open } else { OutputFile::locate };
            files.push((name.as_ref().to_owned(), open(&path.join(name.as_ref()), &mut claims)?));
        }
        Ok(Folder { files })
    }

    /// Writes each document in the format of its name's extension.
    ///
    /// No file is replaced until all are written, so a full disk leaves the earlier set as it was.
    /// The files are not forced to the disk one by one, which would take longer than the searches.
    pub fn write(mut self, documents: &[(impl AsRef<str>, Document)]) -> Result<()> {
        let mut drafts = Vec::new();
        for (name, document) in documents {
            let name = name.as_ref();
            let index = self.files.iter().position(|(opened, _)| opened == name);
            let (_, file) = self.files.swap_remove(index.expect("every file was opened"));
            let format = Format::of_file(Path::new(name)).unwrap_or(Format::Table);
            let reader = (console::lang(), Screen::default());
            drafts.extend(file.draft(|out| report::write(document, format, reader, out))?);
        }
        Draft::publish(drafts)
    }
}
