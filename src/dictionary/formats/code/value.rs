//! Literals and the brackets around them. A value is only a stretch of the text, whose parts are
//! found when they are asked for, so a long list takes no memory.

use std::borrow::Cow;

use super::escapes;
use super::lexer::{self, Kind, Lexer, Skipped, Token};

#[derive(Clone, Copy)]
pub struct Value<'a> {
    source: &'a [u8],
    pub start: usize,
    pub end: usize,
    pub shape: Shape,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Text,
    Number,
    /// A word without quotes, such as `null`, or a stray quote.
    Bare,
    Group(Group),
}

/// What stands between brackets, or the whole file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Group {
    /// None for the whole file.
    pub bracket: Option<u8>,
    pub is_closed: bool,
    pub has_statements: bool,
}

/// A value in a group.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    /// Its key, or the variable that it is given to.
    pub key: Option<Value<'a>>,
    /// The name right before it: the `add` of `words.add("kotek")`.
    pub callee: Option<Value<'a>>,
    pub value: Value<'a>,
}

impl<'a> Value<'a> {
    pub fn file(source: &'a [u8], has_statements: bool) -> Self {
        let shape = Shape::Group(Group { bracket: None, is_closed: true, has_statements });
        Value { source, start: 0, end: source.len(), shape }
    }

    pub fn written(&self) -> &'a [u8] {
        &self.source[self.start..self.end]
    }

    /// What a string stands for. Any other value is as it is written.
    pub fn text(&self) -> Cow<'a, str> {
        let written = self.written();
        let quotes =
            if self.shape == Shape::Text { lexer::opening_quotes(written).len() } else { 0 };
        let inside = &written[quotes..written.len() - quotes];
        let text =
            str::from_utf8(inside).map_or_else(|_| String::from_utf8_lossy(inside), Cow::from);
        if quotes > 0 && inside.contains(&b'\\') { escapes::unescape(&text).into() } else { text }
    }

    /// Whether it is the name in `...ANSWERS` or `*answers`.
    pub fn is_spread(&self) -> bool {
        let before = &self.source[..self.start];
        self.shape == Shape::Bare && (before.ends_with(b"..") || before.ends_with(b"*"))
    }

    /// The code that follows.
    pub fn after(&self) -> &'a [u8] {
        self.source[self.end..].trim_ascii_start()
    }

    pub fn group(&self) -> Option<Group> {
        if let Shape::Group(group) = self.shape { Some(group) } else { None }
    }

    /// The items of a group. Any other value has none.
    pub fn items(&self) -> Items<'a> {
        let (start, end) = match self.group() {
            Some(Group { bracket: None, .. }) => (self.start, self.end),
            Some(group) => (self.start + 1, self.end - usize::from(group.is_closed)),
            None => (self.end, self.end),
        };
        Items {
            source: self.source,
            tokens: Lexer::new(&self.source[..end], start),
            key: None,
            declared: None,
            name: None,
            open_angles: 0,
            has_value: false,
        }
    }
}

/// Finds the values among the code, each with its key.
pub struct Items<'a> {
    source: &'a [u8],
    tokens: Lexer<'a>,
    key: Option<Value<'a>>,
    /// The `list` of `list: Word[] =`, while its type is being read.
    declared: Option<Value<'a>>,
    /// The last name, which may turn out to be a variable or a function.
    name: Option<Value<'a>>,
    /// The commas of `Map<A, B>` part no items.
    open_angles: usize,
    /// Whether the item under way has given a value.
    has_value: bool,
}

impl<'a> Items<'a> {
    fn value(&self, token: Token, shape: Shape) -> Value<'a> {
        Value { source: self.source, start: token.start, end: token.end, shape }
    }

    fn end_item(&mut self) {
        (self.key, self.declared, self.name) = (None, None, None);
        (self.open_angles, self.has_value) = (0, false);
    }

    /// Passes over the group that this token opens. An empty one after a name is a type or a call.
    fn group(&mut self, open: Token, bracket: u8) -> Option<Value<'a>> {
        let is_code = self.name.is_some() && self.tokens.peek() == Some(Kind::Close);
        let Skipped { end, is_closed, has_statements } = self.tokens.skip_group();
        let group = Group { bracket: Some(bracket), is_closed, has_statements };
        (!is_code).then(|| self.value(Token { end, ..open }, Shape::Group(group)))
    }

    /// Takes a string, a number or a name, which is a value unless it is a key or mere code.
    fn atom(&mut self, token: Token, shape: Shape) -> Option<Value<'a>> {
        if shape == Shape::Bare && token.starts_line && (self.has_value || self.declared.is_some())
        {
            self.end_item();
        }
        let value = self.value(token, shape);
        match self.tokens.peek() {
            Some(Kind::Colon) => {
                self.tokens.next();
                self.end_item();
                (self.key, self.declared) = (Some(value), Some(value));
                None
            }
            _ if shape != Shape::Bare => Some(value),
            None | Some(Kind::Comma) if !self.has_value && self.open_angles == 0 => Some(value),
            _ => {
                self.name = Some(value);
                None
            }
        }
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = Item<'a>;

    fn next(&mut self) -> Option<Item<'a>> {
        loop {
            let token = self.tokens.next()?;
            let value = match token.kind {
                Kind::Text => self.atom(token, Shape::Text),
                Kind::Number => self.atom(token, Shape::Number),
                Kind::Name => self.atom(token, Shape::Bare),
                Kind::StrayQuote => Some(self.value(token, Shape::Bare)),
                Kind::Open(bracket) => self.group(token, bracket),
                Kind::Equals => {
                    let variable = self.declared.or(self.name);
                    self.end_item();
                    self.key = variable;
                    None
                }
                Kind::Comma | Kind::Semicolon if self.open_angles == 0 || self.has_value => {
                    self.end_item();
                    None
                }
                _ => {
                    match self.source[token.start] {
                        b'<' => self.open_angles += 1,
                        b'>' => self.open_angles = self.open_angles.saturating_sub(1),
                        _ => {}
                    }
                    None
                }
            };
            if let Some(value) = value {
                self.has_value = true;
                return Some(Item { key: self.key, callee: self.name, value });
            }
        }
    }
}
