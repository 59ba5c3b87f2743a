//! Where a list comes from.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use clap::builder::{OsStringValueParser, TypedValueParser};
use haselo::commands::reading::{File, Source, no_such_list};
use haselo::commands::{Context, Refusal, Result};
use haselo::dictionary::{self, BuiltIn, Options, ReadError};
use haselo::input::InputError;
use haselo::text::files::cannot_read;

/// The list that is read if none is named, and the environment variable that names another.
pub(super) const DEFAULT: &str = "pl";
pub(super) const VARIABLE: &str = "HASELO_DICTIONARY";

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

/// Opens a built-in list, a file with any `.aff` beside it, or standard input.
pub(super) fn open(argument: &Path, options: &Options) -> Result<Source> {
    if let Some(list) = built_in(argument) {
        return Ok(Source::BuiltIn(list));
    }
    let name = argument.file_name().unwrap_or_default().to_string_lossy();
    let name = if is_stdin(argument) { "stdin".to_owned() } else { name.into_owned() };
    let opened = dictionary::open(argument, options)
        .and_then(|input| Ok((input, dictionary::affixes_beside(argument)?)));
    let refusal = |error| match error {
        ReadError::Input(InputError::Io(error)) if error.kind() == ErrorKind::NotFound => {
            no_such_list().into()
        }
        error => Refusal::from(error),
    };
    let (bytes, affixes) = opened.map_err(refusal).during(|| cannot_read(argument))?;
    let path = argument.to_owned();
    Ok(Source::File(Box::new(File { name, path, bytes, affixes, ignores_column: false })))
}
