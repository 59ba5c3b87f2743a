//! A list in JSON or source code, seen as rows of cells.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::value::{Item, Shape, Value};
use crate::dictionary::filter::Filter;

/// What a map calls its keys, and its values where they have no fields.
pub const KEY: &str = "key";
const VALUE: &str = "value";
/// Fields that lie deeper in a record than this are not read.
const MAX_DEPTH: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// `["kotek", "domek"]`
    Strings,
    /// `"kotek domek lotek"`
    Text,
    /// `[{"word": "kotek"}, ...]` or `[["kotek", 120], ...]`
    Records,
    /// `{"word": "kotek"}`
    Record,
    /// `{"kotek": 120, ...}`
    Map,
}

pub struct List<'a> {
    /// Its variable or its dotted path, if it has one.
    pub name: String,
    pub kind: Kind,
    pub parts: Vec<Value<'a>>,
    /// The offsets of the items such as `...ANSWERS`, whose lists are among the parts.
    pub spread: HashSet<usize>,
    /// Whether it is more likely to be a piece of the program.
    pub is_minor: bool,
}

/// An item of a list: a string, a record, or a key with its value.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub key: Option<Value<'a>>,
    pub value: Value<'a>,
}

impl<'a> List<'a> {
    /// Whether the value is of a type that words have.
    pub fn is_literal(value: Value, filter: &Filter) -> bool {
        value.shape == Shape::Text || value.shape == Shape::Number && filter.rule.has_digits()
    }

    pub fn visit_rows<B>(&self, mut visit: impl FnMut(Row<'a>) -> ControlFlow<B>) -> Option<B> {
        let is_own =
            |item: &Item| !(item.value.is_spread() && self.spread.contains(&item.value.start));
        let visit_part = |&part: &Value<'a>| match self.kind {
            Kind::Text | Kind::Record => visit(Row { key: None, value: part }),
            Kind::Strings | Kind::Records | Kind::Map => {
                part.items().filter(is_own).try_for_each(|item| {
                    visit(Row {
                        key: item.key.filter(|_| self.kind == Kind::Map),
                        value: item.value,
                    })
                })
            }
        };
        self.parts.iter().try_for_each(visit_part).break_value()
    }
}

impl<'a> Row<'a> {
    /// Visits the literals of the row, each with the dotted path or the number of its column.
    ///
    /// The strings of an array in a field all have the path of that field.
    pub fn visit_cells(self, visit: &mut dyn FnMut(&str, Value<'a>)) {
        let Some(key) = self.key else {
            return visit_fields(self.value, &mut String::new(), 0, visit);
        };
        // A key is a word with or without quotes.
        visit(KEY, key);
        visit_fields(self.value, &mut String::new(), 1, &mut |path, value| {
            visit(if path.is_empty() || path == KEY { VALUE } else { path }, value);
        });
    }
}

fn visit_fields<'a>(
    value: Value<'a>,
    path: &mut String,
    depth: usize,
    visit: &mut dyn FnMut(&str, Value<'a>),
) {
    if value.group().is_none() {
        return visit(path, value);
    }
    let length = path.len();
    for (number, item) in (1..).zip(value.items().take_while(|_| depth < MAX_DEPTH)) {
        match item.key {
            Some(key) => path.extend([if length > 0 { "." } else { "" }, &key.text()]),
            None if depth == 0 => path.push_str(&usize::to_string(&number)),
            None => {}
        }
        visit_fields(item.value, path, depth + 1, visit);
        path.truncate(length);
    }
}
