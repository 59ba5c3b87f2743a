//! The search that settles every first word: it solves the best, and rules out the others.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};

use super::Finding;
use super::certificate::Certificate;
use super::journal::Journal;
use super::query::ProofQuery;
use super::standings::Standings;
use crate::Control;
use crate::parallel::lock;
use crate::play::evaluator::check_exact_memory;
use crate::play::search::{
    Breadth, Candidate, Cost, Decision, Id, Lexicon, Outcome, Pool, Scanner, Search, Solver,
    TwoPlyBound, claims,
};
use crate::play::shortlist::{play_shortlist, promising_first_words};
use crate::play::{Effort, Options, PlayError, RankedOpening};
use crate::search::{OrderBy, Stage, in_order};
use crate::words::{Puzzle, Word};

/// For a longer top, a quick ranking would take long and hardly lower the limit.
const LONGEST_SEEDED_TOP: usize = 100;
/// The quick ranking has so many words beyond the top.
const SPARE_SEEDS: usize = 2;
/// Its width. The limit that it gives only has to last until its words are solved.
const SEED_WIDTH: NonZeroUsize = NonZeroUsize::new(6).unwrap();
/// So many words for each place of the top are searched first, to bring the limit down.
const FAVOURITES_FACTOR: usize = 4;

/// The best openings of all, or the best so far.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Proof {
    /// By lost weight, then by total, then alphabetically. Never empty.
    pub openings: Vec<RankedOpening>,
    /// The totals are the least for their words, and no other word is better. A shard never says so.
    pub proved: bool,
    /// The search was stopped before it had settled its words.
    pub stopped: bool,
    /// How many words are neither solved nor ruled out, in all shards.
    pub open_words: usize,
    /// How many words are settled by a line of the journal alone.
    pub journal_lines: usize,
    /// There is one if the query asked for it, and the search was not stopped.
    pub certificate: Option<Certificate>,
}

/// Finds the best first words by the guesses of their games, and proves that they are.
///
/// It takes over the findings of the journal, and hands each new one to `record` as whole lines
/// of that journal, from any thread. The words that it returns are solved again, and a line that
/// the search shows to be false is an error. The effort of the options is ignored.
pub fn prove_first_words(
    puzzle: &Puzzle,
    query: &ProofQuery,
    options: &Options,
    journal: &Journal,
    record: &(dyn Fn(&str) + Sync),
    control: &Control,
) -> Result<Proof, PlayError> {
    if !query.is_of_first_words() || !journal.is_like(&Journal::new(puzzle, options)) {
        return Err(PlayError::OtherJournal);
    }
    let lexicon = Lexicon::new(puzzle);
    if query.is_certified && (query.shard.is_some() || !Certificate::is_possible(&lexicon, options))
    {
        return Err(PlayError::NoCertificate);
    }
    let choices = lexicon.choices(&query.excluded);
    let words: Vec<Word> = choices.iter().map(|&id| lexicon.word(id)).collect();
    let mut standings = Standings::new(query.top.get());
    for &word in &words {
        journal.finding(&[word]).inspect(|&finding| standings.add(word, finding));
    }
    let is_own = |word: &Word| {
        let place = || puzzle.choices().partition_point(|other| other < word);
        query.shard.is_none_or(|shard| shard.has(place()))
    };
    let own_open = |standings: &Standings| -> Vec<Word> {
        words.iter().copied().filter(|word| is_own(word) && standings.is_open(*word)).collect()
    };
    let is_read = |word: Word| matches!(journal.finding(&[word]), Some(Finding::Exact(_)));
    let again = standings.leaders().count() as f64;
    let searching = own_open(&standings).len() as f64 / 100.0;
    let certifying = if query.is_certified { words.len() as f64 / 50.0 } else { 0.0 };
    let shares = [0.01 * searching + 1.0, 0.07 * searching, searching, again, certifying];
    let [seeding, sieving, searching, confirming, certifying] = control.for_search().split(shares);
    let answers = lexicon.answers(puzzle.answers());
    // The quick ranking gives the first limit, and tests the journal's lines for the likely leaders.
    if !control.is_stopped() || standings.rows().is_empty() {
        check_exact_memory(&Pool::full(&lexicon, &answers), *options)?;
        let top = query.top.get();
        let count = if top <= LONGEST_SEEDED_TOP { top + SPARE_SEEDS } else { 1 };
        let quick = options.with_effort(Effort::Width(SEED_WIDTH));
        let longlist = promising_first_words(&lexicon, choices, count, &quick, control)?;
        for seed in play_shortlist(&lexicon, longlist, count, &quick, &seeding)?.openings {
            journal.check(&seed.words, seed.cost())?;
            standings.add_estimate(&seed);
        }
    }
    drop(seeding);
    let open = lexicon.ids(&own_open(&standings));
    let (standings, mut confirmed, mut certificate) = (Mutex::new(standings), 0, None);
    if !control.is_stopped() {
        let pool = Pool::full(&lexicon, &answers);
        let search = Search::new(&lexicon, *options, Breadth::All, control);
        let search =
            &search.for_openings(if query.is_certified { words.len() } else { open.len().max(1) });
        let root = Decision::new(&lexicon, &answers, &pool, options.left_after(0));
        let prover =
            Prover { lexicon: &lexicon, search, root, standings: &standings, journal, record };
        if !open.is_empty() {
            let open = prover.sieve(open, sieving);
            prover.search(&prover.in_search_order(open, query.top.get()), &searching)?;
        }
        // This comes last, so that a run that is short of time still adds to the journal.
        let read = Vec::from_iter(lock(&standings).leaders().filter(|it| is_read(it.1)));
        confirmed = prover.solve_again(&read, &confirming)?;
        if query.is_certified && !control.is_stopped() {
            certificate = prover.certify(&lexicon.ids(&words), &certifying);
        }
    }
    let standings = lock(&standings);
    let open_words = words.iter().filter(|&&word| standings.is_open(word)).count();
    let is_confirmed = confirmed == standings.leaders().filter(|it| is_read(it.1)).count();
    let is_trusted = |&&word: &&Word| standings.settles(journal.finding(&[word]));
    Ok(Proof {
        openings: standings.rows(),
        proved: open_words == 0 && is_confirmed && query.shard.is_none(),
        stopped: !is_confirmed || !own_open(&standings).is_empty(),
        open_words,
        journal_lines: words.iter().filter(is_trusted).count() - confirmed,
        certificate,
    })
}

