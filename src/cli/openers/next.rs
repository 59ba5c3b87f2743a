//! `next`: the best word to play after some words or clues.

use anyhow::{Context, Result, anyhow, bail, ensure};
use haselo::feedback::{Candidates, Clue, Mode, Pattern};
use haselo::opener::{self, Metric};
use haselo::words::{Puzzle, Word};

use super::args::{ListingArgs, MetricName, meaning};
use super::rows::Rows;
use crate::cli::console::Console;
use crate::cli::lists::ListArgs;
use crate::cli::output::OutputArgs;
use crate::cli::play::ModeArgs;
use crate::cli::run::RunArgs;
use crate::cli::words::{given_words, spell_all};
use crate::report::{Column, Document, Format, Table, Tiles};

const EXAMPLES: &str = "\
Examples:
  haselo next aurom klnie
  haselo next soria:..y.g kulem:g.... --mode hard

Colours are g (green), y (yellow) and . (grey). Capitals, b x - _ for grey,
2 1 0 and pasted squares work too.";

const MOST_GIVEN_WORDS: usize = 4;
/// Up to this many fitting answers are listed above the ranking.
const FEW_ANSWERS: usize = 30;

/// Find the best word to play after some words, or after their colours
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct NextArgs {
    /// One to four words, any number of clues such as soria:..y.g, or both
    #[arg(value_name = "WORD[:COLOURS]", required = true, value_delimiter = ',')]
    played: Vec<String>,
    /// What makes a word good [default: combined; with clues, entropy]
    #[arg(long, ignore_case = true)]
    metric: Option<MetricName>,
    /// Print just the answers that fit the clues, all of them
    #[arg(long)]
    candidates: bool,
    #[command(flatten)]
    mode: ModeArgs,
    #[command(flatten)]
    listing: ListingArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    lists: ListArgs,
}

impl NextArgs {
    pub fn run(self, console: &Console) -> Result<()> {
        let (clues, words): (Vec<String>, Vec<String>) =
            self.played.iter().cloned().partition(|text| text.contains(':'));
        self.refuse_misuse(&clues, &words)?;
        let control = self.run.start(console)?;
        let output = self.output.open(self.lists.paths())?;
        let mut puzzle = self.lists.load(console)?.puzzle;
        let mut query = self.listing.query(&mut puzzle, console)?;
        query.clues = parse_clues(&clues, &mut puzzle, console)?;
        query.with = given_words(&words, &mut puzzle, console)?;
        let answers = fitting_answers(&query.clues, &puzzle, console)?;
        let spelt = || answers.iter().map(|&word| puzzle.spell(word));
        if self.candidates && output.format() == Format::Table {
            return Ok(
                output.write_raw(|out| spelt().try_for_each(|word| writeln!(out, "{word}")))?
            );
        }
        if self.candidates {
            let table = Table::new("candidates").with(Column::text("word", spelt()));
            return Ok(output.write(Document::new("Answers that fit").main_table(table))?);
        }
        let usual_metric = if clues.is_empty() { Metric::Combined } else { Metric::Entropy };
        query.metric = self.metric.map_or(usual_metric, |name| name.0);
        (query.words, query.mode) = (query.with.len() + 1, self.mode.mode());
        let ranking = opener::rank(&puzzle, &query, &control)?;

        let mut document = Document::new(format!("Best next words by {}", query.metric));
        for clue in &query.clues {
            document.tiles(Tiles::new(puzzle.spell(clue.guess()), clue.pattern()));
        }
        if !clues.is_empty() {
            let description = describe_answers(&puzzle, &answers);
            if output.format() == Format::Csv {
                console.notice(&description);
            }
            document.paragraph(description);
            if answers.len() <= FEW_ANSWERS {
                document.data("candidates", spelt().collect::<Vec<String>>());
            }
        }
        document.paragraph(format!("{}: {}", query.metric, meaning(query.metric)));
        let rows = Rows { puzzle: &puzzle, answers: &answers, query: &query, ranking: &ranking };
        rows.add_to(&mut document);
        Ok(output.write(&document)?)
    }

    fn refuse_misuse(&self, clues: &[String], words: &[String]) -> Result<()> {
        // Colours in letters alone could be a word, so only their other signs give them away.
        let is_colours = |text: &&String| {
            let colours = text.rsplit('=').next().unwrap_or_default();
            colours.parse::<Pattern>().is_ok() && !text.chars().all(char::is_alphabetic)
        };
        if let Some(text) = words.iter().find(is_colours) {
            bail!("{text:?} is not a word; join a word and its colours by a colon: soria:..y.g");
        }
        ensure!(
            words.len() <= MOST_GIVEN_WORDS,
            "an opening has at most five words, so at most {MOST_GIVEN_WORDS} come before the next; \
             give fewer, or give their colours as in soria:..y.g"
        );
        ensure!(
            !clues.is_empty() || (!self.candidates && self.mode.mode() == Mode::Normal),
            "--candidates and --mode need colours; write a clue as in soria:..y.g"
        );
        Ok(())
    }
}

fn parse_clues(texts: &[String], puzzle: &mut Puzzle, console: &Console) -> Result<Vec<Clue>> {
    let parse = |text: &String| {
        let clue = Clue::parse(text, puzzle).with_context(|| format!("cannot use {text:?}"))?;
        given_words(&[puzzle.spell(clue.guess())], puzzle, console)?;
        Ok(clue)
    };
    texts.iter().map(parse).collect()
}

fn fitting_answers(clues: &[Clue], puzzle: &Puzzle, console: &Console) -> Result<Vec<Word>> {
    let name =
        |index: usize| format!("{}:{}", puzzle.spell(clues[index].guess()), clues[index].pattern());
    let candidates = Candidates::after(clues, puzzle).map_err(|nothing| {
        anyhow!(
            "no word is left after {} (clue {}; {} left before it); \
             check the colours, or use a larger dictionary with -d",
            name(nothing.index),
            nothing.index + 1,
            nothing.words_before
        )
    })?;
    if let Some(index) = candidates.answers_emptied_by {
        console.notice(format!(
            "none of the answers is left after {}; going on with the dictionary's words that fit",
            name(index)
        ));
    }
    Ok(candidates.words)
}

fn describe_answers(puzzle: &Puzzle, answers: &[Word]) -> String {
    match answers.len() {
        1 => format!("1 answer fits: {}", spell_all(puzzle, answers)),
        count @ ..=FEW_ANSWERS => format!("{count} answers fit: {}", spell_all(puzzle, answers)),
        count => format!("{count} answers fit (--candidates lists them)"),
    }
}
