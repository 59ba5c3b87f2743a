//! Trees as tables: a line per answer, with its guesses in order.

use std::collections::{HashMap, HashSet};

use super::referee::{Cell, LONGEST_GAME, Referee};
use super::{Skipped, TreeError};
use crate::input::{self, DELIMITERS, Row};
use crate::words::{Puzzle, Word};

/// With the end-of-file mark of old editors.
const QUOTES: &str = "\"'“”„‘’\u{1a}";
/// A tree has a row for each answer, and at most so many titles and notes.
const MOST_NOTES: usize = 1000;

/// Where a table has text that is no part of its games.
#[derive(Clone, Copy, PartialEq)]
enum Extra {
    Nowhere,
    /// After the words of some lines.
    Notes,
    LastColumn,
    /// A label, or the answer once more.
    FirstColumn,
}

/// The rows of a text, read in one way.
struct Reading {
    extra: Extra,
    /// The number and the words of each line that has any.
    lines: Vec<(usize, Vec<Cell>)>,
    /// The commonest first word. Every game starts with the same, which tells games from titles.
    opener: Option<Cell>,
    /// How many answers have a line that starts with it, and ends at its first win.
    answers: usize,
}

pub fn read(text: &str, referee: &mut Referee) -> Result<Skipped, TreeError> {
    let puzzle = referee.puzzle;
    let Reading { extra, lines, opener, .. } = best_reading(text, puzzle);
    let is_game = |(_, cells): &&(usize, Vec<Cell>)| {
        cells.first() == opener.as_ref() || cells.len() > 1 && guesses(cells, puzzle).is_some()
    };
    let games = Vec::from_iter(lines.iter().filter(is_game));
    let (first, last) = games.first().zip(games.last()).ok_or(TreeError::Empty)?;
    // Most of them could be games with some list of words, as prose and code cannot.
    let length = |cell: &Cell| match cell {
        Cell::Word(_) => Some(puzzle.word_length()),
        Cell::Other(text) => puzzle.is_tiles(text).then(|| text.chars().count()),
    };
    let is_even = |cells: &[Cell]| {
        cells.iter().all(|it| length(it).is_some_and(|own| Some(own) == length(&cells[0])))
    };
    let is_mere_list =
        games.iter().all(|(_, cells)| cells.len() == 1) && puzzle.answers().len() > 1;
    if is_mere_list || games.iter().filter(|(_, cells)| is_even(cells)).count() * 2 < games.len() {
        return Err(TreeError::UnknownFormat);
    }
    let mut skipped = Vec::new();
    for &(line, ref cells) in &lines {
        if !(first.0..=last.0).contains(&line) {
            skipped.push(line);
        } else if cells.len() > LONGEST_GAME {
            return Err(TreeError::TooLong { line, limit: LONGEST_GAME });
        } else {
            let game = cells.iter().map(|cell| referee.guess(line, cell));
            referee.play(line, &game.collect::<Result<Vec<Word>, _>>()?, &[])?;
        }
    }
    Ok((skipped, extra != Extra::Nowhere))
}

fn guesses(cells: &[Cell], puzzle: &Puzzle) -> Option<Vec<Word>> {
    cells.iter().map(|cell| cell.guess(puzzle)).collect()
}

/// Text is left out only if that finds more answers, and makes games of most lines.
fn best_reading<'a>(text: &'a str, puzzle: &Puzzle) -> Reading {
    let uncommented =
        |_, line: &'a str| line.split(|it| it == '#' && !puzzle.is_sign(it)).next().unwrap_or(line);
    let rows = input::uncommented_rows(text, input::delimiter(text), uncommented);
    let rows = Vec::from_iter(rows.take(puzzle.answers().len() + MOST_NOTES));
    let mut best = Reading::of(&rows, Extra::Nowhere, puzzle);
    let half = best.lines.len() / 2;
    // A first word that the dictionary lacks is a fault, and not a label.
    let opener = best.opener.as_ref().filter(|it| matches!(it, Cell::Word(_)));
    let has_opener = best.lines.iter().filter(|it| it.1.first() == opener).count() > half.max(1);
    for extra in [Extra::Notes, Extra::LastColumn, Extra::FirstColumn] {
        if best.answers < puzzle.answers().len() && !(extra == Extra::FirstColumn && has_opener) {
            let other = Reading::of(&rows, extra, puzzle);
            best = if other.answers > best.answers.max(half) { other } else { best };
        }
    }
    best
}

impl Reading {
    fn of(rows: &[Row], extra: Extra, puzzle: &Puzzle) -> Self {
        let lines = rows.iter().map(|row| (row.line, cells(row, extra, puzzle)));
        let lines = Vec::from_iter(lines.filter(|(_, cells)| !cells.is_empty()));
        let mut counts = HashMap::new();
        lines.iter().for_each(|(_, cells)| *counts.entry(&cells[0]).or_insert(0) += 1);
        let opener = lines.iter().map(|(_, cells)| &cells[0]).max_by_key(|cell| counts[cell]);
        let games = lines.iter().filter(|(_, cells)| cells.first() == opener);
        let last_words = games.filter_map(|(_, cells)| {
            let mut game = guesses(cells, puzzle)?;
            game.pop().filter(|it| !game.contains(it) && puzzle.answers().binary_search(it).is_ok())
        });
        let answers = HashSet::<Word>::from_iter(last_words).len();
        Reading { extra, answers, opener: opener.cloned(), lines }
    }
}

/// The words of a row, without the numbers before and after them.
fn cells(row: &Row, extra: Extra, puzzle: &Puzzle) -> Vec<Cell> {
    let is_number = |cell: &str| cell.parse::<f64>().is_ok() && puzzle.find_word(cell).is_none();
    let mut columns = (0..row.cells.len()).filter(|&at| !is_number(&row.cells[at]));
    let kept = match extra {
        Extra::Nowhere | Extra::Notes => &row.cells[..],
        Extra::LastColumn => &row.cells[..columns.next_back().unwrap_or(0)],
        Extra::FirstColumn => &row.cells[columns.next().map_or(0, |label| label + 1)..],
    };
    // A sign that is a tile in this game means nothing else.
    let is_separator = |sign: char| {
        sign.is_whitespace()
            || DELIMITERS.contains(&sign)
            || QUOTES.contains(sign) && !puzzle.is_sign(sign)
    };
    let words = kept.iter().flat_map(|cell| cell.split(is_separator)).take(4 * LONGEST_GAME);
    let has_no_letter =
        |cell: &Cell| matches!(cell, Cell::Other(text) if !text.contains(char::is_alphabetic));
    let cells =
        words.map(|word| Cell::new(word, puzzle)).filter(|it| *it != Cell::Other(String::new()));
    let is_kept = |cell: &Cell| extra != Extra::Notes || matches!(cell, Cell::Word(_));
    let mut cells = Vec::from_iter(cells.skip_while(has_no_letter).take_while(is_kept));
    while cells.pop_if(|cell| has_no_letter(cell)).is_some() {}
    cells
}
