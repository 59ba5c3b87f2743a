//! The options that say how to read a list, and the notices about what was read.

use std::path::Path;

use anyhow::{Context, Result};
use clap::builder::RangedU64ValueParser;
use haselo::dictionary::{self, Column, Encoding, Layout, Options, Reading, Reason};
use haselo::words::{MAX_LENGTH, MIN_LENGTH};

use super::source::{self, Source};
use crate::cli::wording::counted;

#[derive(clap::Args)]
#[command(next_help_heading = "Word lists")]
pub struct ReadingArgs {
    /// Keep the words of N letters [default: the list's only length, or 5]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(MIN_LENGTH as u64..=MAX_LENGTH as u64))]
    length: Option<usize>,
    /// Keep the words that are made of these letters
    #[arg(long, value_name = "LETTERS")]
    alphabet: Option<String>,
    /// Drop entries that have a capital letter, instead of lower-casing them
    #[arg(long)]
    skip_capitalized: bool,
    /// A file's encoding, such as utf-8, windows-1250 or iso-8859-2 [default: detected]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
    /// The table column or JSON field that holds the words; 1 is the first [default: detected]
    #[arg(long, value_name = "NAME|N|all", value_parser = parse_column)]
    column: Option<Column>,
    /// Whether a file's first line is a title or header [default: detected]
    #[arg(long, value_name = "yes|no", hide_possible_values = true)]
    #[arg(value_parser = clap::builder::BoolishValueParser::new())]
    header: Option<bool>,
}

fn parse_column(text: &str) -> Result<Column, &'static str> {
    match text.parse() {
        Ok(0) => Err("columns are counted from 1"),
        Ok(number) => Ok(Column::Numbered(number)),
        Err(_) if text == "all" => Ok(Column::All),
        Err(_) => Ok(Column::Named(text.trim().to_owned())),
    }
}

impl ReadingArgs {
    pub fn read(&self, argument: &Path) -> Result<(Source, Reading)> {
        let context = || format!("cannot read {}", source::label(argument));
        let options = self.options(argument);
        let source = Source::open(argument, &options).with_context(context)?;
        let reading = dictionary::parse(source.bytes(), &options).with_context(context)?;
        Ok((source, reading))
    }

    fn options(&self, argument: &Path) -> Options {
        let mut options = Options::default();
        options.length = self.length;
        options.alphabet = self.alphabet.clone();
        options.skip_capitalized = self.skip_capitalized;
        // The form of a user's file says nothing about a built-in list that goes with it.
        if source::built_in(argument).is_none() {
            options.encoding = self.encoding;
            options.column = self.column.clone();
            options.header = self.header;
        }
        options
    }

    /// The options that were given, as they would be typed.
    pub fn given(&self) -> Vec<String> {
        let column = self.column.as_ref().map(|column| match column {
            Column::Named(name) => name.clone(),
            Column::Numbered(number) => number.to_string(),
            _ => "all".to_owned(),
        });
        let given = [
            self.length.map(|length| format!("--length {length}")),
            self.alphabet.as_ref().map(|letters| format!("--alphabet {letters}")),
            self.skip_capitalized.then(|| "--skip-capitalized".to_owned()),
            self.encoding.map(|encoding| format!("--encoding {encoding}")),
            column.map(|column| format!("--column {column}")),
            self.header.map(|yes| format!("--header {}", if yes { "yes" } else { "no" })),
        ];
        given.into_iter().flatten().collect()
    }

    /// What was guessed, changed or skipped, a line each.
    pub fn notices(&self, reading: &Reading) -> impl Iterator<Item = String> {
        [
            encoding(reading),
            self.layout(reading),
            header(reading),
            case(reading),
            self.skipped(reading),
        ]
        .into_iter()
        .flatten()
    }

    fn layout(&self, reading: &Reading) -> Option<String> {
        match &reading.layout {
            layout @ (Layout::Table { .. } | Layout::Json { field: Some(_), .. }) => {
                let notice = format!("read {layout}; --column chooses another");
                self.column.is_none().then_some(notice)
            }
            layout @ Layout::Hunspell => Some(format!("read {layout}")),
            _ => None,
        }
    }

    fn skipped(&self, reading: &Reading) -> Option<String> {
        let parts = reading.skipped.iter().map(|(reason, entries)| entries.describe(*reason));
        let parts = parts.reduce(|all, part| format!("{all}, {part}"))?;
        let kept = counted(reading.list.words().len(), "word");
        let length = reading.list.word_length();
        let hints: String = self.hints(reading).map(|hint| format!("; {hint}")).collect();
        Some(format!("kept {kept} of {length} letters and skipped {parts}{hints}"))
    }

    /// The options that would settle what was skipped on a guess.
    pub fn hints(&self, reading: &Reading) -> impl Iterator<Item = &'static str> {
        reading.skipped.iter().filter_map(|(reason, _)| match reason {
            Reason::Heading if self.header.is_none() => Some("--header no keeps the first line"),
            Reason::OtherLength if self.length.is_none() => Some("--length keeps another length"),
            _ => None,
        })
    }
}

pub fn encoding(reading: &Reading) -> Option<String> {
    let notice = || format!("not UTF-8, so read as {}; --encoding sets another", reading.encoding);
    reading.encoding_guessed.then(notice)
}

pub fn header(reading: &Reading) -> Option<String> {
    let word = reading.possible_header.as_ref()?;
    Some(format!("took the first line, {word:?}, for a word; --header yes skips it"))
}

pub fn case(reading: &Reading) -> Option<String> {
    let lowered = reading.lowered.as_ref()?;
    let change = format!("lower-cased {} ({:?})", counted(lowered.count, "word"), lowered.example);
    Some(if reading.mixed_case {
        format!("mixes capitalized and lower-case words; {change}; --skip-capitalized drops them")
    } else {
        change
    })
}
