//! The rankings of the catalogue, and which of their rows its page lists.

use crate::commands::rank::{Ranked, RankedRow};
use crate::feedback::{Measures, Partitioner};
use crate::opener::{Metric, Search};
use crate::search::{Control, Stage, in_order};
use crate::words::Puzzle;

/// The openings of each ranking that the page lists.
pub(super) const LISTED: usize = 5;
/// The metric of the openings that the page recommends.
pub(super) const RECOMMENDED: Metric = Metric::Combined;
/// With up to this many answers, measuring the whole page is too brief for a stop to cut it short.
const FEW_ANSWERS: usize = 40_000;

/// The index of the greedy search for the same metric and size.
fn greedy_twin(entries: &[Ranked], entry: &Ranked) -> Option<usize> {
    let twin = (Search::Greedy, entry.metric, entry.words);
    entries.iter().position(|it| (it.search, it.metric, it.words) == twin)
}

pub(super) fn greedy_score(entries: &[Ranked], entry: &Ranked) -> Option<f64> {
    entries[greedy_twin(entries, entry)?].best()
}

/// For each metric and size, the index of the entry with the best opening.
pub(super) fn leading(entries: &[Ranked]) -> Vec<usize> {
    let best = |index: usize| entries[index].best();
    // An exact search that ran out of time may have found less than the greedy one.
    let better = |exact: usize| {
        let greedy = greedy_twin(entries, &entries[exact]);
        greedy.filter(|&it| best(it) > best(exact)).unwrap_or(exact)
    };
    let exact = (0..entries.len()).filter(|&index| entries[index].search != Search::Greedy);
    exact.map(better).filter(|&index| best(index).is_some()).collect()
}

/// Gives the listed rows and the spares their colour measures. A stop leaves some without.
pub(super) fn measure<'a>(
    puzzle: &Puzzle,
    entries: &mut [Ranked<'a>],
    spares: &mut [RankedRow<'a>],
    control: &Control,
) {
    let control = match puzzle.answers().len() {
        ..=FEW_ANSWERS => &control.unstoppable(),
        _ if control.is_stopped() => return,
        _ => control,
    };
    let leading = leading(entries);
    let shown = entries.iter_mut().enumerate().filter(|(index, _)| leading.contains(index));
    let listed = shown.flat_map(|(_, entry)| entry.openings.iter_mut().take(LISTED));
    // The recommended metric comes last in the catalogue, and first here.
    let mut rows: Vec<&mut RankedRow> = spares.iter_mut().chain(listed).collect();
    rows.reverse();

    let partitioner = Partitioner::new(puzzle.answers(), puzzle.weights(), control.simd());
    let measure = |(): &mut (), index: usize| {
        control.report(Stage::Measuring, index, rows.len());
        control.count_work(puzzle.answers().len());
        Some(Measures::new(partitioner.summary(&rows[index].opening()), &partitioner))
    };
    let measured = in_order(rows.len()).until_stopped(control).map(|| (), measure);
    for (row, measures) in rows.into_iter().zip(measured) {
        row.measures = Some(measures);
    }
}
