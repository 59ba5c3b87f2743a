//! Strategies as text: a line per answer, its guesses separated by commas, the answer last.

use std::collections::HashMap;
use std::io::{self, Write};

use super::{Strategy, TreeError};
use crate::feedback::{Clue, Mode, Pattern};
use crate::words::{Puzzle, Word, text};

/// No sensible game is longer, and checking the mode takes the square of the length.
const LONGEST_GAME: usize = 1000;
/// So much of a word is read, and quoted in a message.
const LONGEST_CELL: usize = 60;

/// A strategy that was read from text and found complete, legal and consistent.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replay {
    /// The games of the text.
    pub strategy: Strategy,
    /// How many lines above and below the games were taken for titles or notes.
    pub skipped_lines: usize,
    /// The number of the first such line, from 1.
    pub first_skipped_line: Option<usize>,
}

impl Strategy {
    /// Writes a line per answer: its guesses separated by commas, the answer last.
    pub fn write_tree(&self, puzzle: &Puzzle, out: &mut dyn Write) -> io::Result<()> {
        self.games().try_for_each(|game| {
            let words: Vec<String> = game.iter().map(|&word| puzzle.spell(word)).collect();
            writeln!(out, "{}", words.join(","))
        })
    }
}

/// Replays a tree as [`Strategy::write_tree`] writes it, or as a spreadsheet saves that.
///
/// Lines may come in any order and case, with semicolons, tabs or spaces for commas, with quotes,
/// with numbers before or after the words, with `#` comments, and below a title.
pub fn replay(tree: &str, puzzle: &Puzzle, mode: Mode) -> Result<Replay, TreeError> {
    let mut referee = Referee::new(puzzle, mode);
    let first_word = commonest_first_word(tree).ok_or(TreeError::Empty)?;
    let is_game = |cells: &[String]| {
        let are_guesses = || cells.iter().all(|cell| referee.guesses.contains_key(cell));
        cells[0] == first_word || cells.len() > 1 && are_guesses()
    };
    let mut games = rows(tree).filter(|(_, cells)| is_game(cells)).map(|(line, _)| line);
    let first = games.next().ok_or(TreeError::Empty)?;
    let games = first..=games.last().unwrap_or(first);
    let (mut skipped_lines, mut first_skipped_line) = (0, None);
    for (line, cells) in rows(tree) {
        if games.contains(&line) {
            referee.play(line, &cells)?;
        } else {
            skipped_lines += 1;
            first_skipped_line.get_or_insert(line);
        }
    }
    Ok(Replay { strategy: referee.finish()?, skipped_lines, first_skipped_line })
}

/// The number and the words of each line that has any.
fn rows(tree: &str) -> impl Iterator<Item = (usize, Vec<String>)> {
    (1..).zip(tree.lines().map(cells)).filter(|(_, cells)| !cells.is_empty())
}

fn cells(line: &str) -> Vec<String> {
    let is_separator = |sign: char| sign.is_whitespace() || ",;|\"'“”„‘’\u{1a}".contains(sign);
    let is_number = |cell: &String| !cell.contains(char::is_alphabetic);
    let tidy = |cell: &str| text::fold(&cell.chars().take(LONGEST_CELL).collect::<String>());
    let cells = line.split('#').next().unwrap_or_default().split(is_separator);
    let cells = cells.map(tidy).filter(|cell| !cell.is_empty()).skip_while(is_number);
    let mut cells: Vec<String> = cells.take(LONGEST_GAME + 1).collect();
    while cells.pop_if(|cell| is_number(cell)).is_some() {}
    cells
}

