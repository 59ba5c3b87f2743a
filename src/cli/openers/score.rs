//! `score`: every measure of one opening, and where it stands.

use anyhow::{Result, ensure};
use haselo::Control;
use haselo::feedback::{Measures, Pattern};
use haselo::opener::{self, Counting, LetterCounts, LetterScores, Metric, Standing};
use haselo::words::{Puzzle, Word};

use super::args::{CountingArgs, counting_name};
use super::rows::{with_letter_scores, with_measures};
use crate::cli::console::Console;
use crate::cli::lists::ListArgs;
use crate::cli::output::OutputArgs;
use crate::cli::run::RunArgs;
use crate::cli::words::{given_words, spell_all};
use crate::report::{Column, Document, Fact, Shown, Table, Tiles};

const EXAMPLES: &str = "\
Examples:
  haselo score aurom klnie
  haselo score aurom klnie sztyc --secret slang";

const MOST_WORDS: usize = 5;

/// Score one opening by every measure, and show where it stands
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ScoreArgs {
    /// One to five different words; with --secret, any number
    #[arg(value_name = "WORD", required = true, value_delimiter = ',')]
    words: Vec<String>,
    /// Show the colours and scores of each word against this one answer
    #[arg(long, value_name = "WORD")]
    secret: Option<String>,
    #[command(flatten)]
    counting: CountingArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    lists: ListArgs,
}

impl ScoreArgs {
    pub fn run(self, console: &Console) -> Result<()> {
        let control = self.run.start(console)?;
        let output = self.output.open(self.lists.paths())?;
        let mut puzzle = self.lists.load(console)?.puzzle;
        let words = given_words(&self.words, &mut puzzle, console)?;
        let secret = self.secret.map(|text| puzzle.parse_word(&text)).transpose()?;
        let differ = (0..words.len()).all(|place| !words[..place].contains(&words[place]));
        let is_opening = differ && (1..=MOST_WORDS).contains(&words.len());
        ensure!(
            is_opening || secret.is_some(),
            "an opening has one to five different words; give that many, each once"
        );
        let scoring =
            Scoring { puzzle: &puzzle, words: &words, counting: self.counting.counting() };
        let mut document = Document::new(spell_all(&puzzle, &words));
        document
            .data("words", words.iter().map(|&word| puzzle.spell(word)).collect::<Vec<String>>())
            .data("counting", counting_name(scoring.counting))
            .data("answers", puzzle.answers().len());
        if let Some(secret) = secret {
            document.heading(format!("Against {}", puzzle.spell(secret)));
            document.data("secret", puzzle.spell(secret)).main_table(scoring.against(secret));
        }
        if is_opening {
            scoring.add_totals(&mut document, secret.is_none(), &control);
        }
        if secret.is_none() && words.len() <= 2 {
            scoring.add_standings(&mut document, &control)?;
        }
        Ok(output.write(&document)?)
    }
}

struct Scoring<'a> {
    puzzle: &'a Puzzle,
    words: &'a [Word],
    counting: Counting,
}

impl Scoring<'_> {
    fn spelt(&self) -> impl Iterator<Item = String> {
        self.words.iter().map(|&word| self.puzzle.spell(word))
    }

    fn against(&self, secret: Word) -> Table {
        let counts = LetterCounts::new(&[secret], self.counting);
        let scores: Vec<LetterScores> = self.words.iter().map(|&it| counts.scores(&[it])).collect();
        let patterns = self.words.iter().map(|&word| Pattern::of(word, secret));
        let tiles = self.spelt().zip(patterns).map(|(word, pattern)| Tiles::new(&word, pattern));
        let table = Table::new("against_secret")
            .with(Column::text("word", self.spelt()))
            .with(Column::tiles("colours", tiles));
        with_letter_scores(table, &scores)
    }

    /// The seven measures, word by word and in all.
    fn add_totals(&self, document: &mut Document, as_csv: bool, control: &Control) {
        let answers = self.puzzle.answers();
        let counts = LetterCounts::new(answers, self.counting);
        let starts: Vec<&[Word]> = (1..=self.words.len()).map(|end| &self.words[..end]).collect();
        let scores: Vec<LetterScores> = starts.iter().map(|start| counts.scores(start)).collect();
        let measures = Measures::of_each(&starts, answers, control);
        let running = Table::new("running").with(Column::text("word", self.spelt()));
        let running = with_measures(with_letter_scores(running, &scores), &measures);
        let order = if self.words.len() > 1 { ", word by word" } else { "" };
        document.heading(format!("Over all {} answers{order}", answers.len())).table(running);

        let last = self.words.len() - 1;
        for fact in [
            Fact::integer("basic", scores[last].basic),
            Fact::integer("positional", scores[last].positional),
            Fact::integer("combined", scores[last].combined),
            Fact::real("entropy", measures[last].entropy, 6),
            Fact::real("remaining", measures[last].remaining, 6),
            Fact::integer("worst", measures[last].worst),
            Fact::integer("groups", measures[last].groups),
        ] {
            document.fact(fact).only(Shown::Json);
        }
        if as_csv {
            let row = self.spelt().zip(1..).fold(Table::new("opening"), |row, (word, number)| {
                row.with(Column::text(format!("word{number}"), [word]))
            });
            let row = with_measures(with_letter_scores(row, &scores[last..]), &measures[last..]);
            document.main_table(row).only(Shown::Csv);
        }
    }

    fn add_standings(&self, document: &mut Document, control: &Control) -> Result<()> {
        let stand =
            |metric| opener::standing(self.puzzle, self.words, metric, self.counting, control);
        let standings: Vec<Standing> =
            Metric::BY_LETTERS.map(stand).into_iter().collect::<Result<_, _>>()?;
        let each = || standings.iter();
        let kind = if self.words.len() == 1 { "words" } else { "pairs" };
        let leaders = each().map(|it| spell_all(self.puzzle, &it.leader));
        document.heading(format!("Among {} {kind}", standings[0].among)).table(
            Table::new("standings")
                .with(Column::text("metric", Metric::BY_LETTERS))
                .with(Column::integer("rank", each().map(|it| it.rank)))
                .with(Column::integer("ties", each().map(|it| it.ties)).label("tied with"))
                .with(
                    Column::integer("behind", each().map(|it| it.best - it.score))
                        .label("behind best"),
                )
                .with(Column::integer("best", each().map(|it| it.best)))
                .with(Column::text("leader", leaders).label("listed first")),
        );
        Ok(())
    }
}
