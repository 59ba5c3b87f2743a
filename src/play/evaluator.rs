//! Playing every answer from an opening, by searching the groups that it leaves pass by pass.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::opened::Opened;
use super::options::quick_width;
use super::search::{
    Breadth, Cost, Id, Lexicon, Plan, Pool, Position, Search, Solution, Solver, Splitter,
    Valuation, Width,
};
use super::{Effort, Options, PlayError, Strategy};
use crate::Control;
use crate::feedback::Mode;
use crate::parallel::lock;
use crate::search::{OrderBy, Stage, in_order};
use crate::words::{Puzzle, Word, first_repeat};

/// A group that loses no more games than this, of the mean weight, is searched again more widely.
const NEAR_MISS: u64 = 8;
/// The check that a quick result is the least may take as long as so many scans of its group.
const CHECK_SCANS: u64 = 40;
/// It is left out for more pairs of a guess and an answer, where it would mostly give up.
const CHECKED_UP_TO: u64 = 60_000_000;
/// And for a table of more bytes, since an exact search cannot shorten it.
const CHECKED_TABLE: usize = 20_000_000;

/// What an opening is worth in play.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Evaluation {
    /// The best strategy that was found.
    pub strategy: Strategy,
    /// No strategy with this opening loses fewer games, or as few with fewer guesses.
    pub proved: bool,
    /// The search was stopped before its end.
    pub stopped: bool,
    /// No strategy with this opening that wins every game takes fewer guesses in total.
    pub lower_bound: u64,
}

/// Plays every answer: the opening first, then the best strategy that the search finds.
///
/// The words of the opening need not be guesses. A game leaves the opening when it is won, or at
/// the first word that the mode forbids. From there it plays the puzzle's choices and answers.
pub fn evaluate(
    puzzle: &Puzzle,
    opening: &[Word],
    options: &Options,
    control: &Control,
) -> Result<Evaluation, PlayError> {
    if opening.is_empty() {
        return Err(PlayError::NoOpening);
    }
    if let Some(word) = first_repeat(opening) {
        return Err(PlayError::RepeatedWord(puzzle.spell(word)));
    }
    let lexicon = Lexicon::new(puzzle);
    let evaluator = Evaluator::new(&lexicon, *options, control)?;
    Ok(evaluator.evaluate(opening, &control.for_search()))
}

/// Evaluates openings. What it learns from one saves work on the next.
pub(super) struct Evaluator<'a> {
    pub lexicon: &'a Lexicon<'a>,
    pub options: Options,
    control: &'a Control,
    answers: Vec<Id>,
    pool: Pool<'a>,
    /// The first search of every group.
    first: Search<'a>,
    /// The one for groups that narrowly fail to win all their games.
    rescue: Option<Search<'a>>,
    /// A wider or exact one. It starts from the results of the others, so that a stop always finds
    /// a good strategy in hand.
    last: Option<Search<'a>>,
    /// Set where lower limits on the guesses are tried too, which lead a search to other words. It
    /// is the exact search that shows for many groups that they cannot help.
    tightening: Option<Search<'a>>,
}

/// The answers that colour the opening in one way, and how to go on with them.
struct Group<'a> {
    played: &'a [Word],
    answers: Vec<Id>,
    best: Mutex<Solution>,
}

impl<'a> Evaluator<'a> {
    pub fn new(
        lexicon: &'a Lexicon<'a>,
        options: Options,
        control: &'a Control,
    ) -> Result<Self, PlayError> {
        let quick = quick_width(lexicon.puzzle);
        let (first, last) = match options.effort {
            Effort::Quick => (Width::tapered(quick), None),
            Effort::Width(width) if width <= quick => (Width::even(width), None),
            Effort::Width(width) => {
                (Width::tapered(quick), Some(Breadth::Limited(Width::even(width))))
            }
            Effort::Exact => (Width::tapered(quick), Some(Breadth::All)),
        };
        let search = |breadth| Search::new(lexicon, options, breadth, control);
        let evaluator = Evaluator {
            rescue: Some(search(Breadth::Limited(first.widened()))),
            last: last.map(search),
            tightening: (options.effort == Effort::Quick).then(|| search(Breadth::All)),
            ..Evaluator::at_width(lexicon, options, control, first)
        };
        if options.effort == Effort::Exact {
            check_exact_memory(&evaluator.pool, options)?;
        }
        Ok(evaluator)
    }

