//! The options that choose the lists, and loading them.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use haselo::commands::lists::Lists;
use haselo::commands::reading::{self, Origin};
use haselo::words::{Puzzle, WordList};

use super::reading::ReadingArgs;
use super::source;
use crate::cli::console::Console;
use crate::cli::wording::counted;

#[derive(clap::Args)]
#[command(next_help_heading = "Word lists")]
pub struct ListArgs {
    /// The words that may be guessed: pl, pl-base, en, a file, or - for standard input
    #[arg(short, long, value_name = "NAME|FILE", env = source::VARIABLE, default_value = source::DEFAULT)]
    #[arg(value_parser = source::argument())]
    dictionary: PathBuf,
    /// The words that may be the answer [default: the dictionary]
    #[arg(long, value_name = "NAME|FILE")]
    answers: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadingArgs,
}

fn lists(puzzle: Puzzle, dictionary: Origin, answers: Option<Origin>) -> Lists {
    let (weights, only, without, doubts) = (None, None, None, Vec::new());
    Lists { puzzle, dictionary, answers, weights, only, without, is_everyday: false, doubts }
}

impl ListArgs {
    fn arguments(&self) -> impl Iterator<Item = &Path> {
        std::iter::once(&self.dictionary).chain(&self.answers).map(PathBuf::as_path)
    }

    /// The files that `load` reads, which no output may replace.
    pub fn paths(&self) -> Vec<&Path> {
        self.arguments().filter(|argument| source::is_file(argument)).collect()
    }

    pub fn reads_stdin(&self) -> bool {
        self.arguments().any(source::is_stdin)
    }

    /// The dictionary's base name without its extension.
    pub fn dictionary_stem(&self) -> String {
        source::stem(&self.dictionary)
    }

    /// The reading options that were given, as they would be typed.
    pub fn reading_options(&self) -> Vec<String> {
        self.reading.given()
    }

    pub fn load(&self, console: &Console) -> haselo::commands::Result<Lists> {
        // TRANSITION
        self.read(console).map_err(|error| {
            error
                .downcast()
                .unwrap_or_else(|error| haselo::text::Text::verbatim(format!("{error:#}")).into())
        })
    }

    fn read(&self, console: &Console) -> Result<Lists> {
        ensure!(
            self.arguments().filter(|argument| source::is_stdin(argument)).count() < 2,
            "standard input holds one list; give the dictionary or the answers as a file"
        );
        let read = |argument| {
            let loaded =
                reading::read(self.reading.open(argument)?, &self.reading.options(), console)?;
            haselo::commands::Result::<_>::Ok((loaded.origin, loaded.reading.list))
        };
        let (dictionary, guesses) = read(&self.dictionary)?;
        let Some(argument) = &self.answers else {
            return Ok(lists(Puzzle::new(guesses), dictionary, None));
        };
        let (source, answers) = read(argument)?;
        let puzzle = Puzzle::with_answers(&guesses, &answers)?;
        if let Some(notice) = joined_answers(&guesses, &puzzle) {
            console.notice(format!("{}: {notice}", source.name));
        }
        Ok(lists(puzzle, dictionary, Some(source)))
    }
}

/// The notice about the answers that the dictionary lacks.
fn joined_answers(dictionary: &WordList, puzzle: &Puzzle) -> Option<String> {
    let joined = puzzle.guesses().len() - dictionary.words().len();
    if joined == 0 {
        return None;
    }
    // Both are alphabetical, so they first differ at a word that joined.
    let mut known = dictionary.words().iter().map(|&word| dictionary.alphabet().spell(word));
    let mut all = puzzle.guesses().iter().map(|&word| puzzle.spell(word));
    let example = all.find(|word| known.next().as_ref() != Some(word))?;
    let joined = counted(joined, "answer");
    Some(format!("added {joined} that the dictionary lacks ({example:?}) to the guesses"))
}
