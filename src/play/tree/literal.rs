//! The first object or array of a JSON or JavaScript text, with the line of each part.
//!
//! A JSON library would refuse the bare keys, single quotes and comments of JavaScript, and would
//! not tell where a value stands.

use super::TreeError;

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

impl Literal {
    /// None if the text has no bracket outside its comments.
    pub fn first_in(text: &str) -> Option<Result<Literal, TreeError>> {
        let mut reader = Reader { rest: text, line: 1 };
        loop {
            match reader.peek()? {
                '{' | '[' => {
                    return Some(reader.literal(0).ok_or(TreeError::Broken { line: reader.line }));
                }
                other => reader.advance(other.len_utf8()),
            };
        }
    }
}

struct Reader<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Reader<'a> {
    fn advance(&mut self, bytes: usize) -> &'a str {
        let (passed, rest) = self.rest.split_at(bytes);
        (self.rest, self.line) = (rest, self.line + passed.matches('\n').count());
        passed
    }

    /// The next character after any spaces and comments.
    fn peek(&mut self) -> Option<char> {
        loop {
            self.advance(self.rest.len() - self.rest.trim_start().len());
            let comments = [("//", "\n"), ("#", "\n"), ("/*", "*/")];
            let Some((_, end)) = comments.iter().find(|(start, _)| self.rest.starts_with(start))
            else {
                return self.rest.chars().next();
            };
            self.advance(self.rest.find(end).map_or(self.rest.len(), |at| at + end.len()));
        }
    }

    fn take(&mut self, sign: char) -> Option<()> {
        (self.peek()? == sign).then(|| _ = self.advance(sign.len_utf8()))
    }

    fn literal(&mut self, depth: usize) -> Option<Literal> {
        let (first, line) = (self.peek().filter(|_| depth < DEEPEST)?, self.line);
        let value = match first {
            '[' => Value::Array(self.items(']', |reader| reader.literal(depth + 1))?),
            '{' => Value::Object(self.items('}', |reader| {
                let key = reader.text()?;
                reader.take(':')?;
                Some((key, reader.literal(depth + 1)?))
            })?),
            _ => Value::Text(self.text()?),
        };
        Some(Literal { line, value })
    }

    /// What stands between the next bracket and its `end`. A last comma is allowed.
    fn items<T>(&mut self, end: char, item: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        self.advance(1);
        let mut items = Vec::new();
        while self.take(end).is_none() {
            items.push(item(self)?);
            if self.peek()? != end {
                self.take(',')?;
            }
        }
        Some(items)
    }

    fn text(&mut self) -> Option<String> {
        let quote = self.peek()?;
        if !"\"'`".contains(quote) {
            let ends = |sign: char| sign.is_whitespace() || ",:[]{}".contains(sign);
            let length = self.rest.find(ends).filter(|&length| length > 0)?;
            return Some(self.advance(length).to_owned());
        }
        let mut is_escaped = false;
        let length = self.rest[1..].find(|sign| {
            let was_escaped = is_escaped;
            is_escaped = sign == '\\' && !was_escaped;
            sign == quote && !was_escaped
        })?;
        let inside = self.advance(length + 2)[1..=length].replace("\\'", "'");
        // The escapes that words may need, such as \u017c, are the same in both languages.
        Some(serde_json::from_str(&format!("\"{inside}\"")).unwrap_or(inside))
    }
}
