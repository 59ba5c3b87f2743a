//! Finding the lists in JSON or source code.

use super::list::{Kind, List};
use super::value::{Group, Item, Shape, Value};
use crate::dictionary::columns::{MAX_COLUMNS, SAMPLE_ROWS, names, usual_length};
use crate::dictionary::entry;
use crate::dictionary::filter::Filter;

/// Brackets within more brackets than this are not looked into.
const MAX_DEPTH: usize = 48;
/// A call with up to so many arguments wraps its lists, as `define("words", [...])` does.
const MAX_ARGUMENTS: usize = 3;
/// A record may have an array of so many tags or meanings. A longer one is a list of its own.
const MAX_TAGS: usize = 10;
/// In code, an object or a call with fewer entries than this is a list only if nothing else is.
const FEW_ENTRIES: usize = 8;

struct Search<'a, 'f> {
    filter: &'f Filter,
    is_code: bool,
    lists: Vec<List<'a>>,
}

/// Everything in the file that may be a list of words, in order.
pub fn lists<'a>(file: Value<'a>, is_code: bool, filter: &Filter) -> Vec<List<'a>> {
    let mut search = Search { filter, is_code, lists: Vec::new() };
    search.visit(file, "", false, 0);
    search.lists
}

impl<'a> Search<'a, '_> {
    /// `is_given` says that the value has a key or a variable, whose path is `name`.
    fn visit(&mut self, value: Value<'a>, name: &str, is_given: bool, depth: usize) {
        if value.shape == Shape::Text && self.is_string_of_words(&value.text()) {
            return self.add(name, Kind::Text, value, false);
        }
        let Some(group) = value.group().filter(|_| depth < MAX_DEPTH) else { return };
        let mut items = value.items();
        let first: Vec<Item> = items.by_ref().take(MAX_COLUMNS + 1).collect();
        let kind = self.kind_of(group, &first);
        if let Some(kind) = kind {
            let is_call = group.bracket == Some(b'(') && !is_given;
            let is_usual = matches!(kind, Kind::Strings | Kind::Records) && !is_call;
            let is_minor = first.len() < if is_usual { 2 } else { FEW_ENTRIES };
            self.add(name, kind, value, self.is_code && is_minor);
        }
        // A small object may be a map from words, or else have a string of words as a value.
        if kind.is_some_and(|kind| kind != Kind::Map || first.len() > MAX_COLUMNS) {
            return;
        }
        for Item { key, callee, value } in first.into_iter().chain(items) {
            if kind.is_some() && value.shape != Shape::Text {
                continue;
            }
            let inner = match (key, callee) {
                (Some(key), _) if is_given && !group.has_statements => {
                    format!("{name}.{}", short(key))
                }
                (Some(key), _) => short(key),
                (None, Some(callee)) if !is_given => short(callee),
                (None, _) => name.to_owned(),
            };
            self.visit(
                value,
                &inner,
                key.is_some() || is_given && !group.has_statements,
                depth + 1,
            );
        }
    }

    /// What follows under the same name goes on with the list, as after `WORDS +=`.
    fn add(&mut self, name: &str, kind: Kind, part: Value<'a>, is_minor: bool) {
        match self.lists.last_mut() {
            Some(last) if last.name == name && last.kind == kind => {
                last.parts.push(part);
                last.is_minor &= is_minor && last.parts.len() < FEW_ENTRIES;
            }
            _ => self.lists.push(List { name: name.to_owned(), kind, parts: vec![part], is_minor }),
        }
    }

    /// The kind of list that a group with these first items is, unless it only holds lists.
    fn kind_of(&self, group: Group, items: &[Item]) -> Option<Kind> {
        let count = |test: &dyn Fn(&Item) -> bool| items.iter().filter(|item| test(item)).count();
        let groups = count(&|item| item.value.group().is_some());
        let strings = count(&|item| List::is_literal(item.value, self.filter));
        if group.has_statements {
            None
        } else if count(&|item| item.key.is_some()) * 2 > items.len() {
            self.kind_of_object(items, groups)
        } else if groups > 0 && wraps(group, items.len()) {
            None
        } else if groups > strings {
            Some(Kind::Records)
        } else {
            (strings > 0 || !self.is_code).then_some(Kind::Strings)
        }
    }

    fn kind_of_object(&self, items: &[Item], groups: usize) -> Option<Kind> {
        let has_key =
            |item: &Item, test: fn(&str) -> bool| item.key.is_some_and(|it| test(&it.text()));
        let names_word = |item: &Item| {
            has_key(item, names::is_word)
                && item.value.shape == Shape::Text
                && self.filter.length_of(&item.value.text()).is_some()
        };
        let first_key = |item: &Item| Some(item.value.items().next()?.key?.text().into_owned());
        let is_record = |item: &Item| {
            first_key(item).is_some_and(|key| Some(key) == first_key(&items[0]))
                && !has_key(item, names::is_surely_word)
                && item.value.items().all(|field| field.value.items().nth(MAX_TAGS).is_none())
        };
        if items.len() > MAX_COLUMNS {
            Some(Kind::Map)
        } else if groups == 0 && items.iter().any(names_word) {
            Some(Kind::Record)
        } else {
            (groups == 0 || items.len() > 1 && items.iter().all(is_record)).then_some(Kind::Map)
        }
    }

    /// Whether the string is one such as `"kotek domek lotek"`, and no sentence.
    fn is_string_of_words(&self, text: &str) -> bool {
        let tokens: Vec<&str> = entry::tokens(text).take(SAMPLE_ROWS).collect();
        if tokens.len() < 3 {
            return false;
        }
        let lengths: Vec<usize> =
            tokens.iter().filter_map(|it| self.filter.length_of(it)).collect();
        let is_long_and_bare = tokens.len() == SAMPLE_ROWS && lengths.len() + 2 >= tokens.len();
        is_long_and_bare
            || lengths.len() * 10 > tokens.len() * 9 && usual_length(&lengths).is_some()
    }
}

/// Whether a group of so many items, with brackets among them, only wraps those.
fn wraps(group: Group, items: usize) -> bool {
    match group.bracket {
        Some(b'[') => false,
        Some(b'(') => items <= MAX_ARGUMENTS,
        _ => items == 1,
    }
}

fn short(name: Value) -> String {
    name.text().chars().take(entry::MAX_BYTES).collect()
}
