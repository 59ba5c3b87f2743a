//! The options that say how to read a list, and what a tile is.

use std::path::Path;

use clap::builder::RangedU64ValueParser;
use haselo::commands::Result;
use haselo::commands::reading::Source;
use haselo::dictionary::{Column, Options};
use haselo::words::{Case, MAX_LENGTH, MIN_LENGTH, Tiling};

use super::source;
use crate::cli::input::EncodingArgs;

#[derive(clap::Args)]
#[command(next_help_heading = "Reading files")]
pub struct ReadingArgs {
    /// Keep the words of N letters [default: the list's only length, or 5]
    #[arg(long, hide_short_help = true, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(MIN_LENGTH as u64..=MAX_LENGTH as u64))]
    length: Option<usize>,
    /// Keep the words that are made of these letters; digits and signs here become tiles
    #[arg(long, hide_short_help = true, value_name = "LETTERS")]
    alphabet: Option<String>,
    /// Drop entries that have a capital letter, instead of lower-casing them
    #[arg(long, hide_short_help = true)]
    skip_capitalized: bool,
    /// Count letters as one: accents, or pairs such as ё=е,ם=מ
    #[arg(long, hide_short_help = true, value_name = "accents|A=B")]
    fold: Vec<String>,
    /// What is on a tile [default: letters]
    #[arg(long, hide_short_help = true, value_name = "TILE")]
    tiles: Option<Tiling>,
    /// Make one tile of each of these groups of letters, such as ij or ch,ll
    #[arg(long, hide_short_help = true, value_name = "GROUPS")]
    digraphs: Vec<String>,
    /// How capitals are read [default: detected]
    #[arg(long, hide_short_help = true, value_name = "RULES")]
    case: Option<Case>,
    #[command(flatten)]
    pub text: EncodingArgs,
    /// The column, field or list that holds the words; 1 is the first [default: detected]
    #[arg(long, hide_short_help = true, value_name = "NAME|N|all")]
    column: Option<Column>,
    /// Whether a file's first line is a title or header [default: detected]
    #[arg(long, hide_short_help = true, value_name = "yes|no", hide_possible_values = true)]
    #[arg(value_parser = clap::builder::BoolishValueParser::new())]
    header: Option<bool>,
}

impl ReadingArgs {
    pub fn open(&self, argument: &Path) -> Result<Source> {
        source::open(argument, &self.options())
    }

    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.length = self.length;
        options.alphabet = self.alphabet.clone();
        options.skip_capitalized = self.skip_capitalized;
        options.fold = joined(&self.fold);
        options.tiling = self.tiles;
        options.digraphs = joined(&self.digraphs);
        options.case = self.case;
        options.encoding = self.text.encoding;
        options.column = self.column.clone();
        options.header = self.header;
        options
    }

    /// The options that were given, as they would be typed.
    pub fn given(&self) -> Vec<String> {
        let values = [
            ("length", self.length.map(|length| length.to_string())),
            ("alphabet", self.alphabet.clone()),
            ("skip-capitalized", self.skip_capitalized.then(String::new)),
            ("fold", joined(&self.fold)),
            ("tiles", self.tiles.and_then(name_of)),
            ("digraphs", joined(&self.digraphs)),
            ("case", self.case.and_then(name_of)),
            ("encoding", self.text.encoding.map(|encoding| encoding.to_string())),
            ("column", self.column.as_ref().map(Column::to_string)),
            ("header", self.header.map(|yes| if yes { "yes" } else { "no" }.to_owned())),
        ];
        let typed = |(flag, value): (&str, Option<String>)| {
            Some(format!("--{flag} {}", value?).trim_end().to_owned())
        };
        values.into_iter().filter_map(typed).collect()
    }
}

/// The values of an option that may be given several times.
fn joined(values: &[String]) -> Option<String> {
    (!values.is_empty()).then(|| values.join(","))
}

pub fn name_of(value: impl clap::ValueEnum) -> Option<String> {
    Some(value.to_possible_value()?.get_name().to_owned())
}
