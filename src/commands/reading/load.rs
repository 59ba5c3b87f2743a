//! Loading a list or a table of weights for a game.

use super::remarks;
use super::source::{Origin, Source};
use crate::commands::{Context, Notices, Result};
use crate::dictionary::{self, Column, Options, Reading, WeightTable};
use crate::text::Text;
use crate::text::reading::{self as wording, SourceError};

#[derive(Clone, Debug)]
pub struct Loaded {
    pub origin: Origin,
    pub reading: Reading,
    /// Why the list may have been misread, with its name, for a result to repeat.
    pub doubt: Option<Text>,
}

/// Reads a list, and tells how.
pub fn read(source: Source, options: &Options, notices: &dyn Notices) -> Result<Loaded> {
    let (origin, reading) = source.consume(|source| source.parse(options))?;
    remarks::tell(&origin.name, &reading, options, notices);
    Ok(Loaded { doubt: origin.doubt(&reading), origin, reading })
}

/// Reads a table of weights, and tells how. `column` chooses among a file's numbers.
pub fn read_weights(
    source: Source,
    options: &Options,
    column: Option<&Column>,
    notices: &dyn Notices,
) -> Result<(Origin, WeightTable)> {
    let (origin, table) = source.consume(|source| {
        let options = source.own_options(options);
        let Some(list) = source.built_in() else {
            return source.explained(dictionary::parse_weights(source.bytes(), &options, column));
        };
        let weights =
            list.weights().ok_or(SourceError::NoWeights).during(|| source.cannot_read())?;
        let rows: String =
            weights.iter().map(|(word, weight)| format!("{word} {weight}\n")).collect();
        let options = Options { header: Some(false), ..options };
        source.explained(dictionary::parse_weights(rows.as_bytes(), &options, None))
    })?;
    if origin.built_in.is_none() {
        remarks::tell_weights(&origin.name, &table, column.is_none(), options, notices);
    }
    Ok((origin, table))
}

impl Origin {
    /// Why this list may have been misread, as a result repeats it.
    pub fn doubt(&self, reading: &Reading) -> Option<Text> {
        reading.doubt.as_ref().map(|doubt| wording::of_list(&self.name, wording::doubt(doubt)))
    }
}
