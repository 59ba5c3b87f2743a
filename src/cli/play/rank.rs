//! `rank --metric guesses`: first words by the guesses that their games take.

use std::num::NonZeroUsize;

use anyhow::Result;
use haselo::Control;
use haselo::play::{self, Options, RankedWord};
use haselo::words::{Puzzle, Word};

use super::args::{EffortArgs, RuleArgs, mode_name};
use crate::cli::console::Console;
use crate::cli::parse_count;
use crate::report::{Column, Document, Fact, Shown, Table};

const USUAL_SHORTLIST: NonZeroUsize = NonZeroUsize::new(30).unwrap();

#[derive(clap::Args)]
#[command(next_help_heading = "With --metric guesses")]
pub struct GuessRankArgs {
    /// Search the N most promising first words [default: 30, or --top if more]
    #[arg(long, value_name = "N", value_parser = parse_count::<NonZeroUsize>)]
    shortlist: Option<NonZeroUsize>,
    #[command(flatten)]
    effort: EffortArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

impl GuessRankArgs {
    /// One of these options that was given, for refusing it under another metric.
    pub fn first_given(&self) -> Option<&'static str> {
        let shortlist = self.shortlist.map(|_| "--shortlist");
        shortlist.or(self.effort.first_given()).or(self.rules.first_given())
    }

    /// Ranks the shortlist. A `top` of `usize::MAX` shows all of it.
    pub fn rank(
        &self,
        puzzle: &Puzzle,
        excluded: &[Word],
        top: usize,
        control: &Control,
        console: &Console,
    ) -> Result<Document> {
        let options = self.rules.options().with_effort(self.effort.effort());
        let wanted = NonZeroUsize::new(top).filter(|_| top < usize::MAX);
        let usual = wanted.map_or(USUAL_SHORTLIST, |wanted| wanted.max(USUAL_SHORTLIST));
        let shortlist = self.shortlist.unwrap_or(usual);
        let ranking = play::rank_first_words(puzzle, excluded, shortlist, &options, control)?;
        let played = ranking.words.len();
        if ranking.stopped {
            console.notice(format!("stopped early, with {played} of {shortlist} words played out"));
        }
        let mut document = Document::new("Best first words by guesses");
        document
            .data("metric", "guesses")
            .data("mode", mode_name(options.mode))
            .data("max_guesses", options.max_guesses.get())
            .data("shortlist", played)
            .main_table(table(puzzle, &ranking.words[..top.min(played)]))
            .fact(Fact::boolean("proved", false))
            .only(Shown::Json)
            .paragraph(caveat(puzzle, &options, played, ranking.stopped));
        Ok(document)
    }
}

fn table(puzzle: &Puzzle, words: &[RankedWord]) -> Table {
    let mean = |word: &RankedWord| word.total_guesses as f64 / puzzle.answers().len() as f64;
    Table::new("openings")
        .with(Column::integer("rank", words.iter().map(|word| word.rank)))
        .with(Column::text("word1", words.iter().map(|word| puzzle.spell(word.word))).label("word"))
        .with(
            Column::integer("score", words.iter().map(|word| word.total_guesses)).label("guesses"),
        )
        .with(Column::real("mean_guesses", 6, words.iter().map(mean)).label("mean").brief(4))
        .with(Column::integer("longest_game", words.iter().map(|word| word.longest_game)))
        .with(Column::integer("lost_games", words.iter().map(|word| word.failures)))
        .with(Column::boolean("proved", words.iter().map(|_| false)).only(Shown::Data))
}

fn caveat(puzzle: &Puzzle, options: &Options, played: usize, stopped: bool) -> String {
    let totals = match options.effort.width(puzzle) {
        _ if stopped => "before the search was stopped".to_owned(),
        Some(width) => format!("at width {width}"),
        None => "exactly".to_owned(),
    };
    let mode = mode_name(options.mode);
    format!("Not proved: only a shortlist of {played} was played out, in {mode} mode, {totals}.")
}
