//! What positions and guesses cost, for reviewing a game.

use super::opened::Opened;
use super::search::{
    Breadth, Cost, Lexicon, Plan, Position, Scanner, Search, Solution, Solver, Splitter, Width,
};
use super::situation::{Knowledge, QUICK_WORK, Situation, estimate_breadth, quick_breadths};
use super::{Adviser, Options};
use crate::Control;
use crate::feedback::Mode;
use crate::search::OrderBy;
use crate::words::Word;

/// A position with more answers is not worth trying exactly.
const EXACT_UP_TO: usize = 700;
/// The work that one question may spend on exact searches: about a second and a half.
const EXACT_WORK: u64 = 6 * QUICK_WORK;
/// How many first words are played out to find a good one.
const OPENERS_TRIED: usize = 3;

/// A guess, and what the game costs from it on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Appraisal {
    pub word: Word,
    /// This guess and the later ones, each game counting as many times as its answer weighs.
    pub total_guesses: u64,
    /// The weight of the answers that the last guess within the limit does not find.
    pub lost_weight: u64,
    /// The weight of the answers that are left before the guess.
    pub weight: u64,
    /// No play does better. Otherwise the costs are those of a strategy that a quick search found.
    pub exact: bool,
    priced: Cost,
}

impl Appraisal {
    /// By the adviser's measure, which heeds both the guesses and the lost games.
    pub fn is_as_good_as(&self, other: &Appraisal) -> bool {
        self.priced <= other.priced
    }

    pub fn unproved(self) -> Self {
        Appraisal { exact: false, ..self }
    }

    pub fn mean_guesses(&self) -> f64 {
        self.total_guesses as f64 / self.weight as f64
    }
}

/// Appraises positions of one puzzle. What it learns from one saves work on the next.
pub(crate) struct Analyst<'a> {
    adviser: &'a Adviser<'a>,
    lexicon: &'a Lexicon<'a>,
    options: Options,
    control: &'a Control,
    exact: Search<'a>,
}

impl<'a> Analyst<'a> {
    /// For the puzzle and the rules of the adviser.
    pub fn new(adviser: &'a Adviser<'a>, control: &'a Control) -> Self {
        let Adviser { lexicon, options, .. } = adviser;
        let exact = Search::new(lexicon, *options, Breadth::All, control);
        Analyst { adviser, lexicon, options: *options, control, exact }
    }

    /// The best word after the clues. None if none of the answers fits them.
    pub fn best(&self, known: Knowledge) -> Option<Appraisal> {
        let situation = Situation::new(self.lexicon, &self.options, known)?;
        let is_small = situation.answers.len() <= EXACT_UP_TO;
        if situation.choices.is_some() || situation.is_start && !is_small {
            let decision = situation.next_decision();
            let words = Scanner::new(&self.exact).shortlist(decision, OPENERS_TRIED);
            let words = words.iter().map(|candidate| candidate.guess);
            let words = words.chain([decision.pool.guesses()[0]]).take(OPENERS_TRIED);
            let appraise = |id| self.appraise(&situation, self.lexicon.word(id), 0);
            let words = words.enumerate().take_while(|it| it.0 == 0 || !self.control.is_stopped());
            return Some(words.map(|it| appraise(it.1)).min_by_key(|it| it.priced)?.unproved());
        }
        let mut solver = Solver::with_budget(&self.exact, EXACT_WORK);
        let Solution { plan, cost, is_proved } = self.solve(&mut solver, situation.position());
        let word = self.lexicon.word(plan.guess(&situation.answers, &mut solver.scanner.splitter));
        Some(self.appraisal(&situation, word, cost, is_proved))
    }

    /// This guess, which may be any word, and best play after it. The proved leader takes no search.
    pub fn after(&self, known: Knowledge, guess: Word) -> Option<Appraisal> {
        let situation = Situation::new(self.lexicon, &self.options, known)?;
        let leader =
            (situation.is_start && known.skipped.is_empty()).then(|| self.adviser.leader());
        Some(match leader.flatten() {
            Some((id, Some(cost))) if self.lexicon.word(id) == guess => {
                self.appraisal(&situation, guess, cost, true)
            }
            _ => self.appraise(&situation, guess, EXACT_WORK),
        })
    }

    fn appraise(&self, situation: &Situation, guess: Word, work: u64) -> Appraisal {
        let (lexicon, mode) = (self.lexicon, self.options.mode);
        let Opened { won, mut groups } = Opened::new(lexicon, &[guess], mode, &situation.answers);
        let won = won.first().map_or(0, |&(_, answer)| lexicon.weight(answer));
        groups.order_by(|(_, answers)| answers.len());
        let mut total =
            Cost::of_turn(lexicon.total_weight(&situation.answers), won, situation.left);
        let is_estimate = lexicon.puzzle.is_estimate();
        let as_adviser = is_estimate
            .then(|| Search::new(lexicon, self.options, estimate_breadth(), self.control));
        let mut solver = Solver::with_budget(as_adviser.as_ref().unwrap_or(&self.exact), work);
        let mut exact = !is_estimate;
        for (_, answers) in &groups {
            let is_bound = mode != Mode::Normal && answers.len() > 2;
            let allowed = is_bound.then(|| situation.pool.allowed(mode, &[guess], answers));
            let pool = allowed.as_ref().unwrap_or(&situation.pool);
            let left = situation.left.saturating_sub(1);
            let solution = self.solve(&mut solver, Position { answers, left, pool, last: None });
            (total, exact) = (total + solution.cost, exact && solution.is_proved);
        }
        self.appraisal(situation, guess, total, exact)
    }

    fn appraisal(&self, situation: &Situation, word: Word, cost: Cost, exact: bool) -> Appraisal {
        let weight = self.lexicon.total_weight(&situation.fitting).into();
        let cost = situation.cost_of_all(cost);
        let (total_guesses, lost_weight) = (cost.guesses(), cost.lost());
        let priced = self.adviser.priced(cost);
        Appraisal { word, total_guesses, lost_weight, weight, exact, priced }
    }

    /// By the solver while its budget lasts, and else by the widest search that is quick.
    fn solve(&self, solver: &mut Solver, position: Position) -> Solution {
        let by = |solver: &mut Solver, is_proved: bool| {
            let value = solver.solve(position, Cost::UNLIMITED);
            let plan = value.plan.filter(|_| !solver.is_stopped())?;
            Some(Solution { plan, cost: value.cost, is_proved })
        };
        let answers = position.answers;
        let is_worth_trying = answers.len() <= EXACT_UP_TO || self.lexicon.puzzle.is_estimate();
        let at_once = is_worth_trying.then(|| by(solver, true)).flatten();
        let quickly = |breadth| {
            let search = Search::new(self.lexicon, self.options, breadth, self.control);
            by(&mut Solver::with_budget(&search, QUICK_WORK), false)
        };
        let greedy = Breadth::Limited(Width::even(std::num::NonZeroUsize::MIN));
        let mut breadths = quick_breadths(answers.len()).chain([greedy]);
        at_once.or_else(|| breadths.find_map(quickly)).unwrap_or_else(|| {
            let plan = Plan::Unsearched;
            let outcome = plan.outcome(answers, position.left, &mut Splitter::new(self.lexicon));
            Solution { plan, cost: outcome.cost, is_proved: false }
        })
    }
}
