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
    files: Vec<(OutputFile, Format)>,
}

impl Folder {
    /// Creates the folder if need be, and checks that the named files can be written in it.
    pub fn open(path: &Path, names: &[String], inputs: Vec<&Path>) -> Result<Self> {
        fs::create_dir_all(path).during(|| files::cannot_create_folder(path))?;
        let mut claims = Claims::of_inputs(inputs);
        let mut files = Vec::new();
        for name in names {
            // One trial file is enough for the whole folder.
            let open = if files.is_empty() { OutputFile::open } else { OutputFile::locate };
            let format = Format::of_file(Path::new(name)).unwrap_or(Format::Table);
            files.push((open(&path.join(name), &mut claims)?, format));
        }
        Ok(Folder { files })
    }

    /// Writes the documents in the order of the names, each in the format of its extension.
    ///
    /// No file is replaced until all are written, so a full disk leaves the earlier set as it was.
    /// The files are not forced to the disk one by one, which would take longer than the searches.
    pub fn write(self, documents: &[Document]) -> Result<()> {
        let mut drafts = Vec::new();
        for ((file, format), document) in self.files.into_iter().zip(documents) {
            let reader = (console::lang(), Screen::default());
            let draft = file.draft(Box::new(|out| report::write(document, format, reader, out)));
            drafts.extend(draft?);
        }
        Draft::publish(drafts)
    }
}
