//! Trees as tables: a line per answer, with its guesses in order.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::referee::{Cell, LONGEST_GAME, Referee};
use super::{Skipped, TreeError};
use crate::words::{Puzzle, Word};

const DELIMITERS: &str = ",;|\t";
/// With the end-of-file mark of old editors.
const QUOTES: &str = "\"'“”„‘’\u{1a}";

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

/// A text, read in one way.
#[derive(Clone, Copy)]
struct Table<'a> {
    text: &'a str,
    puzzle: &'a Puzzle,
    extra: Extra,
}

pub fn read(text: &str, referee: &mut Referee) -> Result<Skipped, TreeError> {
    let puzzle = referee.puzzle;
    let table = Table { text, puzzle, extra: Extra::Nowhere }.best_reading();
    let first_word = table.commonest_first_word().ok_or(TreeError::Empty)?;
    let is_game = |cells: &[Cell]| {
        cells[0] == first_word || cells.len() > 1 && guesses(cells, puzzle).is_some()
    };
    let games = || table.rows().filter(|(_, cells)| is_game(cells));
    if !table.has_games(games().map(|(_, cells)| cells)) {
        return Err(TreeError::UnknownFormat);
    }
    let mut lines = games().map(|(line, _)| line);
    let first = lines.next().ok_or(TreeError::Empty)?;
    let lines = first..=lines.last().unwrap_or(first);
    let mut skipped = Skipped { column: table.extra != Extra::Nowhere, ..Skipped::default() };
    for (line, cells) in table.rows() {
        if !lines.contains(&line) {
            skipped.add(line);
        } else if cells.len() > LONGEST_GAME {
            return Err(TreeError::TooLong { line, limit: LONGEST_GAME });
        } else {
            let game = cells.iter().map(|cell| referee.guess(line, cell));
            referee.play(line, &game.collect::<Result<Vec<Word>, _>>()?, &[])?;
        }
    }
    Ok(skipped)
}

fn guesses(cells: &[Cell], puzzle: &Puzzle) -> Option<Vec<Word>> {
    cells.iter().map(|cell| cell.guess(puzzle)).collect()
}

