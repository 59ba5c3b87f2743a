//! Where a list comes from, and reading it for a game.

use std::path::{Path, PathBuf};

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::notes;
use crate::commands::{Context, Notices, Refusal, Result};
use crate::dictionary::{
    self, Affixes, BuiltIn, Column, Layout, Options, ReadError, Reading, WeightTable,
};
use crate::input::Input;
use crate::parallel;
use crate::text::files::cannot_read;
use crate::text::{Explain, FrontEnd, Message, Text};

/// From this size on, the checksum is worth a thread of its own.
const LARGE_BYTES: usize = 1 << 20;

/// A list that has not been read yet.
#[derive(Debug)]
pub enum Source {
    BuiltIn(BuiltIn),
    File(Box<File>),
}

#[derive(Debug)]
pub struct File {
    /// The base name.
    pub name: String,
    /// As a refusal names it.
    pub path: PathBuf,
    pub bytes: Input,
    /// What the `.aff` beside a Hunspell file says.
    pub affixes: Option<Affixes>,
    /// The column that the options name is another file's.
    pub ignores_column: bool,
}

/// Where a list came from.
#[derive(Clone, Debug, Serialize)]
pub struct Origin {
    /// The base name, which gives away nothing of the user's folders.
    pub name: String,
    /// The checksum of the bytes as they were given, in hexadecimal.
    pub sha256: String,
    #[serde(skip)]
    pub built_in: Option<BuiltIn>,
}

#[derive(Clone, Debug)]
pub struct Loaded {
    pub origin: Origin,
    pub reading: Reading,
}

/// Reads a list, and tells how.
pub fn read(source: Source, options: &Options, notices: &dyn Notices) -> Result<Loaded> {
    let (own, (origin, reading)) =
        (source.own_options(options), source.consume(|it| it.parse(options))?);
    notes::tell(&origin.name, &reading, &own, notices);
    Ok(Loaded { origin, reading })
}

/// Reads a table of weights, and tells how. `column` chooses among a file's numbers.
pub fn read_weights(
    source: Source,
    options: &Options,
    column: Option<&Column>,
    notices: &dyn Notices,
) -> Result<(Origin, WeightTable)> {
    let mut options = source.own_options(options);
    options.column.take_if(|column| *column == Column::All);
    let (origin, table) = source.consume(|source| {
        let Some(list) = source.built_in() else {
            return source.explained(dictionary::parse_weights(source.bytes(), &options, column));
        };
        let weights =
            list.weights().ok_or_else(no_weights).during(|| cannot_read(list.name().as_ref()))?;
        let rows = String::from_iter(weights.iter().map(|(word, it)| format!("{word} {it}\n")));
        let options = Options { header: Some(false), ..options.clone() };
        source.explained(dictionary::parse_weights(rows.as_bytes(), &options, None))
    })?;
    if origin.built_in.is_none() {
        notes::tell(&origin.name, &table.reading, &options, notices);
        if column.is_none() && table.reading.unused_numbers {
            notices.tell(&notes::weights_column(&table.column).about(&origin.name));
        }
    }
    Ok((origin, table))
}

impl Source {
    /// A file that is already in memory.
    pub fn of_bytes(name: impl Into<String>, bytes: Vec<u8>) -> Self {
        let (name, bytes): (String, _) = (name.into(), bytes.into());
        let path = name.clone().into();
        Source::File(Box::new(File { name, path, bytes, affixes: None, ignores_column: false }))
    }

    /// Lets the files that lack the column of the options do without it, if another file has it.
    pub fn share_column(mut all: Vec<&mut Source>, options: &Options) {
        all.retain(|source| source.built_in().is_none() && options.column.is_some());
        let has_column = |source: &&mut Source| match source.parse(options).map(|it| it.layout) {
            Ok(Layout::Lines | Layout::Separated | Layout::Hunspell) => None,
            Ok(_) => Some(true),
            Err(refusal) => Some(!matches!(refusal.cause(), Some(ReadError::NoSuchColumn(..)))),
        };
        let found = Vec::from_iter(all.iter().take_while(|_| all.len() > 1).map(has_column));
        for (source, has_column) in all.into_iter().zip(&found) {
            if let Source::File(file) = source {
                file.ignores_column = *has_column == Some(false) && found.contains(&Some(true));
            }
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Source::BuiltIn(list) => list.name(),
            Source::File(file) => &file.name,
        }
    }

