//! Openings after their games on several boards, and the documents that show them.

use super::Trial;
use super::wording as say;
use crate::commands::compare::wording::won_by;
use crate::commands::evaluate::{Distribution, wording as evaluated};
use crate::commands::lists::Lists;
use crate::commands::spelled::Spelled;
use crate::play::multiboard::{Difference, Entrant, Sample};
use crate::report::{Column, Document, Fact, Shown, Table, fields};
use crate::text::{Name, Text, columns};

pub struct Standings<'a> {
    lists: &'a Lists,
    trial: Trial,
    /// How many openings a ranking has tried.
    shortlist: Option<usize>,
    stopped: bool,
    /// Best first. Never empty.
    pub rows: Vec<Standing<'a>>,
}

pub struct Standing<'a> {
    pub words: Vec<Spelled<'a>>,
    pub sample: Sample,
    pub behind_best: Difference,
}

impl<'a> Standings<'a> {
    pub(super) fn new(
        &trial: &Trial,
        lists: &'a Lists,
        entrants: Vec<Entrant>,
        shortlist: Option<usize>,
        stopped: bool,
    ) -> Self {
        let best = entrants[0].sample.clone();
        let row = |Entrant { words, sample }| Standing {
            words: Spelled::each(&lists.puzzle, &words),
            behind_best: sample.behind(&best),
            sample,
        };
        Standings {
            lists,
            trial,
            shortlist,
            stopped,
            rows: entrants.into_iter().map(row).collect(),
        }
    }

    /// The one opening of `evaluate`.
    pub fn evaluation(&self) -> Document {
        let (opening, sample) = (Spelled::join(&self.rows[0].words), &self.rows[0].sample);
        let mut document =
            Document::new(say::on_boards(evaluated::title(&opening), self.trial.boards));
        let won = sample.won_share(self.trial.max_guesses);
        document
            .fact(Fact::text(Name::data("opening"), opening))
            .fact(Fact::integer(Name::data("boards"), self.trial.boards))
            .only(Shown::Csv)
            .fact(Fact::integer(evaluated::games(), sample.guesses.len()))
            .fact(Fact::real(columns::mean_guesses(), sample.mean(), 3))
            .fact(Fact::real(say::standard_error(), sample.standard_error(), 3))
            .fact(Fact::percent(evaluated::won_share(self.trial.max_guesses), won, 2));
        self.add_terms(&mut document);

        let lengths = self.trial.boards as u32..=self.longest_game();
        let counts = Vec::from_iter(lengths.map(|guesses| sample.count(guesses)));
        let shares = counts.iter().map(|&it| it as f64 / sample.guesses.len() as f64).collect();
        let shortest = self.trial.boards;
        Distribution { shortest, counts, shares, is_weighted: false }.add_to(&mut document);
        document.stopped_if(self.stopped)
    }

    pub fn comparison(&self) -> Document {
        let mut document = Document::new(say::on_boards(say::compared(), self.trial.boards));
        let named = |key| Table::new(key).with(Column::text(columns::opening(), self.names()));
        let share = |guesses: u32| {
            let shares = self.rows.iter().map(|row| row.sample.won_share(guesses));
            Column::percent(won_by(guesses as usize), 1, shares)
        };
        let shares = || (self.trial.boards as u32..=self.longest_game()).map(share);
        document
            .main_table(self.with_figures(named("openings")).with_each(shares()))
            .only(Shown::Data)
            .paragraph(self.conclusion())
            .table(self.with_figures(named("guesses")))
            .only(Shown::Readers);
        self.add_terms(&mut document);
        document.heading(say::shares());
        document.table(named("shares").with_each(shares())).only(Shown::Readers);
        document.stopped_if(self.stopped)
    }

    pub fn ranking(&self) -> Document {
        let mut document = Document::new(say::on_boards(say::ranked(), self.trial.boards));
        let size = self.rows[0].words.len();
        let table = Table::new("openings")
            .with(Column::integer(columns::rank(), 1..=self.rows.len()))
            .with_each(Spelled::columns(size, self.rows.iter().map(|row| &row.words)));
        document.main_table(self.with_figures(table)).paragraph(self.conclusion());
        self.add_terms(&mut document);
        document.stopped_if(self.stopped)
    }

    fn with_figures(&self, table: Table) -> Table {
        let (samples, limit) = (|| self.rows.iter().map(|row| &row.sample), self.trial.max_guesses);
        let gaps = || self.rows.iter().map(|row| row.behind_best);
        let real = |name, values: Vec<f64>| Column::real(name, 6, values).brief(3);
        table
            .with(real(columns::mean_guesses(), samples().map(Sample::mean).collect()))
            .with(real(say::error_column(), samples().map(Sample::standard_error).collect()))
            .with(Column::percent(say::won_share(), 2, samples().map(|it| it.won_share(limit))))
            .with(real(columns::behind_best(), gaps().map(|gap| gap.mean).collect()))
            .with(Column::boolean(say::within_noise(), gaps().map(|gap| gap.is_within_noise())))
            .with(Column::integer(evaluated::games(), samples().map(|it| it.guesses.len())))
    }

    fn add_terms(&self, document: &mut Document) {
        let (trial, answers) = (&self.trial, self.lists.puzzle.answers().len());
        document.data_from(fields!(trial: boards, seed, max_guesses)).data("answers", answers);
        if let Some(count) = self.shortlist {
            document.data("shortlist", count);
        }
        document.paragraph(say::method(trial, self.shortlist));
        self.lists.add_assumption(document);
    }

    fn conclusion(&self) -> Text {
        let is_close = |(_, row): &(String, &Standing)| row.behind_best.is_within_noise();
        let close = self.names().zip(&self.rows).skip(1).filter(is_close).map(|it| it.0);
        let best = &self.rows[0];
        let others = (self.rows.len() > 1).then(|| Vec::from_iter(close));
        say::conclusion(&Spelled::join(&best.words), best.sample.mean(), others.as_deref())
    }

    fn names(&self) -> impl Iterator<Item = String> {
        self.rows.iter().map(|row| Spelled::join(&row.words))
    }

    fn longest_game(&self) -> u32 {
        self.rows.iter().flat_map(|row| &row.sample.guesses).copied().max().unwrap_or(0)
    }
}