/// Every game starts with the same word, which tells games from titles. Of equals, the last.
fn commonest_first_word(tree: &str) -> Option<String> {
    // A majority vote needs no memory, however long the text is.
    let (mut leader, mut lead) = (None, 0usize);
    for (_, mut cells) in rows(tree) {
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

/// A position, as the turn before it and the colours that it showed. The start has none.
type Turn = Option<(usize, Pattern)>;

/// The guess at a position, and the line that first played it.
struct Move {
    number: usize,
    guess: Word,
    line: usize,
}

/// Checks games one by one against the rules and against each other.
struct Referee<'a> {
    puzzle: &'a Puzzle,
    mode: Mode,
    guesses: HashMap<String, Word>,
    moves: HashMap<Turn, Move>,
    /// The line and the game of each answer.
    games: HashMap<Word, (usize, Vec<Word>)>,
}

impl<'a> Referee<'a> {
    fn new(puzzle: &'a Puzzle, mode: Mode) -> Self {
        let guesses = puzzle.guesses().iter().map(|&word| (puzzle.spell(word), word)).collect();
        Referee { puzzle, mode, guesses, moves: HashMap::new(), games: HashMap::new() }
    }

    fn play(&mut self, line: usize, cells: &[String]) -> Result<(), TreeError> {
        if cells.len() > LONGEST_GAME {
            return Err(TreeError::TooLong { line, limit: LONGEST_GAME });
        }
        let look_up = |cell: &String| {
            let unknown = || TreeError::UnknownGuess { line, word: cell.clone() };
            self.guesses.get(cell).copied().ok_or_else(unknown)
        };
        let game = cells.iter().map(look_up).collect::<Result<Vec<Word>, TreeError>>()?;
        let (answer, word) = (game[game.len() - 1], cells[cells.len() - 1].clone());
        if self.puzzle.answers().binary_search(&answer).is_err() {
            return Err(TreeError::UnknownAnswer { line, word });
        }
        if game[..game.len() - 1].contains(&answer) {
            return Err(TreeError::PlaysOn { line, word });
        }
        if let Some(&(first, _)) = self.games.get(&answer) {
            return Err(TreeError::Twice { first, second: line, word });
        }
        let clues: Vec<Clue> = game.iter().map(|&guess| Clue::of(guess, answer)).collect();
        self.check_mode(line, &clues)?;
        self.check_consistency(line, &clues)?;
        self.games.insert(answer, (line, game));
        Ok(())
    }

    fn check_mode(&self, line: usize, clues: &[Clue]) -> Result<(), TreeError> {
        for (played, guess) in clues.iter().map(|clue| clue.guess()).enumerate() {
            if let Some(&clue) =
                clues[..played].iter().find(|&&clue| !self.mode.allows(clue, guess))
            {
                let (word, clue) = (self.puzzle.spell(guess), self.spell(clue));
                return Err(TreeError::Illegal { line, word, clue });
            }
        }
        Ok(())
    }

    fn check_consistency(&mut self, line: usize, clues: &[Clue]) -> Result<(), TreeError> {
        let mut turn = None;
        for (played, clue) in clues.iter().enumerate() {
            let own = Move { number: self.moves.len(), guess: clue.guess(), line };
            let &mut Move { number, guess, line: first } = self.moves.entry(turn).or_insert(own);
            if guess != clue.guess() {
                let shown: Vec<String> =
                    clues[..played].iter().map(|&clue| self.spell(clue)).collect();
                let position = match played {
                    0 => "at the start".to_owned(),
                    _ => format!("after {}", shown.join(" ")),
                };
                let [one, other] = [guess, clue.guess()].map(|word| self.puzzle.spell(word));
                return Err(TreeError::Inconsistent { first, second: line, position, one, other });
            }
            turn = Some((number, clue.pattern()));
        }
        Ok(())
    }

    fn spell(&self, clue: Clue) -> String {
        format!("{}:{}", self.puzzle.spell(clue.guess()), clue.pattern())
    }

    fn finish(self) -> Result<Strategy, TreeError> {
        let answers = self.puzzle.answers();
        if let Some(&example) = answers.iter().find(|answer| !self.games.contains_key(answer)) {
            let (missing, example) = (answers.len() - self.games.len(), self.puzzle.spell(example));
            return Err(TreeError::Incomplete { missing, answers: answers.len(), example });
        }
        Ok(Strategy::of(self.puzzle, self.games.into_values().map(|(_, game)| game).collect()))
    }
}
