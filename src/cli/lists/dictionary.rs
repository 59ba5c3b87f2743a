//! `haselo dictionary`: how a list was read.

use std::path::PathBuf;

use anyhow::Result;
use haselo::dictionary::Reading;
use haselo::words::WordList;

use super::reading::{self, ReadingArgs};
use super::source::{self, Source};
use crate::cli::console::Console;
use crate::cli::output::{Output, OutputArgs};
use crate::report::{Column, Document, Fact, Format, Shown, Table};

const EXAMPLES: &str = "\
Examples:
  haselo dictionary words.csv
  haselo dictionary /usr/share/dict/polish --skip-capitalized --export -o pl.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The list: pl, pl-base, en, a file, or - for standard input
    #[arg(value_name = "NAME|FILE", env = source::VARIABLE, default_value = source::DEFAULT)]
    #[arg(value_parser = source::argument())]
    list: PathBuf,
    /// The list, given as to the other commands
    #[arg(short, long, hide = true)]
    dictionary: Option<PathBuf>,
    /// Print the clean list, a word per line
    #[arg(long)]
    export: bool,
    #[command(flatten)]
    reading: ReadingArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        let argument = self.dictionary.as_ref().unwrap_or(&self.list);
        let output = self.output.open(source::built_in(argument).is_none().then_some(argument))?;
        let (source, reading) = self.reading.read(argument)?;
        if self.export || output.format() == Format::Csv {
            super::tell(console, &source, self.reading.notices(&reading));
        }
        if self.export {
            return export(&reading.list, output);
        }
        let mut document = summary(&source, &reading);
        let hints = self.reading.hints(&reading).map(str::to_owned);
        let guesses = [reading::encoding, reading::header, reading::case];
        for note in guesses.iter().filter_map(|notice| notice(&reading)).chain(hints) {
            document.paragraph(format!("Note: {note}."));
        }
        Ok(output.write(&document)?)
    }
}

fn export(list: &WordList, output: Output) -> Result<()> {
    let mut words = list.words().iter().map(|&word| list.alphabet().spell(word));
    if output.format() == Format::Table {
        return Ok(output.write_raw(|out| words.try_for_each(|word| writeln!(out, "{word}")))?);
    }
    let table = Table::new("words").with(Column::text("word", words));
    Ok(output.write(Document::default().main_table(table))?)
}

fn summary(source: &Source, reading: &Reading) -> Document {
    let letters = reading.list.alphabet().letters();
    let skipped = || reading.skipped.iter().map(|(_, entries)| entries);
    let mut document = Document::new(format!("Word list {}", source.name()));
    document
        .fact(Fact::text("name", source.name()))
        .only(Shown::Data)
        .fact(Fact::integer("words", reading.list.words().len()))
        .fact(Fact::integer("length", reading.list.word_length()))
        .fact(Fact::integer("letters", letters.len()))
        .fact(Fact::text("alphabet", letters.concat()))
        .fact(Fact::text("encoding", reading.encoding))
        .fact(Fact::text("layout", &reading.layout))
        .fact(Fact::text("sha256", source.sha256()).label("SHA-256"))
        .fact(Fact::integer("skipped", skipped().map(|entries| entries.count).sum::<usize>()))
        .table(
            Table::new("skipped_entries")
                .with(Column::integer("count", skipped().map(|e| e.count)).label("skipped"))
                .with(Column::text("reason", reading.skipped.iter().map(|(reason, _)| reason)))
                .with(Column::text("example", skipped().map(|entries| &entries.example))),
        );
    if reading.skipped.is_empty() {
        document.only(Shown::Json);
    }
    document
}
