//! Finding the lists in JSON or source code.

use std::collections::HashSet;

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
        if value.shape == Shape::Text && self.is_string_of_words(value) {
            return self.add(name, Kind::Text, value, false);
        }
        let Some(group) = value.group().filter(|_| depth < MAX_DEPTH) else { return };
        let mut items = value.items();
        let first: Vec<Item> = items.by_ref().take(MAX_COLUMNS + 1).collect();
        let is_call = group.bracket == Some(b'(') && !is_given;
        let kind = self.kind_of(group, is_call, &first);
        if let Some(kind) = kind {
            let is_usual = matches!(kind, Kind::Strings | Kind::Records) && !is_call;
            let is_minor = first.len() < if is_usual { 2 } else { FEW_ENTRIES };
            self.add(name, kind, value, self.is_code && is_minor);
            if kind == Kind::Strings && self.is_code {
                value.items().for_each(|item| self.include(item.value));
            }
        }
        // A small object may be a map from words, or else have a string of words as a value.
        if kind.is_some_and(|kind| kind != Kind::Map || first.len() > MAX_COLUMNS) {
            return;
        }
        let items = first.into_iter().chain(items);
        let items = items.filter(|item| kind.is_none() || item.value.shape == Shape::Text);
        self.visit_items(items, (is_given && !group.has_statements).then_some(name), name, depth);
    }

    /// `path` is that of the group, if it is data. `name` is for the items that have no other.
    fn visit_items(
        &mut self,
        items: impl Iterator<Item = Item<'a>>,
        path: Option<&str>,
        name: &str,
        depth: usize,
    ) {
        // Brackets without a name go on with the call before them: `VALUES ('a'), ('b')`.
        let mut last_call = name.to_owned();
        for Item { key, callee, value } in items {
            let inner = match (key, path) {
                (Some(key), Some(path)) => format!("{path}.{}", short(key)),
                (Some(key), None) => short(key),
                (None, Some(path)) => path.to_owned(),
                (None, None) => {
                    last_call = callee.map_or(last_call, short);
                    last_call.clone()
                }
            };
            self.visit(value, &inner, key.is_some() || path.is_some(), depth + 1);
        }
    }

    /// What follows under the same name goes on with the list, as after `WORDS +=`.
    fn add(&mut self, name: &str, kind: Kind, part: Value<'a>, is_minor: bool) {
        match self.lists.last_mut() {
            Some(last) if last.name == name && last.kind == kind => {
                last.parts.push(part);
                last.is_minor &= is_minor && last.parts.len() < FEW_ENTRIES;
            }
            _ => self.lists.push(List {
                name: name.to_owned(),
                kind,
                parts: vec![part],
                spread: HashSet::new(),
                is_minor,
            }),
        }
    }

    /// The place of the list that an item such as `...ANSWERS` or `*answers` stands for.
    fn spread_list(&self, item: Value) -> Option<usize> {
        let is_it =
            |list: &List| list.kind == Kind::Strings && list.name.as_bytes() == item.written();
        item.is_spread().then(|| self.lists.iter().rposition(is_it)).flatten()
    }

    /// Gives the last list the words of the one that this item of it stands for, if any.
    fn include(&mut self, item: Value<'a>) {
        let Some(place) = self.spread_list(item) else { return };
        let (last, earlier) = self.lists.split_last_mut().expect("a list was found in it");
        last.spread.insert(item.start);
        if let Some(included) = earlier.get(place) {
            let known: HashSet<usize> = last.parts.iter().map(|part| part.start).collect();
            last.parts.extend(included.parts.iter().filter(|part| !known.contains(&part.start)));
            last.spread.extend(&included.spread);
            last.is_minor &= included.is_minor;
        }
    }

    /// The kind of list that a group with these first items is, unless it only holds lists.
    fn kind_of(&self, group: Group, is_call: bool, items: &[Item]) -> Option<Kind> {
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
        } else if is_call && items.len() < FEW_ENTRIES && (1..items.len()).contains(&strings) {
            // As in SQL's `VALUES (1, 'kotek')`.
            Some(Kind::Record)
        } else {
            let has_list = || items.iter().any(|item| self.spread_list(item.value).is_some());
            (strings > 0 || !self.is_code || has_list()).then_some(Kind::Strings)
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
        let is_entry = |item: &Item| {
            item.key.is_some_and(|key| self.filter.fits(&key.text()))
                && !has_key(item, |key| names::is_known(key) || names::is_label(key))
                && item.value.items().nth(MAX_TAGS).is_none()
        };
        if items.len() > MAX_COLUMNS || items.len() > 2 && items.iter().all(is_entry) {
            Some(Kind::Map)
        } else if groups == 0 && items.iter().any(names_word) {
            Some(Kind::Record)
        } else {
            (groups == 0 || items.len() > 1 && items.iter().all(is_record)).then_some(Kind::Map)
        }
    }

    /// Whether the string is one such as `"kotek domek lotek"`, and no sentence.
    fn is_string_of_words(&self, string: Value) -> bool {
        let text = string.text();
        let tokens: Vec<&str> = entry::tokens(&text).take(SAMPLE_ROWS).collect();
        if tokens.len() > 1 && string.after().starts_with(b".split") {
            return true;
        } else if tokens.len() < 3 {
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
