//! Playing every answer from a given opening.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::options::quick_width;
use super::search::{
    Cost, Id, Lexicon, Plan, Pool, Position, Reach, Search, Solver, Width, in_order,
};
use super::{Effort, Options, PlayError, Strategy};
use crate::Control;
use crate::feedback::{Clue, Mode, Pattern};
use crate::search::lock;
use crate::words::{Puzzle, Word, first_repeat};

/// An exact search cannot shorten its pools, so it refuses if their tables may need more than this.
const MOST_MEGABYTES: usize = 4000;
/// A group that loses no more games than this is searched again, more widely, to save them.
const NEAR_MISS: u64 = 8;
/// The pass that does so.
const RESCUE: &str = "saving lost games";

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
/// the first word that the mode forbids.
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
    let evaluator = Evaluator::new(&lexicon, puzzle, *options, control)?;
    Ok(evaluator.evaluate(opening, &|stage, done, total| control.report(stage, done, total)))
}

/// Evaluates openings. What it learns from one saves work on the next.
pub(super) struct Evaluator<'a> {
    pub lexicon: &'a Lexicon<'a>,
    pub options: Options,
    pub control: &'a Control,
    pub answers: Vec<Id>,
    pool: Pool<'a>,
    passes: Vec<Pass<'a>>,
}

/// One search of all branches. Each pass starts from the results of the one before, so that a
/// stop always finds a good strategy in hand.
struct Pass<'a> {
    search: Search<'a>,
    stage: &'static str,
}

/// The answers that colour the opening in one way, and how to go on with them.
struct Group<'a> {
    played: &'a [Word],
    answers: Vec<Id>,
    best: Mutex<Best>,
}

#[derive(Default)]
struct Best {
    plan: Plan,
    cost: Option<Cost>,
    is_proved: bool,
}

impl<'a> Evaluator<'a> {
    pub fn new(
        lexicon: &'a Lexicon<'a>,
        puzzle: &Puzzle,
        options: Options,
        control: &'a Control,
    ) -> Result<Self, PlayError> {
        let stages = stages(options.effort, quick_width(puzzle));
        let evaluator = Evaluator::in_stages(lexicon, puzzle, options, control, stages);
        if options.effort == Effort::Exact {
            check_memory(&evaluator.pool)?;
        }
        Ok(evaluator)
    }

    /// Plays the most promising guess at each position, whatever the effort of the options.
    pub fn greedy(
        lexicon: &'a Lexicon<'a>,
        puzzle: &Puzzle,
        options: Options,
        control: &'a Control,
    ) -> Self {
        let stage = ("playing greedily", Reach::Limited(Width::even(NonZeroUsize::MIN)));
        Evaluator::in_stages(
            lexicon,
            puzzle,
            options.with_effort(Effort::Quick),
            control,
            vec![stage],
        )
    }

    fn in_stages(
        lexicon: &'a Lexicon<'a>,
        puzzle: &Puzzle,
        options: Options,
        control: &'a Control,
        stages: Vec<(&'static str, Reach)>,
    ) -> Self {
        let answers = lexicon.ids(puzzle.answers());
        let pool = Pool::full(lexicon, &answers);
        let pass = |(stage, reach)| Pass {
            search: Search::new(lexicon, options.mode, reach, control),
            stage,
        };
        let passes = stages.into_iter().map(pass).collect();
        Evaluator { lexicon, options, control, answers, pool, passes }
    }

    pub fn solver(&self) -> Solver<'_> {
        Solver::new(&self.passes[0].search)
    }

