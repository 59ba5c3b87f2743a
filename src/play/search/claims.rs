//! Turns a finished proof into the claims of a certificate. `docs/certificates.md` has the rules.
//!
//! The search has many bounds, and the checker has few. So this walks down from the first words
//! again, and rules out each guess by the cheapest means that the checker knows: its floors, then
//! counts, then further claims. The search only advises which counts and claims are true.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::breadth::Breadth;
use super::candidates::{Candidate, Decision};
use super::cost::Cost;
use super::lexicon::Id;
use super::saving_cache::{SavingCache, SubsetKey};
use super::shared::{Position, Search};
use super::solver::Solver;
use super::split::Split;
use super::two_ply::TwoPlyBound;
use crate::Control;
use crate::parallel::lock;
use crate::search::{OrderBy, Stage, in_order};

/// A group that a guess leaves of a claim's answers.
#[derive(Clone, Copy)]
pub struct GroupName {
    pub guess: Id,
    /// From 0, the largest group first, and of equals the one with the earlier first answer.
    pub rank: u32,
}

/// No guess saves more than this on those answers of a group that weigh so much or more.
pub struct Count {
    pub group: GroupName,
    pub least_weight: u32,
    pub saving: u8,
}

/// Some answers cost at least the bound, whichever guess is played.
pub struct Claim {
    /// The place of the claim that it is a group of. The first claim, on all answers, has none.
    pub parent: Option<(usize, GroupName)>,
    pub bound: Cost,
    /// The counts that it is the first to need.
    pub counts: Vec<Count>,
}

/// The claims that show that none of the first words costs less than the bound. None after a stop.
///
/// # Panics
///
/// If one does cost less.
pub fn claims(
    search: &Search,
    root: Decision,
    first_words: &[Id],
    bound: Cost,
    progress: &Control,
) -> Option<Vec<Claim>> {
    let (counted, next) = (search.savings().empty_twin(), Mutex::default());
    let mut walk = Walk { search, root, counted, next };
    // The levels after the second take hardly any time.
    let [first, second] = progress.split([1.0, 8.0]);
    let counts = walk.first_words(first_words, bound, &first);
    let mut claims = vec![Claim { parent: None, bound, counts }];
    for played in 1.. {
        let mut goals = Vec::from_iter(walk.next.get_mut().ok()?.drain());
        if goals.is_empty() || search.control.is_stopped() {
            break;
        }
        // Large sets first: their counts serve many smaller ones.
        goals.order_by(|(answers, _)| (Reverse(answers.len()), answers.clone()));
        let progress = if played == 1 { second.clone() } else { second.silent() };
        let counts = walk.level(&goals, claims.len(), root.left.saturating_sub(played), &progress);
        let claim = |((_, claim), counts)| Claim { counts, ..claim };
        claims.extend(goals.into_iter().zip(counts).map(claim));
    }
    (!search.control.is_stopped()).then_some(claims)
}

struct Walk<'a> {
    search: &'a Search<'a>,
    root: Decision<'a>,
    /// The counts that the certificate has. One that is lost from here is only written twice.
    counted: SavingCache,
    /// The claims that the next level has to argue: a name for each set, and its highest bound.
    next: Mutex<HashMap<Vec<Id>, Claim>>,
}

/// One claim while it is argued.
struct Argument<'a> {
    place: usize,
    decision: Decision<'a>,
    bound: Cost,
    /// No guess saves more on its answers, and so on any part of them.
    most_saved: u8,
    counts: Vec<Count>,
}

/// A group of a guess, and what the checker will know that it costs.
struct Group<'a> {
    name: GroupName,
    answers: &'a [Id],
    floor: Cost,
}

