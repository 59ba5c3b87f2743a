//! What shows that a text is JSON or source code.

use super::lexer::{Kind, Lexer, Token};
use crate::dictionary::columns::names;
use crate::dictionary::entry;
use crate::dictionary::filter::Filter;
use crate::dictionary::formats::sample::Line;

/// How much of a text is looked at.
const HEAD_BYTES: usize = 1 << 16;
/// How many tokens may stand between `=` and the first string, as in `= new Set<string>([`.
const MAX_WRAPPING: usize = 24;
/// A list without a name opens on one of so many first lines, below any title.
const TOP_LINES: usize = 3;
/// The words with which the statements of a file start.
const KEYWORDS: &str = "import from using use package namespace module export const let var val \
    final static public pub def func function class object type interface return INSERT";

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

pub fn evidence(text: &[u8], filter: &Filter) -> Option<Evidence> {
    let head = &text[..text.len().min(HEAD_BYTES)];
    // Most lists have none of these, and need no closer look.
    memchr::memchr3(b'[', b'{', b'(', head).or_else(|| memchr::memchr(b'=', head))?;
    let mut lexer = Lexer::new(head, 0);
    let mut tokens: Vec<Token> = lexer.by_ref().take(MAX_WRAPPING).collect();
    let written = |token: &Token| String::from_utf8_lossy(&head[token.start..token.end]);
    if opens_list(&tokens, filter)
        || matches!(kinds(&tokens), [Kind::Open(_), Kind::Close, Kind::Other])
    {
        let first = tokens.iter().find(|token| token.kind == Kind::Text);
        let has_double_quotes = first.is_none_or(|token| head[token.start] == b'"');
        let is_json = has_double_quotes && tokens[0].kind != Kind::Open(b'(');
        return Some(if is_json { Evidence::Json } else { Evidence::Data });
    }
    tokens.extend(lexer);
    let (mut evidence, mut lines) = (None, 0);
    for (place, token) in tokens.iter().enumerate() {
        let rest = &tokens[place + 1..tokens.len().min(place + MAX_WRAPPING)];
        let starts_line = token.starts_line || place == 0;
        lines += usize::from(starts_line);
        if starts_line && is_statement(rest) && is_keyword(&written(token)) {
            return Some(Evidence::Program);
        }
        let has_list = match token.kind {
            // A string of words may end beyond the part that is looked at.
            Kind::Equals => starts_with_quote(&head[token.end..]) || leads_to_list(rest, filter),
            // As in YAML's `words: ["kotek"]`.
            Kind::Colon if place > 0 => {
                opens_list(rest, filter)
                    && names::is_word(entry::trim(&written(&tokens[place - 1])))
            }
            _ => starts_line && lines <= TOP_LINES && opens_list(&tokens[place..], filter),
        };
        evidence = evidence.or(has_list.then_some(Evidence::Literal));
    }
    evidence
}

/// Whether the line is one of a plain list or of a table, rather than one of code.
pub fn is_row(text: &[u8], line: &Line, filter: &Filter) -> bool {
    let Some(word) =
        entry::tokens(&line.text).next().filter(|word| filter.length_of(word).is_some())
    else {
        return false;
    };
    let Some(rest) = line.text.strip_prefix(word) else { return false };
    let is_indented = text[line.start].is_ascii_whitespace();
    let is_statement = rest.contains('=')
        || rest.starts_with(' ') && (is_keyword(word) || rest.ends_with([':', '{']));
    !is_indented && !is_statement
}

fn is_keyword(word: &str) -> bool {
    KEYWORDS.split(' ').any(|keyword| keyword == word)
}

/// The kinds of the first tokens, with `Other` for those that the text lacks.
fn kinds(tokens: &[Token]) -> [Kind; 3] {
    std::array::from_fn(|place| tokens.get(place).map_or(Kind::Other, |token| token.kind))
}

fn opens_list(tokens: &[Token], filter: &Filter) -> bool {
    match kinds(tokens) {
        [Kind::Open(_), Kind::Text, _] => true,
        [Kind::Open(b'('), ..] => false,
        [Kind::Open(_), Kind::Open(_), _] => true,
        // A string may have a prefix, as in `u"kotek"`.
        [Kind::Open(_), Kind::Name, Kind::Text] => tokens[1].end == tokens[2].start,
        [Kind::Open(b'{'), Kind::Name | Kind::Number, Kind::Colon] => true,
        [Kind::Open(_), Kind::Number, _] => filter.rule.has_digits(),
        _ => false,
    }
}

/// Whether a list opens after nothing but calls and types.
fn leads_to_list(tokens: &[Token], filter: &Filter) -> bool {
    let is_wrapping = |token: &&Token| {
        matches!(token.kind, Kind::Name | Kind::Other | Kind::Open(_) | Kind::Close)
    };
    let wrapping = tokens.iter().take_while(is_wrapping).count();
    (0..wrapping).any(|skipped| opens_list(&tokens[skipped..], filter))
}

/// Whether the tokens after a keyword go on as a statement does.
fn is_statement(rest: &[Token]) -> bool {
    let line = rest.iter().take_while(|token| !token.starts_line).map(|token| token.kind);
    let mut after_names = line.skip_while(|&kind| kind == Kind::Name);
    let has_name = rest.first().is_some_and(|token| token.kind == Kind::Name);
    match (after_names.next(), after_names.next()) {
        (Some(Kind::Open(b'[' | b'{')), _) => true,
        (Some(Kind::Equals | Kind::Open(_)), _) | (Some(Kind::Colon), Some(_)) => has_name,
        _ => false,
    }
}

fn starts_with_quote(text: &[u8]) -> bool {
    matches!(text.trim_ascii_start(), [b'"' | b'\'' | b'`', ..])
}
