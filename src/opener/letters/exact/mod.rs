//! The proved best openings of three to five words, by branch and bound. See `docs/proof.md`.

mod branch;
mod cover;
mod dominance;
mod incumbents;
mod lookahead;
mod meter;
mod missing_sets;
mod node;
mod subgradient;
#[cfg(test)]
mod tests;
mod tree;

use super::Task;
use crate::search::{Control, Found, Scored};
pub use cover::Cover;
use incumbents::Incumbents;
#[cfg(test)]
pub(super) use incumbents::TIES_COMPARED;
use meter::Meter;
use node::Node;
use tree::{Round, Tree};

/// The greedy openings that stand on the board when the search starts.
pub const SEEDS: usize = 20;
/// The work after which a search looks ahead. Until then the tree is as quick alone.
pub const WORK_WITHOUT_LOOKAHEAD: u64 = 1 << 23;

/// Starts from the seeds, and gives just those if a stop has left it without a cover. It looks
/// ahead once it has done `patience` work.
pub fn exact(
    task: &Task,
    cover: Option<&Cover>,
    seeds: Vec<Scored>,
    patience: u64,
    control: &Control,
) -> Found {
    let meter = Meter::new(control, task.grain);
    let incumbents = Incumbents::new(task, seeds, &meter);
    let Some(cover) = cover.filter(|_| !control.is_stopped()) else {
        return incumbents.into_found(Some(task.weights.most_by(task.words) as i32));
    };
    // A word's features sit in an array of fixed width, so that the loops over them unroll.
    let search = match cover.width {
        0..=5 => search::<5>,
        6 => search::<6>,
        7..=10 => search::<10>,
        11..=14 => search::<14>,
        15..=16 => search::<16>,
        _ => search::<{ cover::MOST_FEATURES }>,
    };
    search(cover, task.words, incumbents, patience, &meter)
}

/// Searches for openings near the bound first, where few words qualify, and aims lower and lower
/// until the board is full of openings that reach the aim.
fn search<const WIDTH: usize>(
    cover: &Cover,
    words: usize,
    mut incumbents: Incumbents,
    mut patience: u64,
    meter: &Meter,
) -> Found {
    let mut root = Node::root(cover, cover.items::<WIDTH>(), words);
    let first_ceiling = cover.unscaled(subgradient::optimise(&mut root, meter));
    let (mut ceiling, mut step, mut last_work) = (first_ceiling, first_ceiling / 50_000 + 1, 0);
    loop {
        let aim = (ceiling - step).max(0);
        let round = Round { aim, ceiling, first_ceiling, patience };
        let Some(work) = Tree::search(&root, round, &mut incumbents, meter) else {
            return incumbents.into_found(Some(ceiling));
        };
        if incumbents.need() >= aim {
            return incumbents.into_found(None);
        }
        // Each round should cost a few times the last, so that the rounds add up to little.
        if work <= 3 * last_work {
            step *= 2;
        } else if work > 10 * last_work && last_work > 0 {
            step = step / 2 + 1;
        }
        (ceiling, last_work, patience) = (aim - 1, work, patience.saturating_sub(work));
    }
}
