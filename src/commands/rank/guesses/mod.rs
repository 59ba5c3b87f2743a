//! `rank --metric guesses`: openings by the guesses that their games take.

pub mod certificate_wording;
pub mod journal_wording;
pub mod misuse_wording;
pub mod wording;

use std::num::NonZeroUsize;

use crate::Control;
use crate::commands::words::{excluded_words, given_words, spell_each};
use crate::commands::{Collected, Notices, Result, forbidden};
use crate::feedback::Mode;
use crate::play::{
    self, Certificate, Effort, Journal, OpeningQuery, Options, ProofQuery, RankedOpening, Shard,
};
use crate::report::{Column, Document, Shown, Table, fields};
use crate::text::play::how_weights_count;
use crate::text::{Name, Text, columns};
use crate::words::{Puzzle, Word};
use journal_wording::rests_on_journal;
use wording as say;
use wording::Basis;

pub const USUAL_SHORTLIST: NonZeroUsize = NonZeroUsize::new(30).unwrap();
/// Where every word is played out, the width is this over the pairs of a word and an answer.
const WHOLE_LIST_BUDGET: usize = 40_000_000;

/// Ranks a shortlist of openings.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// The words of an opening, those of `with` included. None is one more than `with` has.
    pub words: Option<usize>,
    /// The words that every opening starts with.
    pub with: Vec<String>,
    /// Words that are not chosen for an opening. They may be played later.
    pub exclude: Vec<String>,
    /// How many openings to list. None is the whole shortlist, and without one every word.
    pub top: Option<NonZeroUsize>,
    /// How many openings to play out. None is 30, or `top` if that is more.
    pub shortlist: Option<NonZeroUsize>,
    pub options: Options,
}

/// Proves which openings are the best of all.
#[derive(Clone, Debug, Default)]
pub struct ProofRequest {
    /// A proof has no shortlist, so without `top` it lists every word.
    pub openings: Request,
    pub shard: Option<Shard>,
    /// Whether to draw up a certificate for the best word.
    pub is_certified: bool,
}

/// The openings that a request allows, in the words of a puzzle.
pub(in crate::commands) struct Allowed {
    size: NonZeroUsize,
    with: Vec<Word>,
    excluded: Vec<Word>,
}

/// Openings by their lost games, then by their guesses. Totals and means go by weight.
#[derive(Clone, Debug)]
pub struct Ranking {
    pub mode: Mode,
    pub max_guesses: u32,
    /// The words that every opening was asked to start with.
    pub with: Vec<String>,
    /// None when every answer counts once.
    pub total_weight: Option<u32>,
    pub basis: Basis,
    /// How many lines of a journal were taken on trust.
    pub journal_lines: usize,
    /// Never empty.
    pub openings: Vec<Row>,
    /// For each opening, the share of the games in which the mode forbids one of its words.
    pub forbidden_shares: Vec<f64>,
    pub certificate: Option<Certificate>,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub rank: usize,
    pub words: Vec<String>,
    pub total_guesses: u64,
    pub mean_guesses: f64,
    pub longest_game: usize,
    pub lost_games: usize,
    pub lost_share: f64,
}

impl Request {
    pub fn run(
        &self,
        puzzle: &mut Puzzle,
        control: &Control,
        notices: &dyn Notices,
    ) -> Result<Ranking> {
        let allowed = self.allowed(puzzle, notices)?;
        let (puzzle, mut options, choices) = (&*puzzle, self.options, allowed.choices(puzzle));
        let shortlist = self.shortlist_or(NonZeroUsize::new(choices).unwrap_or(NonZeroUsize::MIN));
        let wants_all = self.top.or(self.shortlist).is_none();
        if wants_all && options.effort == Effort::Quick {
            options.effort = effort_for_every_word(puzzle);
        }
        let mut found = play::rank_openings(puzzle, &allowed.query(shortlist), &options, control)?;
        let (played, stopped) = (found.openings.len(), found.stopped);
        if stopped {
            notices.tell(&say::shortlist_stopped(played, shortlist.get(), allowed.size.get()));
        }
        found.openings.truncate(self.top.map_or(played, NonZeroUsize::get));
        let (width, is_whole) = (options.effort.width(puzzle), wants_all && played == choices);
        let basis = Basis::Shortlist { played, width, stopped, is_whole };
        Ok(Ranking::of(puzzle, &options, &allowed.with, basis, &found.openings))
    }

