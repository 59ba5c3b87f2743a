//! The next word in a game under way.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::OnceLock;

use super::search::{
    Breadth, Candidate, Cost, Decision, Id, Lexicon, Scanner, Search, Solver, Splitter,
};
use super::situation::{Knowledge, QUICK_WORK, Situation, estimate_breadth, quick_breadths};
use super::{Options, proved_opening};
use crate::Control;
use crate::feedback::Clue;
use crate::search::OrderBy;
use crate::words::{Puzzle, Word};

/// With up to so many answers, many words tie, and their floors show which.
const TIES_UP_TO: usize = 60;
/// So many promising words are played out, however few are asked for.
const COMPARED: usize = 20;
/// Under an estimate no search of the whole position goes before them, so they are more.
const COMPARED_UNDER_ESTIMATE: usize = 40;
/// The work for those, most promising first. More changes no real game, and makes a phone wait.
const ESTIMATE_WORK: u64 = QUICK_WORK / 6;
/// The work for the words that are asked for beside the best one.
const RUNNERS_UP_WORK: u64 = 2 * QUICK_WORK;

/// Under an estimate, a lost game counts as so many more guesses.
const LOSS_PRICE: u64 = 6;

/// A word to play next.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Suggestion {
    /// The word.
    pub word: Word,
    /// The chance that it is the answer.
    pub chance: f64,
    /// How many words it leaves on average. A win leaves none.
    pub expected_left: f64,
    /// The guesses that the game takes on average from now on, this one included, by a strategy
    /// that the search found. None where there was no time to look ahead.
    pub mean_guesses: Option<f64>,
    /// The chance that this strategy takes more guesses than the limit, where that was worked out.
    pub lost_share: Option<f64>,
}

/// Suggests words in live games, quickly enough that nobody waits.
///
/// It limits its work, not its time, so its advice is the same on every machine.
pub struct Adviser<'a> {
    pub(super) lexicon: Lexicon<'a>,
    pub(super) options: Options,
    leader: OnceLock<Option<Scored>>,
}

/// A word, and what the game costs with it if there was time to look ahead.
type Scored = (Id, Option<Cost>);

impl<'a> Adviser<'a> {
    /// An adviser for the mode and the limit of the options. It chooses its own effort.
    pub fn new(puzzle: &'a Puzzle, options: &Options) -> Self {
        Adviser { lexicon: Lexicon::new(puzzle), options: *options, leader: OnceLock::new() }
    }

    /// The word to play after the clues, when the answer is one of `candidates`.
    ///
    /// Candidates that are not guesses or do not fit the clues are ignored; `None` means that none
    /// is left. The fewer there are, the wider the search.
    pub fn suggest(&self, clues: &[Clue], candidates: &[Word], control: &Control) -> Option<Word> {
        self.suggestions(clues, candidates, &[], 1, control).first().map(|best| best.word)
    }

    /// Up to `count` words to play, the best first. The first does not depend on `count`.
    ///
    /// A game opens with the proved best word, where haselo knows that for the lists and the rules.
    /// Of equally good words the likelier comes first, and then the better known: one of the
    /// puzzle's answers, the heavier the better. Skipped words are neither played nor candidates.
    pub fn suggestions(
        &self,
        clues: &[Clue],
        candidates: &[Word],
        skipped: &[Word],
        count: usize,
        control: &Control,
    ) -> Vec<Suggestion> {
        self.advise(Knowledge { skipped, ..Knowledge::new(clues, candidates) }, count, control)
    }

    pub(crate) fn advise(
        &self,
        known: Knowledge,
        count: usize,
        control: &Control,
    ) -> Vec<Suggestion> {
        let Adviser { lexicon, options, .. } = self;
        let Some(situation) = Situation::new(lexicon, options, known).filter(|_| count > 0) else {
            return Vec::new();
        };
        let is_allowed = |it: &Scored| situation.next_decision().pool.column(it.0).is_some();
        let leader = situation.is_start.then(|| self.leader()).flatten().filter(is_allowed);
        let mut words = Vec::from_iter(leader);
        if words.len() < count {
            let others = self.searched(&situation, count, control).into_iter();
            words.extend(others.filter(|other| leader.is_none_or(|leader| leader.0 != other.0)));
        }
        let mut splitter = Splitter::new(lexicon);
        let describe = |word| describe(&mut splitter, &situation, word);
        words.into_iter().take(count).map(describe).collect()
    }

