//! A file under a temporary name beside its place. Whatever ends the program, short of a kill,
//! removes it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use haselo::commands::{Context, Result};
use haselo::text::files::cannot_write;
use tempfile::NamedTempFile;

use crate::cli::signals::Reprieve;

pub(super) struct Draft {
    /// The path as the user gave it.
    name: PathBuf,
    target: PathBuf,
    file: NamedTempFile,
    // After the file, so that it is dropped later.
    reprieve: Reprieve,
}

impl Draft {
    /// An empty file with the permissions of the target, or those of any new file if there is none.
    pub fn beside(target: &Path, name: &Path) -> Result<Self> {
        let reprieve = Reprieve::new();
        let folder = target.parent().unwrap_or(target);
        let file =
            tempfile::Builder::new().prefix(".haselo-").make_in(folder, |it| File::create_new(it));
        let file = file.during(|| cannot_write(name))?;
        if let Ok(earlier) = fs::metadata(target) {
            // Some file systems have no permissions to set, which is no reason to lose a result.
            _ = file.as_file().set_permissions(earlier.permissions());
        }
        Ok(Draft { name: name.to_owned(), target: target.to_owned(), file, reprieve })
    }

    pub fn force_to_disk(&self) -> Result<()> {
        self.file.as_file().sync_all().during(|| cannot_write(&self.name))
    }

    /// Renames all the drafts, or none if a signal has come.
    pub fn publish(drafts: Vec<Draft>) -> Result<()> {
        let reprieve = Reprieve::new();
        reprieve.check()?;
        drafts.into_iter().try_for_each(|draft| {
            let renamed = draft.file.persist(&draft.target).map_err(|failure| failure.error);
            renamed.map(drop).during(|| cannot_write(&draft.name))
        })
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.reprieve.check()?;
        self.file.as_file().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