impl Table<'_> {
    /// Text is left out only if that finds more answers, and makes games of most lines.
    fn best_reading(self) -> Self {
        let found = self.answers_found();
        if found == self.puzzle.answers().len() {
            return self;
        }
        // A first word that the dictionary lacks is a fault, and not a label.
        let first_word = self.commonest_first_word().filter(|it| matches!(it, Cell::Word(_)));
        let opened = self.rows().filter(|(_, cells)| cells.first() == first_word.as_ref()).count();
        let half = self.rows().count() / 2;
        let extras = [Extra::Notes, Extra::LastColumn, Extra::FirstColumn].into_iter();
        let extras = extras.filter(|&extra| extra != Extra::FirstColumn || opened <= half.max(1));
        let readings =
            extras.map(|extra| Table { extra, ..self }).map(|it| (it.answers_found(), it));
        let better = readings.filter(|&(count, _)| count > found.max(half));
        better.min_by_key(|&(count, _)| Reverse(count)).map_or(self, |(_, table)| table)
    }

    /// How many answers have a line that starts as the others do, and ends at its first win.
    fn answers_found(&self) -> usize {
        let first_word = self.commonest_first_word();
        let rows = self.rows().filter(|(_, cells)| cells.first() == first_word.as_ref());
        let last_words = rows.filter_map(|(_, cells)| {
            let mut game = guesses(&cells, self.puzzle)?;
            game.pop().filter(|last| !game.contains(last))
        });
        let answers = last_words.filter(|word| self.puzzle.answers().binary_search(word).is_ok());
        answers.collect::<HashSet<Word>>().len()
    }

    /// Whether most of these rows could be games with some list of words, as prose and code cannot.
    fn has_games(&self, rows: impl Iterator<Item = Vec<Cell>>) -> bool {
        let length = |cell: &Cell| match cell {
            Cell::Word(_) => Some(self.puzzle.word_length()),
            Cell::Other(text) => self.puzzle.is_tiles(text).then(|| text.chars().count()),
        };
        let (mut count, mut even, mut longest) = (0, 0, 0);
        for cells in rows {
            let first = length(&cells[0]);
            even += usize::from(first.is_some() && cells.iter().all(|cell| length(cell) == first));
            (count, longest) = (count + 1, longest.max(cells.len()));
        }
        // A mere list of words has no second guess anywhere.
        2 * even >= count && (longest > 1 || self.puzzle.answers().len() == 1)
    }

    /// Every game starts with the same word, which tells games from titles. Of equals, the last.
    fn commonest_first_word(&self) -> Option<Cell> {
        // A majority vote needs no memory, however long the text is.
        let (mut leader, mut lead) = (None, 0usize);
        for (_, mut cells) in self.rows() {
            let word = Some(cells.swap_remove(0));
            if word == leader {
                lead += 1;
            } else if lead > 1 {
                lead -= 1;
            } else {
                (leader, lead) = (word, 1);
            }
        }
        leader
    }

    /// The number and the words of each line that has any.
    fn rows(&self) -> impl Iterator<Item = (usize, Vec<Cell>)> {
        let rows = self.text.lines().map(|line| self.cells(line));
        (1..).zip(rows).filter(|(_, cells)| !cells.is_empty())
    }

    fn cells(&self, line: &str) -> Vec<Cell> {
        let line = line.split(|sign| self.is_one_of("#", sign)).next().unwrap_or_default();
        let mut fields = self.fields(line);
        let is_number =
            |field: &&str| field.trim().parse::<f64>().is_ok() && self.words(field).is_empty();
        match self.extra {
            Extra::Nowhere | Extra::Notes => {}
            Extra::LastColumn => {
                fields.truncate(fields.iter().rposition(|it| !is_number(it)).unwrap_or(0))
            }
            Extra::FirstColumn => {
                let label = fields.iter().position(|it| !is_number(it));
                fields.drain(..label.map_or(0, |place| place + 1));
            }
        }
        let mut cells = self.words(&fields.join(" "));
        if self.extra == Extra::Notes {
            cells.truncate(cells.iter().take_while(|cell| matches!(cell, Cell::Word(_))).count());
        }
        cells
    }

    /// Splits a line as a spreadsheet would, or at its spaces if it has no delimiter.
    fn fields<'t>(&self, line: &'t str) -> Vec<&'t str> {
        if !line.contains(|sign| self.is_one_of(DELIMITERS, sign)) {
            return line.split_whitespace().collect();
        }
        let mut is_quoted = false;
        let ends_field = |sign| {
            is_quoted ^= self.is_one_of("\"", sign);
            !is_quoted && self.is_one_of(DELIMITERS, sign)
        };
        line.split(ends_field).collect()
    }

    /// The words of a text, without the numbers before and after them.
    fn words(&self, text: &str) -> Vec<Cell> {
        let is_separator = |sign: char| {
            sign.is_whitespace() || self.is_one_of(DELIMITERS, sign) || self.is_one_of(QUOTES, sign)
        };
        let is_number =
            |cell: &Cell| matches!(cell, Cell::Other(text) if !text.contains(char::is_alphabetic));
        let cells = text.split(is_separator).map(|cell| Cell::new(cell, self.puzzle));
        let cells = cells.filter(|cell| !matches!(cell, Cell::Other(text) if text.is_empty()));
        let mut cells: Vec<Cell> = cells.skip_while(is_number).take(LONGEST_GAME + 1).collect();
        while cells.pop_if(|cell| is_number(cell)).is_some() {}
        cells
    }

    /// A sign that is a tile in this game means nothing else.
    fn is_one_of(&self, signs: &str, sign: char) -> bool {
        signs.contains(sign) && !self.puzzle.is_sign(sign)
    }
}
