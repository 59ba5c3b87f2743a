//! Which lists and options made the page.

use super::Page;
use crate::commands::reading::Origin;
use crate::opener::Counting;
use crate::report::{Document, Fact};
use crate::text::Name;
use crate::text::openers::page::origin as wording;
use crate::words::Word;

impl Page<'_> {
    pub(super) fn origin(&self, document: &mut Document, options: &str) {
        let (lists, puzzle) = (self.lists, &self.lists.puzzle);
        document.heading(wording::heading());
        let mut describe = |role: Name, source: &Origin, words: &[Word]| {
            document.fact(Fact::phrase(role, wording::list(&source.name, words.len())));
            document.fact(Fact::text(wording::checksum(), &source.sha256));
        };
        describe(wording::dictionary(), &lists.dictionary, puzzle.guesses());
        if let Some(answers) = &lists.answers {
            describe(wording::answers(), answers, puzzle.answers());
        }
        document.fact(Fact::text(wording::options(), options));
        let program = concat!("haselo ", env!("CARGO_PKG_VERSION"));
        document.fact(Fact::text(wording::program(), program));
        if self.entries.iter().any(|entry| entry.ranked.counting == Counting::Article) {
            document.paragraph(wording::article_counting());
        }
        document.paragraph(wording::caveats());
    }
}
