//! Reading a board as people type it and spreadsheets save it.

use std::collections::BTreeMap;

use super::cells::{pieces, rows};
use super::layout::{FORMAT_VERSION, VERSION_MARK};
use super::line::{BoardHeader, FieldRule, Statement, is_title, names_an_effect};
use super::remarks::states_a_rule;
use super::{Board, BoardError, LineFault, MAX_FIELD};
use crate::games::excerpt;
use crate::input::lines;

/// Text with no number in this many lines is no board.
const MAX_TITLE_LINES: usize = 100;

/// What the second number of a bare pair such as `62 5` is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pairs {
    /// How far the field sends a pawn.
    #[default]
    Offset,
    /// The field that it sends a pawn to. The highest `N 0` is still the last field.
    FromTo,
}

/// A board, and what its writer should be told about how it was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The board.
    pub board: Board,
    /// The lines above it that were skipped as its title.
    pub titles: Vec<String>,
    /// The lines with words in a column of notes, by number, with the start of those words.
    pub ignored_words: Vec<(usize, String)>,
    /// If the bare pairs were read as offsets but look like from and to: the first of them.
    pub from_to_lookalike: Option<(usize, usize)>,
}

/// What each field has beside it, and on which line.
type Statements = BTreeMap<usize, (FieldRule, usize)>;

impl Board {
    /// Reads a `field offset` pair or a `from -> to` pair per line, and `last 0` for the last field.
    /// `7 skip`, `7 skip 2` and `9 again` mark lost turns and extra throws.
    ///
    /// Cells are parted by spaces, commas, semicolons or tabs, and `#` or `//` starts a comment. A
    /// header may name the columns. Also gives the lines above the board that were skipped as its
    /// title. Words that may state a rule are refused, unless they are in a comment.
    pub fn read(text: &str) -> Result<(Board, Vec<String>), BoardError> {
        Board::read_as(text, Pairs::Offset).map(|reading| (reading.board, reading.titles))
    }

    /// The same, with a choice of what bare pairs mean. Arrows, signs and a header overrule it.
    pub fn read_as(text: &str, pairs: Pairs) -> Result<Reading, BoardError> {
        check_version(text)?;
        let (mut columns, mut titles, mut remarks) = (None, Vec::new(), Vec::new());
        let mut statements = Statements::new();
        for (row, plain) in rows(text).filter(|(_, plain)| !pieces(plain).is_empty()) {
            let (line, raw) = (row.line, row.text.trim());
            let fault = |fault| BoardError::Line { line, fault };
            if let Some(named) = BoardHeader::named(&plain).filter(|_| statements.is_empty()) {
                columns = Some(named);
                continue;
            }
            if statements.is_empty() && columns.is_none() && is_title(&plain) {
                titles.push((line, raw, plain));
                if titles.len() > MAX_TITLE_LINES {
                    break;
                }
                continue;
            }
            let statement = Statement::read(&plain, columns.as_ref());
            let statement = statement.ok_or_else(|| fault(unreadable(raw, &plain)))?;
            enter(&mut statements, line, &statement).map_err(fault)?;
            remarks.push((line, statement.field as usize, statement.remarks));
        }
        let lookalike = from_to_lookalike(&statements).filter(|_| pairs == Pairs::Offset);
        let board = assemble(&statements, pairs, lookalike.is_some())?;
        // What words mean depends on the fields and the jumps, which are known only now.
        if let Some((line, raw, plain)) = titles.iter().find(|it| states_a_rule(&it.2, board.last))
        {
            return Err(BoardError::Line { line: *line, fault: unreadable(raw, plain) });
        }
        let mut ignored_words = Vec::new();
        for (line, field, remarks) in remarks {
            if let Some(words) = remarks.unread(field, &board) {
                let fault = LineFault::UnreadWords(excerpt(words));
                return Err(BoardError::Line { line, fault });
            }
            if !remarks.notes.is_empty() {
                ignored_words.push((line, excerpt(&remarks.notes)));
            }
        }
        let titles = titles.into_iter().map(|(_, raw, _)| excerpt(raw)).collect();
        // One forward jump is as likely to be an offset.
        let from_to_lookalike = lookalike.filter(|_| board.jumps.len() > 1);
        Ok(Reading { board, titles, ignored_words, from_to_lookalike })
    }
}