struct Prover<'a> {
    lexicon: &'a Lexicon<'a>,
    search: &'a Search<'a>,
    /// The start of the game.
    root: Decision<'a>,
    standings: &'a Mutex<Standings>,
    journal: &'a Journal,
    record: &'a (dyn Fn(&str) + Sync),
}

impl Prover<'_> {
    /// Bounds every group of every word, and returns the words that this does not rule out.
    fn sieve(&self, words: Vec<Id>, control: Control) -> Vec<Candidate> {
        let pool = &Pool::of(self.lexicon, words, self.root.answers);
        let mut words = Scanner::new(self.search).every_guess(Decision { pool, ..self.root });
        if let Some(sieve) = TwoPlyBound::new(self.search, self.root) {
            let report = |done, all| control.report(Stage::ScoringWords, done, all);
            sieve.raise(&mut words, Cost::UNLIMITED, &report);
        }
        let limit = lock(self.standings).limit();
        words.order_by(|word| word.guess);
        let (open, out): (Vec<Candidate>, _) = words.into_iter().partition(|it| it.floor < limit);
        self.settle(out.iter().map(|word| (word.guess, Finding::AtLeast(word.floor))));
        open
    }

    /// The likely leaders first. The others follow by their letters, the commonest deciding first:
    /// words with the same letters leave many of the same groups, which the caches then hold.
    /// Of those the most promising leads, since it needs the highest bounds.
    fn in_search_order(&self, mut words: Vec<Candidate>, top: usize) -> Vec<Candidate> {
        let (lexicon, standings) = (self.lexicon, lock(self.standings));
        words.order_by(|it| (!standings.has_strategy(lexicon.word(it.guess)), it.floor));
        let favourites = top.saturating_mul(FAVOURITES_FACTOR).min(words.len());
        let mut rarity = [self.root.answers.len(); crate::words::MAX_LETTERS];
        for &answer in self.root.answers {
            let letters = lexicon.word(answer).letter_set();
            (0..rarity.len()).for_each(|letter| rarity[letter] -= (letters >> letter & 1) as usize);
        }
        words[favourites..].order_by(|it| {
            let word = lexicon.word(it.guess);
            let mut letters: Vec<_> =
                word.letters().iter().map(|&at| (rarity[usize::from(at)], at)).collect();
            letters.order_by(|&letter| letter);
            letters.dedup();
            (letters, it.floor)
        });
        words
    }

    fn search(&self, words: &[Candidate], control: &Control) -> Result<(), PlayError> {
        let failure = OnceLock::new();
        let efforts = efforts(words, lock(self.standings).limit());
        let (done, all) = (AtomicUsize::new(0), efforts.iter().sum());
        let settle = |solver: &mut Solver, index: usize| {
            let Candidate { guess, floor } = words[index];
            let limit = lock(self.standings).limit_for(self.lexicon.word(guess));
            let bound = Some(Finding::AtLeast(floor));
            let finding = if floor < limit { self.solve(solver, guess, limit) } else { bound };
            let Some(finding) = finding.filter(|_| failure.get().is_none()) else { return false };
            if let Finding::Exact(Outcome { cost, .. }) = finding
                && let Err(error) = self.journal.check(&[self.lexicon.word(guess)], cost)
            {
                _ = failure.set(error);
                return false;
            }
            self.settle([(guess, finding)].into_iter());
            let done = done.fetch_add(efforts[index], Ordering::Relaxed) + efforts[index];
            control.report(Stage::RulingOutWords, done, all);
            true
        };
        in_order(words.len()).until_stopped(control).run(|| Solver::new(self.search), settle);
        failure.into_inner().map_or(Ok(()), Err)
    }

    /// Solves words whose totals were only read, and returns how many it had time for.
    fn solve_again(&self, words: &[(Cost, Word)], control: &Control) -> Result<usize, PlayError> {
        let (confirmed, failure) = (AtomicUsize::new(0), OnceLock::new());
        let confirm = |solver: &mut Solver, index: usize| {
            let (cost, word) = words[index];
            match self.solve(solver, self.lexicon.ids(&[word])[0], cost.next()) {
                Some(finding) if finding.floor() == cost => {
                    lock(self.standings).add(word, finding);
                    let done = confirmed.fetch_add(1, Ordering::Relaxed) + 1;
                    control.report(Stage::Proving, done, words.len());
                    failure.get().is_none()
                }
                Some(_) => {
                    _ = failure.set(self.journal.refuted(&[word]));
                    false
                }
                None => false,
            }
        };
        in_order(words.len()).until_stopped(control).run(|| Solver::new(self.search), confirm);
        failure.into_inner().map_or(Ok(confirmed.into_inner()), Err)
    }

    /// None after a stop.
    fn certify(&self, first_words: &[Id], control: &Control) -> Option<Certificate> {
        let (lexicon, root, mut solver) = (self.lexicon, self.root, Solver::new(self.search));
        let (cost, word) = lock(self.standings).leaders().next()?;
        let plan = solver.solve_with(root, lexicon.ids(&[word])[0], cost.next()).plan?;
        let mut games = Vec::new();
        plan.play(root.answers, &mut solver.scanner.splitter, |game| games.push(game.to_vec()));
        let claims = claims(self.search, root, first_words, cost, control)?;
        Some(Certificate::new(lexicon, root.left, first_words, games, claims))
    }

    /// The word's total if it is below the limit, and else a bound. None after a stop.
    fn solve(&self, solver: &mut Solver, word: Id, limit: Cost) -> Option<Finding> {
        let value = solver.solve_with(self.root, word, limit);
        let Decision { answers, left, .. } = self.root;
        (!solver.is_stopped()).then(|| match value.plan {
            Some(plan) => Finding::Exact(plan.outcome(answers, left, &mut solver.scanner.splitter)),
            None => Finding::AtLeast(value.cost),
        })
    }

    fn settle(&self, findings: impl Iterator<Item = (Id, Finding)>) {
        let (mut standings, mut lines) = (lock(self.standings), String::new());
        for (id, finding) in findings {
            standings.add(self.lexicon.word(id), finding);
            lines += &self.journal.line(&[self.lexicon.word(id)], finding);
        }
        if !lines.is_empty() {
            (self.record)(&lines);
        }
    }
}

/// About how long each word takes, by how far its floor is below the limit.
fn efforts(words: &[Candidate], limit: Cost) -> Vec<usize> {
    let deficit = |word: &Candidate| limit.guesses().saturating_sub(word.floor.guesses()) as f64;
    let widest = words.iter().map(deficit).fold(1.0, f64::max);
    let effort = |share: f64| (20.0 + 300.0 * share + 500.0 * share.powi(3)) as usize;
    words.iter().map(|word| effort(deficit(word) / widest)).collect()
}
