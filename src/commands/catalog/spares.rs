//! Openings for when a game refuses a word of the recommended ones.

use super::entry::{RECOMMENDED, leading};
use crate::Control;
use crate::commands::rank::{Ranked, RankedRow};
use crate::dictionary::{BuiltIn, Everyday};
use crate::opener::{self, LetterCounts, Query, RankError, Search};
use crate::search::MAX_WORDS;
use crate::words::{Puzzle, Word};

/// A spare has to be good, not the best, and must add little to the catalogue's time.
const BEAM: usize = 3;

/// One opening of each size that has none of the recommended words. A short list has fewer, and a
/// stop none.
pub(super) fn spares<'a>(
    puzzle: &'a Puzzle,
    (entries, first_word): (&[Ranked], Option<Word>),
    (options, counts): (&Query, &LetterCounts),
    control: &Control,
) -> Result<Vec<RankedRow<'a>>, RankError> {
    let leaders = leading(entries).into_iter().map(|index| &entries[index]);
    // A proved first word takes the place of the best word by letters.
    let is_shown = |it: &Ranked| it.words > 1 || first_word.is_none();
    let recommended = leaders.filter(|it| it.metric == RECOMMENDED && is_shown(it));
    let mut exclude = Vec::from_iter(recommended.flat_map(|it| it.openings[0].opening()));
    exclude.extend(options.exclude.iter().copied().chain(first_word));
    // Unlike a proved leader, a spare is ours to pick, so it need not be an obscenity.
    let vulgar = [BuiltIn::Polish, BuiltIn::English]
        .map(Everyday::of)
        .into_iter()
        .flat_map(Everyday::vulgar);
    exclude.extend(vulgar.filter_map(|word| puzzle.find_word(word)));
    exclude.sort();
    exclude.dedup();
    let barred = exclude.iter().filter(|word| puzzle.choices().binary_search(word).is_ok());
    let sizes = 1..=MAX_WORDS.min(puzzle.choices().len() - barred.count());
    if sizes.is_empty() || control.is_stopped() {
        return Ok(Vec::new());
    }
    let query = |words| Query {
        top: 1,
        beam: BEAM,
        search: Search::Greedy,
        counting: options.counting,
        exclude: exclude.clone(),
        ..Query::new(RECOMMENDED, words)
    };
    let queries: Vec<Query> = sizes.map(query).collect();
    let rankings = opener::rank_each(puzzle, &queries, control)?;
    if control.is_stopped() {
        return Ok(Vec::new());
    }
    let rows = |(query, ranking)| Ranked::new(puzzle, counts, query, ranking).openings;
    Ok(queries.iter().zip(rankings).flat_map(rows).collect())
}
