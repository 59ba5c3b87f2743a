//! Choosing the column that holds the words.

use super::{Columns, MAX_TEXT_COLUMNS, Profile, names};
use crate::dictionary::{Column, ReadError};

impl Columns {
    /// The place of the column of words, or none where every cell is a word of the list.
    ///
    /// `spaced` says that only spaces stand between the cells, which is weak evidence of a table.
    pub fn of_words(
        &self,
        wanted: Option<&Column>,
        spaced: bool,
    ) -> Result<Option<usize>, ReadError> {
        let may_be_words =
            |place| !self.is(place, |it| it.holds_numbers() && it.lengths.is_empty());
        match wanted {
            Some(Column::All) => return Ok(None),
            Some(column) => {
                let missing = || ReadError::NoSuchColumn(column.clone(), self.offer(|_| true));
                let place = self.find(column).filter(|&at| may_be_words(at));
                return place.map(Some).ok_or_else(missing);
            }
            None => {}
        }
        for is_name in [names::is_surely_word, names::is_word] {
            let is_named = |at| self.has_name(at, is_name) && !self.is(at, Profile::holds_numbers);
            let has_words = |it: &Profile| it.is_filled_with_words() && !it.has_known_labels;
            let place = self.only(|at| is_named(at) && self.is(at, has_words))?;
            if let Some(place) = place.or(self.places(is_named).first().copied()) {
                return Ok(Some(place));
            }
        }
        if self.profiles.is_empty() { Ok(None) } else { self.infer_words(spaced) }
    }

    fn infer_words(&self, spaced: bool) -> Result<Option<usize>, ReadError> {
        let profiles = &self.profiles;
        let mut candidates = self.places(|at| self.is(at, Profile::holds_words));
        let all_words = profiles.iter().all(|column| column.is_empty() || column.holds_words());
        let is_too_short = profiles[0].rows < 2 + usize::from(all_words) && self.names.is_empty();
        if all_words && candidates.len() < 2 || is_too_short && candidates.len() > 1 {
            return Ok(None);
        }
        // A few values that repeat are labels, such as parts of speech.
        for must_be_known in [false, true] {
            let has_labels = |&place: &usize| {
                let Profile { distinct, filled, has_known_labels, .. } = profiles[place];
                has_known_labels && distinct < filled || !must_be_known && distinct * 2 <= filled
            };
            if !candidates.iter().all(has_labels) {
                candidates.retain(|place| !has_labels(place));
            }
        }
        let is_ragged = profiles.iter().any(|it| it.is_empty() && !it.lengths.is_empty());
        // The words of a game have one length, which their translations or remarks have not.
        let even =
            Vec::from_iter(candidates.iter().copied().filter(|&at| profiles[at].length.is_some()));
        let sharing = even.first().map_or(0, |&first| {
            let is_alike = |own: &&usize| Some(**own) == profiles[first].length;
            let lengths = candidates.iter().map(|&at| &profiles[at].lengths);
            lengths.filter(|all| all.iter().filter(is_alike).count() * 2 >= all.len()).count()
        });
        let most_columns = if is_ragged { 1 } else { MAX_TEXT_COLUMNS };
        let chosen = match (&candidates[..], &even[..]) {
            ([], _) => return Err(ReadError::NoWordColumn),
            _ if all_words && candidates.len() > most_columns => return Ok(None),
            (&[only], _) => only,
            (_, &[only]) if sharing == 1 => only,
            _ if all_words && (spaced || sharing == candidates.len()) => return Ok(None),
            _ => return self.only(|place| candidates.contains(&place)),
        };
        // Words of the same length are rivals, however few or repeated. But one value before the
        // words may be the first word of pairs, while after them it is a label.
        let length = profiles[chosen].length;
        let is_rival = |place, other: &Profile| {
            let is_label = other.has_known_labels || other.distinct == 1 && place > chosen;
            length.is_some() && other.length == length && other.is_filled_with_words() && !is_label
        };
        self.only(|place| place == chosen || self.is(place, |other| is_rival(place, other)))
    }

    /// The column that passes a test, unless several do.
    fn only(&self, test: impl Fn(usize) -> bool) -> Result<Option<usize>, ReadError> {
        match self.places(&test)[..] {
            [_, _, ..] => Err(ReadError::AmbiguousColumn(self.offer(test))),
            ref places => Ok(places.first().copied()),
        }
    }
}
