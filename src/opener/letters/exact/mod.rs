//! The proved best openings of three to five words, by branch and bound. See `docs/proof.md`.

mod branch;
mod cover;
mod finds;
mod fruitless;
mod node;
mod novelty;
mod relax;
#[cfg(test)]
mod tests;
mod tree;

use super::Task;
use super::greedy::greedy;
use crate::Control;
use crate::search::Found;
use cover::Cover;
use finds::Finds;
#[cfg(test)]
pub(super) use finds::TIES_COMPARED;
use node::Node;
use tree::Tree;

/// The greedy openings that stand on the board when the search starts.
const SEEDS: usize = 20;

pub fn exact(task: &Task, control: &Control) -> Found {
    let length = task.weights.greens.len();
    // A word's features sit in an array of fixed width, so that the loops over them unroll.
    match length * (usize::from(task.parts.letters) + usize::from(task.parts.greens)) {
        0..=5 => search::<5>(task, control),
        6 => search::<6>(task, control),
        7..=10 => search::<10>(task, control),
        11..=14 => search::<14>(task, control),
        _ => search::<24>(task, control),
    }
}

/// Searches for openings near the bound first, where few words qualify, and aims lower and lower
/// until the board is full of openings that reach the aim.
fn search<const WIDTH: usize>(task: &Task, control: &Control) -> Found {
    let (cover, items) = Cover::new::<WIDTH>(task);
    let mut finds = Finds::new(task, &cover);
    let seeds = greedy(&Task { top: task.top.min(SEEDS), ..task.clone() }, SEEDS, control).entries;
    finds.seed(seeds);
    let mut root = Node::root(&cover, items, task.words);
    let mut ceiling = cover.unscaled(root.settle(control));
    let mut step = ceiling / 50_000 + 1;
    let mut last_work = 0;
    loop {
        let aim = (ceiling - step).max(0);
        let Some(work) = Tree::search(&root, aim..=ceiling, &mut finds, control) else {
            return finds.unproved(ceiling);
        };
        if finds.need() >= aim {
            return finds.proved();
        }
        // Each round should cost a few times the last, so that the rounds add up to little.
        if work <= 3 * last_work {
            step *= 2;
        } else if work > 10 * last_work && last_work > 0 {
            step = step / 2 + 1;
        }
        (ceiling, last_work) = (aim - 1, work);
    }
}
