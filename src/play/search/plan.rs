//! What a search finds: costs, and the guesses that reach them.

use std::sync::Arc;

use super::cost::Cost;
use super::lexicon::Id;
use super::split::Splitter;

/// The answers that are tried as the guess where a stopped search left no plan.
const UNSEARCHED_TRIES: usize = 16;

/// How to play from a position.
#[derive(Clone, Default)]
pub enum Plan {
    /// Play the answer that splits best among a few, and go on like that.
    #[default]
    Unsearched,
    /// Play this word. It leaves no group of more than two, and those play themselves.
    Last(Id),
    Step(Arc<Step>),
}

pub struct Step {
    pub guess: Id,
    /// For each group of more than two answers, in the order of the split.
    pub next: Vec<Plan>,
}

/// The cost of a position with its plan, or without one a cost that the position is not below.
#[derive(Clone)]
pub struct Valuation {
    pub cost: Cost,
    pub plan: Option<Plan>,
}

impl Valuation {
    pub fn at_least(cost: Cost) -> Self {
        Valuation { cost, plan: None }
    }

    /// The same, knowing that the position costs at least `floor`.
    pub fn or_at_least(self, floor: Cost) -> Self {
        Valuation { cost: self.cost.max(floor), ..self }
    }

    pub fn is_exact(&self) -> bool {
        self.plan.is_some()
    }
}

/// How to play a position, what that costs, and whether it is the best way.
pub struct Solution {
    pub plan: Plan,
    pub cost: Cost,
    pub is_proved: bool,
}

impl Solution {
    /// Takes the plan of the value, if it has one that costs less.
    pub fn offer(&mut self, value: Valuation) {
        if let Some(plan) = value.plan.filter(|_| value.cost < self.cost) {
            (self.plan, self.cost) = (plan, value.cost);
        }
    }
}

/// How the games of a plan go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub cost: Cost,
    /// How many games are lost.
    pub failures: usize,
    pub longest_game: usize,
}

impl Plan {
    /// Plays every answer, with `left` guesses within the limit, or 0 past it.
    pub fn outcome(&self, answers: &[Id], left: usize, splitter: &mut Splitter) -> Outcome {
        let (lexicon, mut outcome) = (splitter.lexicon, Outcome::default());
        self.play(answers, splitter, |game| {
            let weight = u64::from(lexicon.weight(game[game.len() - 1]));
            let is_lost = (1..game.len()).contains(&left);
            let cost = Cost::new(u64::from(is_lost) * weight, game.len() as u64 * weight);
            outcome.cost = outcome.cost + cost;
            outcome.failures += usize::from(is_lost);
            outcome.longest_game = outcome.longest_game.max(game.len());
        });
        outcome
    }

    pub fn guess(&self, answers: &[Id], splitter: &mut Splitter) -> Id {
        match self {
            Plan::Last(guess) => *guess,
            Plan::Step(step) => step.guess,
            Plan::Unsearched => {
                let tries = answers.iter().step_by(answers.len().div_ceil(UNSEARCHED_TRIES));
                let repeats = |&&guess: &&Id| splitter.label(guess, answers, u32::MAX);
                *tries.min_by_key(repeats).unwrap_or(&answers[0])
            }
        }
    }

    /// Reports the game of each answer, as the guesses from this position on.
    pub fn play(&self, answers: &[Id], splitter: &mut Splitter, mut report: impl FnMut(&[Id])) {
        // No recursion: without a search behind it, a game may be very long.
        let mut open = vec![(self, answers.to_vec(), 0)];
        let mut guesses = Vec::new();
        while let Some((plan, answers, played)) = open.pop() {
            let guess = plan.guess(&answers, splitter);
            guesses.truncate(played);
            guesses.push(guess);
            let split = splitter.split(guess, &answers);
            if split.won > 0 {
                report(&guesses);
            }
            let mut next = if let Plan::Step(step) = plan { step.next.iter() } else { [].iter() };
            for group in split.groups() {
                let plan = if group.len() > 2 { next.next() } else { None };
                open.push((plan.unwrap_or(&Plan::Unsearched), group.to_vec(), played + 1));
            }
        }
    }
}
