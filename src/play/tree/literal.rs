//! The objects and arrays of a JSON or JavaScript text, with the line of each part.

use crate::dictionary::{self, Shape};

/// A tree takes two or three levels for a guess. The limit keeps the stack safe.
const DEEPEST: usize = 300;

pub struct Literal {
    pub line: usize,
    pub value: Value,
}

pub enum Value {
    /// A string without its quotes, or a number or a name as it is written.
    Text(String),
    Array(Vec<Literal>),
    Object(Vec<(String, Literal)>),
}

/// The outermost objects and arrays, and for one that never ends the line at which it breaks off.
pub fn outermost(text: &str) -> impl Iterator<Item = Result<Literal, usize>> {
    let line_ends: Vec<usize> = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
    let values = dictionary::Value::file(text.as_bytes(), true).items().map(|item| item.value);
    values.filter(|value| value.group().is_some()).map(move |it| read(it, &line_ends, 0))
}

fn read(value: dictionary::Value, line_ends: &[usize], depth: usize) -> Result<Literal, usize> {
    let line_at = |offset: usize| line_ends.partition_point(|&end| end < offset) + 1;
    let line = line_at(value.start);
    let inner = |part| read(part, line_ends, depth + 1);
    let value = match value.shape {
        Shape::Group(group) if !group.is_closed => return Err(line_at(value.end - 1)),
        Shape::Group(_) if depth == DEEPEST => return Err(line),
        Shape::Group(group) if group.bracket == Some(b'{') => {
            let keyed = value.items().filter_map(|item| Some((item.key?, item.value)));
            let fields = keyed.map(|(key, field)| Ok((key.text().into_owned(), inner(field)?)));
            Value::Object(fields.collect::<Result<_, usize>>()?)
        }
        Shape::Group(_) => {
            Value::Array(value.items().map(|item| inner(item.value)).collect::<Result<_, _>>()?)
        }
        Shape::Text | Shape::Number | Shape::Bare => Value::Text(value.text().into_owned()),
    };
    Ok(Literal { line, value })
}
