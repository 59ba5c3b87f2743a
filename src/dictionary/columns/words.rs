//! Choosing the column that holds the words.

use super::names;
use super::profile::Profile;
use super::sample::Columns;
use crate::dictionary::{Column, ReadError};

/// More columns than this, all of words, are words in rows and no table.
pub const MAX_TEXT_COLUMNS: usize = 3;

/// The place of the column of words, or none where every cell is a word of the list.
///
/// `spaced` says that only spaces stand between the cells, which is weak evidence of a table.
pub fn word_column(
    columns: &Columns,
    wanted: Option<&Column>,
    spaced: bool,
) -> Result<Option<usize>, ReadError> {
    match wanted {
        Some(Column::All) => Ok(None),
        Some(wanted) => columns.require(wanted).map(Some),
        None => match named_word_column(columns)? {
            None if !columns.profiles.is_empty() => infer(columns, spaced),
            place => Ok(place),
        },
    }
}

/// The column whose name says that it has the words.
fn named_word_column(columns: &Columns) -> Result<Option<usize>, ReadError> {
    for is_name in [names::is_surely_word, names::is_word] {
        let profile = |place: usize| columns.profiles.get(place);
        let mut places: Vec<usize> = (0..columns.names.len()).collect();
        places.retain(|&place| is_name(names::last_part(&columns.names[place])));
        places.retain(|&place| !profile(place).is_some_and(Profile::holds_numbers));
        let mut with_words = places.clone();
        with_words.retain(|&place| {
            profile(place).is_some_and(|it| it.is_filled_with_words() && !it.has_known_labels)
        });
        if with_words.len() > 1 {
            return Err(ReadError::ambiguous_column(columns.offer(with_words)));
        } else if let Some(&place) = with_words.first().or(places.first()) {
            return Ok(Some(place));
        }
    }
    Ok(None)
}

fn infer(columns: &Columns, spaced: bool) -> Result<Option<usize>, ReadError> {
    let profiles = &columns.profiles;
    let mut candidates: Vec<usize> = (0..profiles.len()).collect();
    candidates.retain(|&place| profiles[place].holds_words());
    let all_words = profiles.iter().all(|column| column.is_empty() || column.holds_words());
    let is_too_short = profiles[0].rows < if all_words { 3 } else { 2 } && columns.names.is_empty();
    if all_words && candidates.len() < 2 || is_too_short && candidates.len() > 1 {
        return Ok(None);
    }
    let has_known_labels = |column: &Profile| column.has_known_labels && column.repeats();
    for has_labels in [Profile::repeats, has_known_labels] {
        if !candidates.iter().all(|&place| has_labels(&profiles[place])) {
            candidates.retain(|&place| !has_labels(&profiles[place]));
        }
    }
    let is_ragged = profiles.iter().any(|column| column.is_empty() && column.has_a_word());
    if all_words && candidates.len() > if is_ragged { 1 } else { MAX_TEXT_COLUMNS } {
        return Ok(None);
    }
    // The words of a game have one length, which their translations or remarks have not.
    let sharing = |length| candidates.iter().filter(|&&p| profiles[p].is_mostly_of(length)).count();
    let even: Vec<usize> =
        candidates.iter().copied().filter(|&p| profiles[p].length.is_some()).collect();
    match (&candidates[..], &even[..]) {
        ([], _) => Err(ReadError::NoWordColumn),
        ([only], _) => unrivalled(columns, *only),
        (_, [only]) if sharing(profiles[*only].length) == 1 => unrivalled(columns, *only),
        _ if all_words && spaced => Ok(None),
        (_, [first, ..]) if all_words && sharing(profiles[*first].length) == candidates.len() => {
            Ok(None)
        }
        _ => Err(ReadError::ambiguous_column(columns.offer(candidates))),
    }
}

/// The column, unless another has words of the same length, however few or repeated.
fn unrivalled(columns: &Columns, chosen: usize) -> Result<Option<usize>, ReadError> {
    let length = columns.profiles[chosen].length;
    let is_rival = |place: usize| {
        let other = &columns.profiles[place];
        // One value before the words may be the first word of pairs; after them it is a label.
        let is_label = other.has_known_labels || other.distinct == 1 && place > chosen;
        length.is_some() && other.length == length && other.is_filled_with_words() && !is_label
    };
    let mut places: Vec<usize> = (0..columns.profiles.len()).collect();
    places.retain(|&place| place == chosen || is_rival(place));
    match places[..] {
        [_] => Ok(Some(chosen)),
        _ => Err(ReadError::ambiguous_column(columns.offer(places))),
    }
}
