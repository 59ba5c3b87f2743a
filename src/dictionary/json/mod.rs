//! Lists in JSON: an array of strings or records, records line by line, or an object that holds
//! such an array or has the words as its keys.

mod items;

pub use items::starts;

use std::ops::Range;

use serde_json::{Map, Value};

use super::harvest::{Filter, Harvest};
use super::layout::{SAMPLE_ROWS, columns, names};
use super::{Column, Layout, Options, ReadError, Reason, entry};
use items::Items;

pub fn read(
    text: &[u8],
    start: usize,
    filter: &Filter,
    options: &Options,
) -> Result<(Harvest, Layout), ReadError> {
    let (text, column) = (items::with_nulls_for_nan(text, start), options.column.as_ref());
    let mut items = Items::new(&text, start);
    let mut first: Vec<Value> = items.by_ref().take(SAMPLE_ROWS).collect::<Result<_, _>>()?;
    if let ([Value::Object(object)], false) = (&first[..], items.in_array)
        && !is_record(object)
    {
        return read_object(object, filter, column);
    }
    let Some(names) = header(&first).filter(|_| options.header != Some(false)) else {
        return read_items(first.into_iter().map(Ok).chain(items), filter, column);
    };
    let heading = first.remove(0).to_string();
    let named = columns::choose(&names, &[], column, false)?.map(|at| Column::Numbered(at + 1));
    let rows = first.into_iter().map(Ok).chain(items);
    let (mut harvest, layout) = read_items(rows, filter, named.as_ref().or(column))?;
    harvest.skip(Reason::Heading, heading.as_bytes());
    Ok((harvest, layout))
}

/// The names in a first row such as `["słowo", "count"]`.
fn header(items: &[Value]) -> Option<Vec<String>> {
    let [Value::Array(row), Value::Array(_), ..] = items else { return None };
    let name = |cell: &Value| cell.as_str().filter(|name| names::is_known(name)).map(str::to_owned);
    row.iter().map(name).collect::<Option<Vec<String>>>().filter(|names| names.len() > 1)
}

/// Whether a lone object is one record, `{"word": "kotek"}`, and not a map from words.
fn is_record(object: &Map<String, Value>) -> bool {
    let is_word = |value: &Value| value.as_str().and_then(entry::length).is_some();
    object.len() <= columns::MAX_COLUMNS
        && !object.values().any(Value::is_array)
        && object.iter().any(|(name, value)| names::is_word(name) && is_word(value))
}

fn read_object(
    object: &Map<String, Value>,
    filter: &Filter,
    column: Option<&Column>,
) -> Result<(Harvest, Layout), ReadError> {
    let arrays: Vec<(&String, &Vec<Value>)> =
        object.iter().filter_map(|(name, value)| Some((name, value.as_array()?))).collect();
    let names: Vec<String> = arrays.iter().map(|(name, _)| (*name).clone()).collect();
    if arrays.is_empty() || arrays.len() > columns::MAX_COLUMNS {
        return read_items(object.keys().map(|key| Ok(key.clone().into())), filter, None);
    }
    let (chosen, inner_column) = choose_arrays(&names, column)?;
    let items = arrays[chosen.clone()].iter().flat_map(|(_, items)| items.iter().cloned().map(Ok));
    let (harvest, layout) = read_items(items, filter, inner_column)?;
    match (&layout, &names[chosen]) {
        (Layout::Json { field: None }, [name]) => Ok((harvest, layout_of(Some(name)))),
        _ => Ok((harvest, layout)),
    }
}

/// The arrays to read, and the column that is left to apply within them.
fn choose_arrays<'a>(
    names: &[String],
    column: Option<&'a Column>,
) -> Result<(Range<usize>, Option<&'a Column>), ReadError> {
    let place = match column {
        Some(Column::All) => return Ok((0..names.len(), None)),
        Some(column) => match columns::find(column, names, names.len()) {
            Ok(place) => place,
            Err(_) if names.len() == 1 => return Ok((0..1, Some(column))),
            Err(error) => return Err(error),
        },
        None if names.len() == 1 => 0,
        None => return Err(columns::ambiguity(0..names.len(), names)),
    };
    Ok((place..place + 1, None))
}

fn read_items(
    mut items: impl Iterator<Item = Result<Value, ReadError>>,
    filter: &Filter,
    column: Option<&Column>,
) -> Result<(Harvest, Layout), ReadError> {
    let sample: Vec<Value> = items.by_ref().take(SAMPLE_ROWS).collect::<Result<_, _>>()?;
    let field = choose_field(&sample, column)?;
    let mut harvest = Harvest::new(filter);
    for item in sample.into_iter().map(Ok).chain(items) {
        let item = item?;
        let cells = cells(&item).into_iter();
        let wanted = cells.filter(|(name, _)| item.is_string() || field.iter().all(|f| f == name));
        let words: Vec<&str> = wanted.filter_map(|(_, value)| value.as_str()).collect();
        if words.iter().all(|word| word.is_empty()) {
            harvest.skip(Reason::NoWord, item.to_string().as_bytes());
        }
        words.into_iter().for_each(|word| harvest.add(word));
        if harvest.is_hopeless() {
            break;
        }
    }
    Ok((harvest, layout_of(field.as_ref())))
}

fn layout_of(field: Option<&String>) -> Layout {
    Layout::Json { field: field.map(|field| entry::example(field.as_bytes())) }
}

/// An item as a row of a table: its values, each with the name or number of its column.
fn cells(item: &Value) -> Vec<(String, &Value)> {
    match item {
        Value::Object(record) => record.iter().map(|(name, value)| (name.clone(), value)).collect(),
        Value::Array(row) => (1..).map(|number: usize| number.to_string()).zip(row).collect(),
        _ => vec![(String::new(), item)],
    }
}

/// The field that holds the words, or none where every string is one.
fn choose_field(sample: &[Value], column: Option<&Column>) -> Result<Option<String>, ReadError> {
    let records = sample.iter().filter(|item| item.is_object() || item.is_array());
    let records: Vec<Vec<(String, &Value)>> = records.map(cells).collect();
    if records.len() * 2 <= sample.len() {
        return Ok(None);
    }
    let mut names: Vec<String> = Vec::new();
    for (name, _) in records.iter().flatten() {
        if names.len() < columns::MAX_COLUMNS && !names.contains(name) {
            names.push(name.clone());
        }
    }
    let text_of = |record: &[(String, &Value)], name: &String| match record
        .iter()
        .find(|(own, _)| own == name)
    {
        Some((_, Value::String(text))) => entry::trim(text).to_owned(),
        Some((_, Value::Null)) | None => String::new(),
        Some(_) => "0".to_owned(),
    };
    let row_of = |record: &Vec<_>| names.iter().map(|name| text_of(record, name)).collect();
    let rows: Vec<Vec<String>> = records.iter().map(row_of).collect();
    let place = columns::choose(&names, &rows, column, false)?;
    Ok(place.map(|place| names.swap_remove(place)))
}
