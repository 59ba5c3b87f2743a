//! What shows that a text is source code or YAML.

use super::{Sample, search};
use crate::dictionary::columns::names;
use crate::dictionary::entry;
use crate::input::DELIMITERS;
use crate::input::lines::{self, Line};
use crate::input::literal::from_code;

/// How much of a text shows whether it is code.
const HEAD_BYTES: usize = 1 << 16;
/// A list without a name opens on one of so many first lines, below any title.
const TOP_LINES: usize = 3;
/// The words with which the statements of a file start.
const KEYWORDS: &str = "import from using use package namespace module export const let var val \
    final static public pub def func function class object type interface return INSERT";

/// Whether a line starts with a keyword, and goes on as a statement does.
pub fn is_statement(line: &str) -> bool {
    let (first, rest) = line.trim_start().split_once(' ').unwrap_or_default();
    let rest = rest.trim_start_matches(|c: char| c.is_alphanumeric() || "_$ .<>*".contains(c));
    is_keyword(first) && rest.starts_with(['=', '(', '[', '{', ':'])
}

/// Whether the text has a statement or a list in it, and is not mostly rows.
pub fn is_code(Sample { text, lines, filter, .. }: Sample) -> bool {
    let head = &text[..text.floor_char_boundary(HEAD_BYTES)];
    // Most lists have none of these, and need no closer look.
    let head = if head.bytes().any(|byte| b"[{(=".contains(&byte)) { head } else { "" };
    let all = head.lines().map(|line| lines::uncommented(line).trim());
    let has_sign = all.filter(|line| !line.is_empty()).enumerate().any(|(place, line)| {
        let (key, value) = line.split_once(':').unwrap_or_default();
        is_statement(line)
            || place < TOP_LINES && line.starts_with(['[', '{', '('])
            || line.split_once('=').is_some_and(|it| it.1.contains(['[', '{', '(', '"', '\'', '`']))
            || value.trim_start().starts_with('[') && names::is_word(entry::trim(key))
    });
    let Some(Ok(file)) = has_sign.then(|| from_code(head)) else { return false };
    // A plain list or a glossary may have a line or two that look like code.
    let spans = Vec::from_iter(search::lists(file, filter).into_iter().flat_map(|it| it.spans));
    let is_listed = |line| spans.iter().any(|&[first, last]| first < line && line <= last);
    let rows = lines.iter().filter(|line| is_row(line) && !is_listed(line.number as u32));
    rows.count() * 2 <= lines.len() && (!spans.is_empty() || head.lines().any(is_statement))
}

/// Whether the line is one of a plain list or of a table, rather than one of code.
fn is_row(line: &Line) -> bool {
    let first = line.text.split(|c| c == ' ' || DELIMITERS.contains(&c)).next();
    let (first, rest) = line.text.split_at(first.map_or(0, str::len));
    let is_code =
        rest.contains('=') || rest.trim_end().ends_with([':', '{', ';']) || is_keyword(first);
    !first.is_empty()
        && first.chars().all(char::is_alphanumeric)
        && !(is_code && rest.starts_with(' '))
}

fn is_keyword(word: &str) -> bool {
    KEYWORDS.split(' ').any(|keyword| keyword == word)
}

/// Whether the text has the nested keys or the records of YAML. One flat list or map is a table.
pub fn is_yaml(Sample { lines, .. }: Sample) -> bool {
    let fields = Vec::from_iter(lines.iter().filter_map(|line| {
        let (key, value) = line.text.trim().trim_start_matches("- ").split_once(':')?;
        let is_key = key.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
        (is_key && (value.is_empty() || value.starts_with(' '))).then_some((key, value))
    }));
    let has_items = lines.iter().any(|line| line.text.trim_start().starts_with("- "));
    let is_nested = has_items || lines.iter().any(|line| line.text.starts_with("  "));
    let parents = fields.iter().filter(|(_, value)| value.is_empty()).count();
    let repeats = |&at: &usize| fields[..at].iter().any(|(key, _)| *key == fields[at].0);
    let has_records = (0..fields.len()).filter(repeats).count() * 4 > fields.len();
    is_nested && (parents > 1 || has_records) || has_items && parents == 1 && fields.len() > 1
}
