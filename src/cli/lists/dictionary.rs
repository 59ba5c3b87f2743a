//! `haselo dictionary`: how a list was read.

use std::path::PathBuf;

use haselo::commands::{Collected, Notices, Result, reading};
use haselo::report::Format;

use super::reading::ReadingArgs;
use super::source;
use crate::cli::console::Console;
use crate::cli::output::OutputArgs;

const EXAMPLES: &str = "\
Examples:
  haselo dictionary words.csv
  haselo dictionary pl-likely
  haselo dictionary /usr/share/dict/polish --skip-capitalized --export -o pl.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The list: a built-in one such as pl, pl-likely or en, a file, or - for standard input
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
    output: OutputArgs,
    #[command(flatten)]
    reading: ReadingArgs,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        let argument = self.dictionary.as_ref().unwrap_or(&self.list);
        let output = self.output.open(source::built_in(argument).is_none().then_some(argument))?;
        let (source, options) = (self.reading.open(argument)?, self.reading.options());
        if !self.export {
            // CSV has no place for notes.
            let is_csv = output.format() == Format::Csv;
            let notices: &dyn Notices = if is_csv { console } else { &Collected::default() };
            let list = reading::read(source, &options, notices)?;
            return output.write(&reading::summary(&list, &options));
        }
        let read = source.parse(&options)?;
        reading::tell(source.name(), &read, &options, console);
        match output.format() {
            Format::Table => output
                .write_raw(|out| read.list.spelt().try_for_each(|word| writeln!(out, "{word}"))),
            _ => output.write(&reading::export(&read.list, source.built_in())),
        }
    }
}