    /// Under an estimate it is the leader of the likely answers, whose cost holds only for those.
    pub(super) fn leader(&self) -> Option<Scored> {
        *self.leader.get_or_init(|| {
            let puzzle = self.lexicon.puzzle;
            let proved_for = puzzle.likely().unwrap_or(puzzle);
            let leader = proved_opening(proved_for, &self.options, 1)?;
            let word = puzzle.find_word(&proved_for.spell(leader.words[0]))?;
            let cost = (!puzzle.is_estimate()).then(|| leader.cost());
            Some((*self.lexicon.ids(&[word]).first()?, cost))
        })
    }

    /// At least one word, the best first.
    fn searched(&self, situation: &Situation, count: usize, control: &Control) -> Vec<Scored> {
        let search = |breadth| Search::new(&self.lexicon, self.options, breadth, control);
        let mut breadths = Vec::from_iter(quick_breadths(situation.answers.len()));
        if self.lexicon.puzzle.is_estimate() && !breadths.is_empty() {
            breadths = vec![estimate_breadth()];
        }
        let mut searches = breadths.into_iter().map(search);
        searches.find_map(|it| self.looking_ahead(&it, situation, count)).unwrap_or_else(|| {
            let search = search(Breadth::All);
            let mut scanner = Scanner::new(&search);
            let best = self.promising(&mut scanner, situation, 1)[0];
            let others = (count > 1).then(|| self.promising(&mut scanner, situation, count));
            let others = others.into_iter().flatten().filter(|&word| word != best);
            [best].into_iter().chain(others).map(|word| (word, None)).collect()
        })
    }

    /// None if the budget does not last for one word.
    fn looking_ahead(
        &self,
        search: &Search,
        situation: &Situation,
        count: usize,
    ) -> Option<Vec<Scored>> {
        let (position, answers) = (situation.position(), &situation.answers);
        let (puzzle, mut scored) = (self.lexicon.puzzle, Vec::new());
        let work = if puzzle.is_estimate() { ESTIMATE_WORK } else { QUICK_WORK };
        let mut solver = Solver::with_budget(search, work);
        if situation.choices.is_none() && !puzzle.is_estimate() {
            let value = solver.solve(position, Cost::UNLIMITED);
            let plan = value.plan.filter(|_| !solver.is_stopped())?;
            scored.push((plan.guess(answers, &mut solver.scanner.splitter), value.cost));
            solver = Solver::with_budget(search, QUICK_WORK);
        }
        let knows_words =
            puzzle.weights().is_some() || puzzle.choices().len() < puzzle.guesses().len();
        let order = |&(guess, cost): &(Id, Cost)| {
            (self.priced(cost), Reverse(knows_words.then(|| self.preference(guess, answers))))
        };
        let own_pool = search.own_pool(position);
        let pool = own_pool.as_ref().unwrap_or(&situation.pool);
        let decision = Decision::new(&self.lexicon, answers, pool, situation.left);
        let compared = if puzzle.is_estimate() { COMPARED_UNDER_ESTIMATE } else { COMPARED };
        let mut words = self.promising(&mut solver.scanner, situation, compared);

        // A limit saves most of the work on the other words. It knows nothing of prices.
        let (mut best, mut played_out) = (scored.pop(), 0);
        for &guess in &words {
            let rival = best.filter(|_| !puzzle.is_estimate());
            let limit = rival.map_or(Cost::UNLIMITED, |(_, cost)| cost.next());
            let value = solver.solve_with(decision, guess, limit);
            let found = (value.is_exact() && !solver.is_stopped()).then_some((guess, value.cost));
            played_out += usize::from(found.is_some());
            best = best.into_iter().chain(found).min_by_key(order);
        }
        let (best, mut unscored) = (best?, Vec::new());
        let mut solver = Solver::with_budget(search, RUNNERS_UP_WORK);
        if count > compared {
            words = self.promising(&mut solver.scanner, situation, count);
        } else if puzzle.is_estimate() {
            // Those that the work did not reach are played out only to fill the list.
            words.truncate(played_out.max(count));
        }
        for guess in words.into_iter().filter(|&guess| count > 1 && guess != best.0) {
            let value =
                (!solver.is_stopped()).then(|| solver.solve_with(decision, guess, Cost::UNLIMITED));
            match value.filter(|_| !solver.is_stopped()) {
                Some(value) => scored.push((guess, value.cost)),
                None => unscored.push((guess, None)),
            }
        }
        scored.order_by(order);
        let scored = [best].into_iter().chain(scored).map(|(guess, cost)| (guess, Some(cost)));
        Some(scored.chain(unscored).collect())
    }

