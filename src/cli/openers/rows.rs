//! A ranking as a document: the rows of `rank`, `next` and the catalogue's files.

use haselo::feedback::Measures;
use haselo::opener::{LetterCounts, LetterScores, Metric, Opening, Query, Ranking};
use haselo::words::{Puzzle, Word};

use super::args::counting_name;
use crate::report::{Column, Document, Fact, Shown, Table};

pub struct Rows<'a> {
    pub puzzle: &'a Puzzle,
    /// The answers that fit the query's clues.
    pub answers: &'a [Word],
    pub query: &'a Query,
    pub ranking: &'a Ranking,
}

impl Rows<'_> {
    pub fn add_to(&self, document: &mut Document) {
        document
            .data("metric", self.query.metric.name())
            .data("counting", counting_name(self.query.counting))
            .data("words", self.query.words)
            .data("answers", self.answers.len())
            .data("proved", self.ranking.proved);
        if let Some((bound, gap)) = self.bound_and_gap() {
            document.fact(Fact::real("bound", bound, self.decimals())).only(Shown::Json);
            document.fact(Fact::real("gap", gap, self.decimals())).only(Shown::Json);
        }
        document.main_table(self.table()).paragraph(self.verdict());
    }

    /// What is known about the openings that are not listed.
    pub fn verdict(&self) -> String {
        let decimals = self.decimals();
        match self.bound_and_gap() {
            _ if self.ranking.proved => "Proved: no unlisted opening scores better.".to_owned(),
            Some((bound, gap)) => format!(
                "Not proved: the search was stopped. No opening beats {bound:.decimals$}, \
                 a gap of {gap:.decimals$} from the first row."
            ),
            None => "Not proved: better openings may exist.".to_owned(),
        }
    }

    fn bound_and_gap(&self) -> Option<(f64, f64)> {
        let (bound, best) = self.ranking.bound.zip(self.ranking.openings.first())?;
        Some((bound, (bound - best.score).abs()))
    }

    fn decimals(&self) -> usize {
        if matches!(self.query.metric, Metric::Entropy | Metric::Remaining) { 6 } else { 0 }
    }

    fn table(&self) -> Table {
        let openings = || self.ranking.openings.iter();
        let mut table =
            Table::new("openings").with(Column::integer("rank", openings().map(|it| it.rank)));
        for place in 0..self.query.words {
            let words = openings().map(|opening| self.puzzle.spell(opening.words[place]));
            let column = Column::text(format!("word{}", place + 1), words);
            table = table.with(if self.query.words == 1 { column.label("word") } else { column });
        }
        let by_letters = Metric::BY_LETTERS.contains(&self.query.metric);
        // With five words and four measures, the repeated one would not fit a terminal.
        let shown = if by_letters { Shown::Everywhere } else { Shown::Data };
        table = table.with(self.score_column("score", |opening| opening.score).only(shown));
        if !self.query.with.is_empty() {
            let start = self.score_of_given();
            for shown in [Shown::Readers, Shown::Json] {
                let gain = self.score_column("gain", |opening| (opening.score - start).abs());
                table = table.with(gain.only(shown));
            }
        }
        let words: Vec<&[Word]> = openings().map(|opening| &opening.words[..]).collect();
        table = if by_letters {
            let counts = LetterCounts::new(self.answers, self.query.counting);
            with_letter_scores(table, &words.iter().map(|it| counts.scores(it)).collect::<Vec<_>>())
        } else {
            with_measures(table, &Vec::from_iter(openings().filter_map(|it| it.measures)))
        };
        if !self.query.clues.is_empty() {
            for shown in [Shown::Readers, Shown::Json] {
                let last_words = words.iter().filter_map(|opening| opening.last());
                let fits = last_words.map(|word| self.answers.binary_search(word).is_ok());
                table = table.with(Column::boolean("can_win", fits).only(shown));
            }
        }
        let proved = Column::boolean("proved", openings().map(|_| self.ranking.proved));
        table.with(proved.only(Shown::Data))
    }

    fn score_column(&self, key: &str, score: impl Fn(&Opening) -> f64) -> Column {
        let scores = self.ranking.openings.iter().map(score);
        match self.decimals() {
            0 => Column::integer(key, scores),
            decimals => Column::real(key, decimals, scores).brief(3),
        }
    }

    fn score_of_given(&self) -> f64 {
        let given = &self.query.with;
        let letters = || LetterCounts::new(self.answers, self.query.counting).scores(given);
        let measures = || Measures::of(given, self.answers);
        match self.query.metric {
            Metric::Basic => letters().basic.into(),
            Metric::Positional => letters().positional.into(),
            Metric::Entropy => measures().entropy,
            Metric::Remaining => measures().remaining,
            Metric::Worst => measures().worst as f64,
            Metric::Groups => measures().groups as f64,
            _ => letters().combined.into(),
        }
    }
}

pub fn with_letter_scores(table: Table, scores: &[LetterScores]) -> Table {
    table
        .with(Column::integer("basic", scores.iter().map(|it| it.basic)))
        .with(Column::integer("positional", scores.iter().map(|it| it.positional)))
        .with(Column::integer("combined", scores.iter().map(|it| it.combined)))
}

pub fn with_measures(table: Table, measures: &[Measures]) -> Table {
    table
        .with(Column::real("entropy", 6, measures.iter().map(|it| it.entropy)).brief(4))
        .with(Column::real("remaining", 6, measures.iter().map(|it| it.remaining)).brief(2))
        .with(Column::integer("worst", measures.iter().map(|it| it.worst)))
        .with(Column::integer("groups", measures.iter().map(|it| it.groups)))
}
