//! What a command has to say, in no particular format.

use super::chart::Chart;
use super::{Column, Fact, Format, SheetGroup, Shown, Table, Tiles};
use crate::text::{Name, Text};

/// Some fields of a result, for [`Document::data_from`]: `fields!(self: answers, proved)`.
macro_rules! fields {
    ($result:ident: $($field:ident),+) => {
        &serde_json::json!({ $(stringify!($field): $result.$field),+ })
    };
}
pub(crate) use fields;

/// A title and a sequence of blocks.
///
/// Readers get the blocks in order. JSON has a key for each fact, table and piece of data. CSV is
/// the main table or, without one, a single row of the facts.
#[derive(Default)]
pub struct Document {
    pub(super) title: Text,
    blocks: Vec<(Block, Shown)>,
    is_stopped: bool,
}

pub(super) enum Block {
    Heading(Text),
    Paragraph(Text),
    Tiles(Tiles),
    Fact(Fact),
    Data(String, serde_json::Value),
    Table { table: Table, is_main: bool },
    Sheet(Vec<SheetGroup>),
    Chart(Chart),
    Parts(Layout, Vec<Document>),
}

/// How a page arranges the parts of a document. A terminal shows them one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Large and centred: the answer.
    Banner,
    /// Small boxes side by side.
    Cards,
    /// Boxes side by side that are wide enough for a chart or a table.
    Panels,
    /// Each opens on a click. The first is open.
    Folds,
}

impl Document {
    pub fn new(title: Text) -> Self {
        Document { title, ..Document::default() }
    }

    pub fn heading(&mut self, text: Text) -> &mut Self {
        self.push(Block::Heading(text))
    }

    /// Running text. A line break in it starts a new line.
    pub fn paragraph(&mut self, text: Text) -> &mut Self {
        self.push(Block::Paragraph(text))
    }

    pub fn tiles(&mut self, tiles: Tiles) -> &mut Self {
        self.push(Block::Tiles(tiles))
    }

    pub fn fact(&mut self, fact: Fact) -> &mut Self {
        self.push(Block::Fact(fact))
    }

    /// A value that only JSON has.
    #[inline(never)]
    pub fn data(&mut self, key: &str, value: impl Into<serde_json::Value>) -> &mut Self {
        self.push(Block::Data(key.to_owned(), value.into())).only(Shown::Json)
    }

    /// Gives JSON each field of a result, so that its keys are written once, in its type.
    pub fn data_from(&mut self, fields: &impl serde::Serialize) -> &mut Self {
        self.data_from_value(serde_json::to_value(fields).unwrap_or_default())
    }

    fn data_from_value(&mut self, fields: serde_json::Value) -> &mut Self {
        if let serde_json::Value::Object(fields) = fields {
            for (key, value) in fields {
                self.data(&key, super::json::plain(value));
            }
        }
        self
    }

    pub fn table(&mut self, table: Table) -> &mut Self {
        self.push(Block::Table { table, is_main: false })
    }

    /// The table that is also the CSV.
    pub fn main_table(&mut self, table: Table) -> &mut Self {
        self.push(Block::Table { table, is_main: true })
    }

    /// A table for looking up colours, which only the page has. It keeps the order given.
    pub fn sheet(&mut self, groups: Vec<SheetGroup>) -> &mut Self {
        self.push(Block::Sheet(groups)).only(Shown::Page)
    }

    pub fn chart(&mut self, chart: impl Into<Chart>) -> &mut Self {
        self.push(Block::Chart(chart.into()))
    }

    /// Smaller documents, each under its own title, for readers.
    pub fn parts(
        &mut self,
        layout: Layout,
        parts: impl IntoIterator<Item = Document>,
    ) -> &mut Self {
        self.push(Block::Parts(layout, parts.into_iter().collect()))
    }

    /// If the work was stopped, says so in every format: first of all to readers, as a key in
    /// JSON, and as a last column in CSV.
    #[must_use]
    pub fn stopped_if(mut self, is_stopped: bool) -> Self {
        const KEY: &str = "stopped";
        if !is_stopped || self.is_stopped {
            return self;
        }
        self.is_stopped = true;
        self.blocks.retain(|(block, _)| !matches!(block, Block::Data(key, _) if key == KEY));
        for (block, _) in &mut self.blocks {
            if let Block::Table { table, is_main: true } = block {
                let marks = Column::boolean(Name::data(KEY), vec![true; table.row_count()]);
                table.columns.push(marks.only(Shown::Csv));
            }
        }
        self.blocks.insert(0, (Block::Paragraph(super::wording::stopped()), Shown::Everywhere));
        self.fact(Fact::boolean(Name::data(KEY), true)).only(Shown::Data);
        self
    }

    /// Limits the block that was added last to some formats.
    pub fn only(&mut self, shown: Shown) -> &mut Self {
        if let Some(last) = self.blocks.last_mut() {
            last.1 = shown;
        }
        self
    }

    #[inline(never)]
    fn push(&mut self, block: Block) -> &mut Self {
        self.blocks.push((block, Shown::Everywhere));
        self
    }

    pub(super) fn blocks(&self, format: Format) -> impl Iterator<Item = &Block> {
        let is_shown = move |(block, shown): &&(Block, Shown)| {
            shown.includes(format) && block.as_fact().is_none_or(|fact| fact.column.suits(format))
        };
        self.blocks.iter().filter(is_shown).map(|(block, _)| block)
    }
}

impl Block {
    pub(super) fn as_fact(&self) -> Option<&Fact> {
        if let Block::Fact(fact) = self { Some(fact) } else { None }
    }

    /// Whether the two are laid out as one: a list of facts, or a stack of tiles.
    pub(super) fn joins(&self, next: &Block) -> bool {
        matches!(
            (self, next),
            (Block::Fact(_), Block::Fact(_)) | (Block::Tiles(_), Block::Tiles(_))
        )
    }
}