    pub(in crate::commands) fn allowed(
        &self,
        puzzle: &mut Puzzle,
        notices: &dyn Notices,
    ) -> Result<Allowed> {
        let excluded = excluded_words(&self.exclude, puzzle, notices)?;
        let with = given_words(&self.with, puzzle, notices)?;
        let size = NonZeroUsize::new(self.words.unwrap_or(with.len() + 1));
        Ok(Allowed { size: size.ok_or(play::PlayError::NoOpening)?, with, excluded })
    }

    /// How many openings to play out. It is `all` if the request names no number.
    pub(in crate::commands) fn shortlist_or(&self, all: NonZeroUsize) -> NonZeroUsize {
        self.shortlist.unwrap_or(self.top.map_or(all, |top| top.max(USUAL_SHORTLIST)))
    }
}

impl Allowed {
    pub fn query(&self, shortlist: NonZeroUsize) -> OpeningQuery {
        OpeningQuery::new(self.size, shortlist).with(&self.with).excluding(&self.excluded)
    }

    /// How many words may be chosen.
    fn choices(&self, puzzle: &Puzzle) -> usize {
        let may_choose = |word: &&Word| !self.excluded.contains(word) && !self.with.contains(word);
        puzzle.choices().iter().filter(may_choose).count()
    }
}

/// The usual width where there is time for it, and else a lower one.
fn effort_for_every_word(puzzle: &Puzzle) -> Effort {
    let width = WHOLE_LIST_BUDGET / puzzle.choices().len() / puzzle.answers().len();
    let width = NonZeroUsize::new(width).unwrap_or(NonZeroUsize::MIN);
    if Some(width) < Effort::Quick.width(puzzle) { Effort::Width(width) } else { Effort::Quick }
}

impl ProofRequest {
    /// The journal for this proof, without findings.
    pub fn journal(&self, puzzle: &mut Puzzle, notices: &dyn Notices) -> Result<Journal> {
        let query = self.query(&self.openings.allowed(puzzle, notices)?);
        Ok(query.journal(puzzle, &self.openings.options)?)
    }

    fn query(&self, Allowed { size, with, excluded }: &Allowed) -> ProofQuery {
        let query = ProofQuery::new(self.openings.top.unwrap_or(NonZeroUsize::MAX)).of_words(*size);
        query.with(with).excluding(excluded).in_shard(self.shard).certified(self.is_certified)
    }

    /// Goes on from the journal, and hands each new finding to `record` as whole lines for it.
    pub fn run(
        &self,
        puzzle: &mut Puzzle,
        journal: &Journal,
        record: &(dyn Fn(&str) + Sync),
        control: &Control,
        notices: &dyn Notices,
    ) -> Result<Ranking> {
        // Unknown words were told of when the journal was made.
        let allowed = self.openings.allowed(puzzle, &Collected::default())?;
        let (puzzle, options, query) = (&*puzzle, &self.openings.options, self.query(&allowed));
        let proof = play::prove_openings(puzzle, &query, options, journal, record, control)?;
        let (open_words, words) = (proof.open_words, proof.openings[0].words.len());
        let (with, tried) = (&allowed.with, allowed.choices(puzzle));
        let basis = if proof.proved && (words > 1 || !with.is_empty()) {
            Basis::ProofOfOpenings { chosen: words - with.len(), tried }
        } else if proof.proved {
            let is_narrowed = !allowed.excluded.is_empty() || puzzle.choices() != puzzle.guesses();
            Basis::Proof { is_narrowed, tried }
        } else if proof.stopped {
            notices.tell(&say::proof_stopped(open_words));
            Basis::StoppedProof { open_words }
        } else {
            Basis::Shard { open_words }
        };
        let (journal_lines, certificate) = (proof.journal_lines, proof.certificate);
        if journal_lines > 0 {
            notices.tell(&rests_on_journal(journal_lines));
        }
        let ranking = Ranking::of(puzzle, options, with, basis, &proof.openings);
        Ok(Ranking { journal_lines, certificate, ..ranking })
    }
}

