//! Lists in JSON and in source code: the string literals, and nothing of the code around them.
//!
//! No one language is parsed. The `lexer` knows what their strings, comments and brackets have in
//! common, `search` finds the brackets that hold lists, and `choice` takes one of those.

mod choice;
mod escapes;
mod lexer;
mod list;
mod reader;
mod search;
mod signs;
mod value;

use super::format::Format;
use super::sample::Line;
use crate::dictionary::collector::Collector;
use crate::dictionary::columns::Columns;
use crate::dictionary::filter::Filter;
use crate::dictionary::{Layout, NamedList, Options, ReadError, entry, lines};
use choice::Choice;
use reader::ListReader;
use signs::Evidence;
pub use value::{Shape, Value};

pub struct Code<'a> {
    text: &'a [u8],
    is_json: bool,
    choice: Choice<'a>,
}

impl<'a> Code<'a> {
    /// `lines` are the first lines of the text.
    pub fn detect(
        text: &'a [u8],
        lines: &[Line],
        options: &Options,
        filter: &Filter,
    ) -> Result<Option<Self>, ReadError> {
        let Some(evidence) = signs::evidence(text, filter) else {
            return Ok(None);
        };
        let is_json = evidence == Evidence::Json;
        let is_code = matches!(evidence, Evidence::Program | Evidence::Literal);
        let lists = search::lists(Value::file(text, is_code), is_code, filter);
        let parts: Vec<Value> = lists.iter().flat_map(|list| list.parts.clone()).collect();
        // A plain list or a glossary may have a line or two that look like code.
        let is_listed =
            |line: &Line| parts.iter().any(|it| (it.start..it.end).contains(&line.start));
        let rows =
            lines.iter().filter(|line| signs::is_row(text, line, filter) && !is_listed(line));
        if rows.count() * 2 > lines.len() {
            return Ok(None);
        }
        let readers = lists.into_iter().map(|list| ListReader::new(list, options.header, filter));
        let choice = choice::choose(readers.collect(), is_json, options, filter)?;
        let code = Code { text, is_json, choice };
        code.refuse_unclosed(&parts)?;
        match evidence {
            Evidence::Program if code.choice.taken.is_empty() => Err(ReadError::NoListInCode),
            Evidence::Data | Evidence::Literal if code.choice.taken.is_empty() => Ok(None),
            _ => Ok(Some(code)),
        }
    }

    /// A file that is cut short must not pass for a shorter list. `parts` are those of all lists.
    fn refuse_unclosed(&self, parts: &[Value]) -> Result<(), ReadError> {
        let is_open = |part: &&Value| part.group().is_some_and(|group| !group.is_closed);
        if self.is_json {
            // Of JSON Lines, it is the last line that is open.
            let is_file = |part: &&Value| part.group().is_some_and(|group| group.bracket.is_none());
            let last = parts
                .last()
                .filter(is_file)
                .and_then(|part| part.items().last())
                .map(|item| item.value);
            if parts.iter().chain(&last).any(|part| is_open(&part)) {
                let line = lines::number_at(self.text, self.text.trim_ascii_end().len());
                return Err(ReadError::broken_json(line, None));
            }
        }
        match self.choice.taken.iter().flat_map(|reader| &reader.list.parts).find(is_open) {
            Some(part) => {
                Err(ReadError::UnclosedList { line: lines::number_at(self.text, part.start) })
            }
            None => Ok(()),
        }
    }

    fn only_reader(&self) -> Option<&ListReader<'a>> {
        if let [reader] = &self.choice.taken[..] { Some(reader) } else { None }
    }
}

impl Format for Code<'_> {
    fn layout(&self) -> Layout {
        let reader = self.only_reader();
        let field = reader.and_then(ListReader::field);
        let list = reader.map(|reader| entry::example(reader.list.name.as_bytes()));
        let list = list.filter(|name| !name.is_empty());
        if self.is_json {
            Layout::Json { field: field.or(list) }
        } else {
            Layout::Code { list, field }
        }
    }

    fn read<'f>(
        &self,
        filter: &'f Filter,
        numbers: Option<usize>,
    ) -> Result<Collector<'f>, ReadError> {
        let mut collector = Collector::new(filter);
        for reader in &self.choice.taken {
            if let Some(item) = reader.read(self.is_json, numbers, filter, &mut collector) {
                return Err(reader::broken_item(self.text, item));
            }
        }
        Ok(collector)
    }

    fn columns(&self) -> Option<(&Columns, usize)> {
        self.only_reader().and_then(|reader| Some((&reader.columns, reader.column?)))
    }

    fn lists(&self) -> Vec<NamedList> {
        self.choice.rivals.clone()
    }
}
