//! `haselo dictionary`: how a list was read, or the clean list.

use super::remarks;
use super::source::{Origin, Source};
use crate::commands::{Notices, Result};
use crate::dictionary::{Options, Reading};
use crate::report::{Column, Document, Fact, Shown, Table};
use crate::text::reading::summary::{self, Label};
use crate::text::{self, Explain, FrontEnd, Lang, Name};
use crate::words::{Tiling, WordList};

/// How a list was read.
#[derive(Clone, Debug)]
pub struct Summary {
    pub origin: Origin,
    pub reading: Reading,
    options: Options,
}

/// The words of a list, clean and in order.
#[derive(Clone, Debug)]
pub struct Export(WordList);

impl Summary {
    pub fn of(source: Source, options: &Options) -> Result<Self> {
        let (origin, reading) = source.consume(|source| source.parse(options))?;
        Ok(Summary { origin, reading, options: options.clone() })
    }

    /// Tells what any other command would of this list.
    pub fn tell(&self, notices: &dyn Notices) {
        remarks::tell(&self.origin.name, &self.reading, &self.options, notices);
    }

    /// Only warns of a doubt, for where the document shows the rest.
    pub fn warn(&self, notices: &dyn Notices) {
        remarks::warn(&self.origin.name, &self.reading, notices);
    }

    pub fn document(&self, front_end: FrontEnd) -> Document {
        let Summary { origin, reading, options } = self;
        let mut document = Document::new(summary::title(&origin.name));
        self.add_facts(&mut document);
        let entries = || reading.skipped.iter().map(|(_, entries)| entries);
        let reasons = reading.skipped.iter().map(|(why, some)| summary::reason(*why, some.count));
        document.table(
            Table::new("skipped_entries")
                .with(Column::integer(Label::Count, entries().map(|entries| entries.count)))
                .with(Column::phrases(Label::Reason, reasons))
                .with(Column::text(Label::Example, entries().map(|entries| &entries.example))),
        );
        if reading.skipped.is_empty() {
            document.only(Shown::Json);
        }
        let notes = remarks::notes(reading, options).into_iter().map(|it| it.explain(front_end));
        for note in notes.filter(|note| !note.is_empty()) {
            document.paragraph(summary::note(&note));
        }
        if let Some(doubt) = origin.doubt(reading) {
            document.paragraph(text::lists::warning(&doubt));
            document.data("warnings", vec![doubt.get(Lang::En)]);
        }
        document
    }

    fn add_facts(&self, document: &mut Document) {
        let Summary { origin, reading, .. } = self;
        let letters = reading.list.alphabet().letters();
        // Digraphs, vowel signs and jamo would run together.
        let is_plain = self.options.digraphs.is_none() && self.options.tiling == Tiling::Letters;
        let joint = if is_plain { "" } else { " " };
        let skipped: usize = reading.skipped.iter().map(|(_, entries)| entries.count).sum();
        document
            .fact(Fact::text(Name::data("name"), &origin.name))
            .only(Shown::Data)
            .fact(Fact::integer(Label::Words, reading.list.words().len()))
            .fact(Fact::integer(Label::Length, reading.list.word_length()))
            .fact(Fact::integer(Label::Letters, letters.len()))
            .fact(Fact::text(Label::Alphabet, letters.join(joint)))
            .fact(Fact::text(Label::Encoding, reading.encoding))
            .fact(Fact::phrase(Label::Layout, summary::layout(&reading.layout)))
            .fact(Fact::text(Label::Sha256, &origin.sha256))
            .fact(Fact::integer(Label::Skipped, skipped));
        if let Some(list) = origin.built_in {
            document
                .fact(Fact::phrase(Label::Credit, summary::credit(list.credit())))
                .fact(Fact::text(Label::Licence, list.licence()));
        }
    }
}

/// Reads a list for its words alone, which needs no checksum, and tells how.
pub fn export(source: &Source, options: &Options, notices: &dyn Notices) -> Result<Export> {
    let reading = source.parse(options)?;
    remarks::tell(source.name(), &reading, options, notices);
    Ok(Export(reading.list))
}

impl Export {
    pub fn words(&self) -> impl Iterator<Item = String> {
        self.0.spelt()
    }

    pub fn document(&self) -> Document {
        let mut document = Document::default();
        document.main_table(Table::new("words").with(Column::text(Label::Word, self.words())));
        document
    }
}
