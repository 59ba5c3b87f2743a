//! The best fixed openings of several words, by the guesses that their games take.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::num::NonZeroUsize;

use super::fixed::{Field, promising};
use super::search::Lexicon;
use super::shortlist::{LONGLIST_FACTOR, OpeningRanking, play_shortlist, promising_first_words};
use super::{Options, PlayError};
use crate::Control;
use crate::feedback::{Measures, Mode};
use crate::opener::{self, Metric, Query};
use crate::search::OrderBy;
use crate::words::{Puzzle, Word, first_repeat};

/// The openings that do best by these make the longlist. Neither alone foretells the guesses well.
const METRICS: [Metric; 2] = [Metric::Groups, Metric::Entropy];
/// The most openings that each of them is asked for.
const LONGEST_LONGLIST: usize = 100_000;
/// Floors need a table of all words and answers. A larger one would take too long.
const MOST_FIELD_ENTRIES: u64 = 160_000_000;

/// The most words of an opening that is ranked by guesses.
pub const MOST_OPENING_WORDS: usize = 3;

/// Which fixed openings to rank.
#[derive(Clone, Debug)]
pub struct OpeningQuery {
    words: NonZeroUsize,
    shortlist: NonZeroUsize,
    given: Vec<Word>,
    excluded: Vec<Word>,
}

impl OpeningQuery {
    /// Openings of so many words, of which a shortlist is searched with the effort of the options.
    pub fn new(words: NonZeroUsize, shortlist: NonZeroUsize) -> Self {
        OpeningQuery { words, shortlist, given: Vec::new(), excluded: Vec::new() }
    }

    /// Starts every opening with these words, which count among its words.
    #[must_use]
    pub fn with(self, words: &[Word]) -> Self {
        OpeningQuery { given: words.to_vec(), ..self }
    }

    /// Chooses none of these for an opening. They may be played later.
    #[must_use]
    pub fn excluding(self, words: &[Word]) -> Self {
        OpeningQuery { excluded: words.to_vec(), ..self }
    }

    /// How many openings each way of choosing is asked for.
    fn longlist(&self) -> usize {
        self.shortlist.get().saturating_mul(LONGLIST_FACTOR).min(LONGEST_LONGLIST)
    }
}

/// Evaluates a shortlist of fixed openings, and ranks them. Each set of words stands once.
///
/// The openings that split the answers best are played out greedily, and the best of those make
/// the shortlist.
pub fn rank_openings(
    puzzle: &Puzzle,
    query: &OpeningQuery,
    options: &Options,
    control: &Control,
) -> Result<OpeningRanking, PlayError> {
    let (words, given) = (query.words.get(), query.given.len());
    check_opening(puzzle, words, &query.given)?;
    if (words, given) == (1, 0) {
        let (lexicon, control) = (Lexicon::new(puzzle), control.for_search());
        let (choices, shortlist) = (lexicon.choices(&query.excluded), query.shortlist.get());
        let longlist = promising_first_words(&lexicon, choices, shortlist, options, &control)?;
        return play_shortlist(&lexicon, longlist, shortlist, options, &control);
    }
    let [by_groups, by_entropy, by_floors, playing] =
        control.for_search().split([1.0, 1.0, 2.0, 4.0]);
    let lexicon = &Lexicon::new(puzzle);
    let longlist = if given == words {
        vec![query.given.clone()]
    } else {
        let by_floors = lowest_floors(lexicon, query, *options, by_floors);
        longlist(lexicon, query, options.mode, by_floors, [by_groups, by_entropy])?
    };
    play_shortlist(lexicon, longlist, query.shortlist.get(), options, &playing)
}

/// Refuses openings of so many words that start with the given ones, if none can be ranked.
pub(super) fn check_opening(
    puzzle: &Puzzle,
    words: usize,
    given: &[Word],
) -> Result<(), PlayError> {
    if words > MOST_OPENING_WORDS || given.len() > words {
        return Err(PlayError::OpeningSize { words, given: given.len() });
    }
    first_repeat(given).map_or(Ok(()), |word| Err(PlayError::RepeatedWord(puzzle.spell(word))))
}

/// The chosen words of the openings that a proof would start from. Unlike the metrics, its floors
/// count weights and early wins as the games do.
fn lowest_floors(
    lexicon: &Lexicon,
    query: &OpeningQuery,
    options: Options,
    control: Control,
) -> Vec<Vec<Word>> {
    let choices = lexicon.choices(&[&query.excluded[..], &query.given].concat());
    let fits = !choices.is_empty() && Field::entries(lexicon) <= MOST_FIELD_ENTRIES;
    let field = fits.then(|| Field::new(lexicon, &query.given, &choices, options, &control));
    field.flatten().map_or(Vec::new(), |field| {
        let found = promising(&field, query.words.get() - query.given.len(), query.longlist());
        found.iter().map(|columns| field.in_cheapest_order(columns)).collect()
    })
}

/// The best by floors and by each metric in turn, with their words in the order of playing.
fn longlist(
    lexicon: &Lexicon,
    query: &OpeningQuery,
    mode: Mode,
    by_floors: Vec<Vec<Word>>,
    controls: [Control; METRICS.len()],
) -> Result<Vec<Vec<Word>>, PlayError> {
    let puzzle = lexicon.puzzle;
    let mut placed = Vec::from_iter(by_floors.into_iter().enumerate());
    for (metric, control) in METRICS.into_iter().zip(controls) {
        let by_colours = Query {
            top: query.longlist(),
            with: query.given.clone(),
            exclude: query.excluded.clone(),
            ..Query::new(metric, query.words.get())
        };
        // The query is sound, so it can only lack words to choose from.
        let ranking =
            opener::rank(puzzle, &by_colours, &control).or(Err(PlayError::NothingToRank))?;
        placed.extend(ranking.openings.into_iter().map(|opening| opening.words).enumerate());
    }
    placed.order_by(|(place, _)| *place);
    let (mut seen, mut groups) = (HashSet::new(), HashMap::new());
    let mut openings = Vec::new();
    for (_, words) in placed {
        let mut chosen: Vec<Word> =
            words.into_iter().filter(|it| !query.given.contains(it)).collect();
        // In normal mode the order only decides how early a word of the opening may win.
        chosen.order_by(|&word| {
            let count = || Measures::of(&[word], puzzle.answers()).groups;
            let groups =
                if mode == Mode::Normal { 0 } else { *groups.entry(word).or_insert_with(count) };
            (Reverse((groups, lexicon.weight_as_answer(word))), word)
        });
        if seen.insert(chosen.clone()) {
            openings.push([&query.given[..], &chosen].concat());
        }
    }
    if openings.is_empty() { Err(PlayError::NothingToRank) } else { Ok(openings) }
}
