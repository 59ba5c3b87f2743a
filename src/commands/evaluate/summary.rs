//! A strategy in figures: totals, distribution, hardest answers and the cheat sheet.

use std::cmp::Reverse;

use super::Distribution;
use super::sheet::Sheet;
use super::wording::{self as say, Basis};
use crate::commands::Notices;
use crate::commands::lists::Lists;
use crate::commands::words::{spell_all, spell_each};
use crate::play::{Options, Strategy};
use crate::report::{Column, Document, Fact, Table};
use crate::search::OrderBy;
use crate::text::{self, Name, Text, columns};
use crate::words::{Puzzle, Word};

/// The hardest answers that are listed, besides all failures.
const HARDEST: usize = 8;

/// How the games of a strategy go. Totals, means and shares go by weight.
#[derive(Clone, Debug)]
pub struct Summary {
    pub opening: Vec<Word>,
    pub strategy: Strategy,
    pub options: Options,
    pub basis: Basis,
}

impl Summary {
    /// Tells of the lost games, if there are any.
    pub(super) fn announced(self, notices: &dyn Notices) -> Self {
        let (lost, limit, basis) = (self.failures().len(), self.limit(), self.basis);
        if lost > 0 {
            notices.tell(&say::lost_games(lost, limit, basis));
        }
        self
    }

    pub fn document(&self, lists: &Lists, with_cheat_sheet: bool) -> Document {
        let (puzzle, opening) = (&lists.puzzle, spell_all(&lists.puzzle, &self.opening));
        let sheet = with_cheat_sheet.then(|| Sheet::of(lists, &self.opening, &self.strategy));
        let mut document = Document::new(say::title(&opening));
        if let Some(sheet) = &sheet {
            sheet.add_to_page(&mut document, self.options.mode);
        }
        document.fact(Fact::text(Name::data("opening"), opening));
        self.add_totals(&mut document, puzzle);
        lists.add_assumption(&mut document);
        if let Some(sheet) = &sheet {
            sheet.add_table(&mut document);
        }
        self.distribution(puzzle).add_to(&mut document);
        self.add_hardest(&mut document, puzzle);
        document.stopped_if(matches!(self.basis, Basis::StoppedSearch { .. }))
    }

    fn limit(&self) -> u32 {
        self.options.max_guesses.get()
    }

    /// The answers of the lost games.
    fn failures(&self) -> Vec<Word> {
        self.strategy.failures(self.limit()).filter_map(<[Word]>::last).copied().collect()
    }

    fn add_totals(&self, document: &mut Document, puzzle: &Puzzle) {
        let (strategy, limit, failures) = (&self.strategy, self.limit(), self.failures());
        let (total, weight) = (strategy.total_guesses(), strategy.total_weight());
        let won_share = (weight - strategy.lost_weight(limit)) as f64 / weight as f64;
        let is_weighted = puzzle.weights().is_some();
        document
            .fact(Fact::phrase(say::mode(), text::play::mode(self.options.mode)))
            .fact(Fact::integer(Name::data("max_guesses"), limit))
            .fact(Fact::integer(columns::answers(false), strategy.games().len()));
        if is_weighted {
            document.fact(Fact::integer(Name::data("total_weight"), weight));
        }
        document
            .fact(Fact::integer(columns::total_guesses(), total))
            .fact(Fact::real(columns::mean_guesses(), strategy.mean_guesses(), 4))
            .fact(Fact::percent(say::won_share(limit), won_share, 3))
            .fact(Fact::integer(columns::lost_games(), failures.len()))
            .fact(Fact::boolean(Name::data("proved"), self.basis == Basis::Proof))
            .data("failures", spell_each(puzzle, &failures));
        if let Basis::StoppedSearch { lower_bound } = self.basis {
            document.data("lower_bound", lower_bound);
        }
        let verdict = say::verdict(self.basis, total, failures.is_empty(), is_weighted);
        let weights = is_weighted.then(text::play::how_weights_count);
        document.paragraph(Text::join(weights.into_iter().chain([verdict]), "\n"));
    }

    fn distribution(&self, puzzle: &Puzzle) -> Distribution {
        let (counts, weight) = (self.strategy.distribution(), self.strategy.total_weight());
        let parts = self.strategy.weight_by_guesses().into_iter();
        let shares = parts.map(|part| part as f64 / weight as f64).collect();
        Distribution { shortest: 1, counts, shares, is_weighted: puzzle.weights().is_some() }
    }

    /// The longest games, each with its answer last.
    fn add_hardest(&self, document: &mut Document, puzzle: &Puzzle) {
        let mut longest: Vec<&[Word]> = self.strategy.games().collect();
        longest.order_by(|game| Reverse(game.len()));
        let hardest = Vec::from_iter(longest.iter().take(HARDEST).map(|it| spell_each(puzzle, it)));
        let table = Table::new("hardest")
            .with(Column::text(columns::answer(), hardest.iter().filter_map(|game| game.last())))
            .with(Column::integer(columns::guesses(), hardest.iter().map(Vec::len)))
            .with(Column::text(say::game(), hardest.iter().map(|game| game.join(" "))));
        document.heading(say::hardest()).table(table);
        let failures = self.failures();
        if !failures.is_empty() {
            document.heading(say::failures(self.limit()));
            document.paragraph(Text::verbatim(spell_all(puzzle, &failures)));
        }
    }
}
