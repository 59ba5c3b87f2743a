//! The chance of every word of a language to be the answer of a real game.

use super::request::find_all;
use crate::commands::Result;
use crate::dictionary::Everyday;
use crate::words::{Puzzle, Word, WordList};

/// What a word weighs in each tier. docs/built-in-lists.md has the counts that they follow.
struct TierWeights {
    /// The likely words: everyday, familiar and known.
    likely: [u32; 3],
    base_form: u32,
    common: u32,
    other: u32,
    vulgar: u32,
}

const POLISH: TierWeights =
    TierWeights { likely: [1000, 700, 360], base_form: 45, common: 12, other: 2, vulgar: 1 };
const ENGLISH: TierWeights =
    TierWeights { likely: [700, 630, 380], base_form: 180, common: 12, other: 8, vulgar: 7 };

/// A puzzle in which every word may be the answer, and weighs as its first tier does.
///
/// `listed` is the game of the everyday lists. The last resorts are the vulgar words.
pub(super) fn prior(
    listed: &Puzzle,
    large: &WordList,
    everyday: &Everyday,
    ruled_out: Option<&WordList>,
) -> Result<Puzzle> {
    let tiers = if everyday.likely.is_english() { ENGLISH } else { POLISH };
    let puzzle = Puzzle::new(large.clone());
    let found = |list: &WordList| find_all(list, &puzzle).0;
    let common = found(&WordList::new(listed.alphabet().clone(), listed.choices().to_vec())?);
    let base_forms = Vec::from_iter(everyday.base_forms().filter_map(|it| puzzle.find_word(it)));
    let vulgar = Vec::from_iter(everyday.vulgar().filter_map(|it| puzzle.find_word(it)));

    let mut weights = vec![tiers.other; puzzle.answers().len()];
    let mut weigh = |word: &Word, weight: u32| {
        if let Ok(place) = puzzle.answers().binary_search(word) {
            weights[place] = weight;
        }
    };
    // A later tier overrules the earlier ones.
    for (words, weight) in
        [(&common, tiers.common), (&base_forms, tiers.base_form), (&vulgar, tiers.vulgar)]
    {
        words.iter().for_each(|word| weigh(word, weight));
    }
    for (word, familiarity) in everyday.likely_words() {
        let weight = tiers.likely[familiarity as usize];
        puzzle.find_word(word).iter().for_each(|word| weigh(word, weight));
    }
    ruled_out.map(found).iter().flatten().for_each(|word| weigh(word, 0));

    let puzzle = puzzle.with_listed_weights(weights)?.with_choices(&common)?;
    Ok(puzzle.with_last_resorts(&vulgar).estimated_from(listed.clone()))
}
