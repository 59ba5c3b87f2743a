//! Which lists and options made the page.

use super::Catalog;
use super::wording::origin as wording;
use crate::commands::scope;
use crate::opener::Counting;
use crate::report::{Document, Fact};
use crate::text::Text;

impl Catalog<'_> {
    pub(super) fn origin(&self, document: &mut Document, options: &str) {
        let (lists, puzzle) = (self.lists, &self.lists.puzzle);
        document.heading(wording::heading());
        for (role, source, words) in [
            (wording::dictionary(), Some(&lists.dictionary), Some(puzzle.guesses())),
            (wording::answers(), lists.answers.as_ref(), Some(puzzle.answers())),
            (wording::without(), lists.without.as_ref(), None),
            (wording::weights(), lists.weights.as_ref(), None),
            (wording::choices(), lists.only.as_ref(), Some(puzzle.choices())),
        ] {
            let Some(source) = source else { continue };
            let list = match words {
                Some(words) => wording::list(&source.name, words.len()),
                None => Text::verbatim(&source.name),
            };
            document.fact(Fact::phrase(role, list));
            document.fact(Fact::text(wording::checksum(), &source.sha256));
        }
        document.fact(Fact::text(wording::options(), options));
        let program = concat!("haselo ", env!("CARGO_PKG_VERSION"));
        document.fact(Fact::text(wording::program(), program));
        if self.entries.iter().any(|entry| entry.counting == Counting::Article) {
            document.paragraph(wording::article_counting());
        }
        scope::add_choices(document, lists, false);
        scope::add_weights(document, lists, self.real_counts.total());
        document.paragraph(wording::caveats(puzzle.weights().is_some()));
    }
}
