//! Every search against a plain colouring loop, on seeded random lists.

mod searches;
mod stops;

use std::collections::BTreeSet;

use super::*;
use crate::feedback::{Logs, Pattern, Summary};
use crate::kernel::colours::WeightedCount;
use crate::search::{Found, Members, Scored};
use crate::testing::{Random, on_threads};
use crate::words::Puzzle;
use crate::{Control, Simd};

const METRICS: [ColourMetric; 4] =
    [ColourMetric::Entropy, ColourMetric::Remaining, ColourMetric::Worst, ColourMetric::Groups];

/// Scores openings by the definition.
struct Plain {
    /// For each guess, its colours on each answer, as a number of 20 bits.
    rows: Vec<Vec<u128>>,
    given: Vec<Vec<u128>>,
    weights: Vec<u32>,
    logs: Logs,
}

impl Plain {
    fn new(task: &Task) -> Self {
        let code =
            |pattern: Pattern| pattern.colours().fold(0, |code, colour| 3 * code + colour as u128);
        let row = |&word: &Word| task.answers.iter().map(|&a| code(Pattern::of(word, a))).collect();
        let weights = task.weights.map_or(vec![1; task.answers.len()], <[u32]>::to_vec);
        Plain {
            rows: task.guesses.iter().map(row).collect(),
            given: task.given.iter().map(row).collect(),
            logs: Logs::new(weights.len(), weights.iter().sum::<u32>() as usize),
            weights,
        }
    }

    fn summary(&self, members: Members) -> Summary {
        let mut keys = Vec::from_iter(self.weights.iter().map(|&weight| (0u128, weight)));
        for row in self.given.iter().chain(members.iter().map(|&i| &self.rows[i as usize])) {
            for ((key, _), code) in keys.iter_mut().zip(row) {
                *key = *key << 20 | code;
            }
        }
        keys.sort_unstable();
        let mass = |group: &[(u128, u32)]| {
            WeightedCount::new(group.len() as u32, group.iter().map(|it| it.1).sum())
        };
        Summary::of(keys.chunk_by(|a, b| a.0 == b.0).map(mass), &self.logs)
    }

    fn entry(&self, metric: ColourMetric, members: Members) -> Scored {
        Scored { merit: metric.merit(self.summary(members)), members }
    }

    fn singles(&self, metric: ColourMetric) -> Vec<Scored> {
        let guesses = 0..self.rows.len() as u32;
        sorted(guesses.map(|guess| self.entry(metric, Members::default().and(guess))))
    }

    /// The ranking of all pairs under each metric.
    fn pairs(&self) -> [(ColourMetric, Vec<Scored>); 4] {
        let pairs = (0..self.rows.len() as u32).flat_map(|b| (0..b).map(move |a| [a, b]));
        let pairs: Vec<_> = pairs.map(Members::from_iter).map(|m| (m, self.summary(m))).collect();
        METRICS.map(|metric| {
            let entry = |&(members, summary)| Scored { merit: metric.merit(summary), members };
            (metric, sorted(pairs.iter().map(entry)))
        })
    }
}

fn sorted(entries: impl Iterator<Item = Scored>) -> Vec<Scored> {
    BTreeSet::from_iter(entries).into_iter().collect()
}

fn first(entries: &[Scored], count: usize) -> &[Scored] {
    &entries[..count.min(entries.len())]
}

fn task(puzzle: &Puzzle, words: usize) -> Task<'_> {
    let (guesses, answers) = (puzzle.guesses(), puzzle.answers());
    Task {
        guesses,
        answers,
        weights: puzzle.weights(),
        given: &[],
        words,
        metric: ColourMetric::Entropy,
        top: 5,
        beam: 3,
    }
}

/// Its answers weigh all 1, or by a few levels, or by Zipf's law up to nearly the greatest total.
fn random_puzzle(random: &mut Random, size: usize, length: usize, letters: usize) -> Puzzle {
    let (puzzle, kind) = (random.puzzle(size, length, letters), random.within(0..=3));
    let mut ranks: Vec<u32> = (1..=puzzle.answers().len() as u32).collect();
    let weigh = |_| match kind {
        0 | 1 => 1,
        2 => random.pick(&[1, 3, 10]),
        _ => 200_000 / ranks.swap_remove(random.within(0..=ranks.len() - 1)),
    };
    puzzle.with_weights(weigh).unwrap()
}

/// Runs a search as `rank` does.
fn run<T>(search: impl Fn(&Lists, &Control) -> T, task: &Task, control: &Control) -> T {
    search(&Lists::new(task, control), &control.for_search())
}

fn unseeded(lists: &Lists, control: &Control) -> Found {
    quick(lists, &[], control)
}

/// Calls the check with tasks of many shapes: some with a given word, some with answers enough for
/// heavy cells, some whose letters repeat up to the whole word.
fn for_random_tasks(seed: u64, count: usize, mut check: impl FnMut(Task, &Control)) {
    let mut random = Random::new(seed);
    for _ in 0..count {
        let length = random.pick(&[2, 3, 4, 5, 5, 5, 6, 8, 12]);
        let (size, letters) = (random.pick(&[12, 60, 300, 1500]), random.pick(&[2, 3, 8, 26, 64]));
        let puzzle = random_puzzle(&mut random, size, length, letters);
        let guesses = BTreeSet::from_iter((0..30).map(|_| random.pick(puzzle.guesses())));
        let guesses = Vec::from_iter(guesses);
        let given = [random.pick(puzzle.guesses())];
        let task = Task {
            guesses: &guesses,
            given: &given[..random.pick(&[0, 0, 1])],
            words: random.within(2..=5).min(guesses.len()),
            metric: random.pick(&METRICS),
            top: random.pick(&[1, 2, 7, 1000]),
            ..task(&puzzle, 2)
        };
        if guesses.len() >= 2 {
            check(task, &Control::default().with_simd(random.pick(&Simd::available())));
        }
    }
}
