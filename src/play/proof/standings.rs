//! What a proof knows of the first words so far, and so which are still open.

use std::collections::HashMap;

use super::finding::Finding;
use crate::play::RankedOpening;
use crate::play::search::{Cost, Outcome};
use crate::play::shortlist::in_rank_order;
use crate::search::Top;
use crate::words::Word;

pub(super) struct Standings {
    findings: HashMap<Word, Finding>,
    /// The best strategy that is known for a word, whether or not it is proved the best.
    strategies: HashMap<Word, Outcome>,
    /// The best of those.
    leaders: Top<(Cost, Word)>,
}

impl Standings {
    pub fn new(top: usize) -> Self {
        Standings { findings: HashMap::new(), strategies: HashMap::new(), leaders: Top::new(top) }
    }

    pub fn add(&mut self, word: Word, finding: Finding) {
        self.findings.insert(word, finding);
        if let Finding::Exact(outcome) = finding {
            self.set_strategy(word, outcome);
        }
    }

    /// Takes a strategy that a quick search has found.
    pub fn add_estimate(&mut self, opening: &RankedOpening) {
        let &RankedOpening { ref words, failures, longest_game, .. } = opening;
        if !self.has_strategy(words[0]) {
            self.set_strategy(words[0], Outcome { cost: opening.cost(), failures, longest_game });
        }
    }

    fn set_strategy(&mut self, word: Word, outcome: Outcome) {
        if let Some(earlier) = self.strategies.insert(word, outcome) {
            self.leaders.remove(&(earlier.cost, word));
        }
        self.leaders.offer((outcome.cost, word));
    }

    /// A word that costs this much is not among the best, whatever its place in the alphabet.
    pub fn limit(&self) -> Cost {
        self.leaders.last().map_or(Cost::UNLIMITED, |(cost, _)| cost.next())
    }

    /// What a search of this word has to look below.
    pub fn limit_for(&self, word: Word) -> Cost {
        let own = self.strategies.get(&word).map_or(Cost::UNLIMITED, |it| it.cost.next());
        own.min(self.limit())
    }

    pub fn has_strategy(&self, word: Word) -> bool {
        self.strategies.contains_key(&word)
    }

    /// Whether the word is neither solved nor ruled out.
    pub fn is_open(&self, word: Word) -> bool {
        !self.settles(self.findings.get(&word).copied())
    }

    /// Whether this finding solves its word or rules it out.
    pub fn settles(&self, finding: Option<Finding>) -> bool {
        finding.is_some_and(|it| matches!(it, Finding::Exact(_)) || it.floor() >= self.limit())
    }

    /// The words of the rows, with their costs.
    pub fn leaders(&self) -> impl Iterator<Item = (Cost, Word)> {
        self.leaders.iter().copied()
    }

    pub fn rows(&self) -> Vec<RankedOpening> {
        let row =
            |&(_, word): &(Cost, Word)| RankedOpening::of(vec![word], &self.strategies[&word]);
        in_rank_order(self.leaders.iter().map(row).collect())
    }
}
