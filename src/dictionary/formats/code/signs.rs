//! What shows that a text is JSON or source code.

use super::lexer::{Kind, Lexer, Token};

/// How much of a text is looked at.
const HEAD_BYTES: usize = 1 << 16;
/// How many tokens may stand between `=` and the first string, as in `= new Set<string>([`.
const MAX_WRAPPING: usize = 24;
/// A line that starts with one of these and goes on as code does is no row of words.
const KEYWORDS: [&[u8]; 16] = [
    b"import",
    b"export",
    b"const",
    b"let",
    b"var",
    b"val",
    b"def",
    b"function",
    b"return",
    b"package",
    b"public",
    b"static",
    b"final",
    b"pub",
    b"module",
    b"INSERT",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// It starts as an array or an object does, and has double quotes.
    Json,
    /// The same in another notation, such as a list that Python has printed.
    Data,
    /// It has statements.
    Program,
    /// A list is given to a name, or starts a line. A line of text might do so too.
    Literal,
}

/// `numbers_are_words` says that a list may be one of numbers.
pub fn evidence(text: &[u8], numbers_are_words: bool) -> Option<Evidence> {
    let head = &text[..text.len().min(HEAD_BYTES)];
    // Most lists have neither of these, and need no closer look.
    memchr::memchr3(b'[', b'{', b'(', head).or_else(|| memchr::memchr(b'=', head))?;
    let tokens: Vec<Token> = Lexer::new(head, 0).collect();
    let is_literal = |kind| kind == Kind::Text || numbers_are_words && kind == Kind::Number;
    // Whether a list opens with these tokens.
    let opens_list = |tokens: &[Token]| match tokens
        .iter()
        .map(|token| token.kind)
        .take(3)
        .collect::<Vec<_>>()[..]
    {
        [Kind::Open(b'('), second, ..] => second == Kind::Text,
        [Kind::Open(_), Kind::Open(b'[' | b'{' | b'('), ..] => true,
        [Kind::Open(b'{'), Kind::Name | Kind::Number, Kind::Colon] => true,
        [Kind::Open(b'['), Kind::Number, Kind::Comma] if numbers_are_words => true,
        [Kind::Open(_), second, ..] => is_literal(second),
        _ => false,
    };
    let is_empty =
        matches!(tokens[..], [Token { kind: Kind::Open(_), .. }, Token { kind: Kind::Close, .. }]);
    if opens_list(&tokens) || is_empty {
        let first = tokens.iter().find(|token| token.kind == Kind::Text);
        let is_json =
            tokens[0].kind != Kind::Open(b'(') && first.is_none_or(|it| head[it.start] == b'"');
        return Some(if is_json { Evidence::Json } else { Evidence::Data });
    }
    let mut evidence = None;
    let mut lines = 0;
    for (place, token) in tokens.iter().enumerate() {
        let rest = &tokens[place + 1..tokens.len().min(place + MAX_WRAPPING)];
        let starts_line = token.starts_line || place == 0;
        lines += usize::from(starts_line);
        if starts_line && KEYWORDS.contains(&&head[token.start..token.end]) && is_statement(rest) {
            return Some(Evidence::Program);
        }
        let is_given = token.kind == Kind::Equals && {
            let is_wrapping = |token: &&Token| {
                matches!(token.kind, Kind::Name | Kind::Other | Kind::Open(_) | Kind::Close)
            };
            let wrapping = rest.iter().take_while(is_wrapping).count();
            (0..wrapping).any(|skipped| opens_list(&rest[skipped..]))
                || starts_text(head, token.end)
        };
        if is_given || starts_line && lines <= 3 && opens_list(&tokens[place..]) {
            evidence = Some(Evidence::Literal);
        }
    }
    evidence
}

/// Whether the tokens after a keyword go on as a statement, and not as a definition of the word.
fn is_statement(rest: &[Token]) -> bool {
    let mut line = rest.iter().take_while(|token| !token.starts_line).map(|token| token.kind);
    let mut after_names = line.by_ref().skip_while(|&kind| kind == Kind::Name).take(2);
    let has_name = rest.first().is_some_and(|token| token.kind == Kind::Name);
    match (after_names.next(), after_names.next()) {
        (Some(Kind::Open(b'[' | b'{')), _) => true,
        (Some(Kind::Equals | Kind::Open(_)), _) | (Some(Kind::Colon), Some(_)) => has_name,
        _ => false,
    }
}

/// Whether a quote comes next. A string of words may end beyond the part that is looked at.
fn starts_text(head: &[u8], offset: usize) -> bool {
    matches!(head[offset..].trim_ascii_start(), [b'"' | b'\'' | b'`', ..])
}