    /// Plays the most promising guess at each position, whatever the effort of the options.
    pub fn greedy(lexicon: &'a Lexicon<'a>, options: Options, control: &'a Control) -> Self {
        Evaluator::at_width(lexicon, options, control, Width::even(NonZeroUsize::MIN))
    }

    fn at_width(
        lexicon: &'a Lexicon<'a>,
        options: Options,
        control: &'a Control,
        width: Width,
    ) -> Self {
        let answers = lexicon.answers(lexicon.puzzle.answers());
        let pool = Pool::full(lexicon, &answers);
        let first = Search::new(lexicon, options, Breadth::Limited(width), control);
        let (rescue, last, tightening) = (None, None, None);
        Evaluator { lexicon, options, control, answers, pool, first, rescue, last, tightening }
    }

    /// `progress` hears how far it is.
    pub fn evaluate(&self, opening: &[Word], progress: &Control) -> Evaluation {
        let (won, groups) = self.open(opening);
        let last_share = self.last.as_ref().map_or(0.0, |_| 4.0);
        let [first, tightening, last] =
            progress.split([1.0, f64::from(u8::from(self.tightening.is_some())), last_share]);
        self.pass(&groups, Stage::PlayingEveryAnswer, &first, |position, best| {
            best.offer(self.first_and_rescue(position, Cost::UNLIMITED));
        });
        if let Some(exact) = &self.tightening {
            self.pass(&groups, Stage::SearchingWider, &tightening, |position, best| {
                self.tighten(exact, position, best);
            });
        }
        if let Some(search) = &self.last {
            let stage = if search.is_exact() { Stage::Proving } else { Stage::SearchingWider };
            self.pass(&groups, stage, &last, |position, best| {
                best.offer(Solver::new(search).solve(position, best.cost));
                best.is_proved = search.is_exact() && !self.control.is_stopped();
            });
        }
        self.play_out(won, groups)
    }

    fn pass(
        &self,
        groups: &[Group],
        stage: Stage,
        progress: &Control,
        improve: impl Fn(Position, &mut Solution) + Sync,
    ) {
        // The time grows about as the square of the answers. Thousands keep that in 32 bits.
        let effort = |group: &Group| (group.answers.len() as u64).pow(2).div_ceil(1000) as usize;
        let (done, all) = (AtomicUsize::new(0), groups.iter().map(effort).sum());
        let run = |_: &mut (), index: usize| {
            let (group @ Group { played, answers, best }, mode) =
                (&groups[index], self.options.mode);
            let is_bound = mode != Mode::Normal && answers.len() > 2;
            let allowed = is_bound.then(|| self.pool.allowed(mode, played, answers));
            let pool = allowed.as_ref().unwrap_or(&self.pool);
            let left = self.options.left_after(played.len());
            improve(Position { answers, left, pool, last: None }, &mut lock(best));
            let done = done.fetch_add(effort(group), Ordering::Relaxed) + effort(group);
            progress.report(stage, done, all);
            true
        };
        if !self.control.is_stopped() {
            in_order(groups.len()).until_stopped(self.control).run(|| (), run);
        }
    }

    /// The most weight that a group may lose and still be searched again.
    fn near_miss(&self) -> u64 {
        NEAR_MISS * u64::from(self.lexicon.puzzle.total_weight()) / self.answers.len() as u64
    }

    /// The value at the first width, or at the greater one where that is a near miss. The greater
    /// one looks only below `wanted`.
    fn first_and_rescue(&self, position: Position, wanted: Cost) -> Valuation {
        let limit = wanted.max(Cost::new(self.near_miss() + 1, 0));
        let value = Solver::new(&self.first).solve(position, limit);
        let is_near_miss = value.is_exact() && (1..=self.near_miss()).contains(&value.cost.lost());
        let Some(rescue) = self.rescue.as_ref().filter(|_| is_near_miss) else { return value };
        let limit = value.cost.min(wanted);
        let wider = Solver::new(rescue).solve(position, limit);
        if wider.is_exact() && wider.cost < limit { wider } else { value }
    }

