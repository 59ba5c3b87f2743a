//! What a search finds: costs, and the guesses that reach them.

use std::sync::Arc;

use super::cost::Cost;
use super::lexicon::Id;
use super::split::Splitter;

/// The answers that are tried as the guess where a stopped search left no plan.
const HASTY_TRIES: usize = 16;

/// How to play from a position.
#[derive(Clone, Default)]
pub enum Plan {
    /// Play the answer that splits best among a few, and go on like that.
    #[default]
    Hasty,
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
pub struct Value {
    pub cost: Cost,
    pub plan: Option<Plan>,
}

impl Value {
    pub fn at_least(cost: Cost) -> Self {
        Value { cost, plan: None }
    }

    pub fn is_exact(&self) -> bool {
        self.plan.is_some()
    }
}

impl Plan {
    pub(super) fn guess(&self, answers: &[Id], splitter: &mut Splitter) -> Id {
        match self {
            Plan::Last(guess) => *guess,
            Plan::Step(step) => step.guess,
            Plan::Hasty => {
                let tries = answers.iter().step_by(answers.len().div_ceil(HASTY_TRIES));
                let repeats = |&&guess: &&Id| splitter.label(guess, answers, usize::MAX);
                *tries.min_by_key(repeats).unwrap_or(&answers[0])
            }
        }
    }

    /// Reports the game of each answer, as the guesses from this position on.
    pub(super) fn play(
        &self,
        answers: &[Id],
        splitter: &mut Splitter,
        mut report: impl FnMut(&[Id]),
    ) {
        // No recursion: without a search behind it, a game may be very long.
        let mut open = vec![(self, answers.to_vec(), 0)];
        let mut guesses = Vec::new();
        while let Some((plan, answers, played)) = open.pop() {
            let guess = plan.guess(&answers, splitter);
            guesses.truncate(played);
            guesses.push(guess);
            let split = splitter.split(guess, &answers);
            if split.is_member {
                report(&guesses);
            }
            let mut next = if let Plan::Step(step) = plan { step.next.iter() } else { [].iter() };
            for group in split.groups() {
                let plan = if group.len() > 2 { next.next() } else { None };
                open.push((plan.unwrap_or(&Plan::Hasty), group.to_vec(), played + 1));
            }
        }
    }
}