    pub fn built_in(&self) -> Option<BuiltIn> {
        if let Source::BuiltIn(list) = self { Some(*list) } else { None }
    }

    fn bytes(&self) -> &[u8] {
        match self {
            Source::BuiltIn(list) => list.text().as_bytes(),
            Source::File(file) => &file.bytes,
        }
    }

    /// The options as they apply to this list. The form of a user's file says nothing about a
    /// built-in list that goes with it.
    fn own_options(&self, options: &Options) -> Options {
        let options = options.clone();
        match self {
            Source::BuiltIn(_) => {
                Options { encoding: None, column: None, header: None, affixes: None, ..options }
            }
            Source::File(file) => {
                let column = options.column.clone().filter(|_| !file.ignores_column);
                Options { affixes: file.affixes.clone(), column, ..options }
            }
        }
    }

    /// Reads the list in silence, and without its checksum.
    pub fn parse(&self, options: &Options) -> Result<Reading> {
        self.explained(dictionary::parse(self.bytes(), &self.own_options(options)))
    }

    /// Says which list an error is about.
    fn explained<T>(&self, outcome: Result<T, ReadError>) -> Result<T> {
        let refusal = |error| match (&error, self.built_in()) {
            (&ReadError::NoWordsOfLength { length, .. }, Some(list)) => {
                only_five_letters(error.explain(FrontEnd::App), list, length).into()
            }
            _ => Refusal::from(error),
        };
        let path = if let Source::File(file) = self { &file.path } else { Path::new(self.name()) };
        outcome.map_err(refusal).during(|| cannot_read(path))
    }

    /// Reads the bytes and takes their checksum, then lets go of them: the file may change after.
    fn consume<T: Send>(self, read: impl Fn(&Source) -> Result<T> + Sync) -> Result<(Origin, T)> {
        let (read, digest) = match self.bytes() {
            bytes if bytes.len() < LARGE_BYTES => (read(&self), Sha256::digest(bytes)),
            bytes => parallel::join(|| read(&self), || Sha256::digest(bytes)),
        };
        let sha256 = digest.iter().map(|byte| format!("{byte:02x}")).collect();
        Ok((Origin { name: self.name().to_owned(), sha256, built_in: self.built_in() }, read?))
    }
}

fn names(test: fn(&&BuiltIn) -> bool) -> String {
    Vec::from_iter(BuiltIn::ALL.iter().filter(test).map(|list| list.name())).join(", ")
}

pub fn no_such_list() -> Text {
    let names = names(|_| true);
    text!(
        "there is no such file; give a file or a built-in list ({names})",
        "nie ma takiego pliku; podaj plik albo wbudowaną listę ({names})"
    )
}

fn no_weights() -> Text {
    let names = names(|list| list.weights().is_some());
    text!(
        "this built-in list has no weights; give a table, or a list that has them ({names})",
        "ta wbudowana lista nie ma wag; podaj tabelę albo listę, która je ma ({names})"
    )
}

fn only_five_letters(cause: Text, list: BuiltIn, length: usize) -> Message {
    let (package, file) =
        if list.is_english() { ("wamerican", "american-english") } else { ("wpolish", "polish") };
    let fact = text!(
        "{cause}, or a list of your own, as the built-in ones have only five-letter words",
        "{cause} albo własną listę, bo wbudowane mają tylko słowa pięcioliterowe";
        cause
    );
    let flags = text!(
        "for Debian's full dictionary, install {package} and give -d /usr/share/dict/{file} --skip-capitalized --length {length}",
        "aby użyć pełnego słownika z Debiana, zainstaluj pakiet {package} i podaj -d /usr/share/dict/{file} --skip-capitalized --length {length}"
    );
    Message::advising(fact, flags)
}