    /// Whether a short exact search shows that nothing costs less. It only ever saves work, so it
    /// does not matter that its breadth depends on what other threads have cached.
    fn is_least(&self, exact: &Search, position: Position, cost: Cost) -> bool {
        let pairs = |answers: usize| answers as u64 * self.lexicon.playable.len() as u64;
        if pairs(self.answers.len()) > CHECKED_UP_TO || self.pool.table_bytes() > CHECKED_TABLE {
            return false;
        }
        let mut solver = Solver::with_budget(exact, CHECK_SCANS * pairs(position.answers.len()));
        solver.solve(position, cost).cost >= cost && !solver.is_stopped()
    }

    /// Repeats the search under each lower limit that lets it win every game.
    fn tighten(&self, exact: &Search, position: Position, best: &mut Solution) {
        if position.answers.len() <= 3
            || best.cost.lost() > 0
            || self.is_least(exact, position, best.cost)
        {
            return;
        }
        let mut splitter = Splitter::new(self.lexicon);
        let longest = best.plan.outcome(position.answers, 0, &mut splitter).longest_game;
        // A limit steers only the last two guesses within it, and the shortest games are settled.
        for left in (3..position.left.min(longest + 2).min(position.answers.len())).rev() {
            let value = self.first_and_rescue(Position { left, ..position }, best.cost);
            if !value.is_exact() || value.cost.lost() > 0 {
                return;
            }
            best.offer(value);
        }
    }

    /// Adds the games of the groups to those that the opening won.
    fn play_out(&self, mut games: Vec<Vec<Word>>, groups: Vec<Group>) -> Evaluation {
        let (lexicon, puzzle) = (self.lexicon, self.lexicon.puzzle);
        let guesses =
            |game: &Vec<Word>| game.len() as u64 * u64::from(puzzle.weight(game[game.len() - 1]));
        let mut lower_bound = games.iter().map(guesses).sum();
        let mut proved = self.last.as_ref().is_some_and(Search::is_exact);
        let mut splitter = Splitter::new(lexicon);
        for Group { played, answers, best } in groups {
            let (best, weight) = (lock(&best), u64::from(lexicon.total_weight(&answers)));
            let earliest = 2 * weight - u64::from(lexicon.weight(answers[0]));
            lower_bound += played.len() as u64 * weight;
            lower_bound += if best.is_proved { best.cost.guesses() } else { earliest };
            proved &= best.is_proved;
            best.plan.play(&answers, &mut splitter, |guesses| {
                let later = guesses.iter().map(|&guess| lexicon.word(guess));
                games.push(played.iter().copied().chain(later).collect());
            });
        }
        let stopped = self.control.is_stopped() && !proved;
        Evaluation { strategy: Strategy::of(puzzle, games), proved, stopped, lower_bound }
    }

    /// Plays the opening: the games that it wins, and the other answers in groups, small first.
    fn open<'o>(&self, opening: &'o [Word]) -> (Vec<Vec<Word>>, Vec<Group<'o>>) {
        self.control.count_work(self.answers.len());
        let Opened { won, mut groups } =
            Opened::new(self.lexicon, opening, self.options.mode, &self.answers);
        groups.order_by(|(_, answers)| answers.len());
        let game = |(played, _)| opening[..played].to_vec();
        let group = |(played, answers)| {
            let best = Solution { plan: Plan::default(), cost: Cost::UNLIMITED, is_proved: false };
            Group { played: &opening[..played], answers, best: best.into() }
        };
        (won.into_iter().map(game).collect(), groups.into_iter().map(group).collect())
    }
}

/// Besides the full table, each thread may hold two that are nearly as large.
pub(super) fn check_exact_memory(pool: &Pool, options: Options) -> Result<(), PlayError> {
    options.check_memory(pool.table_bytes() / 1_000_000 * (1 + 2 * rayon::current_num_threads()))
}
