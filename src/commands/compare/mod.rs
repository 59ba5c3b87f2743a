//! `compare`: openings side by side, by their scores and in play.

pub mod wording;

use std::collections::HashSet;

use serde::Serialize;

use crate::Control;
use crate::commands::lists::Lists;
use crate::commands::score::Scores;
use crate::commands::spelled::Spelled;
use crate::commands::words::given_words;
use crate::commands::{Context, Notices, Result, ensure, forbidden};
use crate::dictionary::without_titles;
use crate::feedback::Mode;
use crate::input::{lines::uncommented, unguarded};
use crate::opener::{Counting, Metric};
use crate::play::{self, Effort, Evaluation, Options, PlayError};
use crate::report::{Bars, Column, Curves, Document, Shown, Table};
use crate::search::{OrderBy, in_order};
use crate::text::columns::{self, behind_best, lost_games, mean_guesses, total_guesses};
use crate::text::{self, Text, metrics};
use crate::words::{Puzzle, Word, first_repeat};
use wording as say;

/// Under a higher limit on the guesses, the shares end here or with the longest game.
const MOST_SHARES: usize = 100;
/// The characters of the names that fit under a chart on a phone.
const NAME_ROOM: usize = 76;
const MOST_CURVES: usize = 4;

#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "app", derive(serde::Deserialize, ts_rs::TS))]
pub struct CompareRequest {
    /// Each has its words joined by commas or spaces.
    pub openings: Vec<String>,
    pub options: Options,
    #[cfg_attr(feature = "app", serde(skip))]
    pub counting: Counting,
}

#[derive(Serialize)]
#[cfg_attr(feature = "app", derive(ts_rs::TS))]
pub struct Comparison<'a> {
    #[serde(skip)]
    lists: &'a Lists,
    #[serde(flatten)]
    pub terms: Terms,
    pub stopped: bool,
    /// What a letter score is divided by, to give the mean for one answer.
    pub total_weight: u32,
    /// By the weight of the lost games, and then by guesses.
    pub rows: Vec<Compared<'a>>,
}

/// What holds for every row.
#[derive(Serialize)]
#[cfg_attr(feature = "app", derive(ts_rs::TS))]
pub struct Terms {
    pub mode: Mode,
    pub max_guesses: u32,
    pub answers: usize,
    pub proved: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "app", derive(ts_rs::TS))]
pub struct Compared<'a> {
    pub words: Vec<Spelled<'a>>,
    #[serde(flatten)]
    pub scores: Scores,
    pub total_guesses: u64,
    pub mean_guesses: f64,
    /// In guesses a game. It is negative for an opening that is cheaper but loses more.
    pub behind_best: f64,
    /// The share of the games that is won by the first guess, by the second, and so on.
    pub won_by: Vec<f64>,
    pub lost_games: usize,
    /// The share of the games in which the mode forbids one of the words.
    pub forbidden_share: f64,
    pub proved: bool,
}

/// What is kept of an opening's strategy.
struct Outcome {
    words: Vec<Word>,
    /// The lost weight, and the total of the guesses.
    cost: (u64, u64),
    weight_by_guesses: Vec<u64>,
    lost_games: usize,
    proved: bool,
}

impl Outcome {
    fn of(words: &[Word], Evaluation { strategy, proved, .. }: Evaluation, limit: u32) -> Self {
        Outcome {
            words: words.to_vec(),
            cost: (strategy.lost_weight(limit), strategy.total_guesses()),
            weight_by_guesses: strategy.weight_by_guesses(),
            lost_games: strategy.failures(limit).count(),
            proved,
        }
    }
}

impl CompareRequest {
    /// Adds the openings of a text that has one on each line, perhaps under a header.
    pub fn add_lines(&mut self, text: &str) {
        let lines = without_titles(text).lines().map(|line| uncommented(line).replace('"', ""));
        let filled = lines.filter(|line| line.contains(char::is_alphanumeric));
        self.openings.extend(filled.map(|line| unguarded(line.trim()).to_owned()));
    }

