//! A ranking as a result: the rows of `rank`, `next` and the catalogue's files.

use super::wording;
use crate::Control;
use crate::commands::lists::Lists;
use crate::commands::score::scores::{decimals, score_by, with_letter_scores, with_measures};
use crate::commands::spelled::Spelled;
use crate::commands::{Result, scope};
use crate::feedback::Measures;
use crate::opener::{
    self, Counting, LetterCounts, LetterScores, Metric, Opening, Query, Ranking, Search,
};
use crate::report::{Column, Document, Fact, Shown, Table, fields};
use crate::text::{Name, Text, columns, metrics};
use crate::words::{Puzzle, Word};

/// The best openings that a search found, and what is known about the others.
pub struct Ranked<'a> {
    pub metric: Metric,
    pub search: Search,
    pub counting: Counting,
    /// Words in each opening, the given ones included.
    pub words: usize,
    /// The words that every opening starts with.
    pub given: Vec<Spelled<'a>>,
    /// How many answers were scored.
    pub answers: usize,
    /// What a letter score is divided by, to give a mean. Without weights it equals `answers`.
    pub total_weight: u32,
    /// How many words the search chose from.
    pub choices: usize,
    pub proved: bool,
    /// For an exact search that was stopped: a score that no opening beats.
    pub bound: Option<f64>,
    pub openings: Vec<RankedRow<'a>>,
}

/// One opening of a ranking.
pub struct RankedRow<'a> {
    pub rank: usize,
    pub words: Vec<Spelled<'a>>,
    pub score: f64,
    /// After given words: how much better the score is than theirs alone.
    pub gain: Option<f64>,
    pub letters: LetterScores,
    /// Under a colour metric, and for the rows that the catalogue's page lists.
    pub measures: Option<Measures>,
    /// After clues: whether the last word fits them.
    pub can_win: Option<bool>,
}

impl<'a> Ranked<'a> {
    pub(in crate::commands) fn find(
        puzzle: &'a Puzzle,
        query: &Query,
        control: &Control,
    ) -> Result<Self> {
        let ranking = opener::rank(puzzle, query, control)?;
        let counts = LetterCounts::of(puzzle, answers_left(puzzle, query), query.counting);
        Ok(Ranked::new(puzzle, &counts, query, ranking))
    }

    /// Takes the letter counts of the answers that fit the query's clues.
    pub(in crate::commands) fn new(
        puzzle: &'a Puzzle,
        counts: &LetterCounts,
        query: &Query,
        ranking: Ranking,
    ) -> Self {
        let (given, answers) = (&query.with, answers_left(puzzle, query));
        let measures = || Measures::weighted(given, answers, puzzle.weights_of(answers).as_deref());
        let start =
            (!given.is_empty()).then(|| score_by(query.metric, || counts.scores(given), measures));
        let row = |Opening { rank, words, score, measures, .. }| {
            let played_last = words.last().filter(|_| query.candidates.is_some());
            RankedRow {
                rank,
                words: Spelled::each(puzzle, &words),
                score,
                gain: start.map(|start| f64::abs(score - start)),
                letters: counts.scores(&words),
                measures,
                can_win: played_last.map(|word| answers.binary_search(word).is_ok()),
            }
        };
        Ranked {
            metric: query.metric,
            search: query.search,
            counting: query.counting,
            words: query.words,
            given: Spelled::each(puzzle, given),
            answers: answers.len(),
            total_weight: counts.total(),
            choices: query.words_tried(puzzle),
            proved: ranking.proved,
            bound: ranking.bound,
            openings: ranking.openings.into_iter().map(row).collect(),
        }
    }

    /// The score of the first row.
    pub fn best(&self) -> Option<f64> {
        self.openings.first().map(|opening| opening.score)
    }

    /// What is known about the openings that are not listed.
    pub fn verdict(&self) -> Text {
        match self.bound_and_gap() {
            _ if self.proved => wording::proved(self.metric, self.choices),
            Some((bound, gap)) => wording::stopped(bound, gap, decimals(self.metric)),
            None => wording::not_proved(),
        }
    }

