//! What a command has to say, in no particular format.

use std::fmt::Display;
use std::io::{self, Write};

use num_traits::AsPrimitive;

use super::chart::Chart;
use super::value::Value;
use super::{Format, Lang, Screen, Shown, Table, Tiles, csv, html, json, terminal};

/// A title and a sequence of blocks.
///
/// Readers get the blocks in order. JSON has a key for each fact, table and piece of data. CSV is
/// the main table or, without one, a single row of the facts.
#[derive(Default)]
pub struct Document {
    pub(super) title: String,
    pub(super) lang: Lang,
    blocks: Vec<(Block, Shown)>,
}

pub(super) enum Block {
    Heading(String),
    Paragraph(String),
    Tiles(Tiles),
    Fact(Fact),
    Data(String, serde_json::Value),
    Table { table: Table, is_main: bool },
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
    pub fn new(title: impl Into<String>) -> Self {
        Document { title: title.into(), ..Document::default() }
    }

    #[must_use]
    pub fn in_language(mut self, lang: Lang) -> Self {
        self.lang = lang;
        self
    }

    pub fn heading(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(Block::Heading(text.into()))
    }

    /// Running text. A line break in it starts a new line.
    pub fn paragraph(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(Block::Paragraph(text.into()))
    }

    pub fn tiles(&mut self, tiles: Tiles) -> &mut Self {
        self.push(Block::Tiles(tiles))
    }

    pub fn fact(&mut self, fact: Fact) -> &mut Self {
        self.push(Block::Fact(fact))
    }

    /// A value that only JSON has.
    pub fn data(&mut self, key: &str, value: impl Into<serde_json::Value>) -> &mut Self {
        self.push(Block::Data(key.to_owned(), value.into())).only(Shown::Json)
    }

    pub fn table(&mut self, table: Table) -> &mut Self {
        self.push(Block::Table { table, is_main: false })
    }

    /// The table that is also the CSV.
    pub fn main_table(&mut self, table: Table) -> &mut Self {
        self.push(Block::Table { table, is_main: true })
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

    /// Limits the block that was added last to some formats.
    pub fn only(&mut self, shown: Shown) -> &mut Self {
        if let Some(last) = self.blocks.last_mut() {
            last.1 = shown;
        }
        self
    }

    /// Writes the document. Only the table format looks at the screen.
    pub fn write(&self, format: Format, screen: Screen, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Table => terminal::write(self, screen, out),
            Format::Csv => csv::write(self, out),
            Format::Json => json::write(self, out),
            Format::Html => html::write(self, out),
        }
    }

    fn push(&mut self, block: Block) -> &mut Self {
        self.blocks.push((block, Shown::Everywhere));
        self
    }

    pub(super) fn blocks(&self, format: Format) -> impl Iterator<Item = &Block> {
        self.blocks.iter().filter(move |(_, shown)| shown.includes(format)).map(|(block, _)| block)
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

/// One named value. Its types are those of a [`Column`](super::Column).
pub struct Fact {
    pub(super) key: String,
    pub(super) label: String,
    pub(super) value: Value<'static>,
    unit: String,
}

impl Fact {
    fn new(key: &str, value: Value<'static>) -> Self {
        let mut letters = key.chars().map(|letter| if letter == '_' { ' ' } else { letter });
        let label = letters.next().map(|first| first.to_ascii_uppercase()).into_iter();
        let label = label.chain(letters).collect();
        Fact { key: key.to_owned(), label, value, unit: String::new() }
    }

    pub fn text(key: &str, text: impl Display) -> Self {
        Fact::new(key, Value::Text(text.to_string().into()))
    }

    pub fn integer(key: &str, number: impl AsPrimitive<i128>) -> Self {
        Fact::new(key, Value::Integer(number.as_()))
    }

    pub fn big(key: &str, number: impl Display) -> Self {
        Fact::new(key, Value::Big(number.to_string().into()))
    }

    /// Readers see so many decimals, and CSV has at least six.
    pub fn real(key: &str, number: f64, decimals: usize) -> Self {
        Fact::new(key, Value::real(number, decimals.max(6), decimals))
    }

    pub fn percent(key: &str, share: f64, decimals: usize) -> Self {
        Fact::new(key, Value::percent(share, decimals))
    }

    pub fn boolean(key: &str, truth: bool) -> Self {
        Fact::new(key, Value::Bool(truth))
    }

    /// The name that readers see instead of the key.
    #[must_use]
    pub fn label(mut self, label: impl Into<String>) -> Self {
        self.label = label.into();
        self
    }

    /// What readers see after the value: a unit or a remark.
    #[must_use]
    pub fn unit(mut self, unit: impl Into<String>) -> Self {
        self.unit = unit.into();
        self
    }

    pub(super) fn for_readers(&self, lang: Lang) -> String {
        match &self.value {
            Value::Empty => "–".to_owned(),
            value => format!("{} {}", value.for_readers(lang), self.unit).trim_end().to_owned(),
        }
    }
}
