//! The cells and numbers in a line of a board file.

use unicode_normalization::UnicodeNormalization;

use crate::games::DASHES;

const ARROWS: [&str; 4] = ["-->", "->", "=>", "→"];
const INVISIBLE: [char; 5] = ['\u{200b}', '\u{200c}', '\u{200d}', '\u{2060}', '\u{feff}'];
/// In a line with several of these, the earliest in this list parts the columns.
pub const DELIMITERS: [char; 4] = [';', '\t', '|', ','];

/// The line without its comment, quotes and typographic signs, and with any arrow as `>`.
pub fn plain(line: &str) -> String {
    let line: String = without_comment(line).nfkc().collect();
    let line = line.replace(INVISIBLE, "").replace('\'', "").replace(DASHES, "-");
    ARROWS.iter().fold(unquoted(line.trim_matches(' ')), |line, arrow| line.replace(arrow, ">"))
}

fn without_comment(line: &str) -> &str {
    let hash = line.match_indices('#').find(|&(at, _)| !is_spreadsheet_error(&line[at + 1..]));
    let starts = [hash.map(|(at, _)| at), line.find("//"), line.find("```")];
    &line[..starts.into_iter().flatten().min().unwrap_or(line.len())]
}

/// A cell such as `#REF!` or `#N/A` stands for a lost number, and must not pass for a comment.
fn is_spreadsheet_error(after_hash: &str) -> bool {
    let mut names = after_hash.split(|c: char| DELIMITERS.contains(&c) || c == '"');
    let name = names.next().unwrap_or_default();
    let is_code = name.len() > 2 && name.chars().all(|c| c.is_uppercase() || "/0!?".contains(c));
    is_code && name.contains(['/', '!', '?']) && names.next().is_some()
}

/// A comma in a quoted cell parts nothing, so it becomes a point. A line that is quoted as a whole
/// was typed into one cell of a spreadsheet.
fn unquoted(line: &str) -> String {
    match line.split('"').collect::<Vec<_>>()[..] {
        ["", whole, ""] => whole.to_owned(),
        ref parts => {
            let is_quoted = [false, true].into_iter().cycle();
            let mend =
                |(part, quoted): (&&str, bool)| part.replace(',', if quoted { "." } else { "," });
            parts.iter().zip(is_quoted).map(mend).collect()
        }
    }
}

/// What stands between any spaces, delimiters and arrows.
pub fn pieces(line: &str) -> Vec<&str> {
    let parts = line.split(|c: char| DELIMITERS.contains(&c) || c.is_whitespace() || c == '>');
    parts.filter(|cell| !cell.is_empty()).collect()
}

/// The cells in their columns: with delimiters, a cell may be empty or hold spaces.
pub fn row(line: &str) -> Vec<&str> {
    match DELIMITERS.into_iter().find(|&delimiter| line.contains(delimiter)) {
        Some(delimiter) => {
            line.trim_end_matches(delimiter).split(delimiter).map(str::trim).collect()
        }
        None => pieces(line),
    }
}

/// A whole number, also as spreadsheets write it: `20,0`, `2E+01`, `1 045`, `1.045`. But `1.000`
/// may be one or a thousand, so it is neither.
pub fn number(cell: &str) -> Option<i64> {
    let is_group =
        |group: &str| group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit());
    let text = match cell.split_once(['.', ',', ' ']) {
        Some((_, "000")) if !cell.contains(' ') => return None,
        Some((thousands, rest)) if is_group(rest) => {
            let is_fraction = thousands.trim_start_matches(['+', '-', '0']).is_empty();
            (!is_fraction).then(|| format!("{thousands}{rest}"))?
        }
        _ => cell.replace(',', "."),
    };
    // A number too large to hold saturates, and is refused as past the limit.
    text.parse().ok().filter(|real: &f64| real.fract() == 0.0).map(|real| real as i64)
}