    pub(in crate::commands) fn add_to(&self, document: &mut Document, lists: &Lists) {
        document.data_from(fields!(self: metric, counting, words, answers, proved));
        if let Some((bound, gap)) = self.bound_and_gap() {
            for (key, value) in [("bound", bound), ("gap", gap)] {
                let fact = Fact::real(Name::data(key), value, decimals(self.metric));
                document.fact(fact).only(Shown::Json);
            }
        }
        document.main_table(self.table()).paragraph(self.verdict());
        scope::add_choices(document, lists, self.follows_clues());
        if self.follows_clues() && lists.live().is_estimate() {
            lists.add_live_assumption(document.data("total_weight", self.total_weight));
        } else {
            scope::add_weights(document, lists, self.total_weight);
            lists.add_assumption(document);
        }
        document.paragraph(self.key_to_columns()).only(Shown::Page);
    }

    fn is_by_letters(&self) -> bool {
        Metric::BY_LETTERS.contains(&self.metric)
    }

    fn follows_clues(&self) -> bool {
        self.openings.iter().any(|it| it.can_win.is_some())
    }

    /// A page's reader has no `--help`. The ranking's own metric is explained above the table.
    fn key_to_columns(&self) -> Text {
        let is_shown = |it: &Metric| Metric::BY_LETTERS.contains(it) == self.is_by_letters();
        let others = Metric::ALL.iter().copied().filter(|it| is_shown(it) && *it != self.metric);
        let lines = others
            .map(metrics::definition)
            .chain((!self.given.is_empty()).then(wording::gain_explained))
            .chain(self.follows_clues().then(wording::can_win_explained));
        Text::join(lines, "\n")
    }

    fn bound_and_gap(&self) -> Option<(f64, f64)> {
        let (bound, best) = self.bound.zip(self.best())?;
        Some((bound, (bound - best).abs()))
    }

    fn table(&self) -> Table {
        let rows = || self.openings.iter();
        let mut table = Table::new("openings")
            .with(Column::integer(columns::rank(), rows().map(|it| it.rank)))
            .with_each(Spelled::columns(self.words, rows().map(|it| &it.words)));
        let by_letters = self.is_by_letters();
        // With five words and four measures, the repeated one would not fit a terminal.
        let shown = if by_letters { Shown::Everywhere } else { Shown::Data };
        let scores = self.score_column(columns::score(), rows().map(|it| it.score));
        table = table.with(scores.only(shown));
        if !self.given.is_empty() {
            let gains = || self.score_column(columns::gain(), rows().filter_map(|it| it.gain));
            table = outside_csv(table, &gains);
        }
        table = match by_letters {
            true => with_letter_scores(table, rows().map(|it| it.letters)),
            false => with_measures(table, rows().filter_map(|it| it.measures)),
        };
        if self.follows_clues() {
            let wins = || Column::boolean(columns::can_win(), rows().filter_map(|it| it.can_win));
            table = outside_csv(table, &wins);
        }
        table.with(Column::boolean(Name::data("proved"), rows().map(|_| self.proved)))
    }

    fn score_column(&self, name: Name, scores: impl Iterator<Item = f64>) -> Column {
        match decimals(self.metric) {
            0 => Column::integer(name, scores),
            decimals => Column::real(name, decimals, scores).brief(3),
        }
    }
}

impl RankedRow<'_> {
    pub(in crate::commands) fn opening(&self) -> Vec<Word> {
        self.words.iter().map(|it| it.word).collect()
    }
}

/// The answers that fit the query's clues, alphabetically.
fn answers_left<'a>(puzzle: &'a Puzzle, query: &'a Query) -> &'a [Word] {
    query.candidates.as_ref().map_or(puzzle.answers(), |it| &it.words)
}

/// The CSV has the same columns whatever was given.
pub(in crate::commands) fn outside_csv(table: Table, column: &dyn Fn() -> Column) -> Table {
    table.with(column().only(Shown::Readers)).with(column().only(Shown::Json))
}