    pub fn run<'a>(
        &self,
        lists: &'a mut Lists,
        control: &Control,
        notices: &dyn Notices,
    ) -> Result<Comparison<'a>> {
        let openings = self.parse(&mut lists.puzzle, notices)?;
        let (lists, puzzle) = (&*lists, &lists.puzzle);
        let mut outcomes = self.play(puzzle, &openings, control)?;
        let stopped = control.is_stopped() && !outcomes.iter().all(|it| it.proved);
        if outcomes.len() < openings.len() {
            notices.tell(&say::unplayed(openings.len() - outcomes.len()));
        }
        outcomes.order_by(|outcome| outcome.cost);

        let (limit, weight) = (self.options.max_guesses.get(), f64::from(puzzle.total_weight()));
        let longest =
            outcomes.iter().map(|it| it.weight_by_guesses.len()).fold(MOST_SHARES, usize::max);
        let mode = self.options.mode;
        let words = Vec::from_iter(outcomes.iter().map(|it| &it.words[..]));
        let scores = Scores::of_each(puzzle, &words, self.counting, &control.silent());
        let row = |(outcome, scores): (&Outcome, Scores)| {
            let won_by =
                |guess| outcome.weight_by_guesses.iter().take(guess).sum::<u64>() as f64 / weight;
            Compared {
                words: Spelled::each(puzzle, &outcome.words),
                scores,
                total_guesses: outcome.cost.1,
                mean_guesses: outcome.cost.1 as f64 / weight,
                behind_best: (outcome.cost.1 as f64 - outcomes[0].cost.1 as f64) / weight,
                won_by: (1..=longest.min(limit as usize)).map(won_by).collect(),
                lost_games: outcome.lost_games,
                forbidden_share: forbidden::share(puzzle, &outcome.words, mode),
                proved: outcome.proved,
            }
        };
        let rows = outcomes.iter().zip(scores).map(row).collect();
        let proved = outcomes.iter().all(|it| it.proved);
        let terms = Terms { mode, max_guesses: limit, answers: puzzle.answers().len(), proved };
        Ok(Comparison { lists, terms, stopped, total_weight: puzzle.total_weight(), rows })
    }

    /// Nobody compares one thing, so a lone `konar, okrai` lists two openings.
    fn listed(&self) -> Vec<&str> {
        match &self.openings[..] {
            [text] => text.split(", ").flat_map(|part| part.split("; ")).collect(),
            texts => texts.iter().map(String::as_str).collect(),
        }
    }

    pub(super) fn parse(
        &self,
        puzzle: &mut Puzzle,
        notices: &dyn Notices,
    ) -> Result<Vec<Vec<Word>>> {
        let (mut openings, mut seen) = (Vec::new(), HashSet::new());
        for text in self.listed() {
            let parts = text
                .split(|it: char| it.is_whitespace() || ",;".contains(it) && !puzzle.is_sign(it));
            let parts = Vec::from_iter(parts.map(str::to_owned));
            let words = given_words(&parts, puzzle, notices).during(|| say::cannot_use(text))?;
            if let Some(word) = first_repeat(&words) {
                return Err(PlayError::RepeatedWord(puzzle.spell(word)))
                    .during(|| say::cannot_use(text));
            }
            if !words.is_empty() && seen.insert(words.clone()) {
                openings.push(words);
            }
        }
        ensure(!openings.is_empty(), say::no_openings())?;
        Ok(openings)
    }

    /// Plays them all quickly before it proves any, so that a stop still compares like with like.
    fn play(
        &self,
        puzzle: &Puzzle,
        openings: &[Vec<Word>],
        control: &Control,
    ) -> Result<Vec<Outcome>> {
        let (limit, is_exact) =
            (self.options.max_guesses.get(), self.options.effort == Effort::Exact);
        let first = if is_exact { self.options.with_effort(Effort::Quick) } else { self.options };
        let [playing, proving] =
            control.for_search().split([1.0, if is_exact { 4.0 } else { 0.0 }]);
        let shares = vec![1.0; openings.len()];
        let parts = playing.split_into(&shares);
        let play = |(): &mut (), index: usize| {
            let found = play::evaluate(puzzle, &openings[index], &first, &parts[index]);
            // An unfinished opening would look worse than it is, but one row is always needed.
            let is_cut_short = index > 0 && found.as_ref().is_ok_and(|it| it.stopped);
            let outcome = |it| Outcome::of(&openings[index], it, limit);
            (!is_cut_short).then(|| found.map(outcome))
        };
        let played = in_order(openings.len()).until_stopped(control).map(|| (), play);
        let mut outcomes = played.into_iter().collect::<Result<Vec<Outcome>, PlayError>>()?;
        for (outcome, part) in outcomes.iter_mut().zip(proving.split_into(&shares)) {
            if is_exact && !control.is_stopped() {
                let evaluation = play::evaluate(puzzle, &outcome.words, &self.options, &part)?;
                let exact = Outcome::of(&outcome.words, evaluation, limit);
                if exact.cost <= outcome.cost {
                    *outcome = exact;
                }
            }
        }
        Ok(outcomes)
    }
}

