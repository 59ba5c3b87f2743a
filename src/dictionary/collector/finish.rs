//! From the words as they came to a list.

use super::{Collector, NumberCell, Tally};
use crate::dictionary::{ReadError, Reason};
use crate::words::{WordError, WordList};

pub struct Collected {
    pub list: WordList,
    /// In the order of the file, each with its word of the list.
    pub numbers: Vec<NumberCell>,
    pub tally: Tally,
}

impl Collector<'_> {
    pub fn finish(self) -> Result<Collected, ReadError> {
        let Collector { filter, tiles, mut words, mut numbers, mut tally, .. } = self;
        if tally.kept == 0 {
            return Err(tally.why_empty(filter.length));
        }
        let (mut alphabet, letters) = tiles.to_alphabet(&filter.rule)?;
        if self.too_many_words {
            return Err(WordError::TooManyWords.into());
        }
        if filter.rule.folds() {
            // Backwards, so that the first of the spellings that fold alike is the one that stays.
            for &word in words.iter().rev() {
                alphabet.set_spelling(word.renumbered(&letters), tiles.spell(word));
            }
        }
        for word in words.iter_mut().chain(numbers.iter_mut().map(|number| &mut number.word)) {
            *word = word.renumbered(&letters);
        }
        // This sort takes advantage of the long runs in a list that is sorted by other rules.
        words.sort();
        let duplicates = &mut tally.skipped[Reason::Duplicate as usize];
        if let Some(pair) = words.windows(2).find(|pair| pair[0] == pair[1]) {
            duplicates.example = alphabet.spell(pair[0]);
        }
        let list = WordList::new(alphabet, words)?;
        duplicates.count = tally.kept - list.words().len();
        Ok(Collected { list, numbers, tally })
    }
}
