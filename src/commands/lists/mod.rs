//! The lists that every word command plays with.

mod prior;
mod request;
mod weighting;
mod wording;

pub use request::ListsRequest;
pub use weighting::Weighting;

use super::reading::Origin;
use crate::report::Document;
use crate::text::Text;
use crate::words::Puzzle;

/// A puzzle, and the lists that it was made from.
#[derive(Clone, Debug)]
pub struct Lists {
    pub puzzle: Puzzle,
    /// Where the answers are haselo's own estimate: the puzzle in which every word has a chance.
    prior: Option<Puzzle>,
    pub dictionary: Origin,
    pub answers: Option<Origin>,
    pub weights: Option<Origin>,
    pub only: Option<Origin>,
    pub without: Option<Origin>,
    /// Whether the everyday lists stand in for those that were not given.
    pub is_everyday: bool,
}

impl Lists {
    /// The puzzle for advice in a game. Its words mean nothing in the other one.
    pub fn live(&self) -> &Puzzle {
        self.prior.as_ref().unwrap_or(&self.puzzle)
    }

    pub fn live_mut(&mut self) -> &mut Puzzle {
        self.prior.as_mut().unwrap_or(&mut self.puzzle)
    }

    pub fn answers_name(&self) -> &str {
        &self.answers.as_ref().unwrap_or(&self.dictionary).name
    }

    pub(super) fn without_name(&self) -> Option<&str> {
        self.without.as_ref().map(|list| &list.name[..])
    }

    /// Which answers a count or a ranking stands on.
    pub fn assumption(&self) -> Text {
        let count = self.puzzle.answers().len();
        wording::certain_answers(self.answers_name(), count, self.without_name())
    }

    /// The same for advice in a game.
    pub fn live_assumption(&self) -> Text {
        match self.prior {
            Some(_) => wording::estimated_answers(self.answers_name(), self.without_name()),
            None => self.assumption(),
        }
    }

    /// Says which answers a result assumes. It belongs beside the word on what is proved.
    pub fn add_assumption(&self, document: &mut Document) {
        document.paragraph(self.assumption()).data("assumed_answers", self.answers_name());
    }

    /// The same for advice in a game.
    pub fn add_live_assumption(&self, document: &mut Document) {
        document.paragraph(self.live_assumption()).data("assumed_answers", self.answers_name());
    }
}
