//! The search that settles every pair or triple.
//!
//! The *lead* of an opening is its chosen word that comes first in the [`Field`]. The work, the
//! shards and the journal go by leads: one line bounds all the openings of a lead.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::board::Board;
use super::{Finding, Journal, Proof, ProofQuery, prove_first_words};
use crate::Control;
use crate::play::evaluator::check_exact_memory;
use crate::play::fixed::{Column, Examiner, Field, Standings, ThirdWords, promising};
use crate::play::search::{Breadth, Lexicon, Pool, Search};
use crate::play::{Effort, OpeningQuery, OpeningRanking, Options, PlayError, rank_openings};
use crate::search::{OrderBy, Stage, in_order};
use crate::words::{Puzzle, Word};

/// The leads of pairs that share a pass over the table.
const LEADS_PER_JOB: usize = 16;
/// So many openings with low floors, beyond the top, are solved first to bring the limit down.
const SPARE_SEEDS: usize = 30;
/// More of them would hardly lower it.
const MOST_SEEDS: usize = 2000;

/// Finds the best openings by the guesses of their games, and proves that they are.
///
/// Each set of words counts once, in its cheapest order after the given ones. Openings of several
/// words need normal mode. The journal is that of [`ProofQuery::journal`], and is used as by
/// [`prove_first_words`].
pub fn prove_openings(
    puzzle: &Puzzle,
    query: &ProofQuery,
    options: &Options,
    journal: &Journal,
    record: &(dyn Fn(&str) + Sync),
    control: &Control,
) -> Result<Proof, PlayError> {
    if query.is_of_first_words() {
        return prove_first_words(puzzle, query, options, journal, record, control);
    }
    if !journal.is_like(&query.journal(puzzle, options)?) {
        return Err(PlayError::OtherJournal);
    }
    let (chosen, control) = (query.chosen(), &control.for_search());
    // Without a finished search there is still one opening to show.
    let unproved = |effort, open_words| {
        let one = OpeningQuery::new(query.words, NonZeroUsize::MIN);
        let one = one.with(&query.given).excluding(&query.excluded);
        let OpeningRanking { openings, stopped } =
            rank_openings(puzzle, &one, &options.with_effort(effort), control)?;
        let stopped = stopped || open_words > 0;
        let proved = !stopped && query.shard.is_none();
        Ok(Proof { openings, proved, stopped, open_words, journal_lines: 0, certificate: None })
    };
    if chosen == 0 {
        return unproved(Effort::Exact, 0);
    }
    let lexicon = &Lexicon::new(puzzle);
    let choices = lexicon.choices(&[&query.excluded[..], &query.given].concat());
    // The last words have too few behind them to lead.
    let leads = choices.len().checked_sub(chosen).ok_or(PlayError::NothingToRank)? + 1;
    let bytes = Field::BYTES + if chosen == 3 { ThirdWords::BYTES } else { 0 };
    options.check_memory((Field::entries(lexicon) * bytes as u64 / 1_000_000) as usize)?;
    let [labelling, seeding, searching] = control.split([1.0, 1.0, 8f64.powi(chosen as i32 - 1)]);
    labelling.report(Stage::ScoringWords, 0, 1);
    let Some(field) = &Field::new(lexicon, &query.given, &choices, *options, control) else {
        return unproved(Effort::Quick, leads);
    };
    drop(labelling);
    let pool = &Pool::full(lexicon, &field.answers);
    check_exact_memory(pool, *options)?;
    let search = &Search::new(lexicon, *options, Breadth::All, control).for_openings(leads);
    let board = &Board::new(field, query.top.get(), journal, record);
    let prover = Prover { field, search, pool, board, chosen };
    prover.seed(journal, query.top.get(), &seeding);
    drop(seeding);
    let is_own = |lead: &Column| query.shard.is_none_or(|shard| shard.has(*lead));
    let open = || (0..leads).filter(|&lead| board.is_open(lead));
    // Leads with a line come last, so that a run that is short of time still adds to the journal.
    let (again, new): (Vec<Column>, Vec<Column>) =
        open().filter(is_own).partition(|&lead| board.journal_floor(lead).is_some());
    prover.search(&[new, again].concat(), &searching);
    let (openings, open_words) = (board.rows()?, open().count());
    if openings.is_empty() {
        return unproved(Effort::Quick, open_words);
    }
    Ok(Proof {
        openings,
        proved: open_words == 0 && query.shard.is_none(),
        stopped: open().any(|lead| is_own(&lead)),
        open_words,
        journal_lines: (0..leads).filter(|&lead| board.rests_on_journal(lead)).count(),
        certificate: None,
    })
}

