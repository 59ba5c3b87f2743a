//! What a path leads to, and whether the command already uses that.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use haselo::commands::{Refusal, Result};
use haselo::text::files::{self, is_a_folder};

/// As many links as Linux follows.
const MAX_LINKS: usize = 40;

/// What writing to a path means.
pub enum Place {
    /// A device, a pipe or an open descriptor, which can only be written to as it is.
    Stream,
    /// The absolute path, with no links in it, of a file that may not exist yet.
    File(PathBuf),
}

impl Place {
    pub fn of(path: &Path) -> Result<Place> {
        let ends_as_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        match fs::metadata(path) {
            Ok(found) if found.is_dir() => Err(is_a_folder().into()),
            Ok(found) if !found.is_file() => Ok(Place::Stream),
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error.into()),
            _ if ends_as_folder => Err(is_a_folder().into()),
            _ => follow_links(std::path::absolute(path)?),
        }
    }
}

/// Unlike `canonicalize`, this follows a link to a file that is yet to be made.
fn follow_links(mut path: PathBuf) -> Result<Place> {
    for _ in 0..MAX_LINKS {
        let (folder, name) = path.parent().zip(path.file_name()).ok_or_else(is_a_folder)?;
        let folder = fs::canonicalize(folder).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => files::no_folder(folder).into(),
            _ => Refusal::from(error),
        })?;
        if cfg!(unix) && (folder.starts_with("/proc") || folder == Path::new("/dev/fd")) {
            return Ok(Place::Stream);
        }
        let file = folder.join(name);
        match fs::read_link(&file) {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(Place::File(file)),
        }
    }
    Err(files::circle_of_links().into())
}

/// The files that a command reads or is going to write.
pub struct Claims {
    inputs: Vec<PathBuf>,
    outputs: Vec<PathBuf>,
}

impl Claims {
    /// A file that is redirected to standard input always counts as an input.
    pub fn of_inputs(inputs: impl IntoIterator<Item: AsRef<Path>>) -> Self {
        let named = inputs.into_iter().map(|input| input.as_ref().to_owned());
        let inputs = named.chain(cfg!(unix).then(|| "/dev/stdin".into())).collect();
        Claims { inputs, outputs: Vec::new() }
    }

    /// Refuses an output that would change an input.
    pub fn spare_inputs(&self, output: &Path) -> Result<()> {
        if output.is_file() && self.inputs.iter().any(|input| is_same_file(input, output)) {
            return Err(files::is_an_input().into());
        }
        Ok(())
    }

    /// Reserves the path of a [`Place::File`] for one output.
    pub fn claim(&mut self, file: &Path) -> Result<()> {
        if self.outputs.iter().any(|output| output == file) {
            return Err(files::is_another_output().into());
        }
        self.outputs.push(file.to_owned());
        Ok(())
    }
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    identity(one).is_ok_and(|one| identity(other).is_ok_and(|other| one == other))
}

#[cfg(unix)]
fn identity(path: &Path) -> io::Result<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path).map(|found| (found.dev(), found.ino()))
}

#[cfg(not(unix))]
fn identity(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path)
}
