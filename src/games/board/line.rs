//! What one line of a board file says.

use super::MAX_SKIP;
use super::cells::{number, pieces, row};
use super::layout::Effect;
use super::remarks::{Remarks, is_in, names_turns};
use crate::input::DELIMITERS;

const FIELD_NAMES: &str = "field from square start pole z skąd";
const OFFSET_NAMES: &str = "offset shift move przesunięcie przesuniecie ruch";
const TARGET_NAMES: &str = "to target destination end do na cel dokąd";
const NOTE_NAMES: &str = "note notes remark remarks comment comments name label description \
    uwagi uwaga komentarz nazwa opis";
const SKIP_NAMES: &str = "skip czekaj";
const AGAIN_NAMES: &str = "again ponownie";

/// A field and what is written beside it.
pub struct Statement {
    pub field: i64,
    pub value: FieldRule,
    pub remarks: Remarks,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FieldRule {
    /// A number that neither a sign nor a header explains.
    Bare(i64),
    Offset(i64),
    /// A number under a header such as `to`.
    Target(i64),
    /// A number after an arrow.
    Arrow(i64),
    Effect(Effect),
}

/// What a header says about the lines below it.
pub struct BoardHeader {
    field: usize,
    value: usize,
    value_is_target: bool,
    names: Vec<String>,
}

impl BoardHeader {
    pub fn named(line: &str) -> Option<BoardHeader> {
        let line = line.to_lowercase();
        let names = row(&line);
        let find = |known| names.iter().position(|name| is_in(known, name));
        let (offset, target) = (find(OFFSET_NAMES), find(TARGET_NAMES));
        // "From start to end" is a title, and so is "Race from 0 to 50".
        let is_prose = names.len() > 3 && !line.contains(DELIMITERS);
        let is_rule = !line.contains(DELIMITERS) && names.iter().any(|name| number(name).is_some());
        let (field, value) = (find(FIELD_NAMES)?, offset.or(target)?);
        (!is_prose && !is_rule).then_some(BoardHeader {
            field,
            value,
            value_is_target: offset.is_none(),
            names: names.iter().map(|&name| name.to_owned()).collect(),
        })
    }

    /// The cells of the field and of the value, and the words of the others.
    fn parts<'a>(&self, line: &'a str) -> Option<(&'a str, &'a str, Remarks)> {
        let cells = Some(row(line)).filter(|cells| cells.len() <= self.names.len())?;
        let (mut labels, mut notes) = (Vec::new(), Vec::new());
        for (column, (name, &cell)) in self.names.iter().zip(&cells).enumerate() {
            if column == self.field || column == self.value || ["", "0", "-"].contains(&cell) {
                continue;
            }
            if name.split([' ', '_']).any(names_turns) {
                labels.extend([name, cell]);
            } else if cell.contains(char::is_alphabetic) {
                if is_in(NOTE_NAMES, name) { &mut notes } else { &mut labels }.push(cell);
            }
        }
        let remarks = Remarks { labels: labels.join(" "), notes: notes.join(" ") };
        Some((cells.get(self.field)?, cells.get(self.value)?, remarks))
    }
}

impl Statement {
    pub fn read(line: &str, columns: Option<&BoardHeader>) -> Option<Statement> {
        let has_arrow = line.contains('>');
        let columns = columns.filter(|_| !has_arrow);
        let value = |cell: &str| {
            Some(match (number(cell)?, columns) {
                (number, _) if has_arrow => FieldRule::Arrow(number),
                (number, Some(BoardHeader { value_is_target: true, .. })) => {
                    FieldRule::Target(number)
                }
                (number, None) if !cell.starts_with(['+', '-']) => FieldRule::Bare(number),
                (number, _) => FieldRule::Offset(number),
            })
        };
        let statement = |(field, cell, remarks)| {
            let value = value(cell).or_else(|| effect(&pieces(cell)).map(FieldRule::Effect))?;
            Some(Statement { field: number(field)?, value, remarks })
        };
        let pair = |cells: Vec<_>| match cells[..] {
            // In `7 skip two turns`, the words are a part of the rule.
            [_, cell, word, ..] if !is_label(word) || number(cell).is_none() => None,
            [field, cell, ref words @ ..] => statement((field, cell, labels(words))),
            _ => None,
        };
        let loose = || pair(pieces(line)).or_else(|| pair(row(line))).or_else(|| long_skip(line));
        let by_header = |columns: &BoardHeader| statement(columns.parts(line)?);
        match columns {
            Some(columns @ BoardHeader { field: 0, value: 1, .. }) => {
                // In `7,skip,2` the turns have a cell of their own.
                let is_spread = row(line).get(2).is_some_and(|cell| number(cell).is_some());
                let spread = long_skip(line).filter(|_| is_spread);
                spread.or_else(|| by_header(columns)).or_else(loose)
            }
            Some(columns) => by_header(columns),
            None => loose(),
        }
    }
}

/// A line such as `7 skip 2`, with any words after it.
fn long_skip(line: &str) -> Option<Statement> {
    let [field, name, turns, ref notes @ ..] = pieces(line)[..] else { return None };
    let (field, value) = (number(field)?, FieldRule::Effect(effect(&[name, turns])?));
    let are_words = notes.first().is_none_or(|word| is_label(word));
    are_words.then(|| Statement { field, value, remarks: labels(notes) })
}

fn labels(words: &[&str]) -> Remarks {
    Remarks { labels: words.join(" "), ..Remarks::default() }
}

fn effect(words: &[&str]) -> Option<Effect> {
    let (name, rest) = words.split_first()?;
    let name = name.to_ascii_lowercase();
    match *rest {
        [] if is_in(AGAIN_NAMES, &name) => Some(Effect::Again),
        [] if is_in(SKIP_NAMES, &name) => Some(Effect::Skip(1)),
        [turns] if is_in(SKIP_NAMES, &name) => {
            let turns = usize::try_from(number(turns)?).ok()?;
            (1..=MAX_SKIP).contains(&turns).then_some(Effect::Skip(turns))
        }
        _ => None,
    }
}

pub fn names_an_effect(line: &str) -> bool {
    pieces(line).into_iter().any(|word| effect(&[word]).is_some())
}

/// A line that is more likely a faulty pair, such as `l5 -4`, `n/a;4` or `45-40`, is no title.
pub fn is_title(line: &str) -> bool {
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

fn is_label(word: &str) -> bool {
    !word.contains(|c: char| c.is_ascii_digit())
}
