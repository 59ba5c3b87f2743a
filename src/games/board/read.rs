//! Reading a board as people type it and spreadsheets save it.

use std::collections::BTreeMap;

use super::cells::{DELIMITERS, number, pieces, plain, row};
use super::{Board, BoardError, MAX_FIELD, MAX_TEXT};
use crate::games::excerpt;

const FIELD_NAMES: [&str; 7] = ["field", "from", "square", "start", "pole", "z", "skąd"];
const OFFSET_NAMES: [&str; 6] = ["offset", "shift", "move", "przesunięcie", "przesuniecie", "ruch"];
const TARGET_NAMES: [&str; 8] = ["to", "target", "destination", "end", "do", "na", "cel", "dokąd"];
/// Text with no number in this many lines is no board.
const MAX_TITLE_LINES: usize = 100;

impl Board {
    /// Reads a `field offset` pair or a `from -> to` pair per line, and `last 0` for the last field.
    ///
    /// Cells are parted by spaces, commas, semicolons or tabs, and `#` or `//` starts a comment. A
    /// header may name the columns. Also gives the lines above the board that were skipped as its
    /// title.
    pub fn read(text: &str) -> Result<(Board, Vec<String>), BoardError> {
        if text.len() > MAX_TEXT {
            return Err(BoardError::TooMuchText);
        }
        let (mut columns, mut titles) = (None, Vec::new());
        let mut entries = BTreeMap::new();
        for (line, raw) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
            let plain = if raw.is_empty() { continue } else { plain(raw) };
            if pieces(&plain).is_empty() {
                continue;
            }
            if let Some(named) = Columns::named(&plain).filter(|_| entries.is_empty()) {
                columns = Some(named);
                continue;
            }
            if entries.is_empty() && columns.is_none() && is_title(&plain) {
                titles.push(excerpt(raw.trim()));
                if titles.len() > MAX_TITLE_LINES {
                    break;
                }
                continue;
            }
            let pair = pair(&plain, columns).ok_or_else(|| unreadable(line, raw))?;
            enter(&mut entries, line, pair)
                .map_err(|problem| BoardError::Line { line, problem })?;
        }
        Ok((assemble(&entries)?, titles))
    }
}

/// Where a field leads, and which line says so.
struct Entry {
    to: i64,
    line: usize,
}

/// What a header says about the lines below it.
#[derive(Clone, Copy)]
struct Columns {
    field: usize,
    value: usize,
    value_is_target: bool,
    count: usize,
}

impl Columns {
    fn named(line: &str) -> Option<Columns> {
        let line = line.to_lowercase();
        let names = row(&line);
        let find = |known: &[&str]| names.iter().position(|name| known.contains(name));
        let (offset, target) = (find(&OFFSET_NAMES), find(&TARGET_NAMES));
        // "From start to end" is a title, and so is "Race from 0 to 50".
        let is_prose = names.len() > 3 && !line.contains(DELIMITERS);
        let (field, value) = (find(&FIELD_NAMES)?, offset.or(target)?);
        (!is_prose).then_some(Columns {
            field,
            value,
            value_is_target: offset.is_none(),
            count: names.len(),
        })
    }

    fn read(self, line: &str) -> Option<(i64, i64)> {
        let cells = Some(row(line)).filter(|cells| cells.len() <= self.count)?;
        Some((number(cells.get(self.field)?)?, number(cells.get(self.value)?)?))
    }
}

/// A line that is more likely a faulty pair, such as `l5 -4`, `n/a;4` or `45-40`, is no title.
fn is_title(line: &str) -> bool {
    let is_number = |piece: &&str| number(piece).is_some();
    match pieces(line)[..] {
        [first, ref rest @ ..] if !is_label(first) => {
            rest.len() > 1 && rest.iter().all(|word| word.starts_with(char::is_alphabetic))
        }
        [_, second] if is_number(&second) => {
            !line.trim_end_matches(DELIMITERS).contains(DELIMITERS)
                && !line.contains(['+', '-', '>'])
        }
        [_, ref pair @ ..] => pair.len() != 2 || !pair.iter().all(is_number),
        [] => false,
    }
}

/// The field of a line, and where it leads.
fn pair(line: &str, columns: Option<Columns>) -> Option<(i64, i64)> {
    let has_arrow = line.contains('>');
    let is_target = has_arrow || columns.is_some_and(|columns| columns.value_is_target);
    let in_order = |cells: Vec<&str>| match cells[..] {
        [field, value, ref label @ ..] if label.first().is_none_or(|word| is_label(word)) => {
            Some((number(field)?, number(value)?))
        }
        _ => None,
    };
    let loose = || in_order(pieces(line)).or_else(|| in_order(row(line)));
    let (field, value) = match columns.filter(|_| !has_arrow) {
        Some(columns @ Columns { field: 0, value: 1, .. }) => columns.read(line).or_else(loose),
        Some(columns) => columns.read(line),
        None => loose(),
    }?;
    Some((field, if is_target { value } else { field.saturating_add(value) }))
}

fn is_label(word: &str) -> bool {
    !word.contains(|c: char| c.is_ascii_digit())
}

fn unreadable(line: usize, text: &str) -> BoardError {
    let problem = format!(
        "cannot read {:?}; write two plain whole numbers: a field and its offset, as in \"45 -40\" or \"45 -> 5\", or the last field and 0, as in \"50 0\"",
        excerpt(text.trim())
    );
    BoardError::Line { line, problem }
}

fn enter(
    entries: &mut BTreeMap<usize, Entry>,
    line: usize,
    (field, to): (i64, i64),
) -> Result<(), String> {
    let Ok(from @ ..=MAX_FIELD) = usize::try_from(field) else {
        return Err(format!("fields run from 0 to a limit of {MAX_FIELD}; use one of those"));
    };
    if from == 0 && to != 0 {
        return Err("field 0 is the start and cannot have a jump; remove the line".to_owned());
    }
    entries.insert(from, Entry { to, line }).map_or(Ok(()), |earlier| {
        Err(format!("field {from} is given twice, first on line {}; remove one", earlier.line))
    })
}

/// The highest field without a jump is the last. Lower ones are plain fields.
fn assemble(entries: &BTreeMap<usize, Entry>) -> Result<Board, BoardError> {
    let is_jump = |&(&from, entry): &(&usize, &Entry)| entry.to != from as i64;
    let last = match entries.iter().rfind(|entry| !is_jump(entry)) {
        Some((&last, _)) if last > 0 => last,
        _ if entries.is_empty() => return Err(BoardError::Empty),
        _ => return Err(BoardError::NoLastField),
    };
    let jumps = entries.iter().filter(is_jump).map(|(&from, &Entry { to, line })| {
        let problem = match usize::try_from(to) {
            Ok(to) if from < last && to <= last => return Ok((from, to)),
            _ if from > last => format!("field {from} is off the board"),
            _ => format!("the jump from {from} leads to {to}, off the board"),
        };
        let problem =
            format!("{problem}, which runs from 0 to {last}; change it or the last field");
        Err(BoardError::Line { line, problem })
    });
    Ok(Board { last, jumps: jumps.collect::<Result<_, _>>()? })
}
