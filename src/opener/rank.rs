//! From a query to the search that answers it.

use super::by_colours::by_colours;
use super::by_letters::{ByLetters, are_alike, goal};
use super::field::Field;
use super::metric::Family;
use super::{Query, RankError, Ranking};
use crate::feedback::ColourMetric;
use crate::parallel;
use crate::search::{Control, OrderBy, in_order};
use crate::words::Puzzle;

/// Finds the best openings among the puzzle's choices, with each answer counted as many times as it
/// weighs. The result does not depend on the threads or the SIMD level.
///
/// The words and clues of the query have to come from this puzzle.
pub fn rank(puzzle: &Puzzle, query: &Query, control: &Control) -> Result<Ranking, RankError> {
    Ok(rank_each(puzzle, std::slice::from_ref(query), control)?.remove(0))
}

/// Gives what [`rank`] gives for each query. Work that they have in common is done once, and
/// progress is that of all together.
pub fn rank_each(
    puzzle: &Puzzle,
    queries: &[Query],
    control: &Control,
) -> Result<Vec<Ranking>, RankError> {
    let fields: Vec<Field> =
        queries.iter().map(|query| query.field(puzzle)).collect::<Result<_, _>>()?;
    let (groups, group_of) = group_alike(queries);
    let effort = |query: &Query| match query.metric.family() {
        Family::Letters(_) => goal(query).effort(),
        Family::Colours(_) => [0.0, 1.0],
    };
    let shared = groups
        .iter()
        .map(|group| group.iter().map(|&it| effort(&queries[it])[0]).fold(0.0, f64::max));
    let efforts: Vec<f64> = shared.chain(queries.iter().map(|query| effort(query)[1])).collect();
    let mut controls = control.for_search().split_into(&efforts);
    let own_controls = controls.split_off(groups.len());

    let prepare = |group: &[usize], [control]: [Control; 1]| match queries[group[0]].metric.family()
    {
        Family::Colours(metric) => Searcher::Colours(metric),
        Family::Letters(parts) => {
            let alike: Vec<&Query> = group.iter().map(|&index| &queries[index]).collect();
            Searcher::Letters(Box::new(ByLetters::new(&fields[group[0]], &alike, parts, &control)))
        }
    };
    // A part that is split off is dropped, and so counts as done, when its work ends.
    let searchers =
        parallel::map(groups.len(), |it| prepare(&groups[it], controls[it].split([1.0])));

    // Short openings go first, so that a time limit leaves the most of them proved.
    let mut order: Vec<usize> = (0..queries.len()).collect();
    order.order_by(|&index| fields[index].free);
    let search = |(): &mut (), job: usize| {
        let index = order[job];
        let [control] = own_controls[index].split([1.0]);
        let ranking = match &searchers[group_of[index]] {
            Searcher::Letters(by_letters) => by_letters.rank(&queries[index], &control),
            Searcher::Colours(metric) => {
                by_colours(&fields[index], &queries[index], *metric, &control)
            }
        };
        Some((index, ranking))
    };
    let mut rankings = in_order(order.len()).map(|| (), search);
    rankings.order_by(|&(index, _)| index);
    Ok(rankings.into_iter().map(|(_, ranking)| ranking).collect())
}

/// What answers a group of queries.
enum Searcher<'a> {
    Letters(Box<ByLetters<'a>>),
    Colours(ColourMetric),
}

/// The indices of the queries in each group, and the group of each query.
fn group_alike(queries: &[Query]) -> (Vec<Vec<usize>>, Vec<usize>) {
    let (mut groups, mut group_of): (Vec<Vec<usize>>, _) = (Vec::new(), Vec::new());
    for (index, query) in queries.iter().enumerate() {
        let known = groups.iter().position(|group| are_alike(&queries[group[0]], query));
        let group = known.unwrap_or(groups.len());
        groups.resize_with(groups.len().max(group + 1), Vec::new);
        groups[group].push(index);
        group_of.push(group);
    }
    (groups, group_of)
}