impl Walk<'_> {
    fn first_words(&self, words: &[Id], bound: Cost, progress: &Control) -> Vec<Count> {
        let root = self.root;
        let sieve = TwoPlyBound::new(self.search, root);
        let most_saved = sieve.as_ref().map_or(u8::MAX, TwoPlyBound::best_saving);
        let state = || {
            let argument = Argument { place: 0, decision: root, bound, most_saved, counts: vec![] };
            (Solver::new(self.search), argument)
        };
        let argue = |(solver, argument): &mut (Solver, Argument), index: usize| {
            progress.report(Stage::Certifying, index, words.len());
            let split = solver.scanner.splitter.split(words[index], root.answers);
            self.rule_out(solver, argument, words[index], &split, true)
        };
        let worked = in_order(words.len()).until_stopped(progress).run(state, argue);
        worked.states.into_iter().flat_map(|(_, argument)| argument.counts).collect()
    }

    /// Argues the goals, whose claims are numbered from `first`, and returns the counts of each.
    fn level(
        &self,
        goals: &[(Vec<Id>, Claim)],
        first: usize,
        left: usize,
        progress: &Control,
    ) -> Vec<Vec<Count>> {
        let (done, all) = (AtomicUsize::new(0), goals.iter().map(|it| it.0.len()).sum());
        let argue = |solver: &mut Solver, index: usize| {
            let (ref answers, Claim { bound, .. }) = goals[index];
            let decision = Decision::new(self.search.lexicon, answers, self.root.pool, left);
            let (place, most_saved) = (first + index, u8::MAX);
            let mut argument = Argument { place, decision, bound, most_saved, counts: Vec::new() };
            self.argue(solver, &mut argument);
            progress.report(Stage::Certifying, done.fetch_add(answers.len(), Relaxed), all);
            Some(argument.counts)
        };
        in_order(goals.len()).until_stopped(progress).map(|| Solver::new(self.search), argue)
    }

    fn argue(&self, solver: &mut Solver, argument: &mut Argument) {
        let Argument { decision, bound, .. } = *argument;
        let mut open: Vec<Candidate> =
            solver.scanner.candidates(decision, Breadth::All, bound).list;
        let is_large = decision.answers.len() > self.search.thresholds.two_ply_smallest_group;
        let sieve = (is_large && !open.is_empty()).then(|| TwoPlyBound::new(self.search, decision));
        let sieve = sieve.flatten();
        argument.most_saved = sieve.as_ref().map_or(u8::MAX, TwoPlyBound::best_saving);
        let mut rules_out = |candidate: &Candidate, may_claim| {
            let split = solver.scanner.splitter.split(candidate.guess, decision.answers);
            self.search.control.is_stopped()
                || self.rule_out(solver, argument, candidate.guess, &split, may_claim)
        };
        if let Some(sieve) = sieve {
            open.retain(|candidate| !rules_out(candidate, false));
            // The search may have skipped these guesses, or forgotten their counts.
            sieve.raise(&mut open, bound, &|_, _| ());
        }
        open.iter().for_each(|candidate| _ = rules_out(candidate, true));
    }

    /// Adds what shows that the guess costs at least the bound. It fails only if that takes a
    /// claim which it may not make, and then adds nothing.
    fn rule_out(
        &self,
        solver: &mut Solver,
        argument: &mut Argument,
        guess: Id,
        split: &Split,
        may_claim: bool,
    ) -> bool {
        let Argument { decision: Decision { weight, left, .. }, bound, most_saved, .. } = *argument;
        let floor = |answers: &[Id], known: &mut dyn FnMut(SubsetKey) -> Option<u8>| {
            self.counted_floor(answers, left.saturating_sub(1), most_saved, known)
        };
        let mut total = Cost::of_turn(weight, split.won, left);
        let mut groups = Vec::new();
        for answers in split.groups() {
            let floor = floor(answers, &mut |_| None);
            total = total + floor;
            if answers.len() > 2 {
                groups.push(Group { name: GroupName { guess, rank: 0 }, answers, floor });
            }
        }
        groups.order_by(|group| Reverse(group.answers.len()));
        // First what the certificate has already.
        for (group, rank) in groups.iter_mut().zip(0..) {
            if total >= bound {
                return true;
            }
            group.name.rank = rank;
            let counted = floor(group.answers, &mut |subset| self.counted.get(subset));
            let own = self.own_floor(solver, group.answers, left.saturating_sub(1), counted);
            group.raise(own, &mut total);
        }
        // Then new counts, as few as will do.
        let savings = self.search.savings();
        let mut useful = Vec::new();
        for (place, group) in groups.iter_mut().enumerate() {
            if total >= bound || group.answers.len() < self.search.thresholds.two_ply_smallest_group
            {
                break;
            }
            let mut found = Vec::new();
            let mut known = |subset| {
                let new = || savings.get(subset).inspect(|&saving| found.push((subset, saving)));
                self.counted.get(subset).or_else(new)
            };
            if group.raise(floor(group.answers, &mut known), &mut total) {
                useful.extend(found.into_iter().map(|count| (place, count)));
            }
        }
        if total < bound {
            if !may_claim {
                return false;
            }
            let claimed = self.claim(solver, argument, guess, &mut groups, total);
            useful.retain(|(place, _)| !claimed.contains(place));
        }
        for (place, (subset, saving)) in useful {
            let Group { name, answers, .. } = groups[place];
            let least_weight = self.search.lexicon.weight(answers[subset.size() - 1]);
            argument.counts.push(Count { group: name, least_weight, saving });
            self.counted.put(subset, saving);
        }
        true
    }

    /// Makes up the rest by claims on the groups, and returns the places of those groups.
    fn claim(
        &self,
        solver: &mut Solver,
        argument: &Argument,
        guess: Id,
        groups: &mut [Group],
        mut total: Cost,
    ) -> Vec<usize> {
        let Argument { decision: decision @ Decision { pool, left, .. }, bound, .. } = *argument;
        let mut claimed = Vec::new();
        {
            let next = lock(&self.next);
            for (place, group) in groups.iter_mut().enumerate() {
                if next.get(group.answers).is_some_and(|it| group.raise(it.bound, &mut total)) {
                    claimed.push(place);
                }
            }
        }
        let position =
            |answers| Position { answers, pool, last: None, left: left.saturating_sub(1) };
        let mut proved = Vec::from_iter(groups.iter().map(|group| group.floor));
        let mut reach = total;
        // What the search remembers mostly does. Else it searches the guess, and at last each group.
        for attempt in 0..3 {
            if attempt == 1 && reach < bound {
                solver.solve_with(decision, guess, bound);
            }
            for (group, proved) in groups.iter().zip(&mut proved).rev() {
                if total >= bound || (attempt == 2 && reach >= bound) {
                    break;
                }
                let limit = if attempt == 2 { *proved + (bound - reach) } else { Cost::default() };
                let cost = solver.solve(position(group.answers), limit).cost.plain().max(*proved);
                reach = reach + (cost - std::mem::replace(proved, cost));
            }
            if reach >= bound || solver.is_stopped() {
                break;
            }
        }
        assert!(reach >= bound || solver.is_stopped(), "the proof's bound is false");
        let mut order = Vec::from_iter(0..groups.len());
        order.order_by(|&place| {
            (!claimed.contains(&place), Reverse(proved[place] - groups[place].floor))
        });
        let mut next = lock(&self.next);
        for place in order {
            let group = &mut groups[place];
            if total < bound
                && group.raise(proved[place].min(group.floor + (bound - total)).plain(), &mut total)
            {
                let parent = Some((argument.place, group.name));
                let demand = Claim { parent, bound: group.floor, counts: Vec::new() };
                let known = next.entry(group.answers.to_vec()).or_insert(demand);
                known.bound = known.bound.max(group.floor);
                claimed.push(place);
            }
        }
        claimed
    }

    /// The checker's floor by counts. `known` gives the count of a layer, if it has one.
    fn counted_floor(
        &self,
        answers: &[Id],
        left: usize,
        most_saved: u8,
        known: &mut dyn FnMut(SubsetKey) -> Option<u8>,
    ) -> Cost {
        let (lexicon, smallest) =
            (self.search.lexicon, self.search.thresholds.two_ply_smallest_group);
        let mut floor =
            Cost::at_least(lexicon.total_weight(answers), 0, lexicon.weight(answers[0]), left);
        if answers.len() < smallest {
            return floor;
        }
        let (mut subset, mut repeats) = (SubsetKey::default(), 0);
        for (size, &answer) in (1..).zip(answers) {
            subset = subset + SubsetKey::single(answer);
            let lighter = answers.get(size).map_or(0, |&next| lexicon.weight(next));
            let thickness = u64::from(lexicon.weight(answer) - lighter);
            if thickness > 0 {
                let mut saving = size + 1 - repeats;
                if most_saved < u8::MAX {
                    saving = saving.min(most_saved.into());
                }
                if size >= smallest
                    && let Some(count) = known(subset)
                {
                    saving = saving.min(count.into());
                }
                repeats = repeats.max(size.saturating_sub(saving));
                let lost = if left == 2 { repeats as u64 } else { 0 };
                floor = floor + Cost::new(thickness * lost, thickness * (size + 1 - saving) as u64);
            }
        }
        floor
    }

    /// The checker's floor by the answers' own words, where that is above `floor`.
    fn own_floor(&self, solver: &mut Solver, answers: &[Id], left: usize, floor: Cost) -> Cost {
        let (lexicon, splitter) = (self.search.lexicon, &mut solver.scanner.splitter);
        let weight = lexicon.total_weight(answers);
        let mut least = Cost::at_least(weight, 0, 0, left);
        for &guess in answers {
            let won = lexicon.weight(guess);
            if least <= floor {
                break;
            }
            let repeats = splitter.label(guess, answers, won).min(won);
            least = least.min(Cost::at_least(weight, repeats, won, left));
        }
        least.max(floor)
    }
}

impl Group<'_> {
    /// Whether this floor is higher than the one before.
    fn raise(&mut self, floor: Cost, total: &mut Cost) -> bool {
        let is_higher = floor > self.floor;
        if is_higher {
            *total = *total + (floor - std::mem::replace(&mut self.floor, floor));
        }
        is_higher
    }
}
