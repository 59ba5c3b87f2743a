//! `score`: every measure of one opening, and where it stands.

pub(super) mod scores;
mod wording;

pub use scores::Scores;

use crate::Control;
use crate::commands::lists::Lists;
use crate::commands::spelled::{Spelled, SpelledClue};
use crate::commands::words::{given_words, spell_all};
use crate::commands::{Notices, Result, ensure, scope};
use crate::feedback::Clue;
use crate::opener::{self, Counting, LetterCounts, LetterScores, Metric, Standing};
use crate::report::{Column, Document, Fact, Shown, Table, fields};
use crate::search::MAX_WORDS;
use crate::text::{Name, Text, columns, metrics};
use crate::words::{Puzzle, Word, first_repeat};
use scores::{decimals, with_letter_scores};

#[derive(Clone, Debug, Default)]
pub struct ScoreRequest {
    /// One to five different words; with a secret, any number.
    pub words: Vec<String>,
    /// An answer to show each word's colours and scores against.
    pub secret: Option<String>,
    pub counting: Counting,
}

/// How good an opening is.
pub struct Score<'a> {
    lists: &'a Lists,
    pub words: Vec<Spelled<'a>>,
    pub counting: Counting,
    pub against: Option<AgainstSecret<'a>>,
    /// After each word; the last is the whole opening. Empty if the words are no opening.
    pub running: Vec<Scores>,
    /// Under each letter metric, for one word or a pair without a secret.
    pub standings: Vec<Standing>,
}

pub struct AgainstSecret<'a> {
    pub secret: Spelled<'a>,
    /// What each word alone shows of the secret.
    pub rows: Vec<(SpelledClue<'a>, LetterScores)>,
}

impl ScoreRequest {
    pub fn run<'a>(
        &self,
        lists: &'a mut Lists,
        control: &Control,
        notices: &dyn Notices,
    ) -> Result<Score<'a>> {
        let mut score = self.measure(lists, &control.silent(), notices)?;
        if score.against.is_none() && score.words.len() <= 2 {
            let words = Vec::from_iter(score.words.iter().map(|it| it.word));
            score.standings =
                opener::standings(&score.lists.puzzle, &words, self.counting, control)?.into();
        }
        Ok(score)
    }

    /// All but the standings, which take nearly all the time.
    pub fn measure<'a>(
        &self,
        lists: &'a mut Lists,
        control: &Control,
        notices: &dyn Notices,
    ) -> Result<Score<'a>> {
        let words = given_words(&self.words, &mut lists.puzzle, notices)?;
        let secret = self.secret.as_ref().map(|text| lists.puzzle.parse_word(text)).transpose()?;
        let is_opening = first_repeat(&words).is_none() && (1..=MAX_WORDS).contains(&words.len());
        ensure(is_opening || secret.is_some(), wording::not_an_opening())?;

        let (lists, puzzle, counting) = (&*lists, &lists.puzzle, self.counting);
        let starts: Vec<&[Word]> = (1..=words.len()).map(|end| &words[..end]).collect();
        let running = is_opening.then(|| Scores::of_each(puzzle, &starts, counting, control));

        Ok(Score {
            lists,
            words: Spelled::each(puzzle, &words),
            counting,
            against: secret.map(|secret| AgainstSecret::new(puzzle, &words, secret, counting)),
            running: running.unwrap_or_default(),
            standings: Vec::new(),
        })
    }
}

impl<'a> AgainstSecret<'a> {
    fn new(puzzle: &'a Puzzle, words: &[Word], secret: Word, counting: Counting) -> Self {
        let counts = LetterCounts::new(&[secret], counting);
        let clue = |word| SpelledClue::new(puzzle, Clue::of(word, secret));
        let rows = words.iter().map(|&word| (clue(word), counts.scores(&[word]))).collect();
        AgainstSecret { secret: Spelled::new(puzzle, secret), rows }
    }

    fn add_to(&self, document: &mut Document) {
        let (secret, rows) = (self.secret.to_string(), || self.rows.iter());
        let table = Table::new("against_secret")
            .with(Column::text(columns::word(), rows().map(|(clue, _)| clue.word)))
            .with(Column::tiles(columns::colours(), rows().map(|(clue, _)| clue.tiles())));
        document
            .heading(wording::against(&secret))
            .data_from(fields!(self: secret))
            .main_table(with_letter_scores(table, rows().map(|&(_, letters)| letters)));
    }
}

impl Score<'_> {
    pub fn document(&self) -> Document {
        let puzzle = &self.lists.puzzle;
        let mut document = Document::new(Text::verbatim(Spelled::join(&self.words)));
        document.data_from(fields!(self: words, counting)).data("answers", puzzle.answers().len());
        if let Some(against) = &self.against {
            against.add_to(&mut document);
        }
        self.add_totals(&mut document);
        self.add_standings(&mut document);
        scope::add_weights(&mut document, self.lists, puzzle.total_weight());
        self.lists.add_assumption(&mut document);
        let shown = if self.running.is_empty() { &Metric::BY_LETTERS } else { Metric::ALL };
        let key = Text::join(shown.iter().copied().map(metrics::definition), "\n");
        document.paragraph(key).only(Shown::Page);
        document.stopped_if(self.standings.iter().any(|it| !it.proved))
    }

    /// The seven measures, word by word and in all.
    fn add_totals(&self, document: &mut Document) {
        let Some(&whole) = self.running.last() else { return };
        let running = Table::new("running").with(Column::text(columns::word(), &self.words));
        document
            .heading(wording::over_all(self.lists.puzzle.answers().len(), self.words.len()))
            .table(Scores::add_columns(running, &self.running));
        for &metric in Metric::ALL {
            let (name, score) = (Name::data(metric.name()), whole.by(metric));
            let fact = match decimals(metric) {
                0 => Fact::integer(name, score),
                decimals => Fact::real(name, score, decimals),
            };
            document.fact(fact).only(Shown::Json);
        }
        if self.against.is_none() {
            let words = Spelled::columns(self.words.len(), [&self.words].into_iter());
            let row = Table::new("opening").with_each(words);
            document.main_table(Scores::add_columns(row, &[whole])).only(Shown::Csv);
        }
    }

    fn add_standings(&self, document: &mut Document) {
        let Some(first) = self.standings.first() else { return };
        let each = || self.standings.iter();
        let leaders = each().map(|it| spell_all(&self.lists.puzzle, &it.leader));
        document.heading(wording::among(first.among, self.words.len())).table(
            Table::new("standings")
                .with(Column::phrases(columns::metric(), Metric::BY_LETTERS.map(metrics::name)))
                .with(Column::integer(columns::rank(), each().map(|it| it.rank)))
                .with(Column::integer(columns::ties(), each().map(|it| it.ties)))
                .with(Column::integer(columns::behind(), each().map(|it| it.best - it.score)))
                .with(Column::integer(columns::best(), each().map(|it| it.best)))
                .with(Column::text(columns::leader(), leaders)),
        );
        if !each().all(|it| it.proved) {
            let uncounted = each().map(|it| it.uncounted).max().unwrap_or(0);
            document.paragraph(wording::stopped(uncounted));
            document.data("proved", false).data("uncounted", uncounted);
        }
        scope::add_choices(document, self.lists, false);
    }
}