struct Prover<'a> {
    field: &'a Field<'a>,
    search: &'a Search<'a>,
    pool: &'a Pool<'a>,
    board: &'a Board<'a>,
    chosen: usize,
}

impl Prover<'_> {
    fn examiner(&self) -> Examiner<'_> {
        Examiner::new(self.field, self.search, self.pool, self.field.given.len() + self.chosen)
    }

    /// Solves the best openings of the journal again, and then those with the lowest floors.
    fn seed(&self, journal: &Journal, top: usize, control: &Control) {
        let Prover { field, board, chosen, .. } = *self;
        let solved = journal.findings().filter(|it| matches!(it.1, Finding::Exact(_)));
        let mut solved = Vec::from_iter(solved);
        solved.order_by(|&(words, finding)| (finding.floor(), words));
        let columns = |words: &[Word]| -> Option<Vec<Column>> {
            words.iter().map(|&word| field.column(word)).collect()
        };
        let mut seeds = Vec::from_iter(solved.iter().take(top).filter_map(|it| columns(it.0)));
        let count = top.saturating_add(SPARE_SEEDS).min(MOST_SEEDS);
        seeds.extend(promising(field, chosen, count));
        let solve = |examiner: &mut Examiner, index: usize| {
            let prefix = field.prefix(&seeds[index][1..]);
            examiner.settle(&prefix, vec![field.last_word(&prefix, seeds[index][0])], board);
            control.report(Stage::PlayingShortlist, index, seeds.len());
            true
        };
        in_order(seeds.len()).until_stopped(control).run(|| self.examiner(), solve);
    }

    fn search(&self, leads: &[Column], control: &Control) {
        let Prover { field, board, chosen, .. } = *self;
        let thirds = (chosen == 3 && !leads.is_empty()).then(|| ThirdWords::new(field)).flatten();
        let effort = |&lead: &Column| {
            let later = (field.choices - lead) as f64 / field.choices as f64;
            1 + (1000.0 * later.powi(chosen as i32 - 1)) as usize
        };
        let (done, all) = (AtomicUsize::new(0), leads.iter().map(effort).sum());
        let close = |lead: Column| {
            // After a stop, openings may have been skipped.
            if !control.is_stopped() {
                board.close(lead);
                let done = done.fetch_add(effort(&lead), Relaxed) + effort(&lead);
                control.report(Stage::RulingOutWords, done, all);
            }
        };
        let jobs = Vec::from_iter(leads.chunks(if chosen == 3 { 1 } else { LEADS_PER_JOB }));
        let settle = |examiner: &mut Examiner, job: usize| {
            // The limit may have fallen to a line of the journal.
            let leads = Vec::from_iter(jobs[job].iter().copied().filter(|&it| board.is_open(it)));
            if chosen == 1 {
                let prefix = field.prefix(&[]);
                let words = leads.iter().map(|&lead| field.last_word(&prefix, lead));
                examiner.settle(&prefix, words.collect(), board);
                leads.into_iter().for_each(close);
            } else if chosen == 2 {
                let prefixes = Vec::from_iter(leads.iter().map(|&it| (field.prefix(&[it]), it)));
                let words = field.last_words(&prefixes, board.limit());
                for ((prefix, lead), words) in prefixes.iter().zip(words) {
                    examiner.settle(prefix, words, board);
                    close(*lead);
                }
            } else if let (Some(thirds), &[lead]) = (&thirds, &leads[..]) {
                thirds.for_each(lead, board.limit(), |prefix, words| {
                    examiner.settle(prefix, words, board);
                    board.limit()
                });
                close(lead);
            }
            !board.is_refuted()
        };
        in_order(jobs.len()).until_stopped(control).run(|| self.examiner(), settle);
    }
}
