//! What the searches for openings of several sizes have in common, done once for all of them.

use super::Task;
use super::exact::{Cover, SEEDS, WORK_WITHOUT_LOOKAHEAD, exact};
use super::greedy::Greedy;
use super::lineup::Lineup;
use super::pairs::{Pruning, pairs};
use super::singles::singles;
use crate::coverage::Features;
use crate::parallel;
use crate::search::{Control, Found, OrderBy};

/// How to look for openings of more than one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Exact,
    /// Scores every pair.
    Exhaustive,
    /// Keeps so many openings at each size, or as many as are asked for if that is more.
    Greedy {
        beam: usize,
    },
}

/// A search: how many words it chooses, and how.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub words: usize,
    pub method: Method,
}

impl Goal {
    /// The beam of the greedy search that answers it, or gives it a start.
    fn beam(self, task: &Task) -> Option<usize> {
        match self.method {
            _ if self.words == 1 => None,
            Method::Greedy { beam } => Some(beam.max(task.top)),
            Method::Exact => (self.words > 2).then_some(SEEDS),
            Method::Exhaustive => None,
        }
    }

    fn needs_proof(self) -> bool {
        self.method == Method::Exact && self.words > 2
    }

    /// Rough shares of time, for progress: that of its groundwork, and that of the rest.
    pub fn effort(self) -> [f64; 2] {
        match self.method {
            _ if self.words == 1 => [0.01, 0.01],
            Method::Greedy { .. } => [1.0, 0.01],
            Method::Exact if self.words > 2 => [1.0, (self.words * self.words) as f64],
            Method::Exact | Method::Exhaustive => [0.01, 1.0],
        }
    }
}

pub struct Groundwork<'a> {
    task: Task<'a>,
    lineup: Option<Lineup>,
    /// One for each beam that a goal has.
    greedy: Vec<Greedy>,
    /// None if no goal needs it, or after a stop.
    cover: Option<Cover>,
}

impl<'a> Groundwork<'a> {
    /// The goals take the place of `task.words`.
    pub fn new(task: Task<'a>, goals: &[Goal], control: &Control) -> Self {
        let search_greedily = || {
            let lineup = goals.iter().any(|goal| goal.words > 1).then(|| Lineup::new(&task))?;
            let mut beams: Vec<(usize, usize)> =
                goals.iter().filter_map(|goal| Some((goal.beam(&task)?, goal.words))).collect();
            beams.order_by(|&beam| std::cmp::Reverse(beam));
            beams.dedup_by_key(|&mut (beam, _)| beam);
            let controls = control.split_into(&Vec::from_iter(beams.iter().map(|it| it.0 as f64)));
            let search = |((beam, words), control)| {
                Greedy::new(&Task { words, ..task.clone() }, &lineup, beam, &control)
            };
            Some((beams.into_iter().zip(controls).map(search).collect(), lineup))
        };
        let cover = || {
            let is_needed = goals.iter().any(|goal| goal.needs_proof()) && !control.is_stopped();
            is_needed.then(|| Cover::new(&task))
        };
        let (searched, cover) = parallel::join(search_greedily, cover);
        let (greedy, lineup) = searched.unzip();
        Groundwork { task, lineup, greedy: greedy.unwrap_or_default(), cover }
    }

    /// Takes one of the goals that the groundwork was laid for.
    pub fn search(&self, goal: Goal, control: &Control) -> Found {
        let task = Task { words: goal.words, ..self.task.clone() };
        let Some(lineup) = self.lineup.as_ref().filter(|_| goal.words > 1) else {
            return singles(&task);
        };
        let greedy = self.greedy.iter().find(|greedy| Some(greedy.beam) == goal.beam(&task));
        // A greedy search with no given word has begun with the best pairs.
        let has_pairs =
            |greedy: &&Greedy| task.given == Features::default() && greedy.beam >= task.top;
        match (goal.method, greedy) {
            (Method::Exhaustive, _) => pairs(&task, lineup, Pruning::Off, task.top, control),
            (Method::Exact, Some(greedy)) => {
                let seeds = greedy.best(goal.words, task.top).entries;
                exact(&task, self.cover.as_ref(), seeds, WORK_WITHOUT_LOOKAHEAD, control)
            }
            (Method::Greedy { .. }, Some(greedy)) => greedy.best(goal.words, task.top),
            (_, None) => match self.greedy.iter().find(has_pairs) {
                Some(greedy) => greedy.best(goal.words, task.top),
                None => pairs(&task, lineup, Pruning::On, task.top, control),
            },
        }
    }
}

/// One search on its own.
pub fn search(task: &Task, method: Method, control: &Control) -> Found {
    let goal = Goal { words: task.words, method };
    let [first, rest] = control.split(goal.effort());
    let groundwork = Groundwork::new(task.clone(), &[goal], &first);
    drop(first);
    groundwork.search(goal, &rest)
}
