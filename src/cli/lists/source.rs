//! Where a list comes from.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use clap::builder::{OsStringValueParser, TypedValueParser};
use haselo::dictionary::{BuiltIn, Input, Options, ReadError};
use sha2::{Digest, Sha256};

/// The list that is read if none is named, and the environment variable that names another.
pub(super) const DEFAULT: &str = "pl";
pub(super) const VARIABLE: &str = "HASELO_DICTIONARY";

/// An opened list: a built-in one, a file or standard input.
pub enum Source {
    BuiltIn(BuiltIn),
    File(PathBuf, Input),
    Stdin(Input),
}

/// Reads the name of a dictionary. An empty variable counts as one that is not set.
pub(super) fn argument() -> impl TypedValueParser<Value = PathBuf> {
    OsStringValueParser::new().try_map(|name| match name.is_empty() {
        false => Ok(name.into()),
        true if std::env::var_os(VARIABLE) == Some(name) => Ok(DEFAULT.into()),
        true => Err("give a file or a built-in list"),
    })
}

/// The built-in list that the argument names. A file of such a name is written `./pl`.
pub(super) fn built_in(argument: &Path) -> Option<BuiltIn> {
    argument.to_str().and_then(BuiltIn::named)
}

pub(super) fn is_stdin(argument: &Path) -> bool {
    argument.as_os_str() == "-"
}

pub(super) fn is_file(argument: &Path) -> bool {
    built_in(argument).is_none() && !is_stdin(argument)
}

/// What messages call the list.
pub(super) fn label(argument: &Path) -> String {
    if is_stdin(argument) { "standard input".to_owned() } else { argument.display().to_string() }
}

/// The name for a folder of results: the base name without its extension.
pub(super) fn stem(argument: &Path) -> String {
    match argument.file_stem() {
        Some(stem) if !is_stdin(argument) => stem.to_string_lossy().into_owned(),
        _ => "stdin".to_owned(),
    }
}

impl Source {
    pub(super) fn open(argument: &Path, options: &Options) -> Result<Self> {
        if let Some(list) = built_in(argument) {
            return Ok(Source::BuiltIn(list));
        }
        match Input::open(argument, options) {
            Ok(input) if is_stdin(argument) => Ok(Source::Stdin(input)),
            Ok(input) => Ok(Source::File(argument.to_owned(), input)),
            Err(ReadError::Io(error)) if error.kind() == std::io::ErrorKind::NotFound => {
                let names: Vec<&str> = BuiltIn::ALL.iter().map(|list| list.name()).collect();
                let names = names.join(", ");
                Err(anyhow!("there is no such file; give a file or a built-in list ({names})"))
            }
            Err(error) => Err(error.into()),
        }
    }

    /// The base name, which gives away nothing of the user's folders.
    pub fn name(&self) -> String {
        match self {
            Source::BuiltIn(list) => list.name().to_owned(),
            Source::File(path, _) => {
                path.file_name().unwrap_or_default().to_string_lossy().into_owned()
            }
            Source::Stdin(_) => "stdin".to_owned(),
        }
    }

    /// The checksum of the bytes as they were given, in hexadecimal.
    pub fn sha256(&self) -> String {
        Sha256::digest(self.bytes()).iter().map(|byte| format!("{byte:02x}")).collect()
    }

    pub(super) fn bytes(&self) -> &[u8] {
        match self {
            Source::BuiltIn(list) => list.text().as_bytes(),
            Source::File(_, input) | Source::Stdin(input) => input,
        }
    }
}