    /// At least one word and at most `count`, by how they split the answers.
    fn promising(&self, scanner: &mut Scanner, situation: &Situation, count: usize) -> Vec<Id> {
        let (decision, count) = (situation.next_decision(), count.max(1));
        let Decision { answers, pool, left, weight } = decision;
        let winners = answers.iter().copied().filter(|&answer| pool.column(answer).is_some());
        let mut words: Vec<Id> = if answers.len() <= TIES_UP_TO {
            let mut all = scanner.every_guess(decision);
            let tells_nothing = decision.floor(weight - self.lexicon.weight(answers[0]), 0);
            all.retain(|candidate| candidate.floor < tells_nothing);
            let order = |(place, it): (usize, &Candidate)| {
                (it.floor, Reverse(self.preference(it.guess, answers)), place, it.guess)
            };
            // Thousands of words are scanned, and only the first few have to be in order.
            let mut heap = BinaryHeap::from_iter(all.iter().enumerate().map(order).map(Reverse));
            std::iter::from_fn(|| heap.pop()).take(count).map(|Reverse(it)| it.3).collect()
        } else if left == 1 {
            winners.clone().take(count).collect()
        } else {
            scanner.shortlist(decision, count).iter().map(|candidate| candidate.guess).collect()
        };
        if words.is_empty() {
            words.extend(winners.chain([pool.guesses()[0]]).take(1));
        }
        words
    }

    /// What is compared of a cost. Certain answers put lost games first. Under an estimate some
    /// obscure word is nearly always at risk, so there a lost game has a price in guesses.
    pub(super) fn priced(&self, cost: Cost) -> Cost {
        match self.lexicon.puzzle.is_estimate() {
            true => Cost::new(0, cost.guesses() + LOSS_PRICE * cost.lost()),
            false => cost,
        }
    }

    /// The chance of a word and then how well it is known, as weights.
    fn preference(&self, guess: Id, answers: &[Id]) -> (u32, u32) {
        let weight_if = |holds: bool| if holds { self.lexicon.weight(guess) } else { 0 };
        let (puzzle, word) = (self.lexicon.puzzle, self.lexicon.word(guess));
        let is_known = puzzle.is_estimate() || puzzle.answers().binary_search(&word).is_ok();
        (weight_if(answers.contains(&guess)), weight_if(is_known))
    }
}

fn describe(splitter: &mut Splitter, situation: &Situation, (guess, cost): Scored) -> Suggestion {
    let (lexicon, split) = (splitter.lexicon, splitter.split(guess, &situation.fitting));
    let share = |amount: u64| amount as f64 / f64::from(lexicon.total_weight(&situation.fitting));
    let cost = cost.map(|cost| situation.cost_of_all(cost));
    let left = |group: &[Id]| group.len() as u64 * u64::from(lexicon.total_weight(group));
    Suggestion {
        word: lexicon.word(guess),
        chance: share(split.won.into()),
        expected_left: share(split.groups().map(left).sum()),
        mean_guesses: cost.map(|cost| share(cost.guesses())),
        lost_share: cost.filter(|_| situation.heeds_limit).map(|cost| share(cost.lost())),
    }
}