impl Row {
    fn of(puzzle: &Puzzle, opening: &RankedOpening) -> Self {
        let share = |amount: u64| amount as f64 / f64::from(puzzle.total_weight());
        Row {
            rank: opening.rank,
            words: spell_each(puzzle, &opening.words),
            total_guesses: opening.total_guesses,
            mean_guesses: share(opening.total_guesses),
            longest_game: opening.longest_game,
            lost_games: opening.failures,
            lost_share: share(opening.lost_weight),
        }
    }
}

impl Ranking {
    fn of(
        puzzle: &Puzzle,
        options: &Options,
        with: &[Word],
        basis: Basis,
        openings: &[RankedOpening],
    ) -> Self {
        let share = |it: &RankedOpening| forbidden::share(puzzle, &it.words, options.mode);
        Ranking {
            forbidden_shares: openings.iter().map(share).collect(),
            mode: options.mode,
            max_guesses: options.max_guesses.get(),
            with: spell_each(puzzle, with),
            total_weight: puzzle.weights().map(|_| puzzle.total_weight()),
            basis,
            journal_lines: 0,
            openings: openings.iter().map(|it| Row::of(puzzle, it)).collect(),
            certificate: None,
        }
    }

    pub fn is_proved(&self) -> bool {
        matches!(self.basis, Basis::Proof { .. } | Basis::ProofOfOpenings { .. })
    }

    pub fn document(&self) -> Document {
        let mut document = Document::new(say::title(self.words(), &self.with));
        self.add_data(&mut document);
        let journal = (self.journal_lines > 0).then(|| {
            text!("{note}.", "{note}."; note = rests_on_journal(self.journal_lines).capitalized())
        });
        let weights = self.total_weight.map(|_| how_weights_count());
        document.main_table(self.table()).data("proved", self.is_proved()).paragraph(Text::join(
            weights.into_iter().chain([self.basis.verdict(self.mode)]).chain(journal),
            "\n",
        ));
        forbidden::explain(&mut document, &self.forbidden_shares, self.mode);
        let is_stopped = matches!(
            self.basis,
            Basis::Shortlist { stopped: true, .. } | Basis::StoppedProof { .. }
        );
        document.stopped_if(is_stopped)
    }

    /// What JSON has before the rows.
    fn add_data(&self, document: &mut Document) {
        document.data("metric", "guesses").data_from(fields!(self: mode, max_guesses));
        match self.basis {
            Basis::Shortlist { played, .. } => document.data("shortlist", played),
            Basis::Proof { .. } | Basis::ProofOfOpenings { .. } => document.data("open_words", 0),
            Basis::StoppedProof { open_words } | Basis::Shard { open_words } => {
                document.data("open_words", open_words)
            }
        };
        if let Some(weight) = self.total_weight {
            document.data("total_weight", weight);
        }
        if self.journal_lines > 0 {
            document.data("journal_lines", self.journal_lines);
        }
    }

    fn words(&self) -> usize {
        self.openings.first().map_or(0, |row| row.words.len())
    }

    fn table(&self) -> Table {
        let (rows, of) = (|| self.openings.iter(), self.words());
        let ranks = Column::integer(columns::rank(), rows().map(|row| row.rank));
        let mut table = Table::new("openings").with(ranks);
        for place in 1..=of {
            let words = rows().map(|row| &row.words[place - 1]);
            table = table.with(Column::text(say::word(place, of), words));
        }
        table = table
            .with(Column::integer(say::score(), rows().map(|row| row.total_guesses)))
            .with(Column::real(say::mean_guesses(), 6, rows().map(|row| row.mean_guesses)).brief(4))
            .with(Column::integer(say::longest_game(), rows().map(|row| row.longest_game)))
            .with(Column::integer(say::lost_games(), rows().map(|row| row.lost_games)))
            .with(Column::boolean(Name::data("proved"), rows().map(|_| self.is_proved())));
        if self.total_weight.is_some() {
            // It decides the order, which the number of lost games then cannot explain.
            let shares = rows().map(|row| row.lost_share);
            let shown =
                if rows().any(|row| row.lost_games > 0) { Shown::Everywhere } else { Shown::Data };
            table = table.with(Column::percent(say::lost_share(), 2, shares).only(shown));
        }
        table.with_each(forbidden::column(&self.forbidden_shares))
    }
}