    pub fn evaluate(
        &self,
        opening: &[Word],
        report: &(dyn Fn(&'static str, usize, usize) + Sync),
    ) -> Evaluation {
        let (won, groups) = self.open(opening);
        for pass in &self.passes {
            let done = AtomicUsize::new(won.len());
            let improve = |solver: &mut Solver, index: usize| {
                self.improve(&groups[index], pass, solver);
                let count = groups[index].answers.len();
                let done = done.fetch_add(count, Ordering::Relaxed) + count;
                report(pass.stage, done, self.answers.len());
            };
            in_order(groups.len(), || Solver::new(&pass.search), improve);
        }
        self.play_out(won, groups)
    }

    /// Adds the games of the groups to those that the opening won.
    fn play_out(&self, mut games: Vec<Vec<Word>>, groups: Vec<Group>) -> Evaluation {
        let stopped = self.control.is_stopped();
        let mut lower_bound = games.iter().map(|game| game.len() as u64).sum();
        let mut proved = self.options.effort == Effort::Exact;
        let mut solver = self.solver();
        for Group { played, answers, best } in groups {
            let best = lock(&best);
            let least = best.cost.filter(|_| best.is_proved).map(Cost::guesses);
            lower_bound += (played.len() * answers.len()) as u64;
            lower_bound += least.unwrap_or(2 * answers.len() as u64 - 1);
            proved &= best.is_proved;
            solver.play(&best.plan, &answers, |guesses| {
                let later = guesses.iter().map(|&guess| self.lexicon.word(guess));
                games.push(played.iter().copied().chain(later).collect());
            });
        }
        Evaluation {
            strategy: Strategy::new(games),
            proved,
            stopped: stopped && !proved,
            lower_bound,
        }
    }

    /// Plays the opening: the games that it wins, and the other answers in groups, small first.
    fn open<'o>(&self, opening: &'o [Word]) -> (Vec<Vec<Word>>, Vec<Group<'o>>) {
        let mut won = Vec::new();
        let mut by_colours: BTreeMap<Vec<Pattern>, Vec<Id>> = BTreeMap::new();
        for &id in &self.answers {
            let answer = self.lexicon.word(id);
            let played = playable(opening, answer, self.options.mode);
            if played.last() == Some(&answer) {
                won.push(played.to_vec());
            } else {
                let colours = played.iter().map(|&guess| Pattern::of(guess, answer));
                by_colours.entry(colours.collect()).or_default().push(id);
            }
        }
        let group = |(colours, answers): (Vec<Pattern>, Vec<Id>)| Group {
            played: &opening[..colours.len()],
            answers,
            best: Mutex::default(),
        };
        let mut groups: Vec<Group> = by_colours.into_iter().map(group).collect();
        groups.sort_by_key(|group| group.answers.len());
        (won, groups)
    }

    fn improve(&self, group: &Group, pass: &Pass, solver: &mut Solver) {
        let cost = lock(&group.best).cost;
        let is_near_miss = cost.is_some_and(|cost| (1..=NEAR_MISS).contains(&cost.failures()));
        if self.control.is_stopped() || pass.stage == RESCUE && !is_near_miss {
            return;
        }
        let mode = self.options.mode;
        let is_bound = mode != Mode::Normal && group.answers.len() > 2;
        let allowed = is_bound.then(|| self.pool.allowed(mode, group.played, &group.answers));
        let position = Position {
            answers: &group.answers,
            left: self.options.left_after(group.played.len()),
            pool: allowed.as_ref().unwrap_or(&self.pool),
            last: None,
        };
        let limit = cost.unwrap_or(Cost::UNLIMITED);
        let value = solver.solve(position, limit);
        let mut best = lock(&group.best);
        if let Some(plan) = value.plan.filter(|_| value.cost < limit) {
            (best.plan, best.cost) = (plan, Some(value.cost));
        }
        best.is_proved = pass.search.is_exact() && !self.control.is_stopped();
    }
}

/// The name and the reach of each pass.
fn stages(effort: Effort, quick: NonZeroUsize) -> Vec<(&'static str, Reach)> {
    let (first, last) = match effort {
        Effort::Quick => (Width::tapered(quick), None),
        Effort::Width(width) if width <= quick => (Width::even(width), None),
        Effort::Width(width) => {
            (Width::tapered(quick), Some(("searching wider", Reach::Limited(Width::even(width)))))
        }
        Effort::Exact => (Width::tapered(quick), Some(("proving", Reach::All))),
    };
    let quick = [("playing every answer", first), (RESCUE, first.widened())];
    quick.map(|(stage, width)| (stage, Reach::Limited(width))).into_iter().chain(last).collect()
}

/// Besides the full table, each thread may hold two that are nearly as large.
fn check_memory(pool: &Pool) -> Result<(), PlayError> {
    let needed = pool.table_bytes() / 1_000_000 * (1 + 2 * rayon::current_num_threads());
    if needed > MOST_MEGABYTES {
        return Err(PlayError::TooLarge { needed, limit: MOST_MEGABYTES });
    }
    Ok(())
}

/// The part of the opening that a game with this answer plays.
fn playable(opening: &[Word], answer: Word, mode: Mode) -> &[Word] {
    let ends_before = |&place: &usize| {
        let forbids = |&earlier: &Word| !mode.allows(Clue::of(earlier, answer), opening[place]);
        opening[place - 1] == answer || opening[..place].iter().any(forbids)
    };
    &opening[..(1..opening.len()).find(ends_before).unwrap_or(opening.len())]
}
