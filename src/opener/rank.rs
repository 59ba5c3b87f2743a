//! From a query to the search that answers it.

use rayon::prelude::*;

use super::by_colours::by_colours;
use super::by_letters::by_letters;
use super::metric::Family;
use super::{Query, RankError, Ranking};
use crate::Control;
use crate::words::Puzzle;

/// Finds the best openings among the puzzle's choices, with each answer counted as many times as it
/// weighs. The result does not depend on the threads or the SIMD level.
///
/// The words and clues of the query have to come from this puzzle.
pub fn rank(puzzle: &Puzzle, query: &Query, control: &Control) -> Result<Ranking, RankError> {
    let field = query.field(puzzle)?;
    Ok(match query.metric.family() {
        Family::Letters(parts) => by_letters(&field, query, parts, control),
        Family::Colours(metric) => by_colours(&field, query, metric, control),
    })
}

/// Gives what [`rank`] gives for each query.
pub fn rank_each(
    puzzle: &Puzzle,
    queries: &[Query],
    control: &Control,
) -> Result<Vec<Ranking>, RankError> {
    queries.par_iter().with_max_len(1).map(|query| rank(puzzle, query, control)).collect()
}
