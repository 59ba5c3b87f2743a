//! The tokens that JSON, JavaScript, Python and their like have in common.

use memchr::memmem;

use crate::dictionary::lines;

/// Brackets that hold one of these hold code, not data.
const STATEMENT_WORDS: [&[u8]; 5] = [b"function", b"return", b"const", b"let", b"var"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A string literal, with its quotes.
    Text,
    Number,
    Name,
    Open(u8),
    Close,
    Comma,
    Semicolon,
    /// What follows a key: `:`, or PHP's and Ruby's `=>`.
    Colon,
    /// What follows a variable: `=`, `:=` or `+=`.
    Equals,
    /// A quote that nothing closes on its line.
    StrayQuote,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub start: usize,
    pub end: usize,
    /// Whether a line ends between this token and the one before.
    pub starts_line: bool,
}

/// What a group was like.
pub struct Skipped {
    pub end: usize,
    pub is_closed: bool,
    pub has_statements: bool,
}

/// Goes through the tokens, passing over spaces and comments.
#[derive(Clone)]
pub struct Lexer<'a> {
    text: &'a [u8],
    at: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a [u8], start: usize) -> Self {
        Lexer { text, at: start }
    }

    /// The kind of the next token. What usually follows a value is known without reading it.
    #[inline]
    pub fn peek(&self) -> Option<Kind> {
        match self.text[self.at..] {
            [b',', ..] => Some(Kind::Comma),
            [b':', b' ' | b'"', ..] => Some(Kind::Colon),
            _ => self.clone().next().map(|token| token.kind),
        }
    }

    /// Passes over the rest of a group whose opening bracket has been read.
    pub fn skip_group(&mut self) -> Skipped {
        let (mut depth, mut has_statements) = (1, false);
        while depth > 0 {
            // Data is nearly all of these, which need no token made.
            match self.text[self.at..] {
                [b',' | b' ' | b'\n', ..] | [b':', b' ' | b'"', ..] => self.at += 1,
                [b'"', ..] => self.at += literal_length(&self.text[self.at..]).unwrap_or(1),
                _ => {
                    let Some(token) = self.next() else { break };
                    match token.kind {
                        Kind::Open(_) => depth += 1,
                        Kind::Close => depth -= 1,
                        Kind::Semicolon => has_statements = true,
                        Kind::Name => {
                            let name = &self.text[token.start..token.end];
                            has_statements |= STATEMENT_WORDS.contains(&name);
                        }
                        _ => {}
                    }
                }
            }
        }
        Skipped { end: self.at, is_closed: depth == 0, has_statements }
    }

    /// The length of the comment that starts here, or 0.
    fn comment_length(&self) -> usize {
        let (before, rest) = self.text.split_at(self.at);
        let starts_line = matches!(before.last(), None | Some(b'\n' | b'\r'));
        let follows_gap = before.last().is_none_or(|byte| b" \t\n\r,[".contains(byte));
        match rest {
            [b'/', b'*', inside @ ..] => {
                memmem::find(inside, b"*/").map_or(rest.len(), |at| at + 4)
            }
            [b'/', b'/', ..] => lines::first_length(rest),
            [b'#', ..] | [b'-', b'-', b' ', ..] if follows_gap => lines::first_length(rest),
            // The fence around copied code.
            [b'`', b'`', b'`', ..] if starts_line => lines::first_length(rest),
            _ => 0,
        }
    }

    /// The kind and the length of the token that starts here.
    #[inline]
    fn token(&self) -> (Kind, usize) {
        let (before, rest) = self.text.split_at(self.at);
        match rest {
            [b',', ..] => (Kind::Comma, 1),
            [b'\'' | b'`', ..] if is_no_quote(before, rest) => (Kind::Other, 1),
            [b'"' | b'\'' | b'`', ..] => {
                literal_length(rest).map_or((Kind::StrayQuote, 1), |length| (Kind::Text, length))
            }
            [bracket @ (b'[' | b'{' | b'('), ..] => (Kind::Open(*bracket), 1),
            [b']' | b'}' | b')', ..] => (Kind::Close, 1),
            [b';', ..] => (Kind::Semicolon, 1),
            [b':', b':', ..] | [b'=' | b'!' | b'<', b'=', ..] => (Kind::Other, 2),
            [b'=', ..] if before.ends_with(b"=") => (Kind::Other, 1),
            [b'=', b'>', ..] => (Kind::Colon, 2),
            [b':' | b'+', b'=', ..] => (Kind::Equals, 2),
            [b':', ..] => (Kind::Colon, 1),
            [b'=', ..] => (Kind::Equals, 1),
            [b'0'..=b'9', ..] | [b'-' | b'.', b'0'..=b'9', ..] => {
                (Kind::Number, number_length(rest))
            }
            [b'/', ..] => (Kind::Other, pattern_length(before, rest).unwrap_or(1)),
            _ => match rest.iter().take_while(|&&byte| is_in_name(byte)).count() {
                0 => (Kind::Other, 1),
                length => (Kind::Name, length),
            },
        }
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    #[inline]
    fn next(&mut self) -> Option<Token> {
        let mut starts_line = false;
        loop {
            let gap = match self.text.get(self.at)? {
                b'\n' | b'\r' => {
                    starts_line = true;
                    1
                }
                0..=b' ' => 1,
                b'/' | b'#' | b'-' | b'`' => self.comment_length(),
                _ => 0,
            };
            if gap == 0 {
                let ((kind, length), start) = (self.token(), self.at);
                self.at += length;
                return Some(Token { kind, start, end: self.at, starts_line });
            }
            self.at += gap;
        }
    }
}

fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | 0x80..)
}

/// Rust's `&'static` opens no string, and the inside of `JSON.parse('[...]')` is read as code.
fn is_no_quote(before: &[u8], rest: &[u8]) -> bool {
    let is_lifetime = before.ends_with(b"&") && !before.ends_with(b"&&") && rest[0] == b'\'';
    let opens_json = before.ends_with(b"parse(") && matches!(rest.get(1), Some(b'[' | b'{'));
    let closes_json = matches!(before.last(), Some(b']' | b'}')) && rest.get(1) == Some(&b')');
    is_lifetime || opens_json || closes_json
}

/// The quotes with which a literal starts: three, as in Python, or one.
pub fn opening_quotes(literal: &[u8]) -> &[u8] {
    let is_triple = literal.len() >= 6 && literal[1] == literal[0] && literal[2] == literal[0];
    &literal[..if is_triple { 3 } else { 1 }]
}

/// The length of the literal with which the text starts, if it is closed.
#[inline]
fn literal_length(text: &[u8]) -> Option<usize> {
    let quotes = opening_quotes(text);
    let spans_lines = quotes.len() > 1 || quotes == b"`";
    let mut at = quotes.len();
    loop {
        at +=
            text.get(at..)?.iter().position(|&it| it == quotes[0] || it == b'\\' || it == b'\n')?;
        at += match &text[at..] {
            [b'\\', b'\r', b'\n', ..] => 3,
            [b'\\', ..] => 2,
            [b'\n', ..] if !spans_lines => return None,
            rest if rest[0] == quotes[0] && (quotes.len() == 1 || rest.starts_with(quotes)) => {
                return Some(at + quotes.len());
            }
            _ => 1,
        };
    }
}

fn number_length(text: &[u8]) -> usize {
    let goes_on = |pair: &&[u8]| match pair {
        [b'e' | b'E', b'+' | b'-'] => true,
        [_, next] => next.is_ascii_alphanumeric() || matches!(next, b'.' | b'_'),
        _ => false,
    };
    1 + text.windows(2).take_while(goes_on).count()
}

/// The length of a regular expression such as `/['"]/`, whose quotes open nothing.
fn pattern_length(before: &[u8], text: &[u8]) -> Option<usize> {
    /// Looking further would make a long line of slashes slow.
    const LONGEST: usize = 4096;
    let before = before.trim_ascii_end();
    if !before.last().is_some_and(|byte| b"(,=:[!&|?{;>".contains(byte))
        && !before.ends_with(b"return")
    {
        return None;
    }
    let (mut at, mut in_class) = (1, false);
    while at < LONGEST {
        match text.get(at)? {
            b'\n' | b'\r' => return None,
            b'/' if !in_class => return Some(at + 1),
            b'\\' => at += 1,
            b'[' => in_class = true,
            b']' => in_class = false,
            _ => {}
        }
        at += 1;
    }
    None
}