impl Comparison<'_> {
    pub fn document(&self) -> Document {
        let scores = Vec::from_iter(self.rows.iter().map(|row| row.scores));
        let (measures, puzzle) = (|table| Scores::add_columns(table, &scores), &self.lists.puzzle);
        let proved = Column::boolean(columns::proved(), self.rows.iter().map(|row| row.proved));
        let lost = || Column::integer(lost_games(), self.rows.iter().map(|row| row.lost_games));
        let forbidden_shares = Vec::from_iter(self.rows.iter().map(|row| row.forbidden_share));
        let forbidden = || forbidden::column(&forbidden_shares);
        let all = self.with_shares(self.with_guesses(measures(self.table("openings"))));
        let guesses = self.with_guesses(self.table("guesses"));
        let mut document = Document::new(say::title());
        document
            .data_from(&self.terms)
            .main_table(all.with(lost()).with(proved).with_each(forbidden()))
            .only(Shown::Data)
            .paragraph(self.conclusion())
            .table(guesses.with_each(forbidden()).with(lost()))
            .only(Shown::Readers);
        forbidden::explain(&mut document, &forbidden_shares, self.terms.mode);
        let weights = puzzle.weights().map(|_| text::play::how_weights_count());
        let verdict = say::verdict(self.terms.proved, self.stopped, puzzle.choices().len());
        document.paragraph(Text::join(weights.into_iter().chain([verdict]), "\n"));
        self.lists.add_assumption(&mut document);
        self.add_charts(&mut document);
        let definitions = Metric::ALL.iter().map(|&metric| metrics::definition(metric));
        document
            .heading(say::shares())
            .table(self.with_shares(self.table("shares")))
            .only(Shown::Readers)
            .heading(say::scores())
            .table(measures(self.table("scores")))
            .only(Shown::Readers)
            .paragraph(Text::join(definitions, "\n"))
            .only(Shown::Page);
        document
    }

    fn names(&self) -> impl Iterator<Item = String> {
        self.rows.iter().map(|row| Spelled::join(&row.words))
    }

    fn conclusion(&self) -> Text {
        let second = self.names().zip(self.rows.iter().map(|row| row.behind_best)).nth(1);
        let best = &self.rows[0];
        let name = Spelled::join(&best.words);
        let caveat = forbidden::caveat(&name, best.forbidden_share, self.terms.mode);
        let conclusion = say::conclusion(&name, best.mean_guesses, second);
        Text::join([conclusion].into_iter().chain(caveat), " ")
    }

    fn table(&self, key: &str) -> Table {
        Table::new(key).with(Column::text(columns::opening(), self.names()))
    }

    fn with_guesses(&self, table: Table) -> Table {
        let rows = || self.rows.iter();
        table
            .with(Column::integer(total_guesses(), rows().map(|row| row.total_guesses)))
            .with(Column::real(mean_guesses(), 6, rows().map(|row| row.mean_guesses)).brief(4))
            .with(Column::real(behind_best(), 6, rows().map(|row| row.behind_best)).brief(4))
    }

    fn with_shares(&self, table: Table) -> Table {
        let shares = |index: usize| self.rows.iter().map(move |row| row.won_by[index]);
        let column = |index| Column::percent(say::won_by(index + 1), 1, shares(index));
        table.with_each((0..self.rows[0].won_by.len()).map(column))
    }

    fn add_charts(&self, document: &mut Document) {
        let named = || self.names().map(Text::verbatim).zip(&self.rows);
        if self.rows.len() > 1 {
            let widest = self.names().map(|name| name.chars().count()).max().unwrap_or(0);
            let bars = named().map(|(name, row)| (name, 100.0 * row.behind_best.max(0.0)));
            let room = (NAME_ROOM / (widest + 1)).max(2);
            let title = say::of_the_best(say::behind_chart(), room, self.rows.len());
            let bars = Bars::named(title, bars.take(room));
            document
                .chart(bars.axes(say::opening_axis(), say::extra_guesses_axis()))
                .only(Shown::Page);
        }
        let title = say::of_the_best(say::shares_chart(), MOST_CURVES, self.rows.len());
        let curves = Curves::new(title).axes(say::guess_axis(), say::games_won_axis());
        let curves = named().take(MOST_CURVES).fold(curves, |curves, (name, row)| {
            curves.series(name, (1..).map(f64::from).zip(row.won_by.iter().copied()))
        });
        document.chart(curves.percent()).only(Shown::Page);
    }
}
