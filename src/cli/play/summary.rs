//! A strategy as a document: totals, distribution, hardest answers and the cheat sheet.

use std::cmp::Reverse;

use haselo::play::{Branch, Options, Strategy};
use haselo::words::{Puzzle, Word};

use super::args::mode_name;
use crate::cli::words::spell_all;
use crate::report::{Bars, Column, Document, Fact, Shown, Table, Tiles};

/// The hardest answers that are listed, besides all failures.
const HARDEST: usize = 8;

/// Where a strategy comes from, which decides what may be said of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Proof,
    Search,
    StoppedSearch { lower_bound: u64 },
    Tree,
}

pub struct Summary<'a> {
    pub puzzle: &'a Puzzle,
    pub opening: &'a [Word],
    pub strategy: &'a Strategy,
    pub options: Options,
    pub origin: Origin,
}

impl Summary<'_> {
    pub fn document(&self, with_cheat_sheet: bool) -> Document {
        let opening = spell_all(self.puzzle, self.opening);
        let mut document = Document::new(format!("Playing {opening}"));
        document.fact(Fact::text("opening", opening)).only(Shown::Data);
        self.add_totals(&mut document);
        if with_cheat_sheet {
            self.add_cheat_sheet(&mut document);
        }
        self.add_distribution(&mut document);
        self.add_hardest(&mut document);
        document
    }

    /// What to say when games are lost.
    pub fn warning(&self) -> Option<String> {
        let (limit, lost) = (self.limit(), self.failures().len());
        let (verdict, remedy) = match self.origin {
            Origin::Proof => ("no strategy with this opening wins", ""),
            Origin::Search => ("found no strategy that wins", " (a greater --width may help)"),
            Origin::StoppedSearch { .. } => {
                ("found no strategy that wins", " (more time may help)")
            }
            Origin::Tree => ("the tree does not win", ""),
        };
        let played_on = if lost == 1 { "1 game goes".into() } else { format!("{lost} games go") };
        (lost > 0).then(|| {
            format!("{verdict} every game by guess {limit}; {played_on} past the limit{remedy}")
        })
    }

    fn limit(&self) -> u32 {
        self.options.max_guesses.get()
    }

    fn failures(&self) -> Vec<Word> {
        self.strategy.failures(self.limit()).map(answer_of).collect()
    }

    fn spell(&self, words: &[Word]) -> Vec<String> {
        words.iter().map(|&word| self.puzzle.spell(word)).collect()
    }

    fn add_totals(&self, document: &mut Document) {
        let (games, failures) = (self.strategy.games().len(), self.failures());
        let won = (games - failures.len()) as f64 / games as f64;
        document
            .fact(Fact::text("mode", mode_name(self.options.mode)))
            .fact(Fact::integer("max_guesses", self.limit()))
            .only(Shown::Data)
            .fact(Fact::integer("answers", games))
            .fact(Fact::integer("total_guesses", self.strategy.total_guesses()))
            .fact(Fact::real("mean_guesses", self.strategy.mean_guesses(), 4))
            .fact(
                Fact::percent("won_share", won, 3).label(format!("Won by guess {}", self.limit())),
            )
            .fact(Fact::integer("lost_games", failures.len()))
            .fact(Fact::boolean("proved", self.origin == Origin::Proof))
            .only(Shown::Data)
            .data("failures", self.spell(&failures));
        if let Origin::StoppedSearch { lower_bound } = self.origin {
            document.data("lower_bound", lower_bound);
        }
        document.paragraph(self.verdict(failures.is_empty()));
    }

    fn verdict(&self, wins_all: bool) -> String {
        match (self.origin, self.options.effort.width(self.puzzle)) {
            (Origin::Proof, _) if wins_all => {
                "Proved: no strategy with this opening wins every game with fewer guesses.".into()
            }
            (Origin::Proof, _) => "Proved: no strategy with this opening loses fewer games, or \
                                   as few with fewer guesses."
                .into(),
            (Origin::Tree, _) => "The tree is complete, legal and consistent.".into(),
            (Origin::StoppedSearch { lower_bound }, _) if wins_all => {
                let gap = self.strategy.total_guesses() - lower_bound;
                format!(
                    "Not proved: stopped early, {gap} guesses above the bound of {lower_bound}."
                )
            }
            (Origin::Search, Some(width)) => {
                format!("Not proved: the best found at width {width}. --exact tries every guess.")
            }
            _ => "Not proved: stopped early.".into(),
        }
    }

    fn add_distribution(&self, document: &mut Document) {
        let counts = self.strategy.distribution();
        let named = || (1..).map(|guesses: usize| guesses.to_string()).zip(counts.iter().copied());
        let heights = || counts.iter().map(|&count| count as f64);
        let games = self.strategy.games().len() as f64;
        let table = Table::new("distribution")
            .with(Column::integer("guesses", 1..=counts.len()))
            .with(Column::integer("games", counts.iter().copied()))
            .with(Column::percent("share", 2, heights().map(|count| count / games)));
        let title = "Games by number of guesses";
        let chart = Bars::histogram(title, 1.0, 1.0, heights());
        document
            .data("distribution", named().collect::<serde_json::Value>())
            .heading(title)
            .only(Shown::Terminal)
            .chart(chart.axes("guesses", "games"))
            .only(Shown::Page)
            .table(table.with(Column::bar(heights()).only(Shown::Terminal)))
            .only(Shown::Readers);
    }

    fn add_hardest(&self, document: &mut Document) {
        let mut games: Vec<&[Word]> = self.strategy.games().collect();
        games.sort_by_key(|game| Reverse(game.len()));
        let failures = self.failures();
        games.truncate(HARDEST);
        let table = Table::new("hardest")
            .with(Column::text(
                "answer",
                games.iter().map(|game| self.puzzle.spell(answer_of(game))),
            ))
            .with(Column::integer("guesses", games.iter().map(|game| game.len())))
            .with(Column::text("game", games.iter().map(|game| spell_all(self.puzzle, game))));
        document.heading("Hardest answers").table(table);
        if !failures.is_empty() {
            document.heading(format!("Failures: not found by guess {}", self.limit()));
            document.paragraph(spell_all(self.puzzle, &failures));
        }
    }

    fn add_cheat_sheet(&self, document: &mut Document) {
        let branches = self.strategy.cheat_sheet(self.opening);
        let mut table = Table::new("cheat_sheet");
        for (place, word) in self.spell(self.opening).into_iter().enumerate() {
            let key = match self.opening.len() {
                1 => "colours".to_owned(),
                _ => format!("colours{}", place + 1),
            };
            let tiles = |branch: &Branch| match branch.colours.get(place) {
                Some(&colours) => Tiles::new(&word, colours),
                None => Tiles::word(""),
            };
            table = table.with(Column::tiles(key, branches.iter().map(tiles)).label(&word));
        }
        let next =
            |branch: &Branch| branch.next.map(|word| self.puzzle.spell(word)).unwrap_or_default();
        let table = table
            .with(Column::integer("answers_left", branches.iter().map(|branch| branch.answers)))
            .with(Column::text("next_guess", branches.iter().map(next)));
        document.heading("Cheat sheet").main_table(table);
    }
}

fn answer_of(game: &[Word]) -> Word {
    game[game.len() - 1]
}
