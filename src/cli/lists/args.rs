//! The options that choose the lists, and loading them.

use std::path::{Path, PathBuf};

use haselo::commands::lists::{Lists, ListsRequest, Weighting};
use haselo::commands::{Result, ensure, reading};
use haselo::dictionary::Column;
use haselo::text::lists::shared_stdin;

use super::reading::{ReadingArgs, name_of};
use super::source;
use crate::cli::console::Console;

#[derive(clap::Args)]
#[command(next_help_heading = "Word lists")]
pub struct ListArgs {
    /// The words that may be guessed: pl, pl-large, en, en-large, a file, or - for standard input
    #[arg(short, long, value_name = "NAME|FILE", env = source::VARIABLE, default_value = source::DEFAULT)]
    #[arg(value_parser = source::argument())]
    dictionary: PathBuf,
    /// Likely answers (pl-likely) and well-known words (pl-common), or the English lists; the
    /// default for whatever counts guesses or follows a game
    #[arg(long)]
    everyday: bool,
    /// The words that may be the answer [default: the everyday ones in games, else the dictionary]
    #[arg(long, value_name = "NAME|FILE")]
    answers: Option<PathBuf>,
    /// How likely each answer is: a table of words and numbers
    #[arg(long, value_name = "NAME|FILE")]
    weights: Option<PathBuf>,
    /// The column or field of --weights that holds the numbers [default: the only one]
    #[arg(long, value_name = "NAME|N", hide_short_help = true, help_heading = "Reading files")]
    weights_column: Option<Column>,
    /// Flatten the numbers of --weights [default: linear]
    #[arg(long, value_name = "HOW", ignore_case = true)]
    weighting: Option<Weighting>,
    /// The words that haselo may choose; later in a game, the answers too
    #[arg(long, value_name = "NAME|FILE")]
    only: Option<PathBuf>,
    /// Words that are not the answer, but may be guessed
    #[arg(long, value_name = "NAME|FILE")]
    without: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadingArgs,
}

impl ListArgs {
    fn arguments(&self) -> impl Iterator<Item = &Path> {
        let others =
            [&self.answers, &self.weights, &self.only, &self.without].into_iter().flatten();
        std::iter::once(&self.dictionary).chain(others).map(PathBuf::as_path)
    }

    /// The files that `load` reads, which no output may replace.
    pub fn paths(&self) -> Vec<&Path> {
        self.arguments().filter(|argument| source::is_file(argument)).collect()
    }

    /// The text of another file of the command, in the encoding of its lists.
    pub fn read_text(&self, path: &Path) -> Result<String> {
        self.reading.text.read_text(path, haselo::input::MAX_BYTES)
    }

    /// The words of a further list, read as those of the game were.
    pub fn read_words(&self, path: &Path, lists: &Lists, console: &Console) -> Result<Vec<String>> {
        let mut options = self.reading.options();
        options.length = Some(lists.puzzle.word_length());
        let read = reading::read(self.reading.open(path)?, &options, console)?;
        Ok(read.reading.list.spelt().collect())
    }

    /// Whether weights were asked for, and are not just the default.
    pub fn names_weights(&self) -> bool {
        self.everyday || self.weights.is_some()
    }

    pub fn reads_stdin(&self) -> bool {
        self.arguments().any(source::is_stdin)
    }

    /// The name for a folder of results: the dictionary's base name without its extension.
    pub fn dictionary_stem(&self) -> String {
        let stem = self.dictionary.file_stem().filter(|_| !source::is_stdin(&self.dictionary));
        stem.map_or("stdin".into(), |stem| stem.to_string_lossy().into_owned())
    }

    /// The options that were given on how to read the lists, as they would be typed.
    pub fn reading_options(&self) -> Vec<String> {
        let weighting = self.weighting.and_then(name_of).map(|name| format!("--weighting {name}"));
        let column = self.weights_column.as_ref().map(|it| format!("--weights-column {it}"));
        let everyday = self.everyday.then(|| "--everyday".to_owned());
        everyday.into_iter().chain(self.reading.given()).chain(column).chain(weighting).collect()
    }

    /// For the letter and colour scores, which take the whole dictionary by default.
    pub fn load(&self, console: &Console) -> Result<Lists> {
        ListsRequest { is_for_games: false, ..self.request()? }.load(console)
    }

    /// For whatever counts guesses or follows a game.
    pub fn load_for_games(&self, console: &Console) -> Result<Lists> {
        self.request()?.everyday_by_default().load(console)
    }

    fn request(&self) -> Result<ListsRequest> {
        let from_stdin = self.arguments().filter(|argument| source::is_stdin(argument)).count();
        ensure(from_stdin < 2, shared_stdin())?;
        let open =
            |path: &Option<PathBuf>| path.as_ref().map(|it| self.reading.open(it)).transpose();
        Ok(ListsRequest {
            options: self.reading.options(),
            dictionary: self.reading.open(&self.dictionary)?,
            answers: open(&self.answers)?,
            weights: open(&self.weights)?,
            weights_column: self.weights_column.clone(),
            weighting: self.weighting,
            only: open(&self.only)?,
            without: open(&self.without)?,
            is_everyday: self.everyday,
            is_for_games: true,
        })
    }
}