fn unreadable(raw: &str, plain: &str) -> LineFault {
    match names_an_effect(plain) {
        true => LineFault::UnreadableEffect(excerpt(raw)),
        false => LineFault::Unreadable(excerpt(raw)),
    }
}

fn check_version(text: &str) -> Result<(), BoardError> {
    for line in lines::numbered(text) {
        let version = line.text.trim().strip_prefix(VERSION_MARK).and_then(|it| it.parse().ok());
        if let Some(version) = version.filter(|&version| version > FORMAT_VERSION) {
            return Err(BoardError::Line { line: line.number, fault: LineFault::Version(version) });
        }
    }
    Ok(())
}

fn enter(statements: &mut Statements, line: usize, new: &Statement) -> Result<(), LineFault> {
    let Ok(field @ ..=MAX_FIELD) = usize::try_from(new.field) else {
        return Err(LineFault::NoSuchField);
    };
    if field == 0 && target(0, new.value, Pairs::Offset).is_some_and(|to| to != 0) {
        return Err(LineFault::JumpAtStart);
    }
    let Some((earlier, first_line)) = statements.insert(field, (new.value, line)) else {
        return Ok(());
    };
    Err(match [earlier, new.value].map(|v| target(field, v, Pairs::Offset)) {
        [Some(to), None] | [None, Some(to)] if to != field as i64 => {
            LineFault::JumpAndEffect { field, first_line }
        }
        _ => LineFault::Twice { field, first_line },
    })
}

/// Where a field leads, if the line is a pair.
fn target(field: usize, value: FieldRule, pairs: Pairs) -> Option<i64> {
    match value {
        FieldRule::Bare(to) if pairs == Pairs::FromTo => Some(to),
        FieldRule::Bare(offset) | FieldRule::Offset(offset) => {
            Some(offset.saturating_add(field as i64))
        }
        FieldRule::Target(to) | FieldRule::Arrow(to) => Some(to),
        FieldRule::Effect(_) => None,
    }
}

/// A board of offsets nearly always has a minus. One without any sign, which is also a board when
/// read as from and to, may well be that.
fn from_to_lookalike(statements: &Statements) -> Option<(usize, usize)> {
    let mut bare = Vec::new();
    for (&field, &(value, line)) in statements {
        match value {
            FieldRule::Offset(_) => return None,
            FieldRule::Bare(0) => {}
            FieldRule::Bare(number) => bare.push((line, field, number as usize)),
            FieldRule::Target(_) | FieldRule::Arrow(_) | FieldRule::Effect(_) => {}
        }
    }
    let board = assemble(statements, Pairs::FromTo, false).ok()?;
    let are_jumps = bare.iter().all(|&(_, field, to)| field != to || field == board.last);
    bare.into_iter().min().filter(|_| are_jumps).map(|(_, field, to)| (field, to))
}

/// The highest field without a jump is the last. Lower ones are plain fields.
fn assemble(
    statements: &Statements,
    pairs: Pairs,
    fits_from_to: bool,
) -> Result<Board, BoardError> {
    let may_be_last = |&(&field, &(value, _)): &(&usize, &(FieldRule, usize))| {
        let has_zero = matches!(value, FieldRule::Bare(0) | FieldRule::Target(0));
        target(field, value, pairs) == Some(field as i64) || (pairs == Pairs::FromTo && has_zero)
    };
    let last = match statements.iter().rfind(may_be_last) {
        Some((&last, _)) if last > 0 => last,
        _ if statements.is_empty() => return Err(BoardError::Empty),
        _ => return Err(BoardError::NoLastField),
    };
    let mut board = Board::without_jumps(last);
    for (&field, &(value, line)) in statements.iter().filter(|&(&field, _)| field != last) {
        let to = target(field, value, pairs).unwrap_or(field as i64);
        if field > last || !(0..=last as i64).contains(&to) {
            let fault = LineFault::OffBoard { field, to, last, fits_from_to };
            return Err(BoardError::Line { line, fault });
        }
        if let FieldRule::Effect(effect) = value {
            board.effects.insert(field, effect);
        } else if to != field as i64 {
            board.jumps.insert(field, to as usize);
        }
    }
    Ok(board)
}
