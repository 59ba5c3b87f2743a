//! Which openings to prove the best.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;

use super::settings::checksum;
use super::{Journal, Shard};
use crate::feedback::Mode;
use crate::play::openings::check_opening;
use crate::play::{Options, PlayError};
use crate::words::{Puzzle, Word};

/// Which openings to prove the best.
#[derive(Clone, Debug)]
pub struct ProofQuery {
    pub(super) top: NonZeroUsize,
    pub(super) words: NonZeroUsize,
    pub(super) given: Vec<Word>,
    pub(super) excluded: Vec<Word>,
    pub(super) shard: Option<Shard>,
    pub(super) is_certified: bool,
}

impl ProofQuery {
    /// The best `top` of the puzzle's choices, as first words.
    pub fn new(top: NonZeroUsize) -> Self {
        let (words, given, excluded) = (NonZeroUsize::MIN, Vec::new(), Vec::new());
        ProofQuery { top, words, given, excluded, shard: None, is_certified: false }
    }

    /// Ranks openings of so many words.
    #[must_use]
    pub fn of_words(self, words: NonZeroUsize) -> Self {
        ProofQuery { words, ..self }
    }

    /// Starts every opening with these words, which count among its words.
    #[must_use]
    pub fn with(self, words: &[Word]) -> Self {
        ProofQuery { given: words.to_vec(), ..self }
    }

    /// Chooses none of these for an opening. They may be played later.
    #[must_use]
    pub fn excluding(self, words: &[Word]) -> Self {
        ProofQuery { excluded: words.to_vec(), ..self }
    }

    /// Settles only the words of the shard, if there is one.
    #[must_use]
    pub fn in_shard(self, shard: Option<Shard>) -> Self {
        ProofQuery { shard, ..self }
    }

    /// Whether to draw up a [`Certificate`](super::Certificate) for the best first word too.
    #[must_use]
    pub fn certified(self, is_certified: bool) -> Self {
        ProofQuery { is_certified, ..self }
    }

    /// A journal for this proof, without findings. It fails if there can be no such proof.
    pub fn journal(&self, puzzle: &Puzzle, options: &Options) -> Result<Journal, PlayError> {
        if self.is_of_first_words() {
            return Ok(Journal::new(puzzle, options));
        } else if self.is_certified {
            return Err(PlayError::NoCertificate);
        }
        check_opening(puzzle, self.words.get(), &self.given)?;
        if options.mode != Mode::Normal {
            return Err(PlayError::ProofNeedsNormalMode);
        }
        // A line is about many openings, so it depends on which words those may have.
        let spell = |&word: &Word| puzzle.alphabet().letters_of(word).collect::<String>();
        let mut scope =
            String::from_iter(self.given.iter().map(|it| format!("after {} ", spell(it))));
        let is_choice = |word: &&Word| puzzle.choices().binary_search(word).is_ok();
        let excluded = BTreeSet::from_iter(self.excluded.iter().filter(is_choice).map(spell));
        if !excluded.is_empty() {
            scope += &format!("without {} {}", excluded.len(), checksum(excluded.iter()));
        }
        Ok(Journal::of_openings(puzzle, options, self.chosen(), &scope))
    }

    pub(super) fn is_of_first_words(&self) -> bool {
        self.words.get() == 1 && self.given.is_empty()
    }

    /// The words of an opening that the proof chooses.
    pub(super) fn chosen(&self) -> usize {
        self.words.get() - self.given.len()
    }
}
